import { useEffect, useRef, useState } from "preact/hooks";
import type { Action } from "../../protocol";
import { seatName } from "../../state/names";
import {
  isTooLong,
  NOTE_KINDS,
  type NoteDraft,
  type NoteKind,
  type NumberedNote,
  notesOf,
} from "../../state/notes";
import { numbersTurns, type Table } from "../../state/table";
import { t } from "../../text";
import { Confirm, Dialog } from "../../ui/Dialog";
import { classes } from "../../ui/hooks";
import { Icon, IconButton } from "../../ui/Icon";
import { usePlay } from "../context";

/** What each seat was writing when it closed the notes, to look at the table. */
const unfinished = new Map<string, NoteDraft | undefined>();

const mayWrite = ({ me, mode }: Table) => me !== null && mode !== "history";

function originOf(table: Table, { seat, turn, minute }: NumberedNote): string {
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  return [
    seat && seatName(table, seat),
    turn && numbersTurns(table) && `${table.layout.turn.title} ${turn}`,
    minute && new Date(minute * 60_000).toLocaleString(document.documentElement.lang, style),
  ]
    .filter(Boolean)
    .join(" · ");
}

function Card({ note, edit }: { note: NumberedNote; edit(draft: NoteDraft): void }) {
  const { table, act } = usePlay();
  const [asked, setAsked] = useState<{ question: string; label: string; action: Action }>();
  const { kind, title, text, number, revision } = note;
  const isOwn = mayWrite(table) && note.seat === table.me;
  const isOpen = mayWrite(table) && (kind === "public" || kind === "private");
  const reveal = () =>
    setAsked({
      question: t.notes.revealAsk(title),
      label: t.notes.reveal,
      action: { action: "reveal-note", note: number },
    });
  const remove = () =>
    setAsked({
      question: t.notes.deleteAsk(title),
      label: t.notes.delete,
      action: { action: "delete-note", note: number },
    });
  return (
    <li class={classes("note-card", kind)}>
      <header>
        <div>
          <h3>
            {kind === "sealed" && <Icon name="lock" />}
            {title}
            {kind === "revealed" && <span class="tag">{t.notes.revealed}</span>}
          </h3>
          <p class="note">{originOf(table, note)}</p>
        </div>
        {isOpen && (
          <IconButton
            icon="pen"
            label={t.notes.edit(title)}
            onClick={() => edit({ kind, title, text: text ?? "", note: number, revision })}
          />
        )}
        {(isOpen || (isOwn && kind === "revealed")) && (
          <IconButton icon="bin" label={t.notes.deleteOne(title)} onClick={remove} />
        )}
        {isOwn && kind === "sealed" && (
          <button type="button" class="button" onClick={reveal}>
            {t.notes.reveal}
          </button>
        )}
      </header>
      {text === undefined ? <p class="note">{t.notes.stillSealed}</p> : <p class="words">{text}</p>}
      {asked && (
        <Confirm {...asked} agree={() => act(asked.action)} close={() => setAsked(undefined)} />
      )}
    </li>
  );
}

interface EditorProps {
  draft: NoteDraft;
  change(draft: NoteDraft | undefined): void;
  close(): void;
}

function Editor({ draft, change, close }: EditorProps) {
  const { table, act } = usePlay();
  const [state, setState] = useState<"busy" | "refused">();
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.focus(), []);
  const now = draft.note === undefined ? undefined : table.view.notes?.[draft.note];
  const isOutdated = state !== "busy" && now !== undefined && now.revision !== draft.revision;
  const submit = async (event: Event) => {
    event.preventDefault();
    setState("busy");
    const { kind, title, text, note } = draft;
    const meant = now ? { note, revision: now.revision } : { kind };
    if (await act({ action: "note", ...meant, title: title.trim(), text })) change(undefined);
    else setState("refused");
  };
  const problem = isTooLong(draft) ? t.notes.tooLong : state === "refused" && t.notes.refused;
  const footer = (
    <>
      {problem && (
        <p class="refusal" role="alert">
          {problem}
        </p>
      )}
      <button type="button" class="button" onClick={() => change(undefined)}>
        {t.common.cancel}
      </button>
      <button
        type="submit"
        form="notes"
        class="button primary"
        disabled={state === "busy" || !draft.title.trim() || isTooLong(draft)}
      >
        {isOutdated ? t.notes.replace : draft.kind === "sealed" ? t.notes.seal : t.notes.save}
      </button>
    </>
  );
  return (
    <Dialog title={t.notes.one[draft.kind]} close={close} footer={footer}>
      <form id="notes" class="note-form" onSubmit={submit}>
        <label class="field">
          {t.notes.heading}
          <input
            ref={field}
            autocomplete="off"
            value={draft.title}
            onInput={({ currentTarget }) => change({ ...draft, title: currentTarget.value })}
          />
        </label>
        <label class="field">
          {t.notes.text}
          <textarea
            rows={9}
            value={draft.text}
            onInput={({ currentTarget }) => change({ ...draft, text: currentTarget.value })}
          />
        </label>
      </form>
      <p class="note">{t.notes.about[draft.kind]}</p>
      {isOutdated && (
        <div class="note-card" role="alert">
          <p class="refusal">{t.notes.outdated}</p>
          <p class="words">{now.text}</p>
        </div>
      )}
    </Dialog>
  );
}

export function Notes({ close }: { close(): void }) {
  const { table } = usePlay();
  const author = `${table.layout.id} ${table.me}`;
  const kinds = NOTE_KINDS.filter((kind) => table.me || kind !== "private");
  const [draft, setDraft] = useState(unfinished.get(author));
  const [kind, setKind] = useState<NoteKind>(
    draft?.kind ?? kinds.find((kind) => notesOf(table, kind).length > 0) ?? "public",
  );
  const change = (next: NoteDraft | undefined) => {
    unfinished.set(author, next);
    setDraft(next);
  };
  if (draft && mayWrite(table)) return <Editor draft={draft} change={change} close={close} />;
  const footer = mayWrite(table) && (
    <button
      type="button"
      class="button primary"
      onClick={() => change({ kind, title: "", text: "" })}
    >
      {t.notes.add[kind]}
    </button>
  );
  return (
    <Dialog title={t.notes.title} close={close} footer={footer}>
      <div class="choices" role="radiogroup" aria-label={t.notes.title}>
        {kinds.map((one) => (
          <label key={one} class={classes("button", one === kind && "chosen")}>
            <input type="radio" name="notes" checked={one === kind} onChange={() => setKind(one)} />
            {t.notes.kinds[one]} {notesOf(table, one).length || ""}
          </label>
        ))}
      </div>
      <p class="note">{t.notes.about[kind]}</p>
      <ul class="note-cards">
        {notesOf(table, kind).map((note) => (
          <Card key={note.number} note={note} edit={change} />
        ))}
      </ul>
    </Dialog>
  );
}
