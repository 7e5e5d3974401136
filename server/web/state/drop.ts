import type { Action, Handle, TargetId, Zone } from "../protocol";
import type { Source } from "../types";
import { clamp, type Point } from "./camera";
import { cellAt, gridsOf, isRotor } from "./grid";
import { faceLook, type Look, lyingLook, nests, topLook } from "./looks";
import { componentOf, isCovered, isStackable, mapAt } from "./maps";
import { freeSpot } from "./scene";
import {
  allows,
  canAct,
  handOf,
  isForeign,
  isStack,
  movedTo,
  pieceOf,
  piecesIn,
  SURFACE,
  type Table,
  zoneOf,
} from "./table";

/** What is being dragged: a piece, the top card of a pile, a whole stack, or a piece of a palette. */
export type Load = Source | { stack: string } | { make: string };

/** Where it is let go. `x` and `y` are the load's centre on the table. */
export interface Target extends Point {
  zone: string;
  /** The table is drawn rearranged, so `x` and `y` mean nothing. */
  pocketed?: boolean;
  /** The piece under the pointer. */
  piece?: Handle;
}

/** The most pieces that the server takes in one batch or grab. */
export const MOST_IN_BATCH = 200;

/** A card stacks on another when their centres are nearer than this share of its width. */
const STACKING_REACH = 0.25;

export function originOf(table: Table, load: Load): Zone | undefined {
  if ("piece" in load) return zoneOf(table, pieceOf(table, load.piece)?.zone ?? "");
  if ("make" in load) return zoneOf(table, SURFACE);
  return zoneOf(table, "from" in load ? load.from : load.stack);
}

/** How the load looks in the air. A rotor or a fixed piece never leaves its place. */
export function loadLook(table: Table, load: Load): Look | undefined {
  if ("make" in load) return faceLook(table, load.make);
  const origin = originOf(table, load);
  const piece = "piece" in load && pieceOf(table, load.piece);
  if (piece && origin?.kind === "area" && componentOf(table, piece)?.fixed) return undefined;
  if (piece) return isRotor(table, piece) ? undefined : lyingLook(table, piece);
  return origin && topLook(table, origin);
}

/** How the load looks, or undefined when the viewer cannot pick it up by hand. */
export function liftable(table: Table, load: Load): Look | undefined {
  const origin = originOf(table, load);
  if (!origin || !canAct(table) || !allows(table, origin, "take")) return undefined;
  const isOwned = handlesOf(table, load).some((handle) =>
    isForeign(table, table.view.pieces[handle]),
  );
  return isOwned ? undefined : loadLook(table, load);
}

function spot({ layout }: Table, { x, y }: Point): Point {
  return { x: Math.round(clamp(x, 0, layout.width)), y: Math.round(clamp(y, 0, layout.height)) };
}

function stacksOn(table: Table, load: Source, target: Target): Handle | undefined {
  const under = target.piece === undefined ? undefined : pieceOf(table, target.piece);
  if (!under || ("piece" in load && load.piece === under.handle)) return undefined;
  const look = lyingLook(table, under);
  const distance = Math.hypot(target.x - (under.x ?? 0), target.y - (under.y ?? 0));
  if (zoneOf(table, under.zone)?.map) {
    const held = "piece" in load ? pieceOf(table, load.piece) : undefined;
    if (!isStackable(table, under) || (held && !isStackable(table, held))) return undefined;
    if (look.kind !== "card" && liftable(table, load)?.kind !== "card") return under.handle;
  }
  const cards = look.kind === "card" && liftable(table, load)?.kind === "card";
  return cards && distance < look.width * STACKING_REACH ? under.handle : undefined;
}

/** The centre of the piece on which a standing pyramid comes down. */
function nestsOn(table: Table, load: Source, target: Target): Point | undefined {
  const piece = "piece" in load ? pieceOf(table, load.piece) : undefined;
  const under = target.piece === undefined ? undefined : pieceOf(table, target.piece);
  if (!piece || !under || !nests(table, piece) || !nests(table, under)) return undefined;
  return under.handle === piece.handle ? undefined : { x: under.x ?? 0, y: under.y ?? 0 };
}

/** A grid or a map shows nothing of itself, so it is found by where the load comes down. */
function zoneUnder(table: Table, load: Load, target: Target): Zone | undefined {
  const zone = zoneOf(table, target.zone);
  if (zone?.id !== SURFACE && zone?.kind !== "grid" && !zone?.map) return zone;
  const grids = "stack" in load ? [] : gridsOf(table).reverse();
  const fits = (grid: Zone) => allows(table, grid, "put") && cellAt(grid, target);
  return grids.find(fits) ?? mapAt(table, target) ?? zoneOf(table, SURFACE);
}

/** The cell to which a load snaps there. */
export function snapOf(table: Table, load: Load, target: Target): TargetId | undefined {
  const zone = zoneUnder(table, load, target);
  const cell = zone?.kind === "grid" ? cellAt(zone, target) : undefined;
  return cell && `${zone?.id}/${cell.id}`;
}

/** The pieces of a load that the viewer can follow. */
export function handlesOf(table: Table, load: Load): Handle[] {
  if ("piece" in load) return [load.piece];
  if ("make" in load) return [];
  const pile = piecesIn(table, "from" in load ? load.from : load.stack);
  return pile.slice("from" in load ? -1 : -MOST_IN_BATCH).map(({ handle }) => handle);
}

function reorder(table: Table, load: Source, target: Target): Action | undefined {
  if (!("piece" in load) || target.piece === undefined || target.piece === load.piece) return;
  const handles = piecesIn(table, target.zone).map(({ handle }) => handle);
  const pieces = movedTo(handles, load.piece, handles.indexOf(target.piece));
  return { action: "arrange", zone: target.zone, pieces };
}

function toHand(table: Table, load: Source, hand: Zone): Action {
  const isShared = hand.shared_with?.includes(table.me ?? "");
  if (hand.seat && hand.id === handOf(hand.seat) && !isShared) {
    if (hand.seat === table.me && "from" in load) return { action: "draw", deck: load.from };
    if (hand.seat !== table.me && "piece" in load) {
      return { action: "pass", piece: load.piece, seat: hand.seat };
    }
  }
  return { action: "move", ...load, to: hand.id };
}

/** A new piece that is let go over another of a map joins its heap. */
function making(table: Table, id: string, zone: Zone, target: Target): Action {
  const under = zone.map && target.piece !== undefined ? pieceOf(table, target.piece) : undefined;
  const joins = under && isStackable(table, under) && table.catalogue.pieces[id]?.stacks !== false;
  const at = joins ? { x: under.x ?? 0, y: under.y ?? 0 } : spot(table, target);
  const isPlaced = zone.kind === "area" || zone.kind === "grid";
  return { action: "make", kind: id, to: zone.id, ...(isPlaced && at) };
}

/** The action that a drop asks for, or undefined when the load just goes back. */
export function dropAction(table: Table, load: Load, target: Target): Action | undefined {
  const origin = originOf(table, load);
  const zone = zoneUnder(table, load, target);
  if (!origin || !zone || isCovered(table, zone)) return undefined;
  if ("make" in load) return making(table, load.make, zone, target);
  if (target.pocketed && (zone.kind === "area" || ("stack" in load && zone.id === origin.id))) {
    if ("stack" in load || zone.id === origin.id) return undefined;
    return { action: "move", ...load, to: zone.id, ...freeSpot(table, zone.id) };
  }
  if ("stack" in load) {
    if (zone.kind !== "area" && zone.id !== load.stack) {
      return { action: "gather", from: load.stack, to: zone.id };
    }
    return { action: "slide", zone: load.stack, ...spot(table, target) };
  }
  if (zone.kind === "grid") {
    return {
      action: "move",
      ...load,
      to: zone.id,
      x: Math.round(target.x),
      y: Math.round(target.y),
    };
  }
  if (zone.kind === "area") {
    const onto = stacksOn(table, load, target);
    if (onto !== undefined) return { action: "stack", ...load, onto };
    return {
      action: "move",
      ...load,
      to: zone.id,
      ...spot(table, nestsOn(table, load, target) ?? target),
    };
  }
  if (zone.id === origin.id) return zone.kind === "hand" ? reorder(table, load, target) : undefined;
  if (zone.kind === "hand") return toHand(table, load, zone);
  if (isStack(zone.id) && liftable(table, load)?.kind !== "card") {
    return { action: "move", ...load, ...spot(table, target) };
  }
  return { action: "move", ...load, to: zone.id };
}
