import { Dialog } from "../../ui/Dialog";
import { useLoaded } from "../../ui/hooks";
import { Problem } from "../../ui/Problem";
import { useEditing } from "../context";
import { w } from "../text";

export const timeOf = (milliseconds: number) =>
  new Date(milliseconds).toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });

export function Versions({ close }: { close(): void }) {
  const { draft, attempt } = useEditing();
  const { value, error } = useLoaded(`${draft.revision}`, draft.routes.versions);
  const restore = (revision: number) => {
    close();
    attempt(w.versions.restoring, () => draft.restore(revision, w.versions.restored(revision)));
  };
  // Files are sent one by one, and then cut and laid out: only the last of all that is a change.
  const shown = value?.versions.filter(
    ({ revision, label }) => label !== w.labels.sending || revision === draft.revision,
  );
  return (
    <Dialog title={w.versions.title} close={close}>
      <p class="note">{w.versions.note}</p>
      <Problem text={error?.message} />
      <ul>
        {shown?.map(({ revision, saved, label }) => (
          <li key={revision} class="seat-row">
            <span class="seat-row-title">
              <strong>{label || w.versions.outside}</strong>
              <small class="note">{`${revision} · ${timeOf(saved * 1000)}`}</small>
            </span>
            {revision === draft.revision ? (
              <span class="note">{w.versions.present}</span>
            ) : (
              <button
                type="button"
                class="button"
                aria-label={w.versions.restoreNumber(revision)}
                onClick={() => restore(revision)}
              >
                {w.versions.restore}
              </button>
            )}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
