/** New parts of a game: what is added by hand, and what newly cut components need to be played with. */
import type { CutSet } from "../../protocol";
import { overlaps, type Point, type Size } from "../../state/camera";
import { contains } from "../../state/grid";
import { POKER_CARD } from "../../state/looks";
import type { Box } from "../../types";
import { insert, setAttributes, tag, type Values } from "../xml/edits";
import { type Change, type Element, Source } from "../xml/source";
import { pointsText } from "./arranging";
import { attributesOf, type Lattice } from "./grids";
import { freshId, idFrom, scoreOf, takenIds, ZONES } from "./names";
import { cornerOf, isInside, minus, plus, type Scene, type Thing } from "./things";

export type Step = (source: Source) => Change[];

export const FURNITURE = [
  "deck",
  "pile",
  "row",
  "area",
  "track",
  "score",
  "seatArea",
  "screen",
  "dice",
] as const;
export type Furniture = (typeof FURNITURE)[number];

/** The titles that players will read, in the author's language. */
export type Titles = Record<
  Furniture | "draw" | "discard" | "played" | "counters" | "play" | "grid" | "map",
  string
>;

const GAP = 40;
const LABEL = 60;
const ROW_WIDTH = 820;
/** How far to look for free room, in gaps. */
const REACH = 40;
/** How far from the middle of the view a new thing goes to keep off the boards. */
const OFF_BOARD = 900;
const HIGHEST_SCORE = 20;
/** A counter's width, in cells. */
const COUNTER_IN_CELL = 0.72;

const gameIn = (source: Source, id?: string) => source.root?.first("game", id);

/** Zones stand together, after the last that the game has. */
function addZones(game: Element | undefined, zones: string[]): Change[] {
  const last = game?.all(...ZONES, "seat", "seats", "option").at(-1);
  return game ? insert(game, zones, last && last.index + 1) : [];
}

export function addComponents({ root }: Source, components: string[]): Change[] {
  const system = root?.first("system");
  if (!root || system) return system ? insert(system, components) : [];
  return insert(root, [tag("system", {}, ...components)], root.first("game")?.index);
}

const SIZES: Record<Furniture, Size> = {
  deck: POKER_CARD,
  pile: POKER_CARD,
  row: { width: 560, height: 200 },
  area: { width: 400, height: 300 },
  track: { width: 560, height: 70 },
  score: { width: 840, height: 60 },
  seatArea: { width: 300, height: 200 },
  screen: { width: 300, height: 200 },
  dice: { width: 160, height: 84 },
};

/** The centre nearest to `wish` at which a box, with its title, covers no zone or track, and if it can no board. */
function freePlace(things: Thing[], { width, height }: Size, wish: Point): Point {
  const furnished = things.filter(({ kind }) => kind === "zone" || kind === "track");
  const boards = things.filter(({ kind }) => kind === "board");
  const isFreeOf = (taken: Thing[]) => (at: Point) =>
    at.x >= GAP + width / 2 &&
    at.y >= GAP + height / 2 &&
    !taken.some(({ box }) =>
      overlaps(box, { ...at, width: width + GAP, height: height + 2 * LABEL }),
    );
  const steps = Array.from({ length: 2 * REACH + 1 }, (_, index) => (index - REACH) * GAP);
  const places = steps
    .flatMap((x) => steps.map((y) => ({ x, y })))
    .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y))
    .map((by) => plus(wish, by));
  const free =
    places
      .filter(({ x, y }) => Math.hypot(x - wish.x, y - wish.y) <= OFF_BOARD)
      .find(isFreeOf([...furnished, ...boards])) ?? places.find(isFreeOf(furnished));
  return free ?? { x: Math.max(wish.x, width / 2), y: Math.max(wish.y, height / 2) };
}

const oneBelowAnother = (first: number, height: number, count: number) =>
  Array.from({ length: count }, (_, index) => first + index * (height + LABEL)).join(" ");

/** The places of a zone or track when there are to be so many of it, so that none covers another. */
export function placesForSeats(element: Element, count: number): Values {
  const [[x, ...xs], [y, ...ys]] = [element.words("x"), element.words("y")];
  if (x === undefined || y === undefined) return {};
  if (count <= 1) return { x, y };
  if (xs.length + ys.length > 0) return {};
  const usual = element.name === "track" ? SIZES.track : POKER_CARD;
  if (element.name === "track")
    return { y: oneBelowAnother(Number(y), element.number("height") ?? usual.height, count) };
  const pitch = (element.number("width") ?? usual.width) + GAP;
  return { x: Array.from({ length: count }, (_, index) => Number(x) + index * pitch).join(" ") };
}

/** A track for each seat. It is the game's score, if that is not on the table yet. */
function scoreTracks({ game, seats }: Scene, things: Thing[], title: string, at: Point) {
  const kept = scoreOf(game);
  const old = kept?.get("x") === undefined ? kept : undefined;
  const id = old?.get("id") ?? freshId(takenIds(game), "score");
  const size = SIZES.score;
  const below = (seats.length - 1) * (size.height + LABEL);
  const centre = freePlace(things, { ...size, height: size.height + below }, at);
  const values = {
    max: old?.get("max") ?? HIGHEST_SCORE,
    x: Math.round(centre.x),
    y: oneBelowAnother(Math.round(centre.y - below / 2), size.height, seats.length),
    ...size,
  };
  const step: Step = () =>
    old
      ? setAttributes(old, values)
      : addZones(game, [tag("track", { id, title, "each-seat": true, ...values })]);
  return { steps: [step], key: `track ${id}:${seats[0]}` };
}

/** The steps that add it near a point, and the key of the thing that it will be. */
export function furniture(
  scene: Scene,
  things: Thing[],
  what: Furniture,
  title: string,
  at: Point,
): { steps: Step[]; key: string } {
  if (what === "score") return scoreTracks(scene, things, title, at);
  const { game, seats } = scene;
  const taken = takenIds(game);
  const id = freshId(taken, idFrom(title, what));
  const size = SIZES[what];
  const count = what === "seatArea" || what === "screen" ? seats.length : 1;
  const pitch = size.width + GAP;
  const centre = freePlace(things, { ...size, width: count * pitch - GAP }, at);
  const [x, y] = [Math.round(centre.x - ((count - 1) * pitch) / 2), Math.round(centre.y)];
  const eachSeat = {
    "each-seat": true,
    x: seats.map((_, index) => x + pitch * index).join(" "),
    y,
    ...size,
  };
  const die = freshId(taken, "die");
  const [name, values] = (
    {
      deck: ["deck", { x, y }],
      pile: ["pile", { x, y }],
      row: ["row", { x, y, ...size }],
      area: ["area", { x, y, ...size }],
      track: ["track", { min: 0, max: 10, x, y, ...size }],
      seatArea: ["area", eachSeat],
      screen: ["row", { ...eachSeat, private: true }],
      dice: ["row", { of: die, x, y, ...size }],
    } as const
  )[what];
  const steps: Step[] = [
    (source) => addZones(source.at(game.path), [tag(name, { id, title, ...values })]),
  ];
  if (what === "dice")
    steps.push((source) => addComponents(source, [tag("die", { id: die, copies: 2 })]));
  return { steps, key: `${name} ${id}${"each-seat" in values ? `:${seats[0]}` : ""}` };
}

function handSize(cards: number): number {
  return cards < 4 ? 0 : cards < 16 ? 1 : Math.min(7, Math.floor(cards / 8));
}

/** Lays new components out below `top`. The first deck of a game is dealt, and can be played from. */
export function furnishing(
  sets: CutSet[],
  gameId: string | undefined,
  top: number,
  titles: Titles,
): Step[] {
  const [components, zones, handlers]: [string[], string[], string[]] = [[], [], []];
  const lay: Step = (source) => {
    const game = gameIn(source, gameId);
    const taken = new Set([
      ...(source.root ? takenIds(source.root) : []),
      ...sets.map(({ id }) => id),
    ]);
    let [edge, width] = [top, ROW_WIDTH];
    for (const set of sets.filter(({ role }) => role === "board")) {
      const board = new Source(set.xml);
      const place = { x: Math.round(set.width / 2), y: Math.round(edge + set.height / 2) };
      components.push(
        edge > 0 && board.root ? board.edited(setAttributes(board.root, place)).text : set.xml,
      );
      [edge, width] = [edge + set.height, Math.max(width, set.width - 2 * GAP)];
    }
    components.push(...sets.filter(({ role }) => role !== "board").map(({ xml }) => xml));
    const band = (height: number) => {
      edge += (edge > 0 ? LABEL : GAP) + height;
      return Math.round(edge - height / 2);
    };
    for (const { id, count, ...size } of sets.filter(({ role }) => role === "counter")) {
      const height =
        Math.ceil((count * (size.width + 10)) / (width - 10)) * (size.height + 10) + 10;
      zones.push(
        tag("row", {
          id: freshId(taken, "reserve"),
          title: titles.counters,
          of: id,
          x: Math.round(GAP + width / 2),
          y: band(height),
          width,
          height,
        }),
      );
    }
    const decks = sets.filter(({ id, deck }) => deck === id);
    for (const { id: own, width: across, height } of decks) {
      const members = sets.filter(({ deck }) => deck === own);
      const [id, discard, y] = [freshId(taken, "draw"), freshId(taken, "discard"), band(height)];
      const place = (column: number) => ({
        x: Math.round(GAP + across / 2 + column * (across + GAP)),
        y,
        width: across,
        height,
      });
      const title = decks.length > 1 ? `${titles.draw} (${own})` : titles.draw;
      zones.push(
        tag("deck", {
          id,
          title,
          of: members.map((set) => set.id).join(" "),
          discard,
          ...place(0),
        }),
      );
      zones.push(tag("pile", { id: discard, title: titles.discard, ...place(1) }));
      if (game?.first("deck") || handlers.length > 0) continue;
      const played = freshId(taken, "played");
      zones.push(
        tag("row", {
          id: played,
          title: titles.played,
          x: GAP + ROW_WIDTH / 2,
          y: band(height + 24),
          width: ROW_WIDTH,
          height: height + 24,
        }),
      );
      const count = handSize(members.reduce((sum, set) => sum + set.count, 0));
      handlers.push(
        tag("on", { event: "setup" }, tag("deal", { deck: id, count })),
        tag("on", { event: "turn-end" }, tag("move", { from: played, to: discard })),
        tag(
          "on",
          { command: "play", title: titles.play, for: "piece", zones: "hand" },
          tag("move", { to: played }),
        ),
      );
    }
    return addComponents(source, components);
  };
  const inGame =
    (change: (game: Element) => Change[]): Step =>
    (source) => {
      const game = gameIn(source, gameId);
      return game ? change(game) : [];
    };
  const boards = sets.filter(({ role }) => role === "board").map(({ id }) => id);
  return [
    lay,
    inGame((game) => addZones(game, zones)),
    inGame((game) => insert(game, handlers)),
    // The table grows to hold them, and a game that lists its boards gets the new ones.
    inGame((game) =>
      setAttributes(game, {
        width: undefined,
        height: undefined,
        ...(game.get("boards") !== undefined && {
          boards: [...game.words("boards"), ...boards].join(" "),
        }),
      }),
    ),
  ];
}

/** Counters of one size for a whole set are made to fit the cells. */
function fittingCounters({ root }: Source, cell: number): Change[] {
  return (root?.first("system")?.all("tokens") ?? []).flatMap((set) => {
    const [width, height] = [set.number("width"), set.number("height")];
    const fitted = Math.round(cell * COUNTER_IN_CELL);
    if (!width || (width > cell / 2 && width < cell * 0.9)) return [];
    return setAttributes(set, {
      width: fitted,
      height: height && Math.max(1, Math.round((height * fitted) / width)),
    });
  });
}

/** A new grid, or the one that lies there, fitted anew. */
export function gridding(
  { game }: Scene,
  things: Thing[],
  lattice: Lattice,
  title: string,
): { steps: Step[]; key: string } {
  const old = things.find(
    ({ kind, box }) =>
      kind === "grid" && (contains(box, lattice.first) || contains(box, lattice.last)),
  );
  const values = attributesOf(lattice, old?.element);
  if (old) return { steps: [() => setAttributes(old.element, values)], key: old.key };
  const id = freshId(takenIds(game), "grid");
  return {
    steps: [
      () => addZones(game, [tag("grid", { id, title, ...values })]),
      (source) => fittingCounters(source, Number(values.cell)),
    ],
    key: `grid ${id}`,
  };
}

/** Puts a region into the map at that point, which is first laid over the board there if there is none. */
function inMap(
  scene: Scene,
  things: Thing[],
  at: Point,
  title: string,
  region: (origin: Point) => string,
): Change[] {
  const under = (wanted: string) =>
    things.filter(({ kind, box }) => kind === wanted && contains(box, at)).at(-1);
  const map = under("map");
  // The first region that holds a point names it, so one that is the whole map stays last.
  const whole = map?.element.all("region").find((each) => !each.get("points"));
  if (map) return insert(map.element, [region(cornerOf(map.box))], whole?.index);
  const { width, height } = scene.table.layout;
  const box: Box = under("board")?.box ?? {
    x: Math.floor(width / 2),
    y: Math.floor(height / 2),
    width,
    height,
  };
  const id = freshId(takenIds(scene.game), "map");
  const first = scene.game.all(...ZONES)[0];
  const element = tag("map", { id, title, ...box }, region(cornerOf(box)));
  return first ? insert(scene.game, [element], first.index) : addZones(scene.game, [element]);
}

export function drawingRegion(
  scene: Scene,
  things: Thing[],
  points: Point[],
  title: string,
  titles: Titles,
): Change[] {
  const id = freshId(takenIds(scene.game), idFrom(title, "region"));
  const middle = {
    x: points.reduce((sum, { x }) => sum + x, 0) / points.length,
    y: points.reduce((sum, { y }) => sum + y, 0) / points.length,
  };
  return inMap(scene, things, middle, titles.map, (origin) =>
    tag("region", { id, title, points: pointsText(points, origin) }),
  );
}

export function namingSpot(
  scene: Scene,
  things: Thing[],
  at: Point,
  title: string,
  titles: Titles,
): Change[] {
  const id = freshId(takenIds(scene.game), idFrom(title, "spot"));
  const spot = (origin: Point) => {
    const { x, y } = minus(at, origin);
    return tag("spot", { id, title, x: Math.round(x), y: Math.round(y) });
  };
  const region = things.find(({ kind, points = [] }) => kind === "region" && isInside(points, at));
  if (region?.origin) return insert(region.element, [spot(region.origin)]);
  const map = things.find(({ kind, box }) => kind === "map" && contains(box, at));
  const whole = map?.element.all("region").find((each) => !each.get("points"));
  if (map && whole) return insert(whole, [spot(cornerOf(map.box))]);
  return inMap(scene, things, at, titles.map, (origin) => tag("region", {}, spot(origin)));
}
