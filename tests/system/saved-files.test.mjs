// Files as people really save them give what the clean file gives.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { modtool, printed, printedJson, writeModule } from "./support/modtool.mjs";
import { boxOf, render } from "./support/pdf.mjs";
import { zip } from "./support/pictures.mjs";
import { scratchFolder } from "./support/server.mjs";

const XML = `<module xmlns="urn:fogtable:module:1" id="m" title="Café" version="1.0.0">
<system><cards id="c" list="cards.csv" face="face.svg" back="face.svg"/></system>
<game id="g"><seat id="a"/><deck id="draw" of="c"/></game></module>`;
const FACE = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 126 176">
<text y="20" font-size="8">{{title}}</text><text fill="#f00" font-size="20" x="8" y="30" data-box="110 140">{{text}}</text></svg>`;
const ROWS = [
  ["title", "copies", "text"],
  ["Café", "2", 'Say "ouí", then; go'],
  ["Thé", "1", "<b>&amp;</b>"],
];

const quoted = (cell) => (/[",;\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
const csv = (between = ",", rows = ROWS) =>
  rows.map((row) => `${row.map(quoted).join(between)}\r\n`).join("");
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
const files = (list, xml = XML) => ({ "module.xml": xml, "cards.csv": list, "face.svg": FACE });

function pageOf(module) {
  const pdf = join(scratchFolder(), "m.pdf");
  printed("print", module, "-o", pdf, "--no-backs");
  return render(pdf, 1);
}
const cardsOf = (module) => createHash("sha256").update(pageOf(module).pixels).digest("hex");

const WRITTEN_OUT = `back="face.svg">
  <card id="a" title="Café" copies="2"><property name="text" value='Say "ouí", then; go'/></card>
  <card id="b" title="Thé"><property name="text" value="&lt;b>&amp;amp;&lt;/b>"/></card></cards>`;
const CLEAN = cardsOf(
  writeModule(
    "m",
    files("", XML.replace('list="cards.csv"', "").replace('back="face.svg"/>', WRITTEN_OUT)),
  ),
);

const lists = {
  commas: csv(),
  semicolons: csv(";"),
  "tabs in UTF-16": utf16(csv("\t")),
  "a BOM": `\ufeff${csv()}`,
  "Windows-1252": Buffer.from(csv(";"), "latin1"),
  "a sep= line": `sep=;\r\n${csv(";")}`,
  "a title and blank rows": `My cards,,\n,,\n\n${csv().replaceAll("\r\n", "\n,,\n")}`,
  "headings in capitals": csv().replace("title,copies,text", "TITLE, Copies ,Text"),
};
for (const [way, list] of Object.entries(lists)) {
  test(`a card list with ${way}`, () =>
    assert.equal(cardsOf(writeModule("m", files(list))), CLEAN));
}

test("a workbook that was only renamed is called what it is", () => {
  const { stderr } = modtool("check", writeModule("m", files(zip({ "xl/workbook.xml": "" }))));
  assert.match(stderr, /cards\.csv.*save.*CSV/is);
});

test("a list that was copied with its Markdown fence is warned of", () => {
  const { stderr } = modtool("check", writeModule("m", files("```csv\ntitle,text\nA,b\n```\n")));
  assert.match(stderr, /cards\.csv:4: warning: .*Markdown/);
});

const pageWith = (text) =>
  pageOf(
    writeModule(
      "m",
      files(
        csv(",", [
          ["title", "text"],
          ["T", text],
        ]),
      ),
    ),
  );

test("long text wraps and shrinks until it fits its box of 55 by 70 mm", () => {
  const { left, top, right, bottom } = boxOf(pageWith("wide words ".repeat(40)), 0);
  assert.ok(right - left <= 550 && right - left > 350);
  assert.ok(bottom - top <= 700 && bottom - top > 450);
});

test("markup in a cell stays text", () => {
  const page = pageWith('</tspan></text><rect width="99" height="99" fill="#0f0"/><text><tspan>');
  assert.equal(boxOf(page, 1).right, 0);
  assert.ok(boxOf(page, 0).right > 0);
});

const documents = {
  "a BOM and CRLF": `\ufeff${XML.replaceAll("\n", "\r\n")}`,
  "UTF-16": utf16(`<?xml version="1.0" encoding="UTF-16"?>${XML}`),
  "UTF-16 that calls itself UTF-8": utf16(`<?xml version="1.0" encoding="UTF-8"?>${XML}`),
  "Latin-1": Buffer.from(`<?xml version="1.0" encoding="ISO-8859-1"?>${XML}`, "latin1"),
  "Latin-1 that does not say so": Buffer.from(XML, "latin1"),
};
for (const [way, xml] of Object.entries(documents)) {
  test(`XML in ${way}`, () =>
    assert.equal(printedJson("inspect", writeModule("m", files(csv(), xml))).title, "Café"));
}

const renamed = (name) =>
  Object.fromEntries(Object.entries(files(csv())).map(([path, content]) => [name(path), content]));
const archives = {
  Windows: { ...renamed((path) => `My game\\${path}`), "My game\\Thumbs.db": "x" },
  macOS: {
    "My game/": "",
    ...renamed((path) => `My game/${path}`),
    ...renamed((path) => `__MACOSX/My game/._${path}`),
    ".DS_Store": "x",
  },
};
for (const [system, entries] of Object.entries(archives)) {
  test(`a module zipped by hand on ${system}`, () => {
    const file = join(scratchFolder(), "My game.zip");
    writeFileSync(file, zip(entries));
    assert.equal(cardsOf(file), CLEAN);
  });
}
