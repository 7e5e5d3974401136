import type { Zone } from "../protocol";
import type { Box } from "../types";
import { around, type Camera, clamp, framing, type Point, type Size } from "./camera";
import { asSeen, gridBox, gridsOf, isRotor } from "./grid";
import { heaped, mapSprites } from "./heaps";
import { type Look, lyingLook, nests, POKER_CARD, topLook } from "./looks";
import { firstMap, hasMaps, mapCamera, narrowed } from "./maps";
import { isKit, isPile, type Placed, piecesIn, SURFACE, surfaceZones, type Table } from "./table";
import { isCounter } from "./tracks";

/** A piece that lies by itself, with the place of its centre. */
export interface Sprite extends Point {
  piece: Placed;
  look: Look;
  angle?: number;
  inRow: boolean;
  onMap?: true;
  /** The name of the heap that it lies in, on a map or in a cell. */
  heap?: string;
  /** Smaller pieces are nested in it. */
  covers?: boolean;
  /** How many equal pieces lie here, on the top one of a group of two or more. */
  group?: number;
  /** An equal piece of its group lies over it. */
  buried?: true;
}

const GAP = 10;
/** How far each further piece of a group sticks out, and all of them together at most. */
const GROUP_STEP = 7;
const GROUP_SPREAD = 35;
/** Room around the furniture for its labels. */
const MARGIN = 56;
const LABEL = 34;
const BOARD_MARGIN = 24;
const BOARD_SCALE = 1.3;
/** How far a piece on its equal is raised, as a share of its width, and how often at most. */
const HEAP_STEP = 0.09;
const HIGHEST_HEAP = 5;
const READABLE = 0.6;
/** At a smaller scale coins and pyramids are too small for a finger. */
const HANDY = 0.45;
const SPOT_STEP = 35;
/** How many steps from the middle of a map a clear place is sought. */
const MAP_REACH = 12;
const NOWHERE: Box = { x: 0, y: 0, width: 0, height: 0 };

export function boxOf(table: Table, zone: Zone): Box {
  if (zone.kind === "grid") return gridBox(table, zone);
  const size = zone.width ? POKER_CARD : (topLook(table, zone) ?? POKER_CARD);
  const { x = 0, y = 0, width = size.width, height = size.height } = zone;
  return { x, y, width, height };
}

/** The centres of things laid along `room` from its start. They overlap when they do not fit. */
export function lineUp(lengths: number[], room: number): number[] {
  const needed = lengths.reduce((sum, length) => sum + length + GAP, GAP);
  const squeeze = Math.max(0, needed - room) / Math.max(1, lengths.length - 1);
  let edge = lengths.length === 1 ? Math.min(GAP, (room - (lengths[0] ?? 0)) / 2) : GAP;
  return lengths.map((length) => {
    const centre = length > room ? room / 2 : clamp(edge, 0, room - length) + length / 2;
    edge += length + GAP - squeeze;
    return centre;
  });
}

/** The pieces of a row or hand, each by itself or, where it is grouped, with its equals. */
export function groupsIn(table: Table, zone: Zone): Placed[][] {
  const groups = new Map<string | number, Placed[]>();
  for (const piece of piecesIn(table, zone.id)) {
    const key = zone.grouped && piece.id && !piece.down ? piece.id : piece.handle;
    groups.set(key, [...(groups.get(key) ?? []), piece]);
  }
  return [...groups.values()];
}

/** The items in order, shared out evenly among so many lines. */
export function inLines<T>(items: readonly T[], lines: number): T[][] {
  const each = Math.ceil(items.length / lines);
  return Array.from({ length: lines }, (_, line) => items.slice(line * each, (line + 1) * each));
}

type Member = Pick<Sprite, "piece" | "look">;

function lineSprites(groups: Member[][], box: Box): Sprite[] {
  const spare = groups.reduce((left, [first]) => left - (first?.look.width ?? 0) - GAP, box.width);
  const widest = clamp((spare - GAP) / groups.length, 0, GROUP_SPREAD);
  const step = (group: unknown[]) => Math.min(GROUP_STEP, widest / group.length);
  const spread = (group: unknown[]) => step(group) * (group.length - 1);
  const widths = groups.map((group) => (group[0]?.look.width ?? 0) + spread(group));
  const centres = lineUp(widths, box.width);
  return groups.flatMap((group, index) =>
    group.map((member, depth) => ({
      ...member,
      x: box.x - box.width / 2 + (centres[index] ?? 0) - spread(group) / 2 + depth * step(group),
      y: box.y,
      angle: member.piece.angle,
      inRow: true,
      ...(depth > 0 && depth === group.length - 1 && { group: group.length }),
      ...(depth < group.length - 1 && { buried: true as const }),
    })),
  );
}

/** A row that is high enough takes further lines before its pieces overlap. */
function rowSprites(table: Table, zone: Zone): Sprite[] {
  const box = boxOf(table, zone);
  const groups = groupsIn(table, zone).map((group) =>
    group.map((piece) => ({ piece, look: lyingLook(table, piece) })),
  );
  const looks = groups.flatMap(([first]) => first?.look ?? []);
  const length = looks.reduce((sum, { width }) => sum + width + GAP, 0);
  const pitch = Math.max(0, ...looks.map(({ height }) => height)) + GAP;
  const lines = Math.max(
    1,
    Math.min(Math.ceil(length / box.width), Math.floor(box.height / pitch)),
  );
  return inLines(groups, lines).flatMap((line, index) =>
    lineSprites(line, { ...box, y: box.y + (index - (lines - 1) / 2) * pitch }),
  );
}

/** A piece that would hide the one under it is raised a little, or if it nests, seen through. */
function looseSprites(table: Table, zone: string): Sprite[] {
  const heaps = new Map<string, Sprite[]>();
  const pieces = piecesIn(table, zone);
  const rotors = pieces.filter((piece) => isRotor(table, piece));
  return [...rotors, ...pieces.filter((piece) => !rotors.includes(piece))].map((piece) => {
    const lying = { x: piece.x ?? 0, y: piece.y ?? 0 };
    const { x, y } = asSeen(table, lying);
    const turned = piece.angle && (x !== lying.x || y !== lying.y);
    const angle = turned ? ((piece.angle ?? 0) + 180) % 360 : piece.angle;
    const sprite: Sprite = { piece, look: lyingLook(table, piece), x, y, angle, inRow: false };
    if (piece.cell === undefined && !nests(table, piece)) return sprite;
    const inHeap = heaped(table, sprite);
    if (inHeap) return inHeap;

    const heap = heaps.get(`${x} ${y}`) ?? [];
    const { width } = sprite.look;
    const equals = heap.filter(({ look }) => look.width === width).length;
    heaps.set(`${x} ${y}`, [...heap, sprite]);
    sprite.y -= Math.min(equals, HIGHEST_HEAP) * width * HEAP_STEP;
    if (nests(table, piece) && heap.some(({ look }) => look.width < width)) sprite.covers = true;
    return sprite;
  });
}

const drawn = new WeakMap<Table, Sprite[]>();

/** Every piece of the rows, areas, grids and the surface, in the order to draw them. */
export function spritesOf(table: Table): Sprite[] {
  const zones = surfaceZones(table).filter((zone) => !isPile(zone));
  const sprites = drawn.get(table) ?? [
    ...zones.flatMap((zone) => {
      if (zone.map) return mapSprites(table, zone);
      return zone.kind === "row" ? rowSprites(table, zone) : looseSprites(table, zone.id);
    }),
    ...looseSprites(table, SURFACE),
  ];
  drawn.set(table, sprites);
  return sprites;
}

/** The part of the table on which something lies. */
function usedBox(table: Table): Box {
  const { boards, tracks, width, height } = table.layout;
  const boxes: Box[] = [
    ...boards,
    ...surfaceZones(table).map((zone) => {
      const box = boxOf(table, zone);
      // A name and a title are too long for one line under a pile.
      const label = table.layout.rules && zone.seat && isPile(zone) ? 2 * LABEL : LABEL;
      const stands = table.layout.rules && zone.kind === "deck" && !zone.bag ? LABEL : 0;
      return zone.kind === "grid"
        ? box
        : { ...box, y: box.y + (label - stands) / 2, height: box.height + label + stands };
    }),
    ...tracks.flatMap((track) => (isCounter(track) ? [] : { ...NOWHERE, ...track })),
    ...spritesOf(table).flatMap(({ x, y, look, piece }) =>
      piece.zone === SURFACE ? { ...look, x, y } : [],
    ),
  ];
  // A note never makes a board smaller.
  const notes = gridsOf(table).length > 0 ? [] : Object.values(table.view.sketches ?? {});
  boxes.push(...notes.flatMap((note) => ("text" in note ? { ...NOWHERE, ...note } : [])));
  if (boxes.length === 0) return { x: width / 2, y: height / 2, width, height };
  return around(boxes);
}

/** The table, and whatever of a plane has grown beyond it. */
export function reachOf(table: Table): Box {
  const { width, height } = table.layout;
  return around([{ x: width / 2, y: height / 2, width, height }, usedBox(table)]);
}

/** What there is to see of a map. Its own box also has room for boards that this game lacks. */
export function extentOf(table: Table, map: Zone & Box): Box {
  const { boards, zones } = narrowed(table, map).layout;
  const piles = zones.filter((zone) => isPile(zone) && zone.x !== undefined);
  const pieces = spritesOf(table).filter(({ piece }) => piece.zone === map.id);
  return around([
    ...(boards.length > 0 ? boards : [map]),
    ...piles.map((pile) => boxOf(table, pile)),
    ...pieces.map(({ x, y, look }) => ({ ...look, x, y })),
  ]);
}

/** The supplies, from their top left corner, and the felt beside them. No loose piece moves it. */
function kitCamera({ layout }: Table, window: Size): Camera {
  const supplies = layout.zones.flatMap((zone) => (zone.x ? { ...NOWHERE, ...zone } : []));
  const { x, y, width, height } = around(supplies.length > 0 ? supplies : [NOWHERE]);
  const scale = clamp(window.height / (height + 2 * MARGIN), HANDY, READABLE);
  return { scale, x: (GAP + width / 2 - x) * scale, y: (MARGIN / 2 + height / 2 - y) * scale };
}

/**
 * A board fills the window. Cards show the whole table where they are large enough like that, and
 * else the part in use.
 */
export function homeCamera(table: Table, window: Size): Camera {
  const map = firstMap(table);
  if (map) return mapCamera(map, window);
  const { width, height, rules } = table.layout;
  const framed = (across: number, down: number, largest: number) => {
    const box = usedBox(table);
    const roomy = { ...box, width: box.width + across, height: box.height + down };
    return framing(roomy, window, largest);
  };
  if (rules || gridsOf(table).length > 0) return framed(BOARD_MARGIN, BOARD_MARGIN, BOARD_SCALE);
  const whole = framing({ x: width / 2, y: height / 2, width, height }, window);
  if (isKit(table)) return whole.scale >= HANDY ? whole : kitCamera(table, window);
  return whole.scale >= READABLE ? whole : framed(MARGIN, 2 * MARGIN, READABLE);
}

/** How high a pile stands, in table units. */
export function thickness(count: number): number {
  return count < 2 ? 0 : Math.min(26, 1.5 + count * 0.2);
}

/**
 * The clear place for a card that is nearest the middle of an area, or else the middle itself. Where
 * there are maps nobody looks at the surface between them, so the place is on the first, named in `to`.
 */
export function freeSpot(table: Table, area: string): Point & { to?: string } {
  const map = area === SURFACE ? firstMap(table) : undefined;
  if (map) return { ...freeSpot(table, map.id), to: map.id };
  const { width, height, tracks, zones } = table.layout;
  const zone = zones.find(({ id }) => id === area);
  const room = zone ? boxOf(table, zone) : { x: width / 2, y: height / 2, width, height };
  const obstacles: Box[] = [
    ...surfaceZones(table).flatMap((other) => (other === zone ? [] : boxOf(table, other))),
    ...tracks.map((track) => ({ ...NOWHERE, ...track })),
    ...(zone?.map
      ? spritesOf(table).filter(({ piece }) => piece.zone === area)
      : looseSprites(table, area)
    ).map(({ x, y, look }) => ({ ...look, x, y })),
  ];
  const farthest = hasMaps(table) ? MAP_REACH : Number.POSITIVE_INFINITY;
  const offsets = (length: number, card: number) => {
    const reach = clamp(Math.floor((length - card) / 2 / SPOT_STEP), 0, farthest);
    return Array.from({ length: 2 * reach + 1 }, (_, i) => (i - reach) * SPOT_STEP);
  };
  const isClear = ({ x, y }: Point) =>
    obstacles.every(
      (box) =>
        Math.abs(box.x - x) >= (box.width + POKER_CARD.width) / 2 + GAP ||
        Math.abs(box.y - y) >= (box.height + POKER_CARD.height + MARGIN) / 2,
    );
  const middle = { x: Math.round(room.x), y: Math.round(room.y) };
  const spots = offsets(room.width, POKER_CARD.width)
    .flatMap((x) => offsets(room.height, POKER_CARD.height).map((y) => ({ x, y })))
    .sort((a, b) => Math.hypot(a.x, 2 * a.y) - Math.hypot(b.x, 2 * b.y))
    .map(({ x, y }) => ({ x: middle.x + x, y: middle.y + y }));
  return spots.find(isClear) ?? middle;
}
