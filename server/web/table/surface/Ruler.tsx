import type { Point } from "../../state/camera";
import { cellAt, gridsOf } from "../../state/grid";
import type { Threading } from "../../state/signals";
import { apart, centimetres } from "../../state/sketch";
import type { Table } from "../../state/table";
import { t } from "../../text";
import { usePlay } from "../context";
import { type Lens, pin } from "./place";

/** Where both ends are on one grid, the length is also given in its cells. */
export function lengthOf(table: Table, [from, to]: [Point, Point], threading?: Threading): string {
  if (threading) return threading.range === undefined ? "" : t.tools.range(threading.range);
  const { cell } = gridsOf(table).find((grid) => cellAt(grid, from) && cellAt(grid, to)) ?? {};
  const cells = cell && Math.round((10 * apart(from, to)) / cell) / 10;
  return t.desk.distance(centimetres(from, to), cells);
}

interface RulerProps {
  ends: [Point, Point];
  lens: Lens;
  threading?: Threading;
}

export function Ruler({ ends, lens, threading }: RulerProps) {
  const { table } = usePlay();
  const colour = threading && table.layout.threads?.[threading.thread]?.colour;
  const length = lengthOf(table, ends, threading);
  const [from, to] = [lens(ends[0]), lens(ends[1])];
  const points = `${from.x},${from.y} ${to.x},${to.y}`;
  return (
    <>
      <svg
        class="stroke ruler"
        style={colour && { "--thread": colour, "--thread-edge": "#ffffff" }}
        aria-hidden="true"
      >
        <polyline class="edge" points={points} />
        <polyline points={points} />
        <circle cx={from.x} cy={from.y} />
        <circle cx={to.x} cy={to.y} />
      </svg>
      {length && (
        <span class="length" style={pin({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 })}>
          {length}
        </span>
      )}
    </>
  );
}
