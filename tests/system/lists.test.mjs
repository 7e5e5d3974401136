// Card lists as people save them give what the clean list gives, or a message that names the cause.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { modtool, printedJson } from "./support/modtool.mjs";
import { png, zip } from "./support/pictures.mjs";
import { scratchFolder } from "./support/server.mjs";
import { workbook } from "./support/sources.mjs";

/** Runs `new --from` on the first of the files, or on `from`. */
function made(files, from = Object.keys(files)[0]) {
  const [folder, game] = [scratchFolder(), join(scratchFolder(), "game")];
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  const { status, stderr } = modtool("new", game, "--from", join(folder, from));
  const read = (path) => readFileSync(join(game, path));
  const cards = () => printedJson("inspect", game).games[0].decks[0].cards;
  return { status, stderr, read, cards, list: () => `${read("cards.csv")}` };
}

const card = (red) => png(63, 88, [red, 0, 0]);

test("a workbook's longest sheet on show is the list, and the others are named", () => {
  const sheets = {
    Empty: [],
    Notes: [["To do"]],
    Cards: [["Ferry, second draft"], [], ["Name", "Qty"], ["Caffè & latte", 3], ["Toll, paid", 2]],
    Lookup: [[1], [2], [3], [4], [5], [6]],
  };
  const book = workbook(sheets, { merged: { Cards: ["A1:B1"] }, hidden: ["Lookup"] });
  const { stderr, list, cards } = made({ "A.XLSX": book });
  assert.match(stderr, /warning: .* sheet "Cards"; left out: "Notes", "Lookup"\n/);
  assert.equal(list(), '"Ferry, second draft",\n\nName,Qty\nCaffè & latte,3\n"Toll, paid",2\n');
  assert.equal(cards(), 5);
});

test("a workbook's cell gives what it shows", () => {
  const shown = [
    [{ value: 7, format: "000" }, "007"],
    ["007", "007"],
    [{ value: "1.0", format: "General" }, "1"],
    [0.1 + 0.2, "0.3"],
    [{ value: 0.25, format: "0%" }, "25%"],
    [{ value: 2, format: "+0;-0;0" }, "+2"],
    [{ value: -2, format: "+0;[Red]-0;0" }, "-2"],
    [{ value: 3, format: '0 "gold"' }, "3 gold"],
    [{ value: 1234.5, format: "[$€-410]#,##0.00" }, '"€1,234.50"'],
    [{ value: 2.5, format: "0" }, "3"],
    [{ value: 0.5, format: "# ?/?" }, "0.5"],
    [{ value: 4, formula: "2*2" }, "4"],
    [{ value: 45293, format: "d-mmm" }, "2024-01-02"],
    ["Draw._x000D_\nDiscard.", '"Draw.\nDiscard."'],
  ];
  const rows = [["Name", "Text"], ...shown.map(([cell]) => ["Card", cell])];
  const { status, stderr, list } = made({ "a.xlsx": workbook({ Cards: rows }) });
  assert.equal(status, 0, stderr);
  assert.equal(list(), `Name,Text\n${shown.map(([, text]) => `Card,${text}\n`).join("")}`);
  assert.match(stderr, /warning: B14 is a date or time, and reads "2024-01-02"/);
});

test("a cell that is merged down a column is each of its cards'", () => {
  const rows = [["Name", "Type"], ["Spy", "Agent"], ["Mole"], ["Toll", "Event"]];
  const { stderr, list } = made({ "a.xlsx": workbook({ A: rows }, { merged: { A: ["B2:B3"] } }) });
  assert.equal(list(), "Name,Type\nSpy,Agent\nMole,Agent\nToll,Event\n");
  assert.match(stderr, /warning: merged cells, such as B2:B3/);
});

test("a file that gives no list is refused, with what to do", () => {
  const unworked = [
    ["Name", "Qty"],
    ["Spy", { formula: "1+2" }],
  ];
  for (const [name, content, reason] of [
    ["a.xlsx", "PK\x03\x04 cut short", /damaged one; save the sheet as \.xlsx or CSV/],
    ["a.xls", Buffer.from("\xd0\xcf\x11\xe0", "latin1"), /old \.xls workbook.*save the sheet/],
    ["a.ODS", zip({ "content.xml": "" }), /\.ods workbook; save the sheet/],
    ["a.pdf", "%PDF-1.4", /PDF; drop it on the editor/],
    ["a.xlsx", workbook({ A: unworked }), /formula in B2 was saved without its result/],
  ]) {
    const { status, stderr } = made({ [name]: content });
    assert.equal(status, 1);
    assert.match(stderr, reason);
  }
});

test("a column that is headed as a count gives the copies", () => {
  for (const heading of ["Qty", "QUANTITY", "#", "How many", "Amount", "Quantità", "Anzahl"]) {
    const { stderr, cards } = made({ "a.csv": `Name,${heading}\nSpy,3\nToll,3.0\nMole,3\n` });
    assert.equal(cards(), 9, heading);
    assert.doesNotMatch(stderr, /warning/);
  }
});

test("any other column that looks like a count is named in a warning", () => {
  const headings = ["x", "x2", "N.", "Nb", "Q.ty", "Times", "Copies per deck", "Stück", "枚数"];
  const columns = [
    ...headings.map((heading) => [heading, 2, 1, 3]),
    ["#", 101, 102, 103],
    ["Frequency", 1, 2, 3],
    ["In deck", 2, "2-4", ""],
    ["Rarity", "x2", "3×", ""],
    ["No", 1, 2, 3],
    ["Cost", 2, 2, 5],
    ["Country", "Peru", "Chad", "Mali"],
  ];
  const lines = ["Name", "Spy", "Toll", "Mole x2"].map((title, row) =>
    [title, ...columns.map((column) => column[row])].join(),
  );
  const { stderr, cards } = made({ "a.csv": lines.join("\n") });
  assert.equal(cards(), 3);
  assert.deepEqual(
    Array.from(stderr.matchAll(/column "(.*)" looks like a count/g), ([, name]) => name),
    columns.slice(0, -3).map(([heading]) => heading),
  );
  assert.match(stderr, /a\.csv:4: warning: "Mole x2" is one card/);
});

test("whatever of a list is guessed at or left out is named in a warning", () => {
  for (const [list, ...warnings] of [
    ["Spy,3\nToll,2\n", /"Spy" is taken for the heading/],
    ["Spell,Kind\nBolt,Card\nWard,Item\n", /:1: warning: this row is left out/],
    [
      "Name,Stats,,Text\nName,Attack,Defence,Text\nSpy,1,2,#REF!\n",
      /:2: warning: this row looks like headings/,
      /column 3 is not on the cards/,
      /:3: warning: "Text" is "#REF!"/,
    ],
    ["Name,Copies\nSpy,2\nToll,x2\n", /a\.csv:3: warning: "x2" is no number of copies/],
    ["Name,Back\nSpy,a.png\n", /pictures of the column "Back" are not on the cards/],
  ]) {
    const { stderr } = made({ "a.csv": list, "a.png": card(1) });
    for (const warning of warnings) assert.match(stderr, warning);
  }
});

test("pictures are found in another letter case, by a Windows path, or in a folder below", () => {
  const named = [
    ["SPY.PNG", "spy.png", "SPY.PNG"],
    ["Art\\Red\\1.png", "art/red/1.png", "Art/Red/1.png"],
    [".\\art\\blue\\1.png", "art/blue/1.png", "art/blue/1.png"],
    ["C:\\Users\\Ann\\My game\\art\\toll.png", "art/toll.png", "art/toll.png"],
    ["Caffè.png", "art/caffe\u0300.png", "Caffè.png"],
  ];
  const pictures = Object.fromEntries(named.map(([, file], n) => [file, card(n)]));
  for (const heading of ["Image", "Face"]) {
    const list = `Name,${heading}\n${named.map(([cell], n) => `Card ${n},${cell}\n`).join("")}`;
    const { status, stderr, read } = made({ "a.csv": `${list}Lost,green/1.png\n`, ...pictures });
    assert.equal(status, 0, stderr);
    for (const [, file, kept] of named) assert.deepEqual(read(kept), pictures[file]);
    assert.deepEqual(stderr.match(/csv:\d+: warning: there is no picture "[^"]*"/g), [
      'csv:7: warning: there is no picture "green/1.png"',
    ]);
    assert.deepEqual(stderr.match(/\w+\/\w+\.png: warning: [^;]*/gi), [
      "green/1.png: warning: this is still a stand-in",
    ]);
  }
});

test("the files of a folder that make no cards are named, bar a file manager's own", () => {
  const others = { "b.heic": "", "cards.csv": "", "red/old/c.png": card(2), "Thumbs.db": "" };
  const { stderr } = made({ "a.png": card(1), ...others }, "");
  assert.deepEqual(stderr.match(/[^/]+(?=: warning: it is left out)/g), [
    "b.heic",
    "cards.csv",
    "old",
  ]);
});
