import type { Line, Zone } from "../protocol";
import { t } from "../text";
import type { Phrases } from "../text/en/log";
import { inOwnLanguage } from "../text/module";
import type { Catalogue } from "../types";
import { type KeptLine, withoutBookkeeping } from "./bookkeeping";
import { followingSwaps } from "./company";
import {
  areSeveral,
  choiceTitle,
  mention,
  phaseTitle,
  pieceTitle,
  placeName,
  seatName,
  seatTitle,
} from "./names";
import { handOf, numbersTurns, shownMove, type Table, zoneOf } from "./table";
import { spaceLabel } from "./tracks";
import { namesIn } from "./translation";
import { markUndone } from "./undone";

/** A line, which stands for several equal ones if it has `times`. A vote `isDeciding` if it ended the game. */
export type Told = KeptLine & { times?: number; isDeciding?: boolean };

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
  return WRITTEN_BY_PLAYERS.includes(say) ? text : inOwnLanguage(text, namesIn(table.view));
}

/** "7.", and for Black's answer in chess "7…". */
function moveLabel(table: Table, move: number): string {
  const number = shownMove(table, move);
  return `${number}${move > 1 && number === shownMove(table, move - 1) ? "…" : "."}`;
}

function phrases(table: Table, line: Told): Phrases {
  const { seat, other, from, to } = line;
  const track = table.layout.tracks.find(({ id }) => id === line.track);
  const titles = line.cards?.map((id) => pieceTitle(table, id));
  const count = line.count ?? titles?.length ?? 1;
  const source = from ? zoneOf(table, from) : undefined;
  const watcher = line.say === "chat" ? t.company.watcher(line.name) : undefined;
  return {
    who: seat ? (seat === table.me ? t.log.you : seatName(table, seat)) : watcher,
    mine: seat === table.me,
    several: seat !== undefined && areSeveral(table, seatName(table, seat)),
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
    moveNumber: moveLabel(table, count),
    isDeciding: line.isDeciding === true,
    from: from ? placeName(table, from) : "",
    to: to ? placeName(table, to) : "",
    fromPlace: inOwnLanguage(line.from_place ?? ""),
    toPlace: inOwnLanguage(line.to_place ?? ""),
    onMap: from === to && (source?.map === true || source?.kind === "grid"),
    range: line.count,
    actions: line.count,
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

function wordsFor({ say, seat, tidied }: Told, said: Phrases): string | undefined {
  if (tidied) return t.log.tidied(said);
  // Neighbouring spaces of a track may have one label.
  if (say === "track" && said.values[0] === said.values[1]) return seat && t.log.unchanged(said);
  return t.log.verbs[say as keyof typeof t.log.verbs](said);
}

/** A log line in plain words; undefined if it tells nothing, or this page does not know its verb. */
export function sentence(table: Table, line: Told): string | undefined {
  if (!Object.hasOwn(t.log.verbs, line.say)) return undefined;
  const words = wordsFor(line, phrases(table, line));
  return words && line.times ? `${words} × ${line.times}` : words;
}

/** Whether two lines tell of the same thing happening again, to other cards. */
function continues(earlier: Told, line: Told): boolean {
  const isStackMove =
    line.say === "move" && line.at && line.at.x === earlier.at?.x && line.at.y === earlier.at.y;
  return (
    (["deal", "draw", "pass"].includes(line.say) || isStackMove === true) &&
    (["say", "seat", "other", "from", "to", "text", "from_place", "undone"] as const).every(
      (key) => earlier[key] === line[key],
    ) &&
    !earlier.cards === !line.cards
  );
}

function foldRepeats(lines: Line[]): Told[] {
  const told: Told[] = [];
  let previous: string | undefined;
  for (const line of lines) {
    // Reports that read alike are repeats, wherever they point.
    const written = JSON.stringify(line.say === "text" ? { ...line, at: undefined } : line);
    told.push(written === previous ? { ...line, times: (told.pop()?.times ?? 1) + 1 } : line);
    previous = written;
  }
  return told;
}

/** Joins runs of draws and deals, so that a hand dealt card by card takes one line, and folds repeats. */
export function condense(log: readonly Line[]): Told[] {
  const lines: Told[] = [];
  const written = markUndone(log).filter(({ say }) => say !== "sound" && say !== "select");
  for (const line of withoutBookkeeping(followingSwaps(written))) {
    let at = lines.length - 1;
    while (line.say === "deal" && lines[at]?.say === "deal" && lines[at]?.seat !== line.seat) at--;
    const earlier = lines[at];
    if (earlier && continues(earlier, line)) {
      const cards = earlier.cards && line.cards && [...earlier.cards, ...line.cards];
      const count = (earlier.count ?? 1) + (line.count ?? 1);
      lines[at] = { ...earlier, count, ...(cards && { cards }) };
    } else if (line.say === "over" && earlier?.say === "vote" && !earlier.undone) {
      lines.splice(at, 1, { ...earlier, isDeciding: true }, line);
    } else {
      lines.push(line);
    }
  }
  return foldRepeats(lines);
}

/** Whether a line deserves more than the log, which a phone keeps folded away. */
export function isAlert({ say, seat, other, to, alert }: Line, me: string | null): boolean {
  if (alert || say === "roll" || say === "dice") return true;
  if (!seat || seat === me) return false;
  const isAtMe = ["pass", "take"].includes(say)
    ? other === me
    : say === "move" && !!me && to === handOf(me);
  return isAtMe || say === "chat" || say === "decline";
}
