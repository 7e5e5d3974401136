import { useState } from "preact/hooks";
import type { Operator } from "../net/operator";
import type { ListedDraft } from "../protocol";
import { t } from "../text";
import { Confirm } from "../ui/Dialog";
import { Problem } from "../ui/Problem";
import { useRequest } from "../ui/requests";

interface DraftsProps {
  operator: Operator;
  drafts: ListedDraft[];
  changed(): void;
}

/** The operator can make room, but has no draft's key. */
export function Drafts({ operator, drafts, changed }: DraftsProps) {
  const { run, problem } = useRequest();
  const [doomed, setDoomed] = useState<ListedDraft>();
  if (drafts.length === 0) return null;
  const words = t.operator.drafts;
  return (
    <section class="panel" aria-label={words.title}>
      <h2>{words.title}</h2>
      <Problem text={problem} />
      <ul>
        {drafts.map((draft) => (
          <li key={draft.id} class="seat-row">
            <span class="seat-row-title">
              <strong>{draft.title}</strong>
              <small class="note">{words.changed(t.club.since(draft.saved * 1000))}</small>
            </span>
            <button
              type="button"
              class="button"
              aria-label={`${words.erase} ${draft.title}`}
              onClick={() => setDoomed(draft)}
            >
              {words.erase}
            </button>
          </li>
        ))}
      </ul>
      {doomed && (
        <Confirm
          question={words.question(doomed.title)}
          label={words.erase}
          agree={() => run(() => operator.eraseDraft(doomed.id)).then(changed)}
          close={() => setDoomed(undefined)}
        />
      )}
    </section>
  );
}
