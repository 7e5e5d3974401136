/** What moving, sizing and copying things does to the XML. */
import { clamp, type Point } from "../../state/camera";
import { cellAt, contains } from "../../state/grid";
import type { Box } from "../../types";
import { detached, insert, remove, setAttributes, tag, type Values } from "../xml/edits";
import { type Change, type Element, Source } from "../xml/source";
import { freshId, takenIds, ZONES } from "./names";
import { savedStepsFor } from "./scenario";
import {
  cornerOf,
  IMPLIED,
  minus,
  openingsOf,
  plus,
  type Scene,
  snapSpot,
  type Thing,
} from "./things";

const FARTHEST = 100_000;
const LEAST_SIDE = 8;
/** A piece that is let go this near a spot, in its own widths, stands on it. */
const SPOT_REACH = 0.75;

const coordinate = (length: number) => clamp(Math.round(length), 0, FARTHEST);
export const pointsText = (points: Point[], origin: Point) =>
  points
    .map((point) => `${Math.round(point.x - origin.x)},${Math.round(point.y - origin.y)}`)
    .join(" ");

/** Where a piece lands that is let go at a point: the point, and the attributes of its step. */
export function landing(
  { table }: Scene,
  things: Thing[],
  box: Box,
  snaps: boolean,
): { at: Point; values: Values } {
  const nowhere = { place: undefined, region: undefined, x: undefined, y: undefined };
  const under = things.filter((thing) => contains(thing.box, box)).reverse();
  const spot =
    things.find(
      ({ kind, box: { x, y } }) =>
        kind === "spot" && Math.hypot(x - box.x, y - box.y) < box.width * SPOT_REACH,
    ) ?? snapSpot(things, box);
  const map = under.find(({ kind }) => kind === "map");
  if (snaps && spot && map)
    return { at: spot.box, values: { to: map.id, ...nowhere, place: spot.id } };
  for (const { kind, id, element } of under) {
    const grid = kind === "grid" && table.layout.zones.find((zone) => zone.id === id);
    const cell = grid && cellAt(grid, box);
    if (cell) return { at: cell, values: { to: id, ...nowhere, place: cell.id } };
    if (kind === "zone" && element.name !== "area")
      return { at: box, values: { to: id, ...nowhere } };
  }
  const area = under.find(({ element }) => element.name === "area") ?? map;
  const { x, y } = area?.kind === "map" ? minus(box, cornerOf(area.box)) : box;
  return {
    at: box,
    values: { to: area?.id ?? "table", ...nowhere, x: Math.round(x), y: Math.round(y) },
  };
}

function placing(centres: Point[]): Values {
  const listed = (axis: "x" | "y") => {
    const numbers = centres.map((centre) => coordinate(centre[axis]));
    while (numbers.length > 1 && numbers.at(-1) === numbers.at(-2)) numbers.pop();
    return numbers.join(" ");
  };
  return { x: listed("x"), y: listed("y") };
}

/** A thing, and where it is to be. */
export interface Move {
  thing: Thing;
  box: Box;
}

function sizing({ thing: { kind, element, box: old }, box }: Move): Values {
  if (box.width === old.width && box.height === old.height) return {};
  if (kind !== "grid") return { width: Math.round(box.width), height: Math.round(box.height) };
  const scaled = (name: string) => {
    const length = element.number(name);
    return [name, length && Math.max(1, Math.round((100 * length * box.width) / old.width) / 100)];
  };
  return Object.fromEntries(["cell", "across", "down"].map(scaled));
}

function valuesFor(
  scene: Scene,
  things: Thing[],
  moves: Move[],
  move: Move,
  snaps: boolean,
): Values {
  const { thing, box } = move;
  const { kind, origin = { x: 0, y: 0 }, points = [], seat } = thing;
  if (kind === "piece") return landing(scene, things, box, snaps).values;
  if (kind === "region")
    return {
      points: pointsText(
        points.map((point) => plus(point, minus(box, thing.box))),
        origin,
      ),
    };
  if (kind === "spot") return { x: Math.round(box.x - origin.x), y: Math.round(box.y - origin.y) };
  const centres = seat?.centres.map(
    (centre, index) =>
      moves.find(
        ({ thing: other }) => other.element === thing.element && other.seat?.index === index,
      )?.box ?? centre,
  );
  return { ...placing(centres ?? [box]), ...sizing(move) };
}

/** The grids and maps of a board go with it. */
export function withCargo(things: Thing[], chosen: Thing[]): Thing[] {
  const boards = chosen.filter(({ kind }) => kind === "board");
  const isCargo = ({ kind, box }: Thing) =>
    (kind === "grid" || kind === "map") && boards.some((board) => contains(board.box, box));
  const all = [...new Set([...chosen, ...things.filter(isCargo)])];
  // What lies on a map or grid counts from it, and so follows by itself.
  const carriers = all.filter(({ kind }) => kind === "map" || kind === "grid");
  const follows = ({ kind, element, origin }: Thing) =>
    carriers.some((carrier) =>
      kind === "piece"
        ? element.get("to") === carrier.id
        : origin && element.from > carrier.element.from && element.to < carrier.element.to,
    );
  return all.filter((thing) => !follows(thing));
}

function declaring(game: Element, pile: Element, values: Values): Change[] {
  const [id, deckId, purpose = ""] = IMPLIED.exec(pile.get("id") ?? "") ?? [];
  const [deck, last] = [deckId && game.first("deck", deckId), game.all(...ZONES).at(-1)];
  return [
    ...insert(game, [altered(pile, values)], last && last.index + 1),
    ...(deck ? setAttributes(deck, { [purpose]: id }) : []),
  ];
}

export function moving(scene: Scene, things: Thing[], moves: Move[], snaps: boolean): Change[] {
  // A zone without a place lies beside the one before, and would jump when that moves.
  const first = Math.min(
    ...moves.map(({ thing }) =>
      thing.element.parent === scene.game ? thing.element.index : Number.POSITIVE_INFINITY,
    ),
  );
  const pinned = things.filter(
    ({ kind, element, isImplied }) =>
      kind === "zone" && !isImplied && element.index > first && element.get("x") === undefined,
  );
  const all = [...moves, ...pinned.map((thing) => ({ thing, box: thing.box }))];
  const done = new Set<Element>();
  return all.flatMap((move) => {
    if (done.has(move.thing.element)) return [];
    done.add(move.thing.element);
    const values = valuesFor(scene, things, moves, move, snaps);
    return move.thing.isImplied
      ? declaring(scene.game, move.thing.element, values)
      : setAttributes(move.thing.element, values);
  });
}

/** Pulls the corner on the side of `corner`, such as (1, -1), and leaves the opposite one in place. */
export function pulled(box: Box, corner: Point, by: Point, keepsShape: boolean): Box {
  let width = Math.max(LEAST_SIDE, box.width + corner.x * by.x);
  let height = Math.max(LEAST_SIDE, box.height + corner.y * by.y);
  if (keepsShape) {
    const scale = (width + height) / (box.width + box.height);
    [width, height] = [box.width * scale, box.height * scale];
  }
  return {
    width,
    height,
    x: box.x + (corner.x * (width - box.width)) / 2,
    y: box.y + (corner.y * (height - box.height)) / 2,
  };
}

const elementsOf = (things: Thing[]) => [...new Set(things.map(({ element }) => element))];

/** A deck forgets a pile that is gone, and implies another if it needs one. Saved scenarios forget too. */
export function removingElements(elements: Element[]): Change[] {
  const parts = elements.filter(
    ({ name, parent }) => parent?.name === "game" && [...ZONES, "track"].includes(name),
  );
  const gone = parts.flatMap((element) => element.get("id") ?? []);
  const forgetting = (deck: Element) =>
    ["discard", "aside", "unseen"].flatMap((purpose) =>
      gone.includes(deck.get(purpose) ?? "") ? setAttributes(deck, { [purpose]: undefined }) : [],
    );
  const game = parts[0]?.parent;
  const decks = game?.all("deck").filter((deck) => !elements.includes(deck)) ?? [];
  const all = new Set([...elements, ...(game ? savedStepsFor(game, gone) : [])]);
  return [...[...all].flatMap(remove), ...decks.flatMap(forgetting)];
}

export const removing = (things: Thing[]) =>
  removingElements(elementsOf(things.filter(({ isImplied }) => !isImplied)));

/** The text of an element with other attributes. */
export function altered(element: Element, values: Values): string {
  const copy = new Source(detached(element));
  return copy.root ? copy.edited(setAttributes(copy.root, values)).text : "";
}

/** A copy has none of the pieces that the original starts with. */
export function copying(scene: Scene, things: Thing[], chosen: Thing[], by: Point): Change[] {
  const taken = takenIds(scene.game);
  const moves = chosen.map((thing) => ({ thing, box: { ...thing.box, ...plus(thing.box, by) } }));
  return elementsOf(chosen).flatMap((element) => {
    const move = moves.find(({ thing }) => thing.element === element);
    if (!move || !element.parent) return [];
    const own = element.get("id");
    const values = {
      ...valuesFor(scene, things, moves, move, true),
      id: own && freshId(taken, own),
      of: undefined,
      copies: undefined,
    };
    return insert(element.parent, [altered(element, values)], element.index + 1);
  });
}

/**
 * Adds a step that puts a piece down: one of those that a zone starts with, or else one from the
 * box. Once the zone has no more of them, the last that was put down moves instead.
 */
export function placingPiece(scene: Scene, things: Thing[], id: string, where: Values): Change[] {
  const { game, table } = scene;
  const stocked = game.children.filter((zone) => zone.get("of")).map((zone) => zone.get("id"));
  // A block is known only to its owner.
  const copies = scene.views.flatMap(({ pieces }) =>
    Object.values(pieces).filter((piece) => piece.id === id),
  );
  const stock = copies.find(({ zone }) => stocked.includes(zone.split(":")[0]));
  const isOwned = copies.some(({ owner }) => owner);
  const last = things
    .filter((thing) => thing.kind === "piece" && thing.id === id && thing.element.name === "move")
    .at(-1);
  if (!stock && last) return setAttributes(last.element, where);
  const { kind, back } = table.catalogue.pieces[id] ?? {};
  const face = kind === "token" && back && isOwned ? "down" : undefined;
  const step = stock
    ? tag("move", { from: stock.zone, pieces: id, count: 1, ...where, face })
    : tag("place", { piece: id, ...where, face });
  const openings = openingsOf(scene);
  const handler =
    openings.find((on) => on.first("clear")) ??
    openings.filter((on) => on.get("event") === "scenario").at(-1);
  return handler
    ? insert(handler, [step], handler.first("resume")?.index)
    : insert(game, [tag("on", { event: "scenario" }, step)]);
}

/** How far to shift a box so that an edge or its middle lines up with another's, and the lines that do. */
export function snapping(
  box: Box,
  others: Box[],
  reach: number,
): { by: Point; lines: Partial<Point> } {
  const along = (axis: "x" | "y", size: "width" | "height") => {
    const marks = (each: Box) => [0, -0.5, 0.5].map((share) => each[axis] + share * each[size]);
    let best: { shift: number; line: number } | undefined;
    for (const line of others.flatMap(marks))
      for (const own of marks(box))
        if (Math.abs(line - own) < Math.abs(best?.shift ?? reach))
          best = { shift: line - own, line };
    return best;
  };
  const [x, y] = [along("x", "width"), along("y", "height")];
  return { by: { x: x?.shift ?? 0, y: y?.shift ?? 0 }, lines: { x: x?.line, y: y?.line } };
}
