import type { Box } from "../types";

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** The point `p` of the table is drawn at `p * scale + (x, y)` of the window. */
export interface Camera extends Point {
  scale: number;
  /** The smallest scale to zoom out to, where it is not the usual one. */
  least?: number;
}

const SMALLEST = 0.15;
const LARGEST = 3;
/** Small enough to show the largest table on a phone. */
export const FARTHEST = 0.003;

export const ZOOM_STEP = 1.3;

export const clamp = (value: number, low: number, high: number) =>
  Math.min(high, Math.max(low, value));

/** The smallest box that holds all of `boxes`, of which there is at least one. */
export function around(boxes: Box[]): Box {
  const left = Math.min(...boxes.map((box) => box.x - box.width / 2));
  const right = Math.max(...boxes.map((box) => box.x + box.width / 2));
  const top = Math.min(...boxes.map((box) => box.y - box.height / 2));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height / 2));
  return {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    width: right - left,
    height: bottom - top,
  };
}

/** The camera that puts `box` in the middle of the window, as large as it fits. */
export function framing(box: Box, window: Size, largest = LARGEST, least?: number): Camera {
  const fits = Math.min(window.width / box.width, window.height / box.height);
  const scale = clamp(fits, least ?? SMALLEST, largest);
  return {
    ...(least && { least }),
    scale,
    x: window.width / 2 - box.x * scale,
    y: window.height / 2 - box.y * scale,
  };
}

/** The part of the table that a camera shows. */
export function sightOf({ x, y, scale }: Camera, { width, height }: Size): Box {
  return {
    x: (width / 2 - x) / scale,
    y: (height / 2 - y) / scale,
    width: width / scale,
    height: height / scale,
  };
}

export const overlaps = (a: Box, b: Box) =>
  2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;

/** Zooms so that what lies under `pivot` stays there. */
export function zoomed(camera: Camera, pivot: Point, factor: number): Camera {
  const scale = clamp(camera.scale * factor, camera.least ?? SMALLEST, LARGEST);
  const ratio = scale / camera.scale;
  return {
    ...camera,
    scale,
    x: pivot.x - (pivot.x - camera.x) * ratio,
    y: pivot.y - (pivot.y - camera.y) * ratio,
  };
}

/** The same camera, with `point` in the middle of the window. */
export function centred(camera: Camera, point: Point, { width, height }: Size): Camera {
  return {
    ...camera,
    x: width / 2 - point.x * camera.scale,
    y: height / 2 - point.y * camera.scale,
  };
}

export function panned(camera: Camera, by: Point): Camera {
  return { ...camera, x: camera.x + by.x, y: camera.y + by.y };
}

/** Keeps some of the table under the middle of the window, so that nobody can lose it. */
export function confined(camera: Camera, table: Size & Partial<Point>, window: Size): Camera {
  const { scale } = camera;
  const { width, height, x = width / 2, y = height / 2 } = table;
  const within = (offset: number, room: number, middle: number, length: number) =>
    clamp(
      offset,
      room / 2 - (middle + length / 2) * scale,
      room / 2 - (middle - length / 2) * scale,
    );
  return {
    ...camera,
    x: within(camera.x, window.width, x, width),
    y: within(camera.y, window.height, y, height),
  };
}
