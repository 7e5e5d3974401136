import { useMemo } from "preact/hooks";
import type { Zone } from "../../protocol";
import { asSeen, cellPath, cellSize, contains, gridBox, hasHexagons } from "../../state/grid";
import { classes } from "../../ui/hooks";
import { usePlay } from "../context";
import { place } from "./place";

/** A number's size, and how far above the centre it stands, in heights of a cell. */
const NUMBER = { size: 0.16, flat: 0.32, pointed: 0.22 };

/** The numbers of a grid that shows them, and faint outlines where it has no board under it. */
export function Lattice({ grid }: { grid: Zone }) {
  const { table } = usePlay();
  return useMemo(() => {
    const { shape, cells = [] } = grid;
    if (shape !== "square" && !hasHexagons(grid)) return null;
    const box = gridBox(table, grid);
    const isOnBoard = table.layout.boards.some((board) => contains(board, box));
    if (isOnBoard && !grid.show_numbers) return null;

    const seen = cells.map((cell) => ({ ...cell, ...asSeen(table, cell) }));
    const frame = { ...box, ...asSeen(table, box) };
    const { height } = cellSize(grid);
    const rise = height * NUMBER[shape === "hex-flat" ? "flat" : "pointed"];
    const viewBox = `${frame.x - box.width / 2} ${frame.y - box.height / 2} ${box.width} ${box.height}`;
    return (
      <svg
        class={classes("board lattice", isOnBoard && "on-board")}
        style={place(frame)}
        viewBox={viewBox}
        font-size={height * NUMBER.size}
        aria-hidden="true"
      >
        {!isOnBoard && <path d={cellPath(grid, seen)} />}
        {grid.show_numbers &&
          seen.map(({ id, x, y }) => (
            <text key={id} x={x} y={y - rise}>
              {id}
            </text>
          ))}
      </svg>
    );
  }, [grid, table.layout, table.me]);
}
