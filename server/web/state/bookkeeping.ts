/** Leaves out of the log what a module's steps do only to keep the table in order. */
import type { Line } from "../protocol";
import { handOf } from "./table";
import type { MarkedLine } from "./undone";

/** With `tidied`, it stands for all the moves that cleared the table for a new turn. */
export type KeptLine = MarkedLine & { tidied?: true };

const STEPS = ["move", "draw", "roll"];
const HEADINGS = ["turn", "phase", "command"];
const OF_A_DEAL = ["deal", "special", "draw"];

const isByStep = (line: Line | undefined) => line && !line.seat && !HEADINGS.includes(line.say);

function isPlayedBy(line: Line | undefined, seat: string): boolean {
  return (
    line?.say === "move" && !line.seat && line.from === handOf(seat) && line.cards?.length === 1
  );
}

/** A button's line comes before its steps, and that of a piece's own menu after them. */
function playOf(log: Line[], at: number, seat: string): number | undefined {
  if (isPlayedBy(log[at + 1], seat)) return at + 1;
  let first = at;
  while (isByStep(log[first - 1])) first--;
  const isOwn = first < at && log[first - 1]?.say !== "command";
  return isOwn && isPlayedBy(log[first], seat) ? first : undefined;
}

/** A command that plays a card is told with that card, and without its move. */
function withPlayedCards(log: KeptLine[]): KeptLine[] {
  const lines: (KeptLine | undefined)[] = [...log];
  log.forEach((command, at) => {
    if (command.say !== "command" || !command.seat || command.cards) return;
    const move = playOf(log, at, command.seat);
    if (move === undefined) return;
    lines[Math.max(at, move)] = undefined;
    lines[Math.min(at, move)] = { ...command, cards: log[move]?.cards };
  });
  return lines.filter((line) => line !== undefined);
}

/** A command with one step of its own is told as that step, done by whoever gave the command. */
function withoutBareCommands(log: KeptLine[]): KeptLine[] {
  const isBare = (at: number) => {
    const [command, step, next] = [log[at], log[at + 1], log[at + 2]];
    if (command?.say !== "command" || command.cards || !step || !STEPS.includes(step.say))
      return false;
    return (step.seat ?? command.seat) === command.seat && (!next || next.seat !== undefined);
  };
  return log.flatMap((line, at) => {
    if (isBare(at)) return [];
    return isBare(at - 1) ? { ...line, seat: log[at - 1]?.seat } : line;
  });
}

/** The moves by steps that lead up to the turn at `at`, unless they may be those of a command. */
function tidyingBefore(log: Line[], at: number): number[] {
  const moves: number[] = [];
  for (let index = at - 1; index >= 0; index--) {
    const line = log[index];
    if (line?.say === "command" && !line.cards) return [];
    if (!line || !(isByStep(line) || OF_A_DEAL.includes(line.say))) break;
    if (line.say === "draw" && moves.length > 0) break;
    const isNews = line.to === "box" || line.to?.startsWith(handOf(""));
    if (line.say === "move" && !isNews) moves.unshift(index);
  }
  return moves;
}

function withTidyingJoined(log: KeptLine[]): KeptLine[] {
  const lines: (KeptLine | undefined)[] = [...log];
  log.forEach(({ say }, at) => {
    const [first = 0, ...others] = say === "turn" ? tidyingBefore(log, at) : [];
    if (others.length === 0) return;
    const count = [first, ...others].reduce((sum, index) => sum + (log[index]?.count ?? 1), 0);
    const { from, undone } = log[first] ?? {};
    // Before the first turn nothing is put away: those moves lay the table out.
    const isSetUp = log[at]?.count === 1;
    lines[first] = isSetUp
      ? undefined
      : { say: "move", from, count, tidied: true, ...(undone && { undone }) };
    for (const index of others) lines[index] = undefined;
  });
  return lines.filter((line) => line !== undefined);
}

/** A game that is resumed starts twice, and what its first set-up did has been cleared away. */
function withoutFalseStart(log: KeptLine[]): KeptLine[] {
  const verbs = log.map(({ say }) => say);
  const [first, last] = [verbs.indexOf("start"), verbs.lastIndexOf("start")];
  return log.filter((_, at) => at < first || at >= last);
}

export const withoutBookkeeping = (log: KeptLine[]) =>
  withoutBareCommands(withTidyingJoined(withPlayedCards(withoutFalseStart(log))));
