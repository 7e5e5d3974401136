/** Faces for the cards of a list. Each is an SVG template, which the author may then change. */
import { isPicture } from "../draft/files";
import { escapedText } from "../xml/edits";
import { columnName, type Sheet } from "./sheets";

export const LAYOUTS = ["banner", "portrait", "playing", "poster"] as const;
export type FaceLayout = (typeof LAYOUTS)[number];

/** The gaps that fill a face. */
export interface Parts {
  badges: string[];
  picture?: string;
  label?: string;
  body: string;
}

const SHORT = 3;
const LABEL = 24;
const SAMPLE = 200;
const SPECIAL = ["id", "face", "owner"];

/** Short columns are badges, and long ones the text. `others` are those that the set uses otherwise. */
export function partsOf(sheet: Sheet, others: string[]): Parts {
  const parts: Parts = { badges: [], body: "" };
  for (const [column, heading] of sheet.columns.entries()) {
    const name = columnName(heading);
    if (!name || /[{}<>"'&]/.test(name) || [...SPECIAL, ...others].includes(name)) continue;
    const cells = Array.from({ length: Math.min(sheet.length, SAMPLE) }, (_, row) =>
      sheet.cell(row, column).trim(),
    ).filter(Boolean);
    const [longest, gap] = [Math.max(0, ...cells.map(({ length }) => length)), `{{${name}}}`];
    if (longest > 0 && cells.every(isPicture)) parts.picture ??= gap;
    else if (longest > 0 && longest <= SHORT && parts.badges.length < 2) parts.badges.push(gap);
    else if (longest > 0 && longest <= LABEL && !parts.label && column + 1 < sheet.columns.length)
      parts.label = gap;
    else
      parts.body += `${parts.body && "\n"}${longest > 0 && longest <= SHORT ? `${escapedText(heading)} ` : ""}${gap}`;
  }
  return parts;
}

const [PAPER, INK, GOLD] = ["#faf5e8", "#26221b", "#f2c14e"];
const BOLD = ' font-weight="bold"';
const ITALIC = ' font-style="italic"';

const box = (x: number, y: number, width: number, height: number, fill: string, more = "") =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}"${more}/>`;

const words = (
  gap: string | undefined,
  [x, y, width, height]: number[],
  size: number,
  fill: string,
  more = "",
) =>
  gap &&
  `<text x="${x}" y="${y}" data-box="${width} ${height}" data-align="middle" text-anchor="middle" font-size="${size}" fill="${fill}"${more}>${gap}</text>`;

const picture = (gap: string | undefined, [x, y, width, height]: number[]) =>
  gap &&
  `<image x="${x}" y="${y}" width="${width}" height="${height}" preserveAspectRatio="xMidYMid slice" href="${gap}"/>`;

const badge = (gap: string | undefined, x: number, y: number, fill: string) =>
  gap
    ? [
        `<circle cx="${x}" cy="${y}" r="12" fill="${fill}"/>`,
        words(gap, [x - 10, y - 10, 20, 20], 15, INK, BOLD),
      ]
    : [];

const TITLE = "{{title}}";

const DRAWINGS: Record<FaceLayout, (parts: Parts, colour: string) => (string | undefined)[]> = {
  banner({ badges: [first, second], picture: art, label, body }, colour) {
    const [left, right, top] = [first ? 32 : 8, second ? 94 : 118, art ? 106 : 40];
    const text = top + (label ? 15 : 0);
    return [
      box(0, 0, 126, 176, PAPER),
      box(0, 0, 126, 34, colour),
      words(TITLE, [left, 3, right - left, 28], 14, "#fff", BOLD),
      ...badge(first, 17, 17, GOLD),
      ...badge(second, 109, 17, "#cfe3ea"),
      picture(art, [0, 34, 126, 68]),
      words(label, [8, top, 110, 13], 10, colour, ITALIC),
      words(body, [8, text, 110, 168 - text], 13, INK),
    ];
  },
  portrait({ badges: [first, second], picture: art, label, body }, colour) {
    const ribbon = art ? 88 : 34;
    const text = ribbon + (label ? 37 : 25);
    return [
      box(0, 0, 126, 176, colour),
      picture(art, [6, 6, 114, 84]),
      box(6, ribbon, 114, 170 - ribbon, PAPER, ' rx="4"'),
      words(TITLE, [10, ribbon + 3, 106, 20], 14, colour, BOLD),
      words(label, [10, ribbon + 23, 106, 12], 9, colour, ITALIC),
      words(body, [11, text, 104, 165 - text], 12, INK),
      ...badge(first, 19, 18, GOLD),
      ...badge(second, 107, 18, PAPER),
    ];
  },
  playing({ badges: [first, second], picture: art, label, body }, colour) {
    const index = (turn: string) => [
      words(first, [4, 5, 24, 24], 22, colour, BOLD + turn),
      words(second, [4, 29, 24, 16], 13, INK, turn),
    ];
    return [
      box(0, 0, 126, 176, "#fff"),
      `<rect x="28" y="22" width="70" height="132" rx="6" fill="${PAPER}" stroke="${colour}"/>`,
      ...index(""),
      picture(art, [31, 54, 64, 44]),
      words(TITLE, [31, 26, 64, 28], 13, colour, BOLD),
      words(body, art ? [31, 100, 64, 50] : [31, 56, 64, 94], 11, INK),
      words(label, [20, 157, 86, 14], 9, colour, ITALIC),
      words(first, [98, 147, 24, 24], 22, colour, BOLD),
    ];
  },
  poster({ badges: [first, second], picture: art, label, body }, colour) {
    return [
      box(0, 0, 126, 176, colour),
      picture(art, [0, 0, 126, 176]),
      box(0, 96, 126, 80, "#000", ` opacity="${art ? 0.7 : 0.25}"`),
      words(TITLE, art ? [6, 98, 114, 20] : [8, 32, 110, 50], art ? 14 : 24, "#fff", BOLD),
      words(label, [32, 9, 62, 16], 10, "#fff", ITALIC),
      words(body, art ? [8, 119, 110, 51] : [8, 101, 110, 69], 12, "#fff"),
      ...badge(first, 17, 17, GOLD),
      ...badge(second, 109, 17, PAPER),
    ];
  },
};

export function faceOf(layout: FaceLayout, parts: Parts, colour: string): string {
  const lines = DRAWINGS[layout](parts, colour)
    .filter(Boolean)
    .map((line) => `  ${line}\n`);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 126 176" data-layout="${layout}" data-colour="${colour}">\n${lines.join("")}</svg>\n`;
}

/** The layout and colour that a face was made with, by the editor or as a banner by modtool. */
export function layoutIn(svg = ""): { layout?: FaceLayout; colour?: string } {
  const [, name, colour] = /data-layout="(\w+)" data-colour="(#\w{6})"/.exec(svg) ?? [];
  const band = /<rect width="126" height="34" fill="(#\w{6})"/.exec(svg)?.[1];
  if (!name && band) return { layout: "banner", colour: band };
  return { layout: LAYOUTS.find((each) => each === name), colour };
}

/** A face with bars for its words, to choose it by. */
export function sketchOf(layout: FaceLayout, parts: Parts, colour: string): string {
  return faceOf(layout, parts, colour)
    .replace(/<image (.*?) preserve.*?\/>/g, '<rect $1 fill="#9db4ad"/>')
    .replace(
      /<text x="(\d+)" y="(\d+)" data-box="(\d+) (\d+)".*?font-size="(\d+)" fill="(.*?)".*?<\/text>/gs,
      (_, ...fields: string[]) => {
        const [x = 0, y = 0, width = 0, height = 0, size = 0] = fields.map(Number);
        const count = height > 3.4 * size ? 3 : 1;
        const bar = (line: number) =>
          box(
            x + width * 0.12,
            y + height / 2 + (line - count / 2) * size + size / 4,
            width * 0.76,
            size / 2,
            fields[5] ?? INK,
            ' rx="2" opacity=".7"',
          );
        return Array.from({ length: count }, (_, line) => bar(line)).join("");
      },
    );
}
