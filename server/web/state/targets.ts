/** Turns what lies under the pointer into the targets that moves are made of, and back. */
import type { Cell, Handle, TargetId, Zone } from "../protocol";
import type { Point } from "./camera";
import { cellAt, cellOf, contains, gridsOf } from "./grid";
import { placeName } from "./names";
import { boxOf } from "./scene";
import { type Placed, pieceOf, piecesIn, surfaceZones, type Table, zoneOf } from "./table";

export const pieceTarget = (handle: Handle): TargetId => `#${handle}`;

/** The cells at a point, that of the uppermost grid first. */
export function cellsAt(table: Table, point: Point): TargetId[] {
  return gridsOf(table)
    .reverse()
    .flatMap((grid) => {
      const cell = cellAt(grid, point);
      return cell ? `${grid.id}/${cell.id}` : [];
    });
}

/** The name of the cell or zone at a point. */
export function placeAt(table: Table, point: Point): string | undefined {
  const [cell] = cellsAt(table, point);
  const zone = surfaceZones(table).find((near) => contains(boxOf(table, near), point));
  return cell?.split("/")[1] ?? (zone && placeName(table, zone.id));
}

/** All that a click on a piece may mean. The first is what to ask about if none begins a move. */
export function targetsOfPiece(table: Table, handle: Handle): TargetId[] {
  const piece = pieceOf(table, handle);
  if (!piece) return [];
  const { zone, cell, x = 0, y = 0 } = piece;
  if (cell === undefined) {
    // Equal pieces of a grouped row lie in one heap, and a click on any means the heap.
    const heap = piece.id && zoneOf(table, zone)?.grouped ? piecesIn(table, zone) : [];
    const equals = heap.filter(({ id }) => id === piece.id).map((equal) => equal.handle);
    return [...new Set([handle, ...equals].map(pieceTarget)), zone];
  }
  return [...new Set([`${zone}/${cell}`, pieceTarget(handle), ...cellsAt(table, { x, y }), zone])];
}

/** Whether the piece is in a hand of which some card is on offer, so that to click it is to play it. */
export function isPlayedFrom(table: Table, handle: Handle, offers: Set<TargetId>): boolean {
  const hand = zoneOf(table, pieceOf(table, handle)?.zone ?? "");
  return (
    hand?.kind === "hand" &&
    piecesIn(table, hand.id).some((card) => offers.has(pieceTarget(card.handle)))
  );
}

/** All that a click on a zone may mean: itself, or the top piece of a pile. */
export function targetsOfZone(table: Table, zone: string): TargetId[] {
  const top = zoneOf(table, zone)?.kind === "pile" ? piecesIn(table, zone).at(-1) : undefined;
  return top ? [zone, pieceTarget(top.handle)] : [zone];
}

export interface Square {
  grid: Zone;
  cell: Cell;
  top?: Placed;
}

/** The cell that a target names, or undefined for a piece or a zone. */
export function squareOf(table: Table, target: TargetId): Square | undefined {
  const [zone = "", id] = target.split("/");
  const grid = zoneOf(table, zone);
  const cell = grid && id !== undefined ? cellOf(grid, id) : undefined;
  if (!grid || !cell) return undefined;
  return {
    grid,
    cell,
    top: piecesIn(table, zone)
      .filter((piece) => piece.cell === id)
      .at(-1),
  };
}
