/** Which regions and spots have room for their names. */
import { overlaps } from "../../state/camera";
import type { Box } from "../../types";
import { isInside, type Thing } from "../module/things";

/** In pixels. */
const [LETTER, LINE, ROOM] = [8, 20, 12];
const MOST_SPOTS = 40;

/** In lines below its middle, where a region's name may stand. */
const SHIFTS = [0, 1.25, -2.25, 2.5, -3.5];

/**
 * The things that are named, each with how many pixels lower than usual. Spots are named where few
 * are in sight. A region's name must fit in it, and keeps clear of spots, pieces and other names.
 */
export function labelled(things: Thing[], inSight: Box, scale: number): Map<Thing, number> {
  const seen = (wanted: string) =>
    things.filter(({ kind, box }) => kind === wanted && overlaps(box, inSight));
  const [spots, pieces] = [seen("spot"), seen("piece")];
  const shown = new Map<Thing, number>();
  const taken: Box[] = [];
  const labelOf = ({ title, box }: Thing, lines: number) => ({
    x: box.x,
    y: box.y + (lines * LINE) / scale,
    width: (title.length * LETTER + ROOM) / scale,
    height: LINE / scale,
  });
  const isFree = (label: Box) => !taken.some((other) => overlaps(other, label));
  for (const spot of spots.length > MOST_SPOTS ? [] : spots) {
    if (!isFree(labelOf(spot, -1))) continue;
    taken.push(labelOf(spot, -1));
    shown.set(spot, 0);
  }
  taken.push(...[...spots, ...(pieces.length > MOST_SPOTS ? [] : pieces)].map(({ box }) => box));
  for (const region of seen("region")) {
    const lines = SHIFTS.find((shift) => {
      const label = labelOf(region, shift);
      const isWithin = shift === 0 || isInside(region.points ?? [], label);
      return label.width <= region.box.width && isWithin && isFree(label);
    });
    if (lines === undefined) continue;
    taken.push(labelOf(region, lines));
    shown.set(region, lines * LINE);
  }
  return shown;
}
