import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes, useSize } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { useEditing } from "../context";
import type { Sheet } from "../module/sheets";
import { w } from "../text";

const ROW_HEIGHT = 44;
const SPARE_ROWS = 6;
const SAMPLE = 40;
const SHORT = 32;

/** Such a cell opens up while it is typed in, and keeps the arrow keys. */
const isLong = (text: string) => text.includes("\n") || (text.length > SHORT && text.includes(" "));

interface SheetGridProps {
  /** Of the pieces that the sheet makes. */
  ids: string[];
  sheet: Sheet;
  row: number;
  setRow(row: number): void;
  /** Each new one puts the cursor into the row. */
  focus: number;
  openColumn?(column: number): void;
}

/** A column's share of the width, by how long its cells are. */
function widthsOf({ columns, length, cell }: Sheet): string {
  const shares = columns.map((heading, column) => {
    const lengths = Array.from(
      { length: Math.min(length, SAMPLE) },
      (_, row) => cell(row, column).length,
    );
    const letters = Math.min(48, Math.max(4, heading.length + 3, ...lengths));
    return `minmax(${Math.min(letters, 16) + 3}ch, ${letters}fr)`;
  });
  return `52px ${shares.join(" ")}`;
}

/** Only the rows in view are drawn, so a sheet of thousands is as quick as one of ten. */
export function SheetGrid({ ids, sheet, row, setRow, focus, openColumn }: SheetGridProps) {
  const { draft } = useEditing();
  const ref = useRef<HTMLDivElement>(null);
  const { height } = useSize(ref);
  const [top, setTop] = useState(0);
  const [wanted, setWanted] = useState<{ row: number; column: number }>();
  const widths = useRef({ count: 0, template: "" });
  if (widths.current.count !== sheet.columns.length)
    widths.current = { count: sheet.columns.length, template: widthsOf(sheet) };
  useLayoutEffect(() => {
    if (focus > 0)
      setWanted({
        row,
        column: Math.max(
          0,
          sheet.columns.findIndex((name) => /^title$/i.test(name)),
        ),
      });
  }, [focus]);
  useLayoutEffect(() => {
    const field =
      wanted &&
      ref.current?.querySelector<HTMLTextAreaElement>(
        `[data-cell="${wanted.row} ${wanted.column}"]`,
      );
    field?.focus();
    field?.select();
  }, [wanted]);

  const first = Math.max(0, Math.floor(top / ROW_HEIGHT) - SPARE_ROWS);
  const count = Math.max(
    0,
    Math.min(sheet.length - first, Math.ceil(height / ROW_HEIGHT) + 2 * SPARE_ROWS),
  );
  const rows = [
    ...new Set([
      ...Array.from({ length: count }, (_, index) => first + index),
      ...(row >= 0 ? [row] : []),
    ]),
  ].sort((a, b) => a - b);
  const step = (event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }, column: number) => {
    const by =
      event.key === "Enter" && !event.shiftKey
        ? 1
        : isLong(event.currentTarget.value)
          ? 0
          : ({ ArrowDown: 1, ArrowUp: -1 }[event.key] ?? 0);
    if (!by) return;
    event.preventDefault();
    const next = Math.max(0, Math.min(sheet.length - 1, row + by));
    setRow(next);
    setWanted({ row: next, column });
  };
  return (
    <div
      ref={ref}
      class="sheet-grid"
      style={{ "--columns": widths.current.template, "--row": `${ROW_HEIGHT}px` }}
      onScroll={(event) => setTop(event.currentTarget.scrollTop)}
    >
      <div class="sheet-row headings">
        <span />
        {sheet.columns.map((heading, column) =>
          openColumn ? (
            <button
              key={column}
              type="button"
              aria-label={w.pieces.column(heading)}
              onClick={() => openColumn(column)}
            >
              <span class="column-heading">{w.pieces.shownHeading(heading)}</span>
              <Icon name="down" />
            </button>
          ) : (
            <span key={column}>{w.pieces.shownHeading(heading)}</span>
          ),
        )}
      </div>
      <div style={{ height: `${sheet.length * ROW_HEIGHT}px` }}>
        {rows.map((index) => (
          <div
            key={index}
            class={classes("sheet-row", index === row && "current")}
            style={{ top: `${index * ROW_HEIGHT}px` }}
            onFocusIn={() => setRow(index)}
          >
            <span class="note">{index + 1}</span>
            {sheet.columns.map((heading, column) => (
              <textarea
                key={column}
                class={classes(isLong(sheet.cell(index, column)) && "long")}
                rows={1}
                dir="auto"
                spellcheck={false}
                aria-label={w.pieces.cell(heading, index + 1)}
                data-cell={`${index} ${column}`}
                value={sheet.cell(index, column)}
                onFocus={({ currentTarget: cell }) =>
                  requestAnimationFrame(() =>
                    cell.scrollIntoView({ block: "nearest", inline: "nearest" }),
                  )
                }
                onKeyDown={(event) => step(event, column)}
                onInput={(event) =>
                  draft.change(
                    w.labels.change(heading),
                    sheet.withCell(index, column, event.currentTarget.value, ids),
                    `${index} ${column}`,
                  )
                }
              />
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}
