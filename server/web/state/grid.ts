/** Where the cells of a grid lie. */
import type { Cell, Piece, Zone } from "../protocol";
import type { Box } from "../types";
import { around, type Point } from "./camera";
import { piecesIn, type Table, zoneOf } from "./table";

/** From the centre of a hexagon to a corner, in cells. No point of any cell is further out. */
const REACH = 0.58;
/** The cells of a plane that show around its pieces, and across when it is empty. */
const PLANE_BORDER = 1;
const PLANE_LEAST = 5;

const CORNERS = { square: [45, 135, 225, 315], hex: [0, 60, 120, 180, 240, 300] };

export const gridsOf = ({ layout }: Pick<Table, "layout">) =>
  layout.zones.filter(({ kind }) => kind === "grid");

export function cellOf(grid: Zone, id: string): Cell | undefined {
  if (grid.shape !== "plane") return grid.cells?.find((cell) => cell.id === id);
  const { x = 0, y = 0, cell = 0 } = grid;
  const [column = 0, row = 0] = id.split(",").map(Number);
  return { id, x: x + column * cell, y: y - row * cell };
}

/** The cell on which a point lies. */
export function cellAt(grid: Zone, point: Point): Cell | undefined {
  const { x = 0, y = 0, cell = 1 } = grid;
  if (grid.shape === "plane") {
    return cellOf(grid, `${Math.round((point.x - x) / cell)},${Math.round((y - point.y) / cell)}`);
  }
  const away = (other: Point) => Math.hypot(other.x - point.x, other.y - point.y);
  return grid.cells
    ?.filter(
      (near) => Math.max(Math.abs(near.x - point.x), Math.abs(near.y - point.y)) <= cell * REACH,
    )
    .sort((a, b) => away(a) - away(b))[0];
}

/** All cells of a bounded grid, or the part of a plane that is in play. */
export function gridBox(table: Table, grid: Zone): Box {
  const { cell = 0, cells } = grid;
  const square =
    (side: number) =>
    ({ x = 0, y = 0 }: Partial<Point>) => ({ x, y, width: side, height: side });
  if (cells) return around(cells.map(square(grid.shape === "rotors" ? cell / 2 : cell)));
  const pieces = piecesIn(table, grid.id);
  const box = around(
    (pieces.length > 0 ? pieces : [grid]).map(square(cell * (1 + 2 * PLANE_BORDER))),
  );
  const least = cell * PLANE_LEAST;
  return { ...box, width: Math.max(box.width, least), height: Math.max(box.height, least) };
}

/** The cells to go through by keyboard: all of them, or those of a plane's part in play. */
export function cellsOf(table: Table, grid: Zone): Cell[] {
  const { cells, cell = 1 } = grid;
  if (cells) return cells;
  const { x, y, width, height } = gridBox(table, grid);
  const centres = (middle: number, length: number) =>
    Array.from(
      { length: Math.round(length / cell) },
      (_, i) => middle - length / 2 + (i + 0.5) * cell,
    );
  const all = centres(y, height).flatMap((down) =>
    centres(x, width).flatMap((across) => cellAt(grid, { x: across, y: down }) ?? []),
  );
  return [...new Map(all.map((found) => [found.id, found])).values()];
}

/** The outlines of the cells at these centres, as an SVG path. */
export function cellPath(shape: Zone["shape"], cell: number, centres: Point[]): string {
  const angles = shape === "hex" ? CORNERS.hex : CORNERS.square;
  const radius = cell / 2 / Math.cos(Math.PI / angles.length);
  const turns = angles.map((degrees) => (degrees * Math.PI) / 180);
  const outlines = centres.map(({ x, y }) => {
    const corners = turns.map((turn) => [x + radius * Math.sin(turn), y - radius * Math.cos(turn)]);
    return `M${corners.join(" ")}z`;
  });
  return outlines.join("");
}

export function isRotor(table: Table, { zone, cell }: Piece): boolean {
  const grid = cell === undefined ? undefined : zoneOf(table, zone);
  return grid?.shape === "rotors" && cellOf(grid, cell ?? "")?.rotor === true;
}

/** A piece is drawn for a slot north of a rotor, and lies crosswise in one beside a rotor. */
export function restingAngle({ cells = [] }: Zone, slot: Cell): number {
  return !slot.rotor && cells.some(({ rotor, y }) => rotor && y === slot.y) ? 90 : 0;
}

export const contains = (box: Box, { x, y }: Point) =>
  Math.abs(x - box.x) <= box.width / 2 && Math.abs(y - box.y) <= box.height / 2;

/** The board that this viewer sees from the other side, if there is one. */
export function flippedBox(table: Table): Box | undefined {
  if (!table.layout.seats.some(({ id, flipped }) => flipped && id === table.me)) return undefined;
  const [grid] = gridsOf(table);
  return grid?.cells && gridBox(table, grid);
}

/**
 * Where this viewer sees a point of the table, and equally the point that they see there. It turns
 * with the board if its `anchor` is on the board.
 */
export function asSeen(table: Table, { x, y }: Point, anchor: Point = { x, y }): Point {
  const box = flippedBox(table);
  return box && contains(box, anchor) ? { x: 2 * box.x - x, y: 2 * box.y - y } : { x, y };
}
