import { EMPTY_HANDED } from "../../gestures/desk";
import type { Play } from "../../gestures/play";
import type { Trace } from "../../gestures/strokes";
import { eraseAllEntry } from "../../menus/desk";
import { keyed } from "../../menus/entry";
import { groupMenu } from "../../menus/group";
import { type Load, loadLook } from "../../state/drop";
import { toolsOf } from "../../state/tools";
import { t } from "../../text";
import { IconButton } from "../../ui/Icon";
import { usePlay } from "../context";
import { lengthOf } from "./Ruler";

function hintFor({ table, desk }: Play, trace: Trace | undefined): string {
  const { carried, selection, tool } = desk;
  const [from, to] = trace?.tool === "ruler" && !trace.open ? trace.points : [];
  const title = (load: Load) =>
    "piece" in load && selection.includes(load.piece)
      ? t.desk.selected(selection.length)
      : (loadLook(table, load)?.title ?? "");
  if (carried) return t.desk.carrying(title(carried));
  const length = from && to && lengthOf(table, [from, to], trace?.threading);
  if (length) return length;
  if (tool && desk.thread) return t.tools.threadHint;
  if (selection.length > 0) return t.desk.selected(selection.length);
  return tool ? t.desk.hints[tool] : "";
}

function SelectionButtons() {
  const { table, desk, perform, openMenu } = usePlay();
  const entries = groupMenu(table, desk.selection)?.entries ?? [];
  const [flip, turn] = [keyed(entries, "F"), keyed(entries, "R")];
  return (
    <>
      {flip && <IconButton icon="flip" label={flip.label} onClick={() => perform(flip)} />}
      {turn && <IconButton icon="turn" label={turn.label} onClick={() => perform(turn)} />}
      <IconButton
        icon="dots"
        label={t.menu.more}
        onClick={(event) => openMenu({ pieces: desk.selection }, event)}
      />
    </>
  );
}

function ToolButtons() {
  const { table, desk, perform } = usePlay();
  const eraseAll = desk.tool === "eraser" && eraseAllEntry(table);
  return (
    <>
      {toolsOf(table).map((tool) => (
        <IconButton
          key={tool}
          icon={tool}
          label={t.desk.tools[tool]}
          aria-pressed={tool === desk.tool}
          onClick={() => desk.hold({ tool })}
        />
      ))}
      {eraseAll && (
        <IconButton icon="bin" label={eraseAll.label} onClick={() => perform(eraseAll)} />
      )}
    </>
  );
}

/** Shows while this player holds a tool, a selection or a piece, and says what to do with it. */
export function Toolbar({ trace }: { trace: Trace | undefined }) {
  const play = usePlay();
  const { carried, selection, hold } = play.desk;
  const hint = hintFor(play, trace);
  const isSelecting = selection.length > 0;
  const leave = carried ? t.common.cancel : isSelecting ? t.desk.unselect : t.desk.done;
  return (
    <div class={hint ? "toolbar" : "spoken"}>
      <p aria-live="polite">{hint}</p>
      {hint && (
        <div>
          {!carried && !play.desk.thread && (isSelecting ? <SelectionButtons /> : <ToolButtons />)}
          <IconButton
            icon="close"
            label={leave}
            onClick={() => hold(carried ? { carried: undefined } : EMPTY_HANDED)}
          />
        </div>
      )}
    </div>
  );
}
