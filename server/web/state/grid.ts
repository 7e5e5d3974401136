/** Where the cells of a grid lie. */
import type { Cell, Piece, Zone } from "../protocol";
import type { Box } from "../types";
import { around, type Point, type Size } from "./camera";
import { piecesIn, type Table, zoneOf } from "./table";

/** From the centre of a hexagon to a corner, in cells. No point of any cell is further out. */
const REACH = 0.58;
/** The cells of a plane that show around its pieces, and across when it is empty. */
const PLANE_BORDER = 1;
const PLANE_LEAST = 5;

/** The distance between the rows of pointed hexagons, in cells. */
const HEX_ROW = Math.sqrt(3) / 2;

/** In quarters of a cell's width and height. */
// biome-ignore format: one shape a line
const CORNERS = {
  square: [[2, -2], [2, 2], [-2, 2], [-2, -2]],
  pointed: [[0, -2], [2, -1], [2, 1], [0, 2], [-2, 1], [-2, -1]],
  flat: [[1, -2], [2, 0], [1, 2], [-1, 2], [-2, 0], [-1, -2]],
} as const;

/** What gives a cell its outline. */
type Geometry = Pick<Zone, "shape" | "cell" | "across" | "down">;

export const isHexMap = ({ shape }: Geometry) => shape === "hex-flat" || shape === "hex-pointed";
export const hasHexagons = (grid: Geometry) => grid.shape === "hex" || isHexMap(grid);

/** The width and height of a cell's outline. */
export function cellSize(grid: Geometry): Size {
  const { shape, cell = 0, across, down } = grid;
  if (!hasHexagons(grid)) return { width: cell, height: cell };
  return shape === "hex-flat"
    ? { width: ((across ?? cell * HEX_ROW) * 4) / 3, height: down ?? cell }
    : { width: across ?? cell, height: ((down ?? cell * HEX_ROW) * 4) / 3 };
}

/** A map has thousands of cells, and each is looked up whenever the table is drawn. */
interface CellIndex {
  byId: Map<string, Cell>;
  /** By the square, of side `reach`, in which the centre lies. */
  bySquare: Map<string, Cell[]>;
  reach: number;
  box: Box;
}

const indexes = new WeakMap<Zone, CellIndex>();

function indexOf(grid: Zone): CellIndex {
  const known = indexes.get(grid);
  if (known) return known;
  const { cell = 1, cells = [] } = grid;
  const side = grid.shape === "rotors" ? cell / 2 : cell;
  const size = isHexMap(grid) ? cellSize(grid) : { width: side, height: side };
  const reach = Math.max(cell * REACH, size.width / 2, size.height / 2);
  const bySquare = new Map<string, Cell[]>();
  for (const each of cells) {
    const key = `${Math.floor(each.x / reach)},${Math.floor(each.y / reach)}`;
    bySquare.set(key, [...(bySquare.get(key) ?? []), each]);
  }
  const byId = new Map(cells.map((each) => [each.id, each]));
  const box = around(cells.map(({ x, y }) => ({ x, y, ...size })));
  const index = { byId, bySquare, reach, box };
  indexes.set(grid, index);
  return index;
}

export const gridsOf = ({ layout }: Pick<Table, "layout">) =>
  layout.zones.filter(({ kind }) => kind === "grid");

export function cellOf(grid: Zone, id: string): Cell | undefined {
  if (grid.shape !== "plane") return indexOf(grid).byId.get(id);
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
  const { bySquare, reach } = indexOf(grid);
  const beside = (length: number) => [-1, 0, 1].map((step) => Math.floor(length / reach) + step);
  return beside(point.y)
    .reverse()
    .flatMap((row) => beside(point.x).flatMap((column) => bySquare.get(`${column},${row}`) ?? []))
    .filter((near) => Math.max(Math.abs(near.x - point.x), Math.abs(near.y - point.y)) <= reach)
    .sort((a, b) => away(a) - away(b))[0];
}

/** All cells of a bounded grid, or the part of a plane that is in play. */
export function gridBox(table: Table, grid: Zone): Box {
  const { cell = 0, cells } = grid;
  const square =
    (side: number) =>
    ({ x = 0, y = 0 }: Partial<Point>) => ({ x, y, width: side, height: side });
  if (cells) return indexOf(grid).box;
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
export function cellPath(grid: Geometry, centres: Point[]): string {
  const { width, height } = cellSize(grid);
  const corners =
    CORNERS[grid.shape === "hex-flat" ? "flat" : hasHexagons(grid) ? "pointed" : "square"];
  const outlines = centres.map(({ x, y }) => {
    const points = corners.map(([right, down]) => [
      x + (right * width) / 4,
      y + (down * height) / 4,
    ]);
    return `M${points.join(" ")}z`;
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
