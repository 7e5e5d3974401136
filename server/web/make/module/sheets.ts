/** A set of pieces as rows and columns, whether a list or its own elements hold them. */
import Papa from "papaparse";
import { type Files, MODULE, withEdits, withText } from "../draft/files";
import { detached, insert, remove, setAttributes, tag } from "../xml/edits";
import type { Change, Element, Source } from "../xml/source";
import { altered } from "./arranging";
import { freshId, idFrom, takenIds, titleOf } from "./names";

export interface Sheet {
  columns: string[];
  length: number;
  cell(row: number, column: number): string;
  /** The id of the piece in that row, given the ids that the set has. */
  piece(row: number, ids: string[]): string | undefined;
  /** Given the ids, it keeps a count of 0 from renumbering pieces that steps name. */
  withCell(row: number, column: number, value: string, ids?: string[]): Files;
  /** The new row is the last. It is like `model`, but for its title and any picture. */
  withRow(model: number, title: string, picture?: string): Files;
  /** The steps that name its piece go too. */
  withoutRow(row: number, ids: string[]): Files;
  withColumn?(heading: string, fill?: (row: number) => string): Files;
  /** These two change only the list. See columns.ts. */
  withHeading?(column: number, heading: string): Files;
  withoutColumn?(column: number): Files;
}

interface Line {
  cells: string[];
  from: number;
  to: number;
}

const ROWS_ABOVE_HEADINGS = 22;
const DELIMITERS = [",", ";", "\t", "|"];
/** The columns that say what a piece is or looks like. */
const OWN_COLUMNS = ["id", "face", "reverse", "width", "height", "owner"];

/** The attributes that may name a piece. */
const NAMING = ["piece", "pieces", "of", "like"];

/** As a face's gaps and the engine name it. */
export const columnName = (heading: string) =>
  heading
    .trim()
    .replace(/\s/g, "-")
    .replace(/[A-Z]/g, (letter) => letter.toLowerCase());

/** The name of the column that serves a set as its titles, or as its count. */
export const columnFor = (set: Element, use: "title" | "copies") =>
  columnName(set.get(`${use}-column`) ?? use);

function linesOf(text: string, delimiter: string, preview = 0): Line[] {
  const lines: Line[] = [];
  const start = text.startsWith("\ufeff") ? 1 : 0;
  let from = start;
  Papa.parse<string[]>(text.slice(start), {
    delimiter,
    preview,
    step({ data: cells, meta: { cursor, linebreak } }) {
      const end = start + cursor;
      const to = end > from && text.endsWith(linebreak, end) ? end - linebreak.length : end;
      if (cells.some((cell) => cell.trim())) lines.push({ cells, from, to });
      from = end;
    },
  });
  return lines;
}

/** Gives pieces their new ids wherever they are named. A step that only brings one that is gone goes too. */
function renaming({ root }: Source, renamed: Map<string, string | undefined>): Change[] {
  const within = (element: Element): Change[] => {
    const lists = NAMING.flatMap((name) => {
      const words = element.words(name);
      const fresh = words.flatMap((word) => (renamed.has(word) ? (renamed.get(word) ?? []) : word));
      return words.some((word) => renamed.has(word)) ? [[name, fresh.join(" ")] as const] : [];
    });
    const isIdle = lists.some(([, names]) => !names);
    if (isIdle && ["place", "move", "insert"].includes(element.name)) return remove(element);
    return [
      ...setAttributes(element, Object.fromEntries(lists)),
      ...element.children.flatMap(within),
    ];
  };
  return root ? within(root) : [];
}

const isZero = (count: string) => /^0+([.,]0+)?$/.test(count.trim());

const namesAny = (element: Element, ids: Set<string>): boolean =>
  NAMING.some((name) => element.words(name).some((word) => ids.has(word))) ||
  element.children.some((child) => namesAny(child, ids));

/** Only the rows that change are written anew. */
export function listSheet(
  files: Files,
  set: Element,
  path: string,
  text: string,
): Sheet | undefined {
  const [title, copies] = [columnFor(set, "title"), columnFor(set, "copies")];
  const isHeadings = ({ cells }: Line) =>
    cells.some((cell) => ["id", title].includes(columnName(cell)));
  const tops = DELIMITERS.map((each) => linesOf(text, each, ROWS_ABOVE_HEADINGS));
  // A list that lacks the heading of its titles is a mistake, which the sheet is there to mend.
  const isHeaded = tops.some((top) => top.some(isHeadings));
  const widths = tops.map((top) => (isHeaded ? top.find(isHeadings) : top[0])?.cells.length ?? 0);
  const delimiter = DELIMITERS[widths.indexOf(Math.max(...widths))] ?? ",";
  const lines = linesOf(text, delimiter);
  const headings = isHeaded ? lines.find(isHeadings) : lines[0];
  if (!headings) return undefined;
  const rows = lines.slice(lines.indexOf(headings) + 1);
  const columns = headings.cells.map((cell) => cell.trim());
  const indexOf = (name?: string) => columns.findIndex((heading) => columnName(heading) === name);
  const cell = (row: number, column: number) => rows[row]?.cells[column] ?? "";
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const written = (cells: string[]) => Papa.unparse([cells], { delimiter });
  const spliced = (from: number, to: number, fresh: string) =>
    withText(files, path, text.slice(0, from) + fresh + text.slice(to));
  const isCounted = (row: number) => !isZero(cell(row, indexOf(copies)));
  const sheet: Sheet = {
    columns,
    length: rows.length,
    cell,
    piece(row, ids) {
      const before = rows.slice(0, row).filter((_, index) => isCounted(index)).length;
      return isCounted(row) ? ids[(set.number("count") ?? 0) + before] : undefined;
    },
    withCell(row, column, value, ids = []) {
      const { root } = set.source;
      const renumbers =
        column === indexOf(copies) && isZero(value) === isCounted(row) && indexOf("id") < 0;
      if (renumbers && root && namesAny(root, new Set(ids))) {
        const idOf = (index: number) =>
          sheet.piece(index, ids) ?? `${set.get("id")}-row-${index + 1}`;
        const pinned = sheet.withColumn?.("id", idOf) ?? files;
        return sheetOf(pinned, set)?.withCell(row, column, value) ?? files;
      }
      const line = rows[row];
      const cells = columns.map((_, index) => (index === column ? value : cell(row, index)));
      // A row that is all blank would be gone from under the cursor.
      if (!cells.some((each) => each.trim())) cells[Math.max(0, indexOf(title))] = "?";
      return line
        ? spliced(line.from, line.to, written([...cells, ...line.cells.slice(cells.length)]))
        : files;
    },
    withRow(model, name, picture) {
      const cells = columns.map((_, index) =>
        index === indexOf(copies) ? "1" : cell(model, index),
      );
      const ids = new Set(rows.map((_, row) => cell(row, indexOf("id"))));
      const pictured =
        indexOf("face") >= 0
          ? indexOf("face")
          : cells.findIndex((each) => /\.(svg|png|jpe?g|gif|webp)$/i.test(each));
      const fresh: [number, string | undefined][] = [
        [indexOf(title), name],
        [indexOf("id"), freshId(ids, idFrom(name, "card"))],
        [pictured, picture],
      ];
      for (const [index, value] of fresh) if (index >= 0 && value) cells[index] = value;
      const end = (rows.at(-1) ?? headings).to;
      if (!picture || pictured >= 0) return spliced(end, end, newline + written(cells));
      const wider = `${text.slice(0, headings.to)}${delimiter}face${text.slice(headings.to, end)}`;
      return withText(
        files,
        path,
        wider + newline + written([...cells, picture]) + text.slice(end),
      );
    },
    withoutRow(row, ids) {
      const shorter = spliced((rows[row - 1] ?? headings).to, (rows[row] ?? headings).to, "");
      const hasOwnId = (index: number) => cell(index, indexOf("id")).trim() !== "";
      const renamed = new Map<string, string | undefined>();
      // A piece without an id of its own goes by its number among those that are counted.
      for (let index = row; isCounted(row) && index < rows.length; index++) {
        const id = this.piece(index, ids);
        if (id && index === row) renamed.set(id, undefined);
        else if (id && !hasOwnId(index))
          renamed.set(
            id,
            id.replace(/\d+$/, (n) => `${Number(n) - 1}`.padStart(set.number("digits") ?? 1, "0")),
          );
      }
      return withEdits(shorter, MODULE, (source) => renaming(source, renamed));
    },
    withColumn(heading, fill) {
      const all = fill ? [headings, ...rows] : [headings];
      const parts = all.map(({ to, cells }, index) => {
        const value = index > 0 && fill ? fill(index - 1) : heading;
        const gaps = delimiter.repeat(Math.max(1, columns.length + 1 - cells.length));
        return text.slice(all[index - 1]?.to ?? 0, to) + gaps + written([value]);
      });
      return withText(files, path, parts.join("") + text.slice(all.at(-1)?.to));
    },
    withHeading: (column, heading) =>
      spliced(
        headings.from,
        headings.to,
        written(headings.cells.map((old, index) => (index === column ? heading : old))),
      ),
    withoutColumn(column) {
      const all = [headings, ...rows];
      const parts = all.map(
        ({ from, cells }, index) =>
          text.slice(all[index - 1]?.to ?? 0, from) +
          written(cells.filter((_, at) => at !== column)),
      );
      return withText(files, path, parts.join("") + text.slice(all.at(-1)?.to));
    },
  };
  return sheet;
}

/** The traits of a piece, with any prototype that draws its picture written out, and so its own. */
function traitsLike(
  element: Element,
  prototypes: Element[],
  swaps: Map<string, string>,
  depth = 0,
): string[] {
  const mentions = (each: Element): boolean =>
    [...each.attributes].some(
      ([name, { value }]) => ["file", "value"].includes(name) && swaps.has(value),
    );
  return element.children.flatMap((trait) => {
    const inherited =
      trait.name === "inherit" && prototypes.find((each) => each.get("id") === trait.get("from"));
    if (inherited && depth < 4 && inherited.children.some(mentions))
      return traitsLike(inherited, prototypes, swaps, depth + 1);
    const [file, value] = [trait.get("file"), trait.get("value")].map(
      (old) => old && (swaps.get(old) ?? old),
    );
    return mentions(trait) ? altered(trait, { file, value }) : detached(trait);
  });
}

function pieceLike(model: Element, id: string, title: string, picture?: string): string {
  const old = model.get("face") ?? model.get("icon");
  const swaps = new Map([
    [titleOf(model), title],
    ...(old && picture ? [[old, picture] as const] : []),
  ]);
  const values = Object.fromEntries(
    [...model.attributes].map(([name, { value }]) => [
      name,
      value === old ? (picture ?? old) : value,
    ]),
  );
  const prototypes = model.source.root?.first("system")?.all("prototype") ?? [];
  return tag(
    model.name,
    { ...values, id, title, ...(!old && { face: picture }), copies: undefined },
    ...traitsLike(model, prototypes, swaps),
  );
}

/** The steps that put a piece into a pile as the game begins. */
function placingsOf({ root }: Source, id: string | undefined): Element[] {
  const handlers = root?.all("game").flatMap((game) => game.all("on")) ?? [];
  return handlers
    .flatMap((on) => on.all("place"))
    .filter((step) => id !== undefined && step.get("piece") === id);
}

export function elementSheet(files: Files, set: Element): Sheet {
  const rows = set.all("card", "piece");
  const picture = rows.some((row) => row.get("icon") && !row.get("face")) ? "icon" : "face";
  const columns = ["title", "id", "copies", picture];
  const edited = (...steps: Parameters<typeof withEdits>[2][]) =>
    withEdits(files, MODULE, ...steps);
  return {
    columns,
    length: rows.length,
    cell: (row, column) => rows[row]?.get(columns[column] ?? "") ?? "",
    piece: (row, ids) => rows[row]?.get("id") ?? ids[ids.length - rows.length + row],
    withCell: (row, column, value) =>
      edited(() =>
        rows[row] ? setAttributes(rows[row], { [columns[column] ?? ""]: value || undefined }) : [],
      ),
    withRow(index, title, face) {
      const [model, id] = [rows[index], freshId(takenIds(set), idFrom(title, "card"))];
      const element = model ? pieceLike(model, id, title, face) : tag("card", { id, title, face });
      const alongside = (source: Source) =>
        placingsOf(source, model?.get("id")).flatMap((step) =>
          step.parent && step.get("x") === undefined
            ? insert(step.parent, [altered(step, { piece: id, count: undefined })], step.index + 1)
            : [],
        );
      return edited(() => insert(set, [element]), alongside);
    },
    withoutRow: (row) =>
      edited((source) =>
        [...rows.slice(row, row + 1), ...placingsOf(source, rows[row]?.get("id"))].flatMap(remove),
      ),
  };
}

export const listOf = (set: Element) => set.get("list")?.replace(/^\.\//, "");

/** The text of its list must have been loaded. */
export function sheetOf(files: Files, set: Element): Sheet | undefined {
  const path = listOf(set);
  const text = path && files.get(path)?.text;
  if (path) return text ? listSheet(files, set, path, text) : undefined;
  return set.name === "cards" || set.name === "pieces" ? elementSheet(files, set) : undefined;
}

/** The names of the columns that give its pieces properties, those with a number first. */
export function propertyColumns(files: Files, set: Element): string[] {
  const sheet = listOf(set) ? sheetOf(files, set) : undefined;
  const others = ["", ...OWN_COLUMNS, columnFor(set, "title"), columnFor(set, "copies")];
  const isNumber = (column: number) => /^\s*-?\d+\s*$/.test(sheet?.cell(0, column) ?? "");
  return [...(sheet?.columns.map(columnName) ?? []).entries()]
    .sort(([a], [b]) => Number(isNumber(b)) - Number(isNumber(a)))
    .map(([, name]) => name)
    .filter((name) => !others.includes(name));
}
