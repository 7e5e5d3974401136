import type { Line, Zone } from "../protocol";
import { t } from "../text";
import type { Phrases } from "../text/en/log";
import { inOwnLanguage } from "../text/module";
import type { Catalogue } from "../types";
import { followingSwaps } from "./company";
import {
  choiceTitle,
  mention,
  phaseTitle,
  pieceTitle,
  placeName,
  seatName,
  seatTitle,
} from "./names";
import { handOf, numbersTurns, type Table, zoneOf } from "./table";
import { spaceLabel } from "./tracks";

/** A line, which stands for several equal ones if it has `times`. */
export type Told = Line & { times?: number };

const STEPS = ["move", "draw", "roll"];
const WRITTEN_BY_PLAYERS = ["chat", "dice", "join", "note", "seal", "unseal", "delete-note"];
/** The verbs whose pieces come from no zone that could tell what they are. */
const ANY_PIECE = ["place", "own"];

const surveyed = new WeakMap<Catalogue, Map<string, boolean>>();

/** For each back, whether only cards have it. Every line asks, and a box may hold thousands. */
function cardBacks(catalogue: Catalogue): Map<string, boolean> {
  const known = surveyed.get(catalogue);
  if (known) return known;
  const backs = new Map<string, boolean>();
  for (const { kind, back } of Object.values(catalogue.pieces)) {
    if (back === undefined) continue;
    backs.set(back, backs.get(back) !== false && kind === "card" && !catalogue.backs[back]?.bare);
  }
  surveyed.set(catalogue, backs);
  return backs;
}

/** Whether a piece that comes unseen out of this zone, or out of any, can only be a card. */
function holdsOnlyCards({ catalogue }: Table, zone: Zone | undefined): boolean {
  const hideable = [...cardBacks(catalogue)].filter(
    ([back]) => zone?.backs?.includes(back) ?? true,
  );
  return !zone?.bag && hideable.length > 0 && hideable.every(([, isCard]) => isCard);
}

/** The line's own words, or the title of what it names. */
function textOf(table: Table, { say, text = "" }: Line): string {
  if (say === "phase") return phaseTitle(table, text);
  if (say === "ask") return choiceTitle(table, text);
  return WRITTEN_BY_PLAYERS.includes(say) ? text : inOwnLanguage(text);
}

function phrases(table: Table, line: Line): Phrases {
  const { seat, other, from, to } = line;
  const track = table.layout.tracks.find(({ id }) => id === line.track);
  const titles = line.cards?.map((id) => pieceTitle(table, id));
  const count = line.count ?? titles?.length ?? 1;
  const source = from ? zoneOf(table, from) : undefined;
  return {
    who: seat && (seat === table.me ? t.log.you : seatName(table, seat)),
    mine: seat === table.me,
    seat: seat ? seatTitle(table, seat) : "",
    other: other && other !== table.me ? seatName(table, other) : t.log.toYou,
    otherIsMe: other === table.me,
    otherSeat: other ? seatTitle(table, other) : "",
    what: t.log.cards(
      count,
      titles,
      ANY_PIECE.includes(line.say) || !holdsOnlyCards(table, source),
    ),
    count,
    ruled: table.layout.rules !== undefined,
    from: from ? placeName(table, from) : "",
    to: to ? placeName(table, to) : "",
    fromPlace: inOwnLanguage(line.from_place ?? ""),
    toPlace: inOwnLanguage(line.to_place ?? ""),
    onMap: from === to && source?.map === true,
    range: line.count,
    piece: line.say === "command" ? titles?.[0] : undefined,
    fromOwnHand: seat !== undefined && from === handOf(seat),
    toOwnHand: seat !== undefined && to === handOf(seat),
    outOfGame: to === "box" || (to !== undefined && to === table.layout.removed),
    turn: table.layout.turn.title,
    numbersTurns: numbersTurns(table),
    track: track ? mention(table, track) : "",
    values: (line.values ?? []).map((value) => (track ? spaceLabel(track, value) : `${value}`)),
    text: textOf(table, line),
  };
}

/** A log line in plain words, or undefined for a verb that this page does not know. */
export function sentence(table: Table, line: Told): string | undefined {
  if (!Object.hasOwn(t.log.verbs, line.say)) return undefined;
  const words = t.log.verbs[line.say as keyof typeof t.log.verbs](phrases(table, line));
  return words && line.times ? `${words} × ${line.times}` : words;
}

/** Whether two lines tell of the same thing happening again, to other cards. */
function continues(earlier: Line, line: Line): boolean {
  const isStackMove =
    line.say === "move" && line.at && line.at.x === earlier.at?.x && line.at.y === earlier.at.y;
  return (
    (["deal", "draw", "pass"].includes(line.say) || isStackMove === true) &&
    (["say", "seat", "other", "from", "to", "text", "from_place"] as const).every(
      (key) => earlier[key] === line[key],
    ) &&
    !earlier.cards === !line.cards
  );
}

/** A command with one step of its own is told as that step, done by whoever gave the command. */
function withoutBareCommands(log: readonly Line[]): Line[] {
  const isBare = (at: number) => {
    const [command, step, next] = [log[at], log[at + 1], log[at + 2]];
    if (command?.say !== "command" || !step || !STEPS.includes(step.say)) return false;
    return (step.seat ?? command.seat) === command.seat && (!next || next.seat !== undefined);
  };
  return log.flatMap((line, at) => {
    if (isBare(at)) return [];
    return isBare(at - 1) ? { ...line, seat: log[at - 1]?.seat } : line;
  });
}

function foldRepeats(lines: Line[]): Told[] {
  const told: Told[] = [];
  let previous: string | undefined;
  for (const line of lines) {
    const written = JSON.stringify(line);
    told.push(written === previous ? { ...line, times: (told.pop()?.times ?? 1) + 1 } : line);
    previous = written;
  }
  return told;
}

/** Joins runs of draws and deals, so that a hand dealt card by card takes one line, and folds repeats. */
export function condense(log: readonly Line[]): Told[] {
  const lines: Line[] = [];
  const written = log.filter(({ say }) => say !== "sound" && say !== "select");
  for (const line of withoutBareCommands(followingSwaps(written))) {
    let at = lines.length - 1;
    while (line.say === "deal" && lines[at]?.say === "deal" && lines[at]?.seat !== line.seat) at--;
    const earlier = lines[at];
    if (earlier && continues(earlier, line)) {
      const cards = earlier.cards && line.cards && [...earlier.cards, ...line.cards];
      const count = (earlier.count ?? 1) + (line.count ?? 1);
      lines[at] = { ...earlier, count, ...(cards && { cards }) };
    } else {
      lines.push(line);
    }
  }
  return foldRepeats(lines);
}
