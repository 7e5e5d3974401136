/** Maps, which are areas over boards, and the heaps of pieces that share a point or a cell. */
import type { Button, Handle, Piece, Zone } from "../protocol";
import type { Box } from "../types";
import {
  type Camera,
  centred,
  FARTHEST,
  framing,
  overlaps,
  type Point,
  type Size,
  sightOf,
} from "./camera";
import { contains, gridBox, gridsOf } from "./grid";
import { lyingLook, nests } from "./looks";
import { piecesIn, type Table, zoneOf } from "./table";

export type MapZone = Zone & Box;

const MARGIN = 1.04;
/** A map that is this many times longer than it is wide holds a track or buttons. */
const STRIP = 12;
const ASIDE = 6;
const LARGEST_FIT = 1.3;
/** The pixels above a fitted map, for the bar that lies there. */
const HEADROOM = 56;

const READABLE = 0.4;
/** The part of the window in which a point counts as well in view. */
const INNER = 0.8;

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

/** What the camera can be sent to: the maps, and the grids of a table that has maps. */
export function viewpointsOf(table: Table): MapZone[] {
  const grids = hasMaps(table) ? gridsOf(table) : [];
  return [...mapsOf(table), ...grids.map((grid) => ({ ...grid, ...gridBox(table, grid) }))];
}

/** Whether the way to maps, pieces, buttons or charts lies over the top of the table. */
export function hasFloatingBar(table: Table): boolean {
  const { toolbars, buttons, charts } = table.layout;
  const hasTools = Boolean(buttons || charts || table.catalogue.palettes);
  return !toolbars && (hasTools || viewpointsOf(table).length > 1);
}

/** Whether the table has one map and more beside it, and so is best seen whole. */
export function opensWhole(table: Table): boolean {
  const [map, ...others] = mapsOf(table);
  if (!map || others.length > 0) return false;
  const { zones, tracks } = table.layout;
  return [...zones, ...tracks].some(
    ({ x, y }) => x !== undefined && y !== undefined && !contains(map, { x, y }),
  );
}

/**
 * The map that a viewer begins with: the largest public one, and a mere strip only for want of any.
 * One that has a button to open it is an aside, unless it is far larger.
 */
export function firstMap(table: Table): MapZone | undefined {
  const rank = (map: MapZone) => {
    const { width, height, seats } = map;
    if (isCovered(table, map)) return 3;
    if (Math.max(width, height) > STRIP * Math.min(width, height)) return 2;
    return seats ? 1 : 0;
  };
  const opens = ({ kind, target, at, buttons = [] }: Button, map: string): boolean =>
    (kind === "map" && target === map && !at) || buttons.some((entry) => opens(entry, map));
  const buttons = table.layout.toolbars?.flatMap(({ buttons }) => buttons) ?? [];
  const weight = ({ id, width, height }: MapZone) =>
    (width * height) / (buttons.some((button) => opens(button, id)) ? ASIDE : 1);
  return mapsOf(table).sort((a, b) => rank(a) - rank(b) || weight(b) - weight(a))[0];
}

/** The table with nothing on it but that map. */
export function narrowed(table: Table, map: MapZone): Table {
  const isOnIt = ({ x, y }: { x?: number; y?: number }) =>
    x === undefined || y === undefined || contains(map, { x, y });
  const { zones, boards, tracks } = table.layout;
  const layout = {
    ...table.layout,
    zones: zones.filter((zone) => isOnIt(zone) && !zone.off_map),
    tracks: tracks.filter(isOnIt),
    boards: boards.filter((board) => overlaps(board, map)),
  };
  return { ...table, layout };
}

export function mapCamera(map: Box, { width, height }: Size, headroom = HEADROOM): Camera {
  const roomy = { ...map, width: map.width * MARGIN, height: map.height * MARGIN };
  const camera = framing(roomy, { width, height: height - headroom }, LARGEST_FIT, FARTHEST);
  return { ...camera, y: camera.y + headroom };
}

/** Brings a point into view, near enough to read the pieces there. One that is so stays put. */
export function approaching(camera: Camera, point: Point, size: Size, scale?: number): Camera {
  const sight = sightOf(camera, size);
  const middle = { ...sight, width: sight.width * INNER, height: sight.height * INNER };
  if (!scale && camera.scale >= READABLE && contains(middle, point)) return camera;
  return centred({ ...camera, scale: scale ?? Math.max(camera.scale, READABLE) }, point, size);
}

export const componentOf = ({ catalogue }: Table, { id }: Piece) =>
  id === undefined ? undefined : catalogue.pieces[id];

/** A piece that lies face down has the outline of its back. */
export const shapeOf = (table: Table, piece: Piece) =>
  piece.down ? undefined : componentOf(table, piece)?.shape;

/** The pieces, and then those that ride on them. */
export function withCargo(table: Table, handles: Handle[]): Handle[] {
  const zones = new Set(handles.flatMap((handle) => table.view.pieces[handle]?.zone ?? []));
  const cargo = [...zones]
    .flatMap((zone) => piecesIn(table, zone))
    .filter(({ carrier }) => carrier !== undefined && handles.includes(carrier));
  return [...new Set([...handles, ...cargo.map(({ handle }) => handle)])];
}

/** Those of the pieces that none of the others carries. */
export const withoutCargo = ({ view }: Table, handles: Handle[]) =>
  handles.filter((handle) => !handles.includes(view.pieces[handle]?.carrier ?? 0));

export function isStackable(table: Table, piece: Piece): boolean {
  const { stacks = true, fixed } = componentOf(table, piece) ?? {};
  return stacks && !fixed && !(piece.cell !== undefined && nests(table, piece));
}

/** A tile that fills its cell is the ground there, and does not go with what stands on it. */
function levelOf(table: Table, piece: Piece): number | "ground" {
  const cell = piece.cell === undefined ? undefined : zoneOf(table, piece.zone)?.cell;
  if (cell && lyingLook(table, piece).width >= cell) return "ground";
  return componentOf(table, piece)?.level ?? 0;
}

/** Where rules are enforced, a click on a cell is part of a move. A rotor carries its slots' pieces. */
const hasHeaps = ({ layout }: Table, { map, kind, shape }: Zone) =>
  map || (kind === "grid" && shape !== "rotors" && !layout.rules);

/** The same for all the pieces of one heap. */
export function heapName(table: Table, piece: Piece): string {
  return `${piece.zone} ${piece.x ?? 0} ${piece.y ?? 0} ${levelOf(table, piece)}`;
}

const piled = new WeakMap<Table, Map<string, Handle[]>>();

/** The pieces that lie in one heap with this one, lowest first. Undefined where it lies alone. */
export function heapOf(table: Table, piece: Piece): Handle[] | undefined {
  let heaps = piled.get(table);
  if (!heaps) {
    heaps = new Map();
    const zones = table.layout.zones.filter((zone) => hasHeaps(table, zone));
    for (const each of zones.flatMap(({ id }) => piecesIn(table, id))) {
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
