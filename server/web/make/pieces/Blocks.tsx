import { Check } from "../../ui/Check";
import { useEditing } from "../context";
import { areBlocks, asBlocks, asCounters } from "../module/blocks";
import type { Sheet } from "../module/sheets";
import { w } from "../text";
import type { Element } from "../xml/source";

/** Whether a set of counters is hidden from all seats but its owners. */
export function Blocks({ set, sheet }: { set: Element; sheet: Sheet }) {
  const { draft, preview, known } = useEditing();
  const ids = preview.built?.sets[set.get("id") ?? ""] ?? [];
  const seats = preview.built?.layout?.seats.map(({ id }) => id) ?? known()?.seats ?? [];
  const isOn = areBlocks(set, sheet, ids);
  const { title, note } = w.pieces.blocks;
  const change = (wished: boolean) =>
    draft.change(
      w.labels.change(title),
      wished ? asBlocks(draft.files, set, ids, seats) : asCounters(draft.files, set, ids),
    );
  if (seats.length === 0) return null;
  return (
    <div>
      <Check label={title} checked={isOn} change={change} />
      {isOn && !set.get("owner") && <p class="note">{note(seats.join(", "))}</p>}
    </div>
  );
}
