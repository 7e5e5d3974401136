/** The cells of the grids, and the rules' marks on them. */
import { asSeen, cellsOf, gridsOf, hasHexagons, restingAngle } from "../../state/grid";
import { faceLook, lyingLook } from "../../state/looks";
import { onlyMove } from "../../state/picking";
import type { Table } from "../../state/table";
import { cellsAt, pieceTarget, type Square, squareOf, targetsOfPiece } from "../../state/targets";
import { t } from "../../text";
import { classes } from "../../ui/hooks";
import { handling, putDown, usePlay } from "../context";
import { Face } from "../Face";
import { markedAs, markings, spokenMarks } from "../marking";
import { place } from "./place";

/** The diameters of a rotor's hub and of a slot, and the width of a hexagon's circle, in cells. */
const ROUND = { rotor: 0.56, slot: 0.42, hex: 0.98 };

function cellStyle(table: Table, { grid, cell }: Square) {
  const round =
    grid.shape === "rotors" ? ROUND[cell.rotor ? "rotor" : "slot"] : hasHexagons(grid) && ROUND.hex;
  const side = (grid.cell ?? 0) * (round || 1);
  const box = { ...asSeen(table, cell), width: side, height: side };
  return { ...place(box), borderRadius: round ? "50%" : undefined };
}

/** The tint goes under the pieces and the outline over them, since a tile hides its whole cell. */
export function CellMarks({ layer }: { layer: "tint" | "outline" }) {
  const play = usePlay();
  return (
    <>
      {Object.entries(markings(play)).flatMap(([kind, targets]) =>
        [...new Set(targets)].map((target) => {
          const square = squareOf(play.table, target);
          const style = square && cellStyle(play.table, square);
          return (
            style && (
              <span key={`${kind} ${target}`} class={`cell ${layer} ${kind}`} style={style} />
            )
          );
        }),
      )}
    </>
  );
}

/** Only a cell that the rules offer takes the pointer. The others are for keys and screen readers. */
function CellButton({ square }: { square: Square }) {
  const play = usePlay();
  const { table, picker, desk, grab } = play;
  const { grid, cell, top } = square;
  const { moves, picking, offers } = picker;
  const target = `${grid.id}/${cell.id}`;
  const others = top ? targetsOfPiece(table, top.handle) : cellsAt(table, cell);
  const isOffered = offers.has(target);
  const preview = () => picker.preview(onlyMove(moves, [...picking.clicks, target]));
  const { onClick, onContextMenu } = handling(play, top ? { piece: top.handle } : { spot: cell });
  const click = (event: MouseEvent) => {
    if (table.layout.rules) picker.click([target, ...others]);
    else if (desk.carried) putDown(play, { zone: grid.id, x: cell.x, y: cell.y });
    else onClick(event);
  };
  const marks = classes(
    markedAs(play, target, ...(top ? [pieceTarget(top.handle)] : [])),
    top && desk.selection.includes(top.handle) && "selected",
  );
  return (
    <button
      type="button"
      class={classes(
        "cell",
        isOffered && "offered",
        !top && "vacant",
        picking.clicks.length > 0 && "onward",
      )}
      style={cellStyle(table, square)}
      tabIndex={-1}
      aria-label={t.rules.cell(cell.id, top && lyingLook(table, top).title)}
      aria-description={spokenMarks(marks, top ? undefined : t.desk.empty)}
      data-target={isOffered ? target : undefined}
      data-zone={grid.id}
      data-top={top?.handle}
      onClick={click}
      onContextMenu={onContextMenu}
      onPointerDown={top && ((press) => grab(press, { piece: top.handle }))}
      onPointerEnter={(event) => event.pointerType === "mouse" && preview()}
      onPointerLeave={() => picker.preview(undefined)}
      onFocus={(event) => event.currentTarget.matches(":focus-visible") && preview()}
    />
  );
}

export function Cells() {
  const { table, picker } = usePlay();
  const all = gridsOf(table).flatMap((grid) =>
    cellsOf(table, grid).map(({ id }) => `${grid.id}/${id}`),
  );
  return (
    <div>
      {[...new Set([...all, ...picker.offers])].map((target) => {
        const square = squareOf(table, target);
        return square && <CellButton key={target} square={square} />;
      })}
    </div>
  );
}

/** The pieces that the previewed move would bring. */
export function Previews() {
  const { table, picker } = usePlay();
  return (
    <>
      {picker.previewed?.shows?.map(({ id, at, side, angle }, index) => {
        const square = squareOf(table, at);
        if (!square) return null;
        const look = faceLook(table, id, side);
        const style = place(
          { ...look, ...asSeen(table, square.cell) },
          angle ?? restingAngle(square.grid, square.cell),
        );
        return (
          <span key={at} class={classes("ghost", index > 0 && "following")} style={style}>
            <Face look={look} />
          </span>
        );
      })}
    </>
  );
}
