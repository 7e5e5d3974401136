/** The position at a test table, as a scenario of its game. */
import type { Game, LaidPiece, LaidZone, OptionValues, Position, View } from "../../protocol";
import { insert, tag, withWords } from "../xml/edits";
import type { Element } from "../xml/source";
import type { Step } from "./furnishing";
import { freshId, idFrom, takenIds } from "./names";

/** All that a scenario is made from. Any seat's view will do. */
export interface Standing {
  position: Position;
  view: View;
  options: OptionValues;
}

const USUAL = "usual";

const literal = (text: string) =>
  /^(0|[1-9]\d{0,8})$/.test(text) ? text : `'${text.replaceAll("'", "''")}'`;

const setting = (name: string, value: string, more = {}) =>
  tag("set", { name: name.replaceAll("{", "{{"), value: literal(value), ...more });

const seatsText = (seats?: string[]) => seats && (seats.join(" ") || "nobody");

/** Equal pieces that follow each other are one step. */
function placeSteps({ id, pieces }: LaidZone): string[] {
  const runs: { piece: LaidPiece; count: number }[] = [];
  for (const piece of pieces) {
    const last = runs.at(-1);
    if (last && JSON.stringify(last.piece) === JSON.stringify(piece)) last.count++;
    else runs.push({ piece, count: 1 });
  }
  return runs.map(({ piece: { piece, values = {}, masked, cloaked, ...how }, count }) =>
    tag(
      "place",
      {
        ...{ piece, count: count > 1 ? count : undefined, to: id, ...how },
        ...{ masked: seatsText(masked), cloaked: seatsText(cloaked?.slice(0, 1)) },
      },
      ...Object.entries(values).map(([name, value]) => setting(name, value, { of: "piece" })),
    ),
  );
}

/** Each watched card is shuffled into the range in which it is known to lie, the uppermost first. */
function watchedSteps({ id: zone, pieces, watched = [] }: LaidZone): string[] {
  const ranges = new Map<string, typeof watched>();
  for (const card of [...watched].sort((a, b) => a.first - b.first || a.last - b.last)) {
    const key = `${card.first} ${card.last}`;
    ranges.set(key, [...(ranges.get(key) ?? []), card]);
  }
  let size = pieces.length;
  return [...ranges.values()].flatMap((cards) => {
    const { first = 1, last = 1 } = cards[0] ?? {};
    size += cards.length;
    return [
      tag("split", { zone, top: first - 1, bottom: size > last ? size - last : undefined }),
      ...cards.map(({ piece }) => tag("insert", { zone, pieces: piece, count: 1, part: 2 })),
      tag("shuffle", { zone, part: 2 }),
      tag("stack"),
    ];
  });
}

function zoneSteps(zone: LaidZone): string[] {
  const { id, face, shuffled, pieces } = zone;
  return [
    ...(face ? [tag("flip-pile", { zone: id, state: face })] : []),
    ...placeSteps(zone),
    ...(shuffled && pieces.length > 1 ? [tag("shuffle", { zone: id })] : []),
    ...watchedSteps(zone),
  ];
}

function positionSteps({ position: { zones, values }, view }: Standing): string[] {
  const { turn, active, phase, choice, tracks } = view;
  return [
    ...zones.flatMap(({ id, pass = 1 }) =>
      Array.from({ length: pass - 1 }, () => tag("next-deck", { deck: id })),
    ),
    tag("clear"),
    // An <insert> would take a card that lies face up, so those piles come first.
    ...zones.filter(({ watched }) => watched).flatMap(zoneSteps),
    ...zones.filter(({ watched }) => !watched).flatMap(zoneSteps),
    ...Object.entries(tracks).map(([name, value]) => tag("set", { name, value })),
    ...values.map(({ name, value, seat, in: within }) => {
      const step = setting(name, value, { of: "shared", in: within });
      return seat ? tag("for-each-seat", { seats: seat }, step) : step;
    }),
    tag("resume", { turn, seats: active ?? undefined, phase: phase ?? undefined }),
    ...zones.flatMap(({ id, last_turn }) =>
      last_turn ? tag("end-deck", { deck: id, "after-turns": last_turn - turn }) : [],
    ),
    ...(choice ? [tag("choose", { choice: choice.id, seats: choice.seats.join(" ") })] : []),
  ];
}

/** Whether the game brings this note by itself, whatever the start. */
function isUsualNote(game: Element, option: string, { title, text }: Position["notes"][number]) {
  const plain = (words: string) => words.trim().replace(/\s+/g, " ");
  return game
    .all("note")
    .filter((note) => !note.get("when")?.startsWith(`${option} =`))
    .some((note) => note.get("title") === title && plain(note.text) === plain(text));
}

interface Words {
  option: string;
  usual: string;
  players(title: string, count: number): string;
}

/** A value sets only the options after its own, so that of the scenarios is the first. */
function scenarioOption(game: Element | undefined): Element | undefined {
  const first = game?.first("option");
  return first?.first("value", USUAL) && first;
}

/** The choice of no scenario, in a game that has saved some. */
export function usualStart(game: Element | undefined): OptionValues | undefined {
  const id = scenarioOption(game)?.get("id");
  return id === undefined ? undefined : { [id]: USUAL };
}

/** The steps with which saved scenarios lay out these zones and tracks. */
export function savedStepsFor(game: Element, ids: string[]): Element[] {
  const names = (step: Element) =>
    ["to", "zone", "deck", "in", "name"].some((key) =>
      ids.includes(step.get(key)?.split(":")[0] ?? ""),
    );
  return game
    .all("on")
    .filter((on) => on.first("clear") && on.first("resume"))
    .flatMap(({ children }) =>
      children.filter((step, index) =>
        names(step.name === "stack" ? (children[index - 1] ?? step) : step),
      ),
    );
}

/** The lobby offers it beside the usual start, and it brings the options that it was played with. */
export function savingScenario(
  game: Element,
  summary: Game,
  standing: Standing,
  title: string,
  words: Words,
): { steps: Step[]; options: OptionValues } {
  const taken = takenIds(game);
  const id = freshId(taken, idFrom(title, "scenario"));
  const first = game.first("option");
  const old = scenarioOption(game);
  const option = old?.get("id") ?? freshId(taken, "start");
  const when = `${option} = '${id}'`;
  const others = summary.options.filter((each) => each.id !== option);
  const sets = others.flatMap((each) =>
    each.values ? `${each.id}=${standing.options[each.id]}` : [],
  );
  const value = tag("value", { id, title, sets: sets.join(" ") || undefined });
  const offer: Step = () => {
    if (old) return insert(old, [value]);
    const usual = tag("value", { id: USUAL, title: words.usual });
    const last = game.all("seat", "seats").at(-1);
    const index = first?.index ?? (last && last.index + 1);
    return insert(game, [tag("option", { id: option, title: words.option }, usual, value)], index);
  };
  const players = Number(standing.options.players);
  const that = `${option} != '${id}' or players = ${players}`;
  const elements = [
    ...(others.some((each) => each.id === "players" && !each.values)
      ? [withWords("require", { that }, words.players(title, players).replaceAll("{", "{{"))]
      : []),
    ...standing.position.notes
      .filter((note) => !isUsualNote(game, option, note))
      .map(({ text, ...note }) => withWords("note", { ...note, when }, text)),
    tag("on", { event: "setup", when }, ...positionSteps(standing)),
  ];
  const lay: Step = (source) => insert(source.at(game.path) ?? game, elements);
  return { steps: [offer, lay], options: { [option]: id } };
}
