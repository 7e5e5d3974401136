import type { Play } from "../gestures/play";
import type { Handle, TargetId } from "../protocol";
import { candidatePieces } from "../state/asking";
import { completed } from "../state/picking";
import { pieceTarget } from "../state/targets";
import { t } from "../text";
import { classes } from "../ui/hooks";
import { askingOf } from "./context";

/** The targets to mark, by the class that the style sheet knows them by. */
export function markings({ table: { view }, picker }: Play): Record<string, TargetId[]> {
  const { moves, picking, previewed } = picker;
  const made = picking.clicks.length > 0 ? completed(moves, picking.clicks) : [];
  const meant = previewed ?? (made.length === 1 ? made[0] : undefined);
  return {
    last: view.last_move ?? [],
    winning: view.result?.path ?? [],
    affected: meant?.marks ?? [],
    picked: picking.clicks,
  };
}

/** The classes of a piece or zone that stands for these targets. */
export function markedAs(play: Play, ...targets: TargetId[]): string {
  if (!play.table.layout.rules) {
    const isCandidate = (piece: Handle) => targets.includes(pieceTarget(piece));
    return candidatePieces(askingOf(play)).some(isCandidate) ? "offered candidate" : "";
  }
  const kinds = Object.entries(markings(play)).flatMap(([kind, marked]) =>
    targets.some((target) => marked.includes(target)) ? kind : [],
  );
  return classes(...kinds, targets.some((target) => play.picker.offers.has(target)) && "offered");
}

/** What the classes of a piece or cell show, in words, after where it is. */
export function spokenMarks(marks: string, where?: string): string {
  const has = (mark: string) => marks.split(" ").includes(mark);
  const isChosen = has("selected") || has("picked");
  const words = [
    where,
    isChosen && t.desk.isSelected,
    has("offered") && t.desk.playable,
    has("last") && t.desk.lastMove,
  ];
  return words.filter(Boolean).join(", ");
}
