import type { Halo, Trail } from "../../protocol";
import type { Point } from "../../state/camera";
import { mapsOf } from "../../state/maps";
import { pathOf } from "../../state/outlines";
import { piecesIn } from "../../state/table";
import { isFilteredOut } from "../../state/windows";
import { usePlay } from "../context";

function TrailOf({ part, at }: { part: Trail; at: Point }) {
  const { trail, colour, background = colour, size, width, opacity } = part;
  return (
    <g class="trail" opacity={opacity / 100} stroke={colour} stroke-width={width}>
      <polyline points={`${trail} ${at.x},${at.y}`} fill="none" />
      {trail.split(" ").map((point, index) => {
        const [x, y] = point.split(",");
        return <circle key={index} cx={x} cy={y} r={size} fill={background} />;
      })}
    </g>
  );
}

function HaloOf({ part: { area, points, colour, opacity }, at }: { part: Halo; at: Point }) {
  return (
    <g class="halo" transform={`translate(${at.x} ${at.y})`} fill={colour} opacity={opacity / 100}>
      {points ? <path d={pathOf(points)} /> : <circle r={area} />}
    </g>
  );
}

/** What pieces draw on their maps, under all of them: trails, and halos that shape no shade. */
export function Surroundings() {
  const { table, desk, windows } = usePlay();
  const drawn = mapsOf(table)
    .flatMap(({ id }) => piecesIn(table, id))
    .filter((piece) => !isFilteredOut(table, piece, windows.filters))
    .flatMap(({ handle, look = [], x = 0, y = 0 }) =>
      look.flatMap((part, index) => {
        const key = `${handle} ${index}`;
        if (part.selected === !desk.selection.includes(handle)) return [];
        if ("trail" in part) return <TrailOf key={key} part={part} at={{ x, y }} />;
        return "area" in part && !part.shade ? <HaloOf key={key} part={part} at={{ x, y }} /> : [];
      }),
    );
  return drawn.length === 0 ? null : (
    <svg class="surroundings" aria-hidden="true">
      {drawn}
    </svg>
  );
}
