/** What an author can move in the layout view, and the XML that says where it has got to. */
import type { Layout, Track, Zone } from "../protocol";
import { around, type Point } from "../state/camera";
import { cellSize, isHexMap } from "../state/grid";
import { POKER_CARD } from "../state/looks";
import type { Box } from "../types";

/** The attributes of an element that say where it is. A grid has `cell` in place of a size. */
export type Measures = Point & { width?: number; height?: number } & Pick<
    Zone,
    "cell" | "across" | "down"
  >;

export interface Shape {
  key: string;
  element: string;
  id: string;
  title: string;
  measures: Measures;
  grid?: Zone;
}

const LEAST = 4;
/** How many cells of a plane are drawn to each side of its origin. */
const PLANE_REACH = 3;

function shapeOf(element: string, thing: Zone | Track, grid?: Zone): Shape[] {
  const { id, title, x, y, width, height } = thing;
  if (x === undefined || y === undefined) return [];
  const size = grid
    ? {
        cell: grid.cell,
        ...(grid.across && { across: grid.across }),
        ...(grid.down && { down: grid.down }),
      }
    : { width: width ?? POKER_CARD.width, height: height ?? POKER_CARD.height };
  return [{ key: `${element} ${id}`, element, id, title, measures: { x, y, ...size }, grid }];
}

export function shapesOf({ zones, tracks }: Layout): Shape[] {
  const ofZone = (zone: Zone) =>
    shapeOf(zone.map ? "map" : zone.kind, zone, zone.kind === "grid" ? zone : undefined);
  return [...zones.flatMap(ofZone), ...tracks.flatMap((track) => shapeOf("track", track))];
}

/** The centres of a grid's cells, when it has these measures. */
export function centresOf(grid: Zone, { x, y, cell = 1 }: Measures): Point[] {
  const steps = Array.from({ length: 2 * PLANE_REACH + 1 }, (_, i) => (i - PLANE_REACH) * cell);
  const scale = cell / (grid.cell ?? cell);
  return (
    grid.cells?.map((centre) => ({
      x: x + (centre.x - (grid.x ?? 0)) * scale,
      y: y + (centre.y - (grid.y ?? 0)) * scale,
    })) ?? steps.flatMap((across) => steps.map((down) => ({ x: x + across, y: y + down })))
  );
}

export function outlineOf({ grid }: Shape, measures: Measures): Box {
  const { x, y, cell = 0, width = cell, height = cell } = measures;
  if (!grid) return { x, y, width, height };
  const size = isHexMap(grid) ? cellSize({ ...grid, ...measures }) : { width, height };
  return around(centresOf(grid, measures).map((centre) => ({ ...centre, ...size })));
}

export function moved(measures: Measures, by: Point): Measures {
  return { ...measures, x: Math.round(measures.x + by.x), y: Math.round(measures.y + by.y) };
}

/** Pulls the corner on the side of `corner`, such as (1, -1), and leaves the opposite one in place. */
export function resized(shape: Shape, measures: Measures, corner: Point, by: Point): Measures {
  const box = outlineOf(shape, measures);
  const width = Math.max(LEAST, Math.round(box.width + corner.x * by.x));
  const height = Math.max(LEAST, Math.round(box.height + corner.y * by.y));
  const shift = (across: number, down: number) => ({
    x: (corner.x * (across - box.width)) / 2,
    y: (corner.y * (down - box.height)) / 2,
  });
  if (!measures.cell) return moved({ ...measures, width, height }, shift(width, height));
  const wished = (width + height) / (box.width + box.height);
  // A scan's hexagons are seldom a whole number of units apart.
  const parts = shape.grid && isHexMap(shape.grid) ? 10 : 1;
  const cell = Math.max(LEAST, Math.round(measures.cell * wished * parts) / parts);
  const scale = cell / measures.cell;
  const scaled = { ...measures, cell };
  for (const name of ["across", "down"] as const) {
    const distance = measures[name];
    if (distance) scaled[name] = Math.round(distance * scale * 100) / 100;
  }
  return moved(scaled, shift(box.width * scale, box.height * scale));
}

export function attributesOf(measures: Measures): string {
  return Object.entries(measures)
    .map(([name, value]) => `${name}="${value}"`)
    .join(" ");
}
