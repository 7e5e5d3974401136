/** What a change of the view should look and sound like, beyond pieces that travel. */
import type { Handle, Line } from "../protocol";
import { lyingLook } from "./looks";
import { promptOf } from "./status";
import { isStack, type Table } from "./table";

export type Noise = "card" | "knock" | "shuffle" | "dice" | "chime";

const NOISES: Record<string, Noise> = {
  draw: "card",
  deal: "card",
  pass: "card",
  take: "card",
  flip: "card",
  move: "knock",
  place: "knock",
  play: "knock",
  spin: "knock",
  shuffle: "shuffle",
  cut: "shuffle",
  "next-deck": "shuffle",
  roll: "dice",
  dice: "dice",
  special: "chime",
  over: "chime",
};

/** The pieces that stayed in their zone and have changed, each with what it was. */
function changes(before: Table, after: Table) {
  if (before.view.pieces === after.view.pieces) return [];
  return Object.entries(after.view.pieces).flatMap(([key, now]) => {
    const was = before.view.pieces[Number(key)];
    return was && was !== now && was.zone === now.zone ? { handle: Number(key), was, now } : [];
  });
}

/** The pieces that show another side. A die is rolled, not flipped. */
export function flippedPieces(before: Table, after: Table): Handle[] {
  return changes(before, after).flatMap(({ handle, was, now }) => {
    const look = lyingLook(after, now);
    return look.kind !== "die" && look.image !== lyingLook(before, was).image ? handle : [];
  });
}

/** The pieces that turned where they lie, clockwise and by the shorter way. */
export function rotatedPieces(before: Table, after: Table) {
  return changes(before, after).flatMap(({ handle, was, now }) => {
    const degrees = (((now.angle ?? 0) - (was.angle ?? 0) + 540) % 360) - 180;
    return degrees && was.x === now.x && was.y === now.y ? { handle, degrees } : [];
  });
}

export function flippedStacks(before: Table, after: Table): string[] {
  return Object.entries(after.view.zones).flatMap(([id, { face }]) => {
    const was = before.view.zones[id];
    return isStack(id) && was && was.face !== face ? id : [];
  });
}

export function shuffledPiles(lines: Line[]): string[] {
  return [...new Set(lines.flatMap(({ say, from }) => (NOISES[say] === "shuffle" && from) || []))];
}

/** Each sound once. The chime also says that the table has begun to wait for this viewer. */
export function noisesOf(before: Table, after: Table, lines: Line[]): Noise[] {
  const noises = lines.flatMap(({ say }) => NOISES[say] ?? []);
  if (noises.length === 0 && changes(before, after).length > 0) noises.push("knock");
  if (promptOf(after).urgent && !promptOf(before).urgent) noises.push("chime");
  return [...new Set(noises)];
}
