/** Stepping through a game. Step N is the view after N patches. */
import type { History, Line, View } from "../protocol";
import { countPublic } from "./company";
import { applyPatch } from "./patch";
import { handOf } from "./table";

/** The most patches that one request brings. */
export const REEL = 500;

export interface Frame {
  view: View;
  /** What the log said of this step. */
  lines: Line[];
}

/** A run of steps, of which the first is number `from`. */
export interface Reel {
  from: number;
  total: number;
  frames: Frame[];
}

export function reelOf({ from, total, view, patches }: History): Reel {
  const frames: Frame[] = [{ view, lines: view.log.slice(-1) }];
  let latest = view;
  for (const patch of patches) {
    latest = applyPatch(latest, patch);
    frames.push({ view: latest, lines: patch.log ?? [] });
  }
  return { from, total, frames };
}

export const frameAt = ({ from, frames }: Reel, step: number) => frames[step - from];

/** Where a reel should begin so that `step` is in its middle. */
export const reelAround = (step: number) => Math.max(0, step - REEL / 2);

/** The latest step of the reel after which at least that many lines were still to come. */
export function stepBefore({ from, frames }: Reel, lines: number): number {
  let index = frames.length - 1;
  for (let left = lines; left > 0 && index > 0; index--)
    left -= countPublic(frames[index]?.lines ?? []);
  return from + index;
}

/** The last step, unless a hand has been played out by then: then the end of the latest deal. */
export function stepWithHands({ from, frames }: Reel): number {
  const hands = frames.map(({ view }) =>
    Object.keys(view.seats).map((seat) => view.zones[handOf(seat)]?.count ?? 0),
  );
  const totals = hands.map((counts) => counts.reduce((sum, count) => sum + count, 0));
  const last = frames.length - 1;
  const isPlayedOut = hands[last]?.some(
    (count, seat) => count === 0 && hands.some((then) => then[seat]),
  );
  let index = last;
  while (isPlayedOut && index > 0 && (totals[index - 1] ?? 0) >= (totals[index] ?? 0)) index--;
  return from + index;
}

function mapValues<T>(entries: Record<string, T>, change: (entry: T) => T): Record<string, T> {
  return Object.fromEntries(Object.entries(entries).map(([key, entry]) => [key, change(entry)]));
}

/** A view that asks nothing of its reader. With `faceUp`, known faces are turned up. */
export function asPast(view: View, faceUp: boolean): View {
  return {
    ...view,
    moves: [],
    commands: [],
    undo: null,
    proposal: null,
    rematch: false,
    zones: mapValues(view.zones, ({ looker, ...zone }) => zone),
    pieces: faceUp
      ? mapValues(view.pieces, (piece) => (piece.id ? { ...piece, down: undefined } : piece))
      : view.pieces,
  };
}
