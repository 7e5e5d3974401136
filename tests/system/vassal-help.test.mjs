// Help with pictures, PDFs, translations, lists of cards and pools of dice.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { modtool } from "./support/modtool.mjs";
import { zip } from "./support/pictures.mjs";
import {
  card,
  ctrl,
  deck,
  imported,
  map,
  mask,
  PICTURES,
  part,
  play,
  report,
  slot,
  stack,
  tableOf,
  vmod,
} from "./support/vassal.mjs";

const read = (folder, name) => readFileSync(join(folder, name), "utf8");
const asset = (table, path) => fetch(`${table.server.url}/m/${table.layout.module.hash}/${path}`);

test("help keeps its pictures, tables and bold words, and a PDF can be downloaded", async (t) => {
  const help = part(
    "module.Documentation",
    {},
    part("module.documentation.BrowserHelpFile", { title: "How to", startingPage: "index.html" }),
    part("module.documentation.BrowserPDFFile", { title: "Rules", pdfFile: "rules.pdf" }),
  );
  const folder = imported(
    vmod([map("Map"), help], {
      "help/How_to": zip({
        "index.html": `<p>Press<b> this </b>*one* <img src="own%20icon.png"> or <img src="b.png">
        <table><tr><th>Die<th>Result<tr><td>1<td>Hit<br>twice</table>`,
        "own icon.png": PICTURES["images/a.png"],
      }),
      "rules.pdf": "%PDF-1.4\n",
    }),
  );
  assert.equal(
    read(folder, "pages/index.md"),
    "Press **this** \\*one\\* ![](images/own-icon.png) or ![](images/b.png)\n\n" +
      "| Die | Result |\n|---|---|\n| 1 | Hit twice |\n",
  );
  assert.doesNotMatch(read(folder, "IMPORT.md"), /## (Left out|Approximated)/);
  const table = await tableOf(t, folder);
  assert.equal((await asset(table, "images/own-icon.png")).status, 200);
  const { headers } = await asset(table, table.layout.charts[1].file);
  assert.equal(headers.get("content-type"), "application/pdf");
  assert.match(headers.get("content-security-policy"), /sandbox/);
});

const spanish = () =>
  imported(
    vmod(
      [
        map(
          "Main Map",
          stack(50, 50, slot("Red army", [report(ctrl("R"), "!<b>$BasicName$ rests</b>")])),
        ),
        part("=VASSAL.i18n.Language", {}, part("=VASSAL.i18n.Translation", { locale: "es," })),
      ],
      {
        "Module_es.properties": [
          "#Module translation",
          "Piece.Red\\ army=Ej\\u00E9rcito \\",
          "   rojo",
          "Piece.\\!<b>$BasicName$\\ rests</b>=\\!<b>Descansa $BasicName$</b>",
          'Map.Main\\ Map.mapName = El "mapa"',
        ].join("\r\n"),
      },
    ),
  );

test("a translation becomes a .po file, whose words the server hands out", async (t) => {
  const table = await tableOf(t, spanish());
  assert.deepEqual(table.layout.module.languages, ["es"]);
  assert.deepEqual(await (await asset(table, "words/es.json")).json(), {
    "Red army": "Ejército rojo",
    "{BasicName} rests": "Descansa {BasicName}",
    "Main Map": 'El "mapa"',
  });
  assert.equal((await asset(table, "words/it.json")).status, 404);
});

test("a .po file is read as editors save it, and its faults are named with their line", () => {
  const folder = spanish();
  const checked = (text) => {
    writeFileSync(join(folder, "it.po"), text);
    return modtool("check", folder).stderr;
  };
  assert.doesNotMatch(
    checked('\ufeff# A\r\nmsgid ""\r\n"Red army"\r\nmsgstr "Rossi"\r\n\r\n'),
    /error/,
  );
  assert.match(checked('msgid "{a} b"\nmsgstr "{c}"'), /it.po:1: error: .* has \{c\}/);
  assert.match(checked('msgid "a"\nmsgstr "b "c""'), /it.po:2: error: .*write \\"/);
  assert.match(checked('msgid "a"\n\nmsgid "b"'), /it.po:3: error: expected msgstr/);
  assert.match(checked(Buffer.from('msgid "a"\nmsgstr "è"', "latin1")), /it.po:2: .*not UTF-8/);
});

test("a deck that could be saved takes a list of cards, of which the others learn the length", async (t) => {
  const cards = ["A", "B", "C"].map((name) => card(name, [mask]));
  const table = await play(t, [
    map("Map", deck("Pool", {}, ...cards), deck("Mine", { canSave: true, x: 200 })),
  ]);
  await table.act({ action: "load", zone: "mine", kinds: ["c", "a", "c"] });
  assert.deepEqual(table.red.view.log.at(-1), { say: "load", seat: "blue", to: "mine", count: 3 });
  assert.deepEqual(table.red.view.pieces, {});
  await table.act({ action: "draw", deck: "mine", count: 3 });
  assert.deepEqual(table.blue.view.hand, ["c", "a", "c"]);
  const refusal = async (zone, kinds) =>
    (await table.blue.attempt({ action: "load", zone, kinds })).why.code;
  assert.equal(await refusal("pool", ["a"]), "takes-no-list");
  assert.equal(await refusal("mine", ["a", "z"]), "not-loadable");
  assert.equal(await refusal("mine", []), "list-length");
  assert.equal(table.red.view.zones.mine.count, 0);
});

const dice = (name, settings) =>
  part("module.DiceButton", {
    name,
    text: name,
    nDice: 6,
    nSides: 6,
    reportFormat: "$result$",
    ...settings,
  });
const numbers = (text) => text.split(",").map(Number);

test("dice are sorted, kept, counted and asked for", async (t) => {
  const keep = (keepOption, keepCount) => ({ keepDice: true, keepOption, keepCount });
  const table = await play(t, [
    map("Map"),
    dice("Sorted", { nDice: 100, sortDice: true }),
    dice("Best", {
      ...keep("l", 2),
      nDice: 90,
      nSides: 2,
      addToTotal: 1,
      reportFormat: "$result$=$numericalTotal$",
    }),
    dice("Worst", {
      ...keep("s", 3),
      nDice: 90,
      nSides: 2,
      reportFormat: "$summary$/$count1$/$count2$",
    }),
    dice("Hits", { ...keep(">", 5), nDice: 90 }),
    dice("Any", { prompt: true, reportFormat: "$nDice$d$nSides$=$numericalTotal$" }),
  ]);
  const roll = async (key, more) => {
    await table.press(key, more);
    return table.said(table.red);
  };
  const sorted = numbers(await roll("sorted"));
  assert.deepEqual([sorted.length, sorted], [100, [...sorted].sort()]);
  assert.equal(await roll("best"), "2,2=5");
  assert.equal(await roll("worst"), "1 x3/3/0");
  assert.ok(numbers(await roll("hits")).every((die) => die === 5 || die === 6));
  assert.equal(await roll("any", { answer: "3d1+2" }), "3d1=5");
  assert.match(await roll("any", { answer: "2" }), /^2d6=\d+$/);
});
