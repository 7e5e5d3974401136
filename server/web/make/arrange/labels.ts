/** Which regions and spots have room for their names. */
import { overlaps } from "../../state/camera";
import type { Box } from "../../types";
import type { Thing } from "../module/things";

/** In pixels. */
const [LETTER, LINE, ROOM] = [8, 20, 12];
const MOST_SPOTS = 40;

/** A region's name must fit in it, spots are named where few are in sight, and none covers another. */
export function labelled(things: Thing[], inSight: Box, scale: number): Set<Thing> {
  const seen = (wanted: string) =>
    things.filter(({ kind, box }) => kind === wanted && overlaps(box, inSight));
  const spots = seen("spot");
  const shown = new Map<Thing, Box>();
  for (const thing of [...seen("region"), ...(spots.length > MOST_SPOTS ? [] : spots)]) {
    const { kind, title, box } = thing;
    const label = {
      x: box.x,
      y: box.y - (kind === "spot" ? LINE / scale : 0),
      width: (title.length * LETTER + ROOM) / scale,
      height: LINE / scale,
    };
    const fits = kind === "spot" || label.width <= box.width;
    if (fits && ![...shown.values()].some((other) => overlaps(other, label)))
      shown.set(thing, label);
  }
  return new Set(shown.keys());
}
