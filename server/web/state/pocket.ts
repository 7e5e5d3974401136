/** Packs a wide table into the shape of a phone, so that its cards stay large enough to read. */
import type { Track, Zone } from "../protocol";
import type { Box } from "../types";
import { clamp, type Point, type Size } from "./camera";
import { contains } from "./grid";
import { lyingLook, POKER_CARD } from "./looks";
import { nearest } from "./neighbours";
import { boxOf, groupsIn, inLines, lineUp, spritesOf } from "./scene";
import { isKit, isPile, isStack, piecesIn, SURFACE, surfaceZones, type Table } from "./table";
import { isCounter, spacesOf } from "./tracks";

/** Something to place. It may be made as narrow as `least`. */
interface Item extends Size {
  key: Zone | Track | typeof SURFACE;
  least: number;
}

const GAP = 34;
const LABEL = 62;
const WIDTHS = [680, 740, 780, 830, 900, 960, 1040, 1120, 1200, 1400, 1700, 2000, 2400];
const NOTE = { width: 330, height: 130 };
/** More loose cards than this would leave no room for the rest. */
const MOST_LOOSE = 40;
const LOYALTY = 1.15;
const LEAST_ROW = 285;
/** So much of a card shows its corner, and can be tapped. */
const LEAST_SHOWN = 60;
const LINE_GAP = 10;
const LEAST_SPACE = 120;
/** At a smaller scale a poker card is narrower than a finger. */
const CRAMPED = 0.36;

/** Under rules nobody lays things out by hand, so a place that the rules chose means something. */
const needsItsPlaces = (table: Table) =>
  table.layout.boards.length > 0 ||
  piecesIn(table, SURFACE).length > 0 ||
  (table.view.moves ?? []).some(({ x }) => x !== undefined);

/** A board that no pile or row lies on is there for its own sake, and packing would leave it out. */
const hasBareBoard = (table: Table) =>
  table.layout.boards.some(
    (board) =>
      !surfaceZones(table).some((zone) => !isStack(zone.id) && contains(board, boxOf(table, zone))),
  );

/** Whether the table is too small in this window, and nothing on it depends on where it lies. */
export function suitsPocket(table: Table, window: Size): boolean {
  return (
    Math.min(window.width / table.layout.width, window.height / table.layout.height) < CRAMPED &&
    table.layout.zones.every(({ kind }) => kind !== "area" && kind !== "grid") &&
    !(table.layout.rules && needsItsPlaces(table)) &&
    !isKit(table) &&
    !hasBareBoard(table) &&
    piecesIn(table, SURFACE).length <= MOST_LOOSE &&
    piecesIn(table, SURFACE).every((piece) => lyingLook(table, piece).kind === "card")
  );
}

/** How many lines of this width leave enough of each card showing. */
function linesFor(cards: number, width: number): number {
  const each = Math.floor((width - POKER_CARD.width - 2 * LINE_GAP) / LEAST_SHOWN) + 1;
  return Math.max(1, Math.ceil(cards / Math.max(1, each)));
}

function furniture(table: Table, room: number): Item[] {
  const zones = table.layout.zones.filter(({ kind }) => kind !== "hand");
  const zoneItem = (key: Zone) => {
    const { width, height } = boxOf(table, key);
    const least = key.capacity ? width : Math.min(width, Math.max(width / 2, LEAST_ROW));
    if (key.kind !== "row" || key.capacity) return { key, width, height, least };
    const groups = groupsIn(table, key);
    const pitch = Math.max(0, ...groups.flat().map((piece) => lyingLook(table, piece).height));
    const lines = linesFor(groups.length, Math.min(width, room - 2 * GAP));
    const needed = POKER_CARD.width + (groups.length - 1) * LEAST_SHOWN;
    return {
      key,
      width,
      height: lines > 1 ? Math.max(height, lines * (pitch + LINE_GAP) + LINE_GAP) : height,
      least: clamp(needed, least, width),
    };
  };
  const trackItem = (key: Track) => {
    const { width = 0, height = 0 } = key;
    return {
      key,
      width,
      height,
      least: Math.min(width, spacesOf(key).length * LEAST_SPACE || 200),
    };
  };
  return [
    ...zones.filter(isPile).map(zoneItem),
    ...zones.filter((zone) => !isPile(zone)).map(zoneItem),
    ...table.layout.tracks.filter((track) => !isCounter(track)).map(trackItem),
  ];
}

/** What the players have put on the surface: their stacks, and lines of the loose cards. */
function clutter(table: Table, width: number): Item[] {
  const items: Item[] = surfaceZones(table)
    .filter(({ id }) => isStack(id))
    .map((key) => ({ key, ...boxOf(table, key), least: POKER_CARD.width }));
  const loose = piecesIn(table, SURFACE).length;
  if (loose === 0) return items;
  const row = Math.min(width, loose * (POKER_CARD.width + GAP / 2));
  const height = linesFor(loose, width - 2 * GAP) * (POKER_CARD.height + LINE_GAP) - LINE_GAP;
  return [...items, { key: SURFACE, width: row, height, least: row }];
}

const total = (line: Item[], measure: "least" | "width") =>
  line.reduce((sum, item) => sum + item[measure] + GAP, GAP);

const isOwned = ({ key }: Item) => key !== SURFACE && key.seat !== undefined;

/** Like things stay together: the first of a run joins a line only if the rest fit there too. */
function runFrom(items: Item[], index: number): Item[] {
  const first = items[index];
  const isAlike = (other?: Item) =>
    other && first?.width === other.width && isOwned(first) === isOwned(other);
  if (isAlike(items[index - 1])) return items.slice(index, index + 1);
  const length = items.slice(index).findIndex((other) => !isAlike(other));
  return items.slice(index, length < 0 ? undefined : index + length);
}

/** Fills centred lines from the top, keeping the order of the items. */
function pack(items: Item[], width: number, top = GAP) {
  const lines: Item[][] = [];
  for (const [index, item] of items.entries()) {
    const line = lines.at(-1);
    if (line && total([...line, ...runFrom(items, index)], "least") <= width) line.push(item);
    else lines.push([{ ...item, least: Math.min(item.least, width - 2 * GAP) }]);
  }
  const boxes = new Map<string, Box>();
  let y = top;
  for (const line of lines) {
    const [least, most] = [total(line, "least"), total(line, "width")];
    const stretch = most <= width ? 1 : (width - least) / (most - least);
    const tallest = Math.max(...line.map(({ height }) => height));
    let x = (width - Math.min(most, width)) / 2 + GAP;
    for (const item of line) {
      const size = { width: item.least + (item.width - item.least) * stretch, height: item.height };
      boxes.set(nameOf(item.key), { ...size, x: x + size.width / 2, y: y + tallest / 2 });
      x += size.width + GAP;
    }
    y += tallest + LABEL;
  }
  return { boxes, width, height: y };
}

/** A zone and a track may have the same id. */
function nameOf(key: Item["key"]): string {
  if (key === SURFACE) return key;
  return "kind" in key ? key.id : `track ${key.id}`;
}

/** The width to pack to. It stays `current` unless another is much better, so that little jumps. */
export function pocketWidth(table: Table, window: Size, current?: number): number {
  const merit = (width: number) =>
    Math.min(window.width / width, window.height / pack(furniture(table, width), width).height) *
    (width === current ? LOYALTY : 1);
  return WIDTHS.reduce((best, width) => (merit(width) > merit(best) ? width : best));
}

/** The notes in rows under all else, where they cover nothing. Lines would mean nothing here. */
function noticeBoard({ view }: Table, width: number, top: number) {
  const notes = Object.entries(view.sketches ?? {}).filter(([, sketch]) => "text" in sketch);
  const columns = Math.max(1, Math.min(notes.length, Math.floor(width / NOTE.width)));
  const pinned = notes.map(([id, note], index) => {
    const x = (((index % columns) + 0.5) * width) / columns;
    return [
      id,
      { ...note, x, y: top + (Math.floor(index / columns) + 0.4) * NOTE.height },
    ] as const;
  });
  const height = top + Math.ceil(notes.length / columns) * NOTE.height;
  return { sketches: Object.fromEntries(pinned), height };
}

/** The same table with everything in other places. It is for drawing, never for an action. */
export function pocketed(table: Table, packedWidth: number): Table {
  const { layout, view } = table;
  const fixed = pack(furniture(table, packedWidth), packedWidth);
  const {
    boxes,
    width,
    height: top,
  } = pack(clutter(table, fixed.width), fixed.width, fixed.height);
  const { sketches, height } = noticeBoard(table, width, top);

  const zones = { ...view.zones };
  for (const [id, stack] of Object.entries(view.zones)) {
    const box = boxes.get(id);
    if (box) zones[id] = { ...stack, x: box.x, y: box.y };
  }
  const pieces = { ...view.pieces };
  const row = boxes.get(SURFACE) ?? { x: 0, y: 0, width: 0 };
  const loose = piecesIn(table, SURFACE);
  const lines = inLines(loose, linesFor(loose.length, width - 2 * GAP));
  for (const [number, line] of lines.entries()) {
    const y = row.y + (number - (lines.length - 1) / 2) * (POKER_CARD.height + LINE_GAP);
    const centres = lineUp(
      line.map((piece) => lyingLook(table, piece).width),
      row.width,
    );
    line.forEach(({ handle, ...piece }, index) => {
      pieces[handle] = { ...piece, x: row.x - row.width / 2 + (centres[index] ?? 0), y };
    });
  }
  const moved = <T extends Zone | Track>(thing: T) => ({
    ...thing,
    ...fixed.boxes.get(nameOf(thing)),
  });
  return {
    ...table,
    layout: {
      ...layout,
      width,
      height,
      boards: [],
      zones: layout.zones.map(moved),
      tracks: layout.tracks.map(moved),
    },
    view: { ...view, zones, pieces, sketches },
  };
}

function landmarks(table: Table): Box[] {
  const loose = spritesOf(table).filter(({ piece }) => piece.zone === SURFACE);
  return [
    ...surfaceZones(table).map((zone) => boxOf(table, zone)),
    ...loose.map(({ look, x, y }) => ({ ...look, x, y })),
  ];
}

/** Takes a point from one arrangement of a table to the other, with the thing nearest to it. */
export function carriedOver(from: Table, to: Table, point: Point): Point {
  const before = landmarks(from);
  const edges = before.map(({ x, y, width, height }) => ({
    x: clamp(point.x, x - width / 2, x + width / 2),
    y: clamp(point.y, y - height / 2, y + height / 2),
  }));
  const index = nearest(edges, point);
  const [was, is] = [before[index], landmarks(to)[index]];
  if (!was || !is) return point;
  return {
    x: clamp(is.x + ((point.x - was.x) * is.width) / was.width, 0, to.layout.width),
    y: clamp(is.y + point.y - was.y, 0, to.layout.height),
  };
}
