import { useState } from "preact/hooks";
import { AskForm } from "../../ui/Ask";
import { Check } from "../../ui/Check";
import { useEditing } from "../context";
import type { Files } from "../draft/files";
import { facesOf, withColumnAs, withoutColumn } from "../module/columns";
import { columnFor, columnName, type Sheet } from "../module/sheets";
import { w } from "../text";
import type { Element } from "../xml/source";

interface ColumnDialogProps {
  set: Element;
  sheet: Sheet;
  column: number;
  close(): void;
}

/** Renames a column of a list, makes it the count, or removes it. */
export function ColumnDialog({ set, sheet, column, close }: ColumnDialogProps) {
  const { draft } = useEditing();
  const old = sheet.columns[column] ?? "";
  const [heading, setHeading] = useState(old);
  const [isCount, setCount] = useState(columnName(old) === columnFor(set, "copies"));
  for (const path of facesOf(set)) draft.textOf(path);
  const isName = ["id", columnFor(set, "title")].includes(columnName(old));
  const isNumbers = Array.from({ length: sheet.length }).every((_, row) =>
    /^\s*(\d+([.,]0+)?)?\s*$/.test(sheet.cell(row, column)),
  );
  const isTaken = sheet.columns.some(
    (other, index) => index !== column && columnName(other) === columnName(heading),
  );
  const commit = (label: string, files?: Files) => {
    if (files) draft.change(label, files);
    close();
  };
  const send = () =>
    heading.trim() &&
    !isTaken &&
    commit(w.labels.change(old), withColumnAs(set, sheet, column, heading.trim(), isCount));
  return (
    <AskForm
      title={w.pieces.column(old)}
      submit={w.done}
      problem={isTaken ? w.pieces.headingTaken : undefined}
      {...{ send, close }}
    >
      <div class="element-form">
        <label class="field">
          {w.pieces.heading}
          <input value={heading} onInput={(event) => setHeading(event.currentTarget.value)} />
        </label>
        {!isName && isNumbers && (
          <Check label={w.pieces.isCount} checked={isCount} change={setCount} />
        )}
        {!isName && (
          <div class="form-tools">
            <button
              type="button"
              class="button"
              onClick={() => commit(w.labels.remove(old), withoutColumn(set, sheet, column))}
            >
              {w.pieces.removeColumn}
            </button>
          </div>
        )}
      </div>
    </AskForm>
  );
}
