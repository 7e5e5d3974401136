import type { Box } from "../types";
import { clamp, type Size } from "./camera";

const EDGE = 8;
const SIDES = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
] as const;

function overlap(a: Box, b: Box): number {
  const shared = (apart: number, one: number, other: number) =>
    clamp((one + other) / 2 - Math.abs(apart), 0, Math.min(one, other));
  return shared(a.x - b.x, a.width, b.width) * shared(a.y - b.y, a.height, b.height);
}

/** The place in the window, next to `anchor` or one further out, that hides least of `sights`. */
export function beside(anchor: Box, size: Size, window: Size, sights: Box[]): Box {
  const { width, height } = size;
  const places = [0.5, 1.5].flatMap((out) =>
    SIDES.map(([right, down]) => ({
      width,
      height,
      x: clamp(
        anchor.x + right * (anchor.width * out + width / 2 + EDGE),
        width / 2 + EDGE,
        window.width - width / 2 - EDGE,
      ),
      y: clamp(
        anchor.y + down * (anchor.height * out + height / 2 + EDGE),
        height / 2 + EDGE,
        window.height - height / 2 - EDGE,
      ),
    })),
  );
  const hidden = (place: Box) =>
    overlap(place, anchor) > 0
      ? Infinity
      : sights.reduce((sum, sight) => sum + overlap(place, sight), 0);
  return places.reduce((best, place) => (hidden(place) < hidden(best) ? place : best));
}
