/** What a drag means: without rules a movement by hand, and with rules two clicks of a move. */
import type { Action, Handle } from "../protocol";
import {
  dropAction,
  type Load,
  liftable,
  loadLook,
  MOST_IN_BATCH,
  type Target,
} from "../state/drop";
import type { Look } from "../state/looks";
import { closedHeapOf, withCargo, withoutCargo } from "../state/maps";
import { dropped, lifted, NOTHING } from "../state/picking";
import { groupDrop } from "../state/selection";
import { isForeign, isPile, type Table, zoneOf } from "../state/table";
import { cellsAt, isPlayedFrom, targetsOfPiece, targetsOfZone } from "../state/targets";
import type { Desk } from "./desk";
import type { Picker } from "./picker";

export interface Carrying {
  /** Undefined when the load cannot be picked up. */
  look(load: Load): Look | undefined;
  /** The pieces that go when a piece is dragged: itself, its heap or the selection, and their cargo. */
  group(load: Load): Handle[];
  /** Whether the zone there is worth marking, since it may take the load. */
  welcomes(load: Load, target: Target): boolean;
  lift?(load: Load): void;
  /** What letting go there does, or undefined when the load just goes back. */
  landing(load: Load, target: Target): (() => Promise<unknown>) | undefined;
}

const alone = (load: Load) => ("piece" in load ? [load.piece] : []);

export const isSelected = (load: Load, selection: Handle[]) =>
  "piece" in load && selection.includes(load.piece);

export function byHand(
  table: Table,
  act: (action: Action) => Promise<boolean>,
  { selection, spread, hold }: Desk,
): Carrying {
  const heap = (load: Load) =>
    "piece" in load
      ? closedHeapOf(table, load.piece, spread)
          ?.filter((handle) => !isForeign(table, table.view.pieces[handle]))
          .slice(-MOST_IN_BATCH)
      : undefined;
  const held = (load: Load) =>
    isSelected(load, selection) ? selection : (heap(load) ?? alone(load));
  return {
    group: (load) => withCargo(table, held(load)).slice(0, MOST_IN_BATCH),
    welcomes: (load, target) => dropAction(table, load, target) !== undefined,
    look: (load) => liftable(table, load),
    landing(load, target) {
      const under = table.view.pieces[target.piece ?? 0]?.carrier ?? 0;
      const onto = held(load).includes(under) ? { ...target, piece: undefined } : target;
      const action =
        "piece" in load && held(load).length > 1
          ? groupDrop(table, withoutCargo(table, held(load)), load.piece, onto)
          : dropAction(table, load, onto);
      if (!action) return undefined;
      return () => act(action).finally(() => spread && hold({ spread: undefined }));
    },
  };
}

export function byRules(table: Table, { moves, offers, click, take }: Picker): Carrying {
  const begin = (load: Load) => {
    if ("piece" in load) return lifted(moves, targetsOfPiece(table, load.piece));
    return "from" in load ? lifted(moves, targetsOfZone(table, load.from)) : undefined;
  };
  const under = (target: Target) => {
    const zone = zoneOf(table, target.zone);
    if (zone && isPile(zone)) return targetsOfZone(table, zone.id);
    const cells = zone?.kind === "hand" ? [] : cellsAt(table, target);
    const piece = target.piece === undefined ? [] : targetsOfPiece(table, target.piece);
    if (cells.length === 0) return [...piece, target.zone];
    return [...cells, ...(piece.includes(cells[0] ?? "") ? piece : []), target.zone];
  };
  // A card that one click plays may as well be dragged out of the hand.
  const playable = (load: Load) =>
    "piece" in load && !begin(load) && isPlayedFrom(table, load.piece, offers)
      ? targetsOfPiece(table, load.piece)
      : undefined;
  return {
    group: alone,
    welcomes: (load) => begin(load) !== undefined,
    look: (load) => (begin(load) ?? playable(load)) && loadLook(table, load),
    lift: (load) => playable(load) || take({ picking: begin(load) ?? NOTHING }),
    landing(load, target) {
      const card = playable(load);
      if (card) {
        return zoneOf(table, target.zone)?.kind === "hand" ? undefined : async () => click(card);
      }
      const picking = begin(load);
      const spot = { x: target.x, y: target.y };
      return picking && (() => take(dropped(moves, picking, under(target), spot)));
    },
  };
}
