/** What can be picked up on the table. Its place is read from the XML, so an edit shows at once. */
import type { Layout, OptionValues, Track, View, Zone } from "../../protocol";
import { around, type Point, type Size } from "../../state/camera";
import { cellOf, cellSize, contains } from "../../state/grid";
import { POKER_CARD } from "../../state/looks";
import type { Table } from "../../state/table";
import type { Box } from "../../types";
import { tag } from "../xml/edits";
import { type Element, Source } from "../xml/source";
import { centresOf, latticeOf } from "./grids";
import { titleOf } from "./names";

export interface Thing {
  key: string;
  kind: "board" | "map" | "grid" | "zone" | "track" | "region" | "spot" | "piece";
  element: Element;
  title: string;
  box: Box;
  /** Its id in the layout, or for a piece that of its kind. */
  id: string;
  /** Of a zone that each seat has: which one this is, and where they all lie. */
  seat?: { index: number; centres: Point[] };
  /** The point from which its coordinates count. */
  origin?: Point;
  /** A region's corners, or the centres of a grid's cells. */
  points?: Point[];
  /** A deck brings this pile with it, and its element is not in the module until it is moved. */
  isImplied?: boolean;
}

export interface Scene {
  game: Element;
  table: Table;
  /** All the seats that the game can have. */
  seats: string[];
  /** The table as each of them sees it. */
  views: View[];
}

const TRACK = { width: 400, height: 90 };
const SPOT = { width: 24, height: 24 };
const GAP = 30;
/** The piles that come with a deck, or with its variant: the deck and its attribute for the pile. */
export const IMPLIED = /^(?:discard|aside|fog-(.+)-(aside|unseen))$/;

export const cornerOf = ({ x, y, width, height }: Box): Point => ({
  x: x - width / 2,
  y: y - height / 2,
});
export const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
const dot = (point: Point): Box => ({ ...point, width: 0, height: 0 });

export const geometryOf = (grid: Element) => ({
  shape: (grid.get("shape") ?? "square") as Zone["shape"],
  cell: grid.number("cell"),
  across: grid.number("across"),
  down: grid.number("down"),
});

function sizeOf(element: Element, known: Partial<Size> | undefined, usual: Size): Size {
  return {
    width: element.number("width") ?? known?.width ?? usual.width,
    height: element.number("height") ?? known?.height ?? usual.height,
  };
}

function boardsOf({ game, table: { layout } }: Scene): Thing[] {
  return (game.parent?.first("system")?.all("board") ?? []).flatMap((element) => {
    const id = element.get("id") ?? "";
    if (!layout.boards.some((board) => board.id === id)) return [];
    const size = sizeOf(element, undefined, POKER_CARD);
    const [x = Math.floor(size.width / 2), y = Math.floor(size.height / 2)] = [
      element.number("x"),
      element.number("y"),
    ];
    return {
      key: `board ${id}`,
      kind: "board",
      element,
      id,
      title: titleOf(element),
      box: { x, y, ...size },
    };
  });
}

/** Where the element puts it for each of its ids. Seats that are not at this table get a place too. */
function centresFor(element: Element, known: (Zone | Track | undefined)[]): Point[] {
  const [xs, ys] = [element.words("x").map(Number), element.words("y").map(Number)];
  const centres: Point[] = [];
  for (const [index, each] of known.entries()) {
    const before = centres.at(-1) ?? { x: 0, y: 0 };
    const next = before.x + (known[0]?.width ?? 0) + GAP;
    centres.push({
      x: xs[index] ?? xs.at(-1) ?? each?.x ?? next,
      y: ys[index] ?? ys.at(-1) ?? each?.y ?? before.y,
    });
  }
  return centres;
}

function asGrid(thing: Thing, known: Zone | undefined): Thing {
  const { element, box } = thing;
  const lattice = latticeOf(element, box);
  const shift = minus(box, { x: known?.x ?? 0, y: known?.y ?? 0 });
  const points = lattice
    ? centresOf(lattice)
    : (known?.cells?.map((cell) => plus(cell, shift)) ?? [box]);
  const [span, cell] = [around(points.map(dot)), cellSize(geometryOf(element))];
  return {
    ...thing,
    points,
    box: { ...box, width: span.width + cell.width, height: span.height + cell.height },
  };
}

/** The elements that would declare the piles which the module only implies. */
function impliedPiles({ game, table: { layout } }: Scene): Element[] {
  const declared = new Set(game.children.map((child) => child.get("id")));
  return layout.zones.flatMap(({ id: whole, kind, title, face, forbid, seat }) => {
    const [id = ""] = whole.split(":");
    if (kind !== "pile" || declared.has(id) || !IMPLIED.test(id)) return [];
    declared.add(id);
    const values = {
      ...{ id, title, "each-seat": seat && true },
      ...{ face: face === "down" ? face : undefined, forbid: forbid && "all" },
    };
    return new Source(tag("pile", values)).root ?? [];
  });
}

function zonesOf(scene: Scene): Thing[] {
  const { game, table, seats } = scene;
  const { layout } = table;
  const written = game.all("deck", "pile", "row", "area", "grid", "map", "track");
  return [...written, ...impliedPiles(scene)].flatMap((element) => {
    const [name, own] = [element.name, element.get("id") ?? ""];
    const kind = name === "map" || name === "grid" || name === "track" ? name : "zone";
    const isShared = element.is("each-seat");
    const ids = isShared ? seats.map((seat) => `${own}:${seat}`) : [own];
    const listed: (Zone | Track)[] = kind === "track" ? layout.tracks : layout.zones;
    const known = ids.map((id) => listed.find((each) => each.id === id));
    const centres = centresFor(element, known);
    // One that has just been added is not in the layout yet.
    const isNew =
      known.every((each) => !each) && !element.get("when") && element.get("x") !== undefined;
    return ids.flatMap((id, index) => {
      const [centre, laid] = [centres[index], known[index]];
      const isPlaced = element.get("x") !== undefined || laid?.x !== undefined;
      if (!centre || !isPlaced || !(laid || isNew) || element.get("hand")) return [];
      const box = { ...centre, ...sizeOf(element, laid, kind === "track" ? TRACK : POKER_CARD) };
      const owner = layout.seats.find((seat) => isShared && seat.id === seats[index]);
      const title = titleOf(element) + (owner ? ` (${owner.title})` : "");
      const thing: Thing = {
        key: `${name} ${id}`,
        kind,
        element,
        id,
        title,
        box,
        seat: isShared ? { index, centres } : undefined,
        isImplied: !element.parent,
      };
      return kind === "grid" ? asGrid(thing, laid as Zone | undefined) : thing;
    });
  });
}

export function pointsOf(element: Element): Point[] {
  return element.words("points").map((pair) => {
    const [x = 0, y = 0] = pair.split(",").map(Number);
    return { x, y };
  });
}

function regionsOf(map: Thing): Thing[] {
  const origin = cornerOf(map.box);
  const named = (kind: "region" | "spot", element: Element, box: Box, points?: Point[]): Thing => ({
    ...{ key: `${kind} ${element.path}`, kind, element, box, origin, points },
    ...{ id: element.get("id") ?? "", title: titleOf(element) || "…" },
  });
  return map.element.all("region").flatMap((region) => {
    const points = pointsOf(region).map((point) => plus(point, origin));
    const spots = region.all("spot").map((spot) => {
      const at = plus({ x: spot.number("x") ?? 0, y: spot.number("y") ?? 0 }, origin);
      return named("spot", spot, { ...at, ...SPOT });
    });
    return points.length > 2
      ? [named("region", region, around(points.map(dot)), points), ...spots]
      : spots;
  });
}

/** Whether a handler has no condition, or only asks for an option's present value. */
export function runsWith(handler: Element, options: OptionValues): boolean {
  const when = handler.get("when");
  const [, option = "", value] = /^\s*([\w-]+)\s*=\s*'?([\w-]+)'?\s*$/.exec(when ?? "") ?? [];
  return !when || `${options[option]}` === value;
}

/** The handlers that lay out the opening pieces, from the last that clears the table. */
export function openingsOf({ game, table }: Scene): Element[] {
  const at = (event: string) =>
    game.all("on").filter((on) => on.get("event") === event && runsWith(on, table.layout.options));
  const all = [...at("scenario"), ...at("setup")];
  return all.slice(Math.max(0, all.map((on) => on.first("clear") !== undefined).lastIndexOf(true)));
}

export function isInside(corners: Point[], { x, y }: Point): boolean {
  const crossed = corners.filter((a, index) => {
    const b = corners.at(index - 1) ?? a;
    return a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y);
  });
  return crossed.length % 2 === 1;
}

/** The spot on which the game stands a piece that is moved to this point, if its region has any. */
export function snapSpot(things: Thing[], at: Point): Thing | undefined {
  const region = things.find(({ kind, points = [] }) => kind === "region" && isInside(points, at));
  const isIn = ({ parent }: Element) =>
    parent?.get("snap") !== "false" &&
    (region ? parent === region.element : !parent?.get("points"));
  const map = things.filter(({ kind, box }) => kind === "map" && contains(box, at)).at(-1);
  const spots = things.filter(
    ({ kind, element }) =>
      kind === "spot" && element.parent?.parent === map?.element && isIn(element),
  );
  const distance = ({ box }: Thing) => Math.hypot(box.x - at.x, box.y - at.y);
  return spots.sort((a, b) => distance(a) - distance(b))[0];
}

function placeOfStep(
  step: Element,
  furniture: Map<string, Thing>,
  table: Table,
): Point | undefined {
  const [to = "", place, x, y] = [
    step.get("to"),
    step.get("place"),
    step.number("x"),
    step.number("y"),
  ];
  if (place) {
    const grid = table.layout.zones.find((zone) => zone.id === to && zone.cells);
    return grid ? cellOf(grid, place) : furniture.get(`spot ${place}`)?.box;
  }
  const map = furniture.get(`map ${to}`);
  if (x === undefined || y === undefined) return undefined;
  if (!map) return { x, y };
  const at = plus({ x, y }, cornerOf(map.box));
  return (step.name === "move" && snapSpot([...furniture.values()], at)?.box) || at;
}

function piecesOf(scene: Scene, others: Thing[]): Thing[] {
  const furniture = new Map(others.map((thing) => [`${thing.kind} ${thing.id}`, thing]));
  return openingsOf(scene).flatMap((handler) =>
    handler.all("place", "move").flatMap((element) => {
      const id = element.get("piece") ?? element.get("pieces") ?? "";
      const component =
        Object.hasOwn(scene.table.catalogue.pieces, id) && scene.table.catalogue.pieces[id];
      const at = component && placeOfStep(element, furniture, scene.table);
      if (!at) return [];
      const { title, width, height } = component;
      return {
        key: `piece ${element.path}`,
        kind: "piece",
        element,
        id,
        title,
        box: { x: at.x, y: at.y, width, height },
      };
    }),
  );
}

const DEPTHS: Thing["kind"][] = [
  "board",
  "map",
  "grid",
  "region",
  "zone",
  "track",
  "spot",
  "piece",
];

/** The lowest first. */
export function thingsOf(scene: Scene): Thing[] {
  const zones = zonesOf(scene);
  const furniture = [
    ...boardsOf(scene),
    ...zones,
    ...zones.filter(({ kind }) => kind === "map").flatMap(regionsOf),
  ];
  return [...furniture, ...piecesOf(scene, furniture)].sort(
    (a, b) => DEPTHS.indexOf(a.kind) - DEPTHS.indexOf(b.kind),
  );
}

/** The layout with its furniture where the XML now has it. It is the same one if nothing has moved. */
export function rearranged(layout: Layout, things: Thing[]): Layout {
  let hasMoved = false;
  const follow = <Part extends { id: string } & Partial<Box>>(
    parts: Part[],
    ...kinds: string[]
  ) => {
    const boxes = new Map(
      things.filter(({ kind }) => kinds.includes(kind)).map(({ id, box }) => [id, box]),
    );
    return parts.map((part) => {
      const box = boxes.get(part.id);
      const isSame =
        !box || (["x", "y", "width", "height"] as const).every((key) => box[key] === part[key]);
      hasMoved ||= !isSame;
      return isSame ? part : { ...part, ...box };
    });
  };
  const [boards, zones, tracks] = [
    follow(layout.boards, "board"),
    follow(layout.zones, "zone", "map"),
    follow(layout.tracks, "track"),
  ];
  return hasMoved ? { ...layout, boards, zones, tracks } : layout;
}
