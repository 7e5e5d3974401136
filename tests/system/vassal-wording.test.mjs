// How an imported module names and shows its sides, buttons, charts and labels.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import {
  card,
  ctrl,
  deck,
  imported,
  label,
  map,
  marker,
  mask,
  named,
  part,
  play,
  report,
  slot,
  stack,
  tableOf,
  trait,
  vmod,
} from "./support/vassal.mjs";

const source = (...parts) => readFileSync(`${imported(vmod(parts))}/module.xml`, "utf8");

test("a report knows the module's name and version", async (t) => {
  const reportFormat = "$ModuleName$ $ModuleVersion$";
  const table = await play(t, [
    map("Main"),
    part("module.StartupGlobalKeyCommand", { reportFormat }),
  ]);
  assert.equal(table.said(), "Trial 1.2");
});

test("a slanted label turns about the point that it is justified to", async (t) => {
  const slanted = trait(
    "label",
    "",
    "",
    10,
    "",
    "0,0,0",
    "c",
    0,
    "c",
    0,
    "b",
    "c",
    "",
    "Dialog",
    0,
    90,
  );
  const table = await play(t, [map("Main", stack(99, 99, slot("Unit", [slanted.state("End")])))]);
  const { angle, x, y = 0 } = table.one("unit").look.at(-1);
  assert.deepEqual([angle, x, y], [90, 6, 0]);
});

test("sides that are called after colours wear them", () => {
  assert.match(
    source(map("Main")),
    /id="blue"[^>]*colour="#3f87d9"[\s\S]*id="red"[^>]*colour="#d9534f"/,
  );
});

test("charts come before help", () => {
  const xml = source(
    map("Main"),
    part(
      "module.Documentation",
      {},
      part("module.documentation.AboutScreen", { title: "About", fileName: "a.png" }),
    ),
    part(
      "module.ChartWindow",
      { name: "Charts" },
      part("widget.Chart", { chartName: "Combat", fileName: "b.png" }),
    ),
  );
  assert.match(xml, /<chart [^>]*Combat[\s\S]*<chart [^>]*About/);
});

test("a nameless piece is titled by its label, and answers to no other's name", () => {
  const xml = source(map("Main", stack(99, 99, slot("", [label("Muster")]), slot("Muster", []))));
  assert.match(xml, /id="piece" title="\(Muster\)"[\s\S]*id="muster" title="Muster"/);
});

test("a border shows while its properties say so", async (t) => {
  const border = (mode) => trait("border", "A", "", 4, "0,0,255", "B", mode);
  const modes = ["AND", "OR", "XOR", "NOR"];
  const units = modes.map((mode) =>
    slot(`Unit ${mode}`, [border(mode), marker("A", "1"), marker("B", "false")]),
  );
  const table = await play(t, [map("Main", stack(99, 99, ...units))]);
  assert.deepEqual(
    modes.map((mode) => table.pictures(`unit-${mode.toLowerCase()}`)),
    [1, 2, 2, 1],
  );
});

test("a button's sound is heard by all", async (t) => {
  const horn = part("module.DoActionButton", { text: "Horn", doSound: true, soundClip: "h.wav" });
  const table = await play(t, [map("Main"), horn], { "sounds/h.wav": "RIFF" });
  await table.press("horn");
  assert.deepEqual(table.red.view.log.slice(-2), [
    { say: "sound", text: "sounds/h.wav" },
    { say: "command", seat: "blue", text: "Horn" },
  ]);
});

test("a count over hidden cards is shown to all, but not what a masked piece makes of it", async (t) => {
  const counts = (name, where) => trait("calcProp", name, `{Count("{${where}}")}`);
  const unit = slot("Unit", [
    mask,
    report(ctrl("R"), "$Reds$ red"),
    report(ctrl("S"), "$Stacked$ here"),
    trait("macro", "", "Reds", ctrl("R"), "", "", ""),
    trait("macro", "", "Stack", ctrl("S"), "", "", ""),
    label("$Reds$"),
    counts("Reds", 'Suit == \\"red\\"'),
    trait("calcProp", "Stacked", '{SumStack("Size")}'),
    marker("Size", 7),
  ]);
  const cards = ["red", "red", "black"].map((suit, i) => card(`C${i}`, [marker("Suit", suit)]));
  const alike = stack(300, 100, slot("Decoy", [mask, marker("Size", 1)]));
  const folder = imported(
    vmod([map("Main", stack(100, 100, unit), alike, deck("Draw", {}, ...cards))]),
  );
  assert.match(readFileSync(`${folder}/IMPORT.md`, "utf8"), /^\| piece unit \| \d+, \d+ \|$/m);
  const table = await tableOf(t, folder);
  assert.equal(table.words("unit"), "2");
  await table.use("unit", "ctrl+R");
  assert.equal(table.said(table.red), "2 red");
  await table.use("unit", "ctrl+M");
  await table.use("unit", "ctrl+S");
  assert.equal(table.said(), "7 here");
  assert.notEqual(table.said(table.red), "7 here");
});

test("a report reaches all, though a hidden card set it off", async (t) => {
  const bell = slot("Bell", [report(named("ring"), "The bell rings")]);
  const ring = trait(
    "globalkey",
    "",
    named("call"),
    named("ring"),
    '{BasicName == "Bell"}',
    false,
    1,
    false, // Reports are not suppressed.
    true,
    "",
    "",
    -1,
  );
  const call = part("module.GlobalKeyCommand", {
    buttonText: "Call",
    hotkey: named("call"),
    filter: '{BasicName == "Ringer"}',
    deckCount: -1,
  });
  const cards = deck("Draw", {}, card("Ringer", [ring]), card("Other", []));
  const table = await play(t, [map("Main", stack(100, 100, bell), cards), call]);
  await table.press("call");
  assert.ok(table.red.view.log.some((line) => line.text === "The bell rings"));
});
