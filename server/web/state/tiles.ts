/** Which tiles of a large board a camera needs. */
import type { Board } from "../protocol";
import type { Box } from "../types";
import { clamp } from "./camera";

export interface Tile extends Box {
  path: string;
}

/** The tiles that touch `sight`, of the smallest level with a pixel for each of the screen's. */
export function tilesInSight(board: Board, sight: Box, pixelsPerUnit: number): Tile[] {
  const { tiles } = board;
  if (!tiles) return [];
  const spare = tiles.width / (board.width * pixelsPerUnit);
  const level = clamp(Math.floor(Math.log2(spare)), 0, tiles.levels - 1);
  const along = (axis: "x" | "y", side: "width" | "height") => {
    const pixels = Math.ceil(tiles[side] / 2 ** level);
    const step = (tiles.size * board[side]) / pixels;
    const edge = board[axis] - board[side] / 2;
    const first = Math.max(0, Math.floor((sight[axis] - sight[side] / 2 - edge) / step));
    const wanted = Math.ceil((sight[axis] + sight[side] / 2 - edge) / step);
    const end = Math.min(wanted, Math.ceil(pixels / tiles.size));
    return Array.from({ length: Math.max(0, end - first) }, (_, offset) => {
      const index = first + offset;
      const length = Math.min(step, board[side] - index * step);
      return { index, length, middle: edge + index * step + length / 2 };
    });
  };
  const columns = along("x", "width");
  return along("y", "height").flatMap((row) =>
    columns.map((column) => ({
      path: `${tiles.path}/${level}/${column.index}-${row.index}.webp`,
      x: column.middle,
      y: row.middle,
      width: column.length,
      height: row.length,
    })),
  );
}

/** Whether the board's own small picture, one level past the last, has too few pixels for the screen. */
export function needsTiles({ tiles, width }: Board, pixelsPerUnit: number): boolean {
  return tiles !== undefined && tiles.width / 2 ** tiles.levels < width * pixelsPerUnit;
}
