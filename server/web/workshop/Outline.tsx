import { grabs, hasTravelled, pointOf, swallowClick } from "../gestures/pointer";
import type { Point } from "../state/camera";
import { cellPath } from "../state/grid";
import { place } from "../table/surface/place";
import { classes } from "../ui/hooks";
import { centresOf, type Measures, moved, outlineOf, resized, type Shape } from "./shapes";

const CORNERS = [-1, 1].flatMap((y) => [-1, 1].map((x) => ({ x, y })));
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const STRIDE = 10;

interface OutlineProps {
  shape: Shape;
  measures: Measures;
  scale: number;
  selected: boolean;
  select(): void;
  change(measures: Measures): void;
}

/** A zone over the board, to drag by its middle and to resize by its corners. */
export function Outline({ shape, measures, scale, selected, select, change }: OutlineProps) {
  const pull = (result: (by: Point) => Measures) => (press: PointerEvent) => {
    // A map covers all that there is to pan by, so it moves only once it is selected.
    if (press.button !== 0 || (shape.element === "map" && !selected)) return;
    grabs.add(press);
    const listening = new AbortController();
    const { signal } = listening;
    let travelled = false;
    const move = (event: PointerEvent) => {
      travelled ||= hasTravelled(pointOf(press), event);
      if (!travelled) return;
      const [x, y] = [event.clientX - press.clientX, event.clientY - press.clientY];
      select();
      change(result({ x: x / scale, y: y / scale }));
    };
    const end = () => {
      listening.abort();
      if (travelled) swallowClick();
    };
    addEventListener("pointermove", move, { signal });
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, end, { signal });
  };
  const nudge = ({ key, shiftKey }: KeyboardEvent) => {
    const [way, length] = [ARROWS[key], shiftKey ? STRIDE : 1];
    if (!way) return;
    select();
    change(moved(measures, { x: way.x * length, y: way.y * length }));
  };
  const box = outlineOf(shape, measures);
  const { grid } = shape;
  const viewBox = `${box.x - box.width / 2} ${box.y - box.height / 2} ${box.width} ${box.height}`;
  return (
    <div class={classes("outline", shape.element, selected && "picked")} style={place(box)}>
      {grid && (
        <svg viewBox={viewBox} aria-hidden="true">
          <path d={cellPath({ ...grid, ...measures }, centresOf(grid, measures))} />
        </svg>
      )}
      <button
        type="button"
        onPointerDown={pull((by) => moved(measures, by))}
        onClick={shape.element === "map" ? undefined : select}
        onKeyDown={nudge}
      >
        <span>{shape.title}</span>
      </button>
      {selected &&
        CORNERS.map((corner) => (
          <span
            key={`${corner.x} ${corner.y}`}
            class={classes("corner", corner.x !== corner.y && "rising")}
            style={{ left: `${50 + 50 * corner.x}%`, top: `${50 + 50 * corner.y}%` }}
            onPointerDown={pull((by) => resized(shape, measures, corner, by))}
          />
        ))}
    </div>
  );
}
