/** How the pieces of a map or a cell are drawn: heaps fanned a little, and one of them spread out. */
import type { Zone } from "../protocol";
import type { Box } from "../types";
import { around, clamp } from "./camera";
import { lyingLook } from "./looks";
import { componentOf, heapName, heapOf } from "./maps";
import type { Sprite } from "./scene";
import { type Placed, piecesIn, type Table } from "./table";

/** How far a piece lies from the one under it, as a share of its width and at most. */
const FAN_SHARE = 0.07;
const FAN_MOST = 7;
/** How many pieces of a heap show. */
const SHOWN = 5;
const SPREAD_GAP = 1.12;

/** The sprite at its height in its heap. Undefined where its piece lies alone. */
export function heaped(table: Table, sprite: Sprite): Sprite | undefined {
  const { piece, look, x, y } = sprite;
  const heap = heapOf(table, piece);
  if (!heap) return undefined;
  const height = heap.indexOf(piece.handle) - Math.max(0, heap.length - SHOWN);
  const shift = Math.max(0, height) * Math.min(FAN_MOST, look.width * FAN_SHARE);
  return {
    ...sprite,
    x: x + shift,
    y: y - shift,
    heap: heapName(table, piece),
    ...(height < 0 && { buried: true as const }),
    ...(piece.handle === heap.at(-1) && { group: heap.length }),
  };
}

export function mapSprites(table: Table, map: Zone): Sprite[] {
  const level = (piece: Placed) => componentOf(table, piece)?.level ?? 0;
  const pieces = [...piecesIn(table, map.id)].sort((a, b) => level(a) - level(b));
  return pieces.map((piece) => {
    const { x = 0, y = 0, angle } = piece;
    const look = lyingLook(table, piece);
    const sprite: Sprite = { piece, look, x, y, angle, inRow: false, onMap: true };
    return heaped(table, sprite) ?? sprite;
  });
}

/** Lays a heap side by side around its place, top first, and keeps it within `sight`. */
export function spreadOut(heap: Sprite[], sight: Box): { sprites: Sprite[]; tray: Box } {
  const width = Math.max(...heap.map(({ look }) => look.width)) * SPREAD_GAP;
  const height = Math.max(...heap.map(({ look }) => look.height)) * SPREAD_GAP;
  const wished = Math.max(SHOWN, Math.ceil(Math.sqrt(heap.length)));
  const columns = clamp(Math.floor(sight.width / width), 1, Math.min(wished, heap.length));
  const rows = Math.ceil(heap.length / columns);
  const first = (at: number, middle: number, room: number, count: number, step: number) => {
    const slack = Math.max(0, room - count * step) / 2;
    return clamp(at, middle - slack, middle + slack) - ((count - 1) * step) / 2;
  };
  const left = first(heap[0]?.x ?? 0, sight.x, sight.width, columns, width);
  const top = first(heap[0]?.y ?? 0, sight.y, sight.height, rows, height);
  const sprites = [...heap].reverse().map(({ group, buried, ...sprite }, index) => ({
    ...sprite,
    x: left + (index % columns) * width,
    y: top + Math.floor(index / columns) * height,
  }));
  return { sprites, tray: around(sprites.map(({ x, y }) => ({ x, y, width, height }))) };
}
