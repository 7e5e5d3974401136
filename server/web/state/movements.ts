import type { Handle, Line } from "../protocol";
import { backLook, faceLook, type Look, lyingLook } from "./looks";
import { handOf, type Placed, pieceOf, piecesIn, type Table, zoneOf } from "./table";

/** One end of a movement: the piece itself if it is drawn there, and otherwise its zone. */
export interface End {
  zone: string;
  piece?: Handle;
}

export interface Movement {
  from: End;
  to: End;
  look: Look;
}

/** More cards than this in flight at once tell the eye nothing new. */
const MOST_MOVEMENTS = 20;

function route({ say, seat, other, from, to }: Line): [string, string] | undefined {
  if (say === "pass" && seat && other) return [handOf(seat), handOf(other)];
  if (say === "take" && seat && other) return [handOf(other), handOf(seat)];
  return from && to ? [from, to] : undefined;
}

function hiddenLook(table: Table, zone: string): Look {
  const state = table.view.zones[zone];
  const back = state?.back ?? Object.keys(state?.backs ?? {})[0] ?? zoneOf(table, zone)?.backs?.[0];
  return backLook(table, back);
}

/**
 * The movements that lead from one view to the next. A piece changes its handle on the way into or
 * out of hiding, so the log lines say which departure belongs to which arrival.
 */
export function movementsBetween(before: Table, after: Table, lines: Line[]): Movement[] {
  const movements: Movement[] = [];
  const departed = new Set<Handle>();
  const arrived = new Set<Handle>();
  const travel = (from: string, to: string, left?: Placed, came?: Placed, card?: string) => {
    const seen = card ? faceLook(after, card) : hiddenLook(before, from);
    const look = came ? lyingLook(after, came) : seen;
    movements.push({
      from: { zone: from, piece: left?.handle },
      to: { zone: to, piece: came?.handle },
      look,
    });
    if (left) departed.add(left.handle);
    if (came) arrived.add(came.handle);
  };
  const onlyIn = (table: Table, other: Table, zone: string, used: Set<Handle>) =>
    piecesIn(table, zone).find(
      ({ handle }) => !used.has(handle) && other.view.pieces[handle]?.zone !== zone,
    );

  for (const line of lines) {
    const [from, to] = route(line) ?? [];
    if (!from || !to || from === to) continue;
    for (let i = 0; i < (line.count ?? 1) && movements.length < MOST_MOVEMENTS; i++) {
      const left = onlyIn(before, after, from, departed);
      travel(from, to, left, onlyIn(after, before, to, arrived), line.cards?.[i]);
    }
  }
  for (const [key, now] of Object.entries(after.view.pieces)) {
    const was = before.view.pieces[Number(key)];
    if (!was || was === now || arrived.has(Number(key))) continue;
    if (was.zone === now.zone && was.x === now.x && was.y === now.y) continue;
    travel(was.zone, now.zone, pieceOf(before, Number(key)), pieceOf(after, Number(key)));
  }
  return movements.slice(0, MOST_MOVEMENTS);
}

/** The dice to shake. One that shows the same face again is known only by the log's word. */
export function rolledDice(before: Table, after: Table, lines: Line[]): Handle[] {
  const changed = (handle: Handle) =>
    Number(before.view.pieces[handle]?.side !== after.view.pieces[handle]?.side);
  const rolled: Handle[] = [];
  for (const id of lines.flatMap((line) => (line.say === "roll" && line.cards) || [])) {
    const [die] = Object.keys(after.view.pieces)
      .map(Number)
      .filter((handle) => after.view.pieces[handle]?.id === id && !rolled.includes(handle))
      .sort((a, b) => changed(b) - changed(a));
    if (die !== undefined) rolled.push(die);
  }
  return rolled;
}
