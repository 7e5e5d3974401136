// What an author brings: a workbook, a scanned map, and sheets of pieces.
import { range } from "./fixtures.mjs";
import { painted, zip } from "./pictures.mjs";

const OFFICE = "http://schemas.openxmlformats.org";

/**
 * An .xlsx of `{sheet: rows}`, as ECMA-376 lays one out. A cell is a text, a number, or
 * `{value, format, formula}`. `merged` has ranges such as "A1:C1", by sheet.
 */
export function workbook(sheets, { merged = {}, hidden = [] } = {}) {
  const names = Object.keys(sheets);
  const strings = [];
  const formats = [];
  const cell = (value, column, row) => {
    const place = `r="${String.fromCharCode(65 + column)}${row + 1}"`;
    if (value.format)
      return `<c ${place} s="${formats.push(value.format)}"><v>${value.value}</v></c>`;
    if (value.formula) return `<c ${place}><f>${value.formula}</f><v>${value.value ?? ""}</v></c>`;
    return typeof value === "number"
      ? `<c ${place}><v>${value}</v></c>`
      : `<c ${place} t="s"><v>${strings.push(value) - 1}</v></c>`;
  };
  const main = `xmlns="${OFFICE}/spreadsheetml/2006/main"`;
  const parts = Object.values(sheets).map((rows, index) => {
    const lines = rows.map(
      (cells, row) =>
        `<row r="${row + 1}">${cells.map((value, column) => cell(value, column, row)).join("")}</row>`,
    );
    const ranges = merged[names[index]]?.map((ref) => `<mergeCell ref="${ref}"/>`).join("");
    return [
      `xl/worksheets/sheet${index + 1}.xml`,
      `<worksheet ${main}><sheetData>${lines.join("")}</sheetData>${ranges ? `<mergeCells>${ranges}</mergeCells>` : ""}</worksheet>`,
    ];
  });
  const type = (part, kind) =>
    `<Override PartName="/${part}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${kind}+xml"/>`;
  const texts = strings.map(
    (text) => `<si><t>${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</t></si>`,
  );
  return zip({
    "[Content_Types].xml": `<Types xmlns="${OFFICE}/package/2006/content-types">${type("xl/workbook.xml", "sheet.main")}${type("xl/sharedStrings.xml", "sharedStrings")}${parts.map(([part]) => type(part, "worksheet")).join("")}</Types>`,
    "xl/workbook.xml": `<workbook ${main} xmlns:r="${OFFICE}/officeDocument/2006/relationships"><sheets>${names.map((name, index) => `<sheet name="${name}" sheetId="${index + 1}" state="${hidden.includes(name) ? "hidden" : "visible"}" r:id="rId${index + 1}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships xmlns="${OFFICE}/package/2006/relationships">${names.map((_, index) => `<Relationship Id="rId${index + 1}" Type="${OFFICE}/officeDocument/2006/relationships/worksheet" Target="worksheets/sheet${index + 1}.xml"/>`).join("")}</Relationships>`,
    "xl/styles.xml": `<styleSheet ${main}><numFmts>${formats.map((code, n) => `<numFmt numFmtId="${164 + n}" formatCode='${code}'/>`).join("")}</numFmts><fonts><font/></fonts><fills><fill><patternFill/></fill></fills><borders><border/></borders><cellXfs><xf/>${formats.map((_, n) => `<xf numFmtId="${164 + n}"/>`).join("")}</cellXfs></styleSheet>`,
    "xl/sharedStrings.xml": `<sst ${main}>${texts.join("")}</sst>`,
    ...Object.fromEntries(parts),
  });
}

/** A map of flat hexagons whose even columns lie lower. `centre` counts columns and rows from 1. */
export function hexScan({ columns, rows, cell, margin }) {
  const across = (cell * Math.sqrt(3)) / 2;
  const centre = (column, row) => ({
    x: margin + (column - 1) * across,
    y: margin + (row - 1 + (column % 2 ? 0 : 0.5)) * cell,
  });
  const [width, height] = [
    Math.round(2 * margin + (columns - 1) * across),
    Math.round(2 * margin + (rows - 0.5) * cell),
  ];
  const palette = [
    [232, 222, 190],
    [90, 80, 60],
    [170, 200, 140],
    [214, 220, 170],
  ];
  const picture = painted(width, height, palette, (x, y) => {
    const [left, top] = [Math.floor((x - margin) / across) + 1, Math.floor((y - margin) / cell)];
    const near = range(6).map((n) => {
      const [column, row] = [left + (n % 2), top + (n >> 1)];
      const at = centre(column, row);
      return { column, row, away: Math.hypot(at.x - x, at.y - y) };
    });
    const [first, second] = near.sort((a, b) => a.away - b.away);
    const isOnMap = ({ column, row }) =>
      column >= 1 && column <= columns && row >= 1 && row <= rows;
    if (second.away - first.away < 1.5 && (isOnMap(first) || isOnMap(second))) return 1;
    return !isOnMap(first) ? 0 : (first.column * 7 + first.row * 3) % 5 ? 3 : 2;
  });
  return { picture, centre, width, height };
}

/** A white sheet with `count` pieces, each with a bar of its own length. */
export function pieceSheet({
  columns,
  rows,
  width,
  height,
  gap = 0,
  margin = 0,
  count = columns * rows,
}) {
  const palette = [
    [255, 255, 255],
    [40, 40, 40],
    [120, 160, 220],
    [225, 120, 110],
  ];
  const size = (lines, length) => 2 * margin + lines * (length + gap) - gap;
  return painted(size(columns, width), size(rows, height), palette, (x, y) => {
    const [column, row] = [
      Math.floor((x - margin) / (width + gap)),
      Math.floor((y - margin) / (height + gap)),
    ];
    const [left, top] = [x - margin - column * (width + gap), y - margin - row * (height + gap)];
    const number = row * columns + column;
    if (
      column < 0 ||
      row < 0 ||
      column >= columns ||
      number >= count ||
      left >= width ||
      top >= height
    )
      return 0;
    const isBar =
      Math.abs(top - height / 2) < height / 12 &&
      left > width / 8 &&
      left < width / 4 + (number * width * 0.6) / count;
    return isBar || Math.min(left, top, width - 1 - left, height - 1 - top) < 2 ? 1 : 2 + (row % 2);
  });
}
