/** Maps, which are areas over boards, and the heaps of pieces that share a point of one. */
import type { Handle, Piece, Zone } from "../protocol";
import type { Box } from "../types";
import { type Camera, FARTHEST, framing, type Point, type Size } from "./camera";
import { contains } from "./grid";
import { piecesIn, type Table } from "./table";

export type MapZone = Zone & Box;

const MARGIN = 1.04;
const COMPACT = 1.7;
const LARGEST_FIT = 1.3;
/** The pixels above a fitted map, for the bar that lies there. */
const HEADROOM = 56;

export const mapsOf = ({ layout }: Pick<Table, "layout">) =>
  layout.zones.filter((zone): zone is MapZone => zone.map === true);

export const hasMaps = ({ layout }: Pick<Table, "layout">) => layout.zones.some(({ map }) => map);

export const mapAt = (table: Table, point: Point) =>
  mapsOf(table).find((map) => contains(map, point));

export const isCovered = ({ me }: Table, { seats }: Zone) =>
  seats !== undefined && !seats.includes(me ?? "");

/** Whether it is private by itself, and not as a map or as a pile that lies on one. */
export function isScreen(table: Table, { seats, map, kind, x = 0, y = 0 }: Zone): boolean {
  return seats !== undefined && !map && kind !== "hand" && !mapAt(table, { x, y })?.seats;
}

/** Whether the table is hardly more than its one map, and so best seen whole. */
export function isCompact(table: Table): boolean {
  const [map, ...others] = mapsOf(table);
  const { width, height } = table.layout;
  if (!map || others.length > 0) return false;
  const growth = Math.max(width / map.width, height / map.height);
  return growth > MARGIN && growth <= COMPACT;
}

/** The map that a viewer begins with. */
export const firstMap = (table: Table) =>
  mapsOf(table).find((map) => !isCovered(table, map)) ?? mapsOf(table)[0];

export function mapCamera(map: Box, { width, height }: Size): Camera {
  const roomy = { ...map, width: map.width * MARGIN, height: map.height * MARGIN };
  const camera = framing(roomy, { width, height: height - HEADROOM }, LARGEST_FIT, FARTHEST);
  return { ...camera, y: camera.y + HEADROOM };
}

export const componentOf = ({ catalogue }: Table, { id }: Piece) =>
  id === undefined ? undefined : catalogue.pieces[id];

export function isStackable(table: Table, piece: Piece): boolean {
  const { stacks = true, fixed } = componentOf(table, piece) ?? {};
  return stacks && !fixed;
}

/** The same for all the pieces of one heap. */
export function heapName(table: Table, piece: Piece): string {
  return `${piece.zone} ${piece.x ?? 0} ${piece.y ?? 0} ${componentOf(table, piece)?.level ?? 0}`;
}

const piled = new WeakMap<Table, Map<string, Handle[]>>();

/** The pieces that lie in one heap with this one, lowest first. Undefined where it lies alone. */
export function heapOf(table: Table, piece: Piece): Handle[] | undefined {
  let heaps = piled.get(table);
  if (!heaps) {
    heaps = new Map();
    for (const each of mapsOf(table).flatMap(({ id }) => piecesIn(table, id))) {
      if (!isStackable(table, each)) continue;
      const name = heapName(table, each);
      if (!heaps.has(name)) heaps.set(name, []);
      heaps.get(name)?.push(each.handle);
    }
    piled.set(table, heaps);
  }
  const heap = isStackable(table, piece) ? heaps.get(heapName(table, piece)) : undefined;
  return heap && heap.length > 1 ? heap : undefined;
}

/** The same, unless that heap is the one that is `spread` out. */
export function closedHeapOf(table: Table, handle: Handle, spread: string | undefined) {
  const piece = table.view.pieces[handle];
  return piece && heapName(table, piece) !== spread ? heapOf(table, piece) : undefined;
}
