/** Several pieces that are handled as one. */
import type { Action, Handle, Zone } from "../protocol";
import type { Box } from "../types";
import { clamp, type Point } from "./camera";
import { dropAction, liftable, MOST_IN_BATCH, type Target } from "./drop";
import { asSeen, contains } from "./grid";
import { closedHeapOf } from "./maps";
import { boxOf, spritesOf } from "./scene";
import { countIn, isPile, pieceOf, piecesIn, type Table, zoneOf } from "./table";

/** How far apart cards land that had no place of their own, as in a hand. */
const FAN_STEP = 34;

function isSelectable(table: Table, piece: Handle): boolean {
  const zone = zoneOf(table, table.view.pieces[piece]?.zone ?? "");
  return zone !== undefined && !isPile(zone) && liftable(table, { piece }) !== undefined;
}

/** Those of `handles` that can still be picked up, each once and the lowest first. */
export function selectable(table: Table, handles: readonly Handle[]): Handle[] {
  const height = (handle: Handle) => table.view.pieces[handle]?.z ?? 0;
  return [...new Set(handles)]
    .filter((handle) => isSelectable(table, handle))
    .slice(0, MOST_IN_BATCH)
    .sort((a, b) => height(a) - height(b));
}

export function toggled(selection: readonly Handle[], handle: Handle): Handle[] {
  return selection.includes(handle)
    ? selection.filter((other) => other !== handle)
    : [...selection, handle];
}

/** The pieces whose centres this viewer sees in `box`. */
export function boxed(table: Table, box: Box): Handle[] {
  return spritesOf(table).flatMap((sprite) => (contains(box, sprite) ? sprite.piece.handle : []));
}

/** The server refuses a batch with an action that is not about one piece. */
export function batchOf(actions: Action[]): Action | undefined {
  return actions.length > 1 ? ({ action: "batch", actions } as Action) : actions[0];
}

/** Where a piece lies on the table, or undefined for one in a hand or a pile. */
export function placeOf(table: Table, handle: Handle): Point | undefined {
  const sprite = spritesOf(table).find(({ piece }) => piece.handle === handle);
  if (!sprite) return undefined;
  const { x = 0, y = 0 } = sprite.inRow ? asSeen(table, sprite) : sprite.piece;
  return { x, y };
}

/** Drops all of `group` when `leader` is let go at `target`. On the felt they keep their pattern. */
export function groupDrop(table: Table, group: Handle[], leader: Handle, target: Target) {
  const zone = zoneOf(table, target.zone);
  if (!zone) return undefined;
  if (zone.kind !== "area" && zone.kind !== "grid") {
    const strangers = group.filter((piece) => pieceOf(table, piece)?.zone !== zone.id);
    const move = (piece: Handle): Action | undefined =>
      zone.kind === "hand"
        ? dropAction(table, { piece }, target)
        : { action: "move", piece, to: zone.id };
    return batchOf(strangers.flatMap((piece) => move(piece) ?? []));
  }
  const origin = placeOf(table, leader);
  // A heap comes down on another as one piece does.
  const isHeap = group.every((piece) => closedHeapOf(table, piece, undefined)?.includes(leader));
  const onto = isHeap && !group.includes(target.piece ?? leader) ? target.piece : undefined;
  const moves = group.flatMap((piece, index) => {
    const place = placeOf(table, piece);
    const offset =
      origin && place
        ? { x: place.x - origin.x, y: place.y - origin.y }
        : { x: (index - group.indexOf(leader)) * FAN_STEP, y: 0 };
    const spot = { x: target.x + offset.x, y: target.y + offset.y };
    return dropAction(table, { piece }, { ...target, ...spot, piece: onto }) ?? [];
  });
  return batchOf(moves);
}

/** Spreads a stack into a row of loose cards, on the table and each overlapping the one before. */
export function fannedOut(table: Table, stack: Zone): Action | undefined {
  const { id, face } = stack;
  const count = Math.min(countIn(table, id), MOST_IN_BATCH);
  const { x, y, width } = boxOf(table, stack);
  const room = table.layout.width - width;
  const step = Math.min(FAN_STEP, room / count);
  const first = clamp(x, width / 2, width / 2 + room - step * (count - 1));
  const known = face === "up" ? piecesIn(table, id).slice(-count) : [];
  const moves = Array.from({ length: count }, (_, index): Action => {
    const piece = known[index]?.handle;
    const source = piece === undefined ? { from: id } : { piece };
    return { action: "move", ...source, face, x: Math.round(first + index * step), y };
  });
  return batchOf(moves);
}
