import type { Point } from "../../state/camera";
import type { Box } from "../../types";

/** Where a point of the table is drawn. */
export type Lens = (point: Point) => Point;

/** The style that puts the corner of an element of the world on a point. */
export const pin = ({ x, y }: Point) => ({ transform: `translate(${x}px, ${y}px)` });

/** The style that puts an element of the world on `box`. */
export function place({ x, y, width, height }: Box, angle = 0) {
  const turn = angle ? ` rotate(${angle}deg)` : "";
  return {
    width: `${width}px`,
    height: `${height}px`,
    transform: `translate(${x - width / 2}px, ${y - height / 2}px)${turn}`,
  };
}
