import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../text";
import { Dialog } from "./Dialog";
import { Problem } from "./Problem";

interface FormProps {
  title: string;
  note?: string;
  submit: string;
  problem?: string;
  close(): void;
}

interface AskFormProps extends FormProps {
  send(): void;
  children: ComponentChildren;
}

/** A dialog around the fields of one answer. */
export function AskForm({ title, note, submit, problem, send, close, children }: AskFormProps) {
  const buttons = (
    <>
      <button type="button" class="button" onClick={close}>
        {t.common.cancel}
      </button>
      <button type="submit" form="asked" class="button primary">
        {submit}
      </button>
    </>
  );
  return (
    <Dialog title={title} close={close} footer={buttons}>
      {note && <p class="note">{note}</p>}
      <form
        id="asked"
        onSubmit={(event) => {
          event.preventDefault();
          send();
        }}
      >
        {children}
      </form>
      <Problem text={problem} />
    </Dialog>
  );
}

interface AskProps extends FormProps {
  /** The answer that is offered. */
  first?: string;
  label: string;
  secret?: boolean;
  longest?: number;
  answer(text: string): void;
}

/** A dialog that asks for one line of text. */
export function Ask({ first = "", label, secret, longest, answer, ...form }: AskProps) {
  const [text, setText] = useState(first);
  return (
    <AskForm {...form} send={() => answer(text)}>
      <label class="field">
        {label}
        <input
          ref={focusSoon}
          type={secret ? "password" : "text"}
          value={text}
          maxLength={longest}
          autocomplete="off"
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
    </AskForm>
  );
}

/** The dialog takes the focus as it opens, which is after its contents are drawn. */
function focusSoon(field: HTMLInputElement | null): void {
  queueMicrotask(() => field?.focus());
}
