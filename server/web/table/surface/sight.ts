/** Which pieces of a table with maps are worth drawing, for what the camera shows. */
import { createContext } from "preact";
import { useContext, useMemo, useRef } from "preact/hooks";
import { overlaps } from "../../state/camera";
import { spreadOut } from "../../state/heaps";
import { hasMaps } from "../../state/maps";
import { type Sprite, spritesOf } from "../../state/scene";
import type { Table } from "../../state/table";
import { type Filters, sifted } from "../../state/windows";
import type { Box } from "../../types";

/** What is drawn beyond the window, as a multiple of its size, and the most that is put up with. */
const AMPLE = 1.6;
const WASTEFUL = 2.4;
/** Among more pieces than this, those of fewer pixels than that are only painted. */
const THRONG = 1000;
const SPECK_PIXELS = 16;

export interface Sight {
  /** A little more than is in sight. It changes seldom, since each change redraws the pieces. */
  near: Box;
  /** The camera's, when `near` was chosen. */
  scale: number;
  exact(): Box;
}

export const SightContext = createContext<Sight | undefined>(undefined);

const holds = (outer: Box, inner: Box) =>
  2 * Math.abs(outer.x - inner.x) <= outer.width - inner.width &&
  2 * Math.abs(outer.y - inner.y) <= outer.height - inner.height;

export function useSight(box: Box, scale: number): Sight {
  const latest = useRef(box);
  latest.current = box;
  const kept = useRef<Sight>();
  if (kept.current) {
    const { near } = kept.current;
    if (holds(near, box) && near.width < box.width * WASTEFUL) return kept.current;
  }
  const near = { ...box, width: box.width * AMPLE, height: box.height * AMPLE };
  kept.current = { near, scale, exact: () => latest.current };
  return kept.current;
}

function thinnedOut(all: Sprite[], { near, scale }: Sight) {
  const seen = all.filter(
    ({ x, y, look: { width, height }, heap, buried }) =>
      !(heap && buried) && overlaps({ x, y, width, height }, near),
  );
  if (seen.length <= THRONG) return { lying: seen };
  const isSpeck = ({ onMap, look }: Sprite) => onMap && look.width * scale < SPECK_PIXELS;
  const crowd = { sprites: seen.filter(isSpeck), box: near };
  return { lying: seen.filter((sprite) => !isSpeck(sprite)), crowd };
}

/** The pieces to draw one by one, the `crowd` to paint, and the heap that is spread out. */
export function useSprites(table: Table, spread: string | undefined, filters: Filters) {
  const sight = useContext(SightContext);
  const all = useMemo(() => sifted(table, spritesOf(table), filters), [table, filters]);
  const opened = useMemo(() => {
    const heap = spread ? all.filter((sprite) => sprite.heap === spread) : [];
    return sight && heap.length > 0 ? spreadOut(heap, sight.exact()) : undefined;
  }, [all, spread]);
  const { lying, crowd } = useMemo(() => {
    const closed = opened ? all.filter(({ heap }) => heap !== spread) : all;
    return sight && hasMaps(table)
      ? thinnedOut(closed, sight)
      : { lying: closed, crowd: undefined };
  }, [all, sight, opened]);
  return { lying, crowd, opened };
}
