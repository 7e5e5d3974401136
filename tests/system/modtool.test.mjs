import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { range } from "./support/fixtures.mjs";
import { copyOf, modtool, printed, printedJson, sourceOf } from "./support/modtool.mjs";
import { MODULES, ROOT, scratchFolder } from "./support/server.mjs";

const LABYRINTH = sourceOf("labyrinth");
const hashOf = (module) => printedJson("inspect", module).hash;

function edit(folder, file, change) {
  writeFileSync(join(folder, file), change(readFileSync(join(folder, file), "utf8")));
}

function assertFails(status, pattern, ...words) {
  const run = modtool(...words);
  assert.equal(run.status, status, run.stderr);
  assert.match(run.stderr, pattern);
  assert.equal(run.stdout, "");
}

test("every bundled module checks, as a folder and packed", () => {
  const packed = readdirSync(MODULES).filter((name) => name.endsWith(".fogmod"));
  const sources = readdirSync(join(ROOT, "modules")).filter((name) => !name.includes("."));
  assert.deepEqual(packed.sort(), sources.map((name) => `${name}.fogmod`).sort());
  for (const name of sources) {
    assert.equal(printed("check", sourceOf(name)), "");
    assert.equal(hashOf(join(MODULES, `${name}.fogmod`)), hashOf(sourceOf(name)));
  }
});

test("packing gives the same bytes whatever the dates and stray files", () => {
  const folder = copyOf("pandemic");
  const [first, second] = [join(folder, "first.fogmod"), join(folder, "second.fogmod")];
  printed("pack", folder, "-o", first);
  utimesSync(join(folder, "module.xml"), 1e9, 1e9);
  writeFileSync(join(folder, "module.xml~"), "an editor's backup");
  printed("pack", `${folder}/`, "-o", second);
  assert.ok(readFileSync(first).equals(readFileSync(second)));
});

test("a folder zipped by hand is the same module", () => {
  const folder = copyOf("coloretto");
  execFileSync("zip", ["-qr", "by-hand.fogmod", "coloretto"], { cwd: dirname(folder) });
  assert.equal(hashOf(join(dirname(folder), "by-hand.fogmod")), hashOf(folder));
});

test("check names every error by file and line, and pack then writes nothing", () => {
  const folder = copyOf("labyrinth");
  edit(folder, "module.xml", (xml) =>
    xml.replace('<insert pieces="dummy"', '<insert pieces="dumy"'),
  );
  rmSync(join(folder, "back.svg"));
  const lines = readFileSync(join(folder, "module.xml"), "utf8").split("\n");
  const lineWith = (text) => lines.findIndex((line) => line.includes(text)) + 1;
  const { status, stderr } = modtool("check", folder);
  assert.equal(status, 1);
  assert.equal(
    stderr,
    `${folder}/module.xml:${lineWith("back.svg")}: error: the file "back.svg" is not in the module\n` +
      `${folder}/module.xml:${lineWith("dumy")}: error: <insert> names the card "dumy", which does not exist\n` +
      '  did you mean "dummy"?\n',
  );
  assertFails(1, /dumy/, "pack", folder, "-o", join(folder, "out.fogmod"));
  assert.ok(!existsSync(join(folder, "out.fogmod")));
});

test("check finds a procedure that cannot run", () => {
  const folder = copyOf("labyrinth");
  edit(folder, "module.xml", (xml) => xml.replace('<shuffle part="2"', '<shuffle part="3"'));
  assertFails(
    1,
    /module\.xml:\d+: error: .*names a part that <split> did not make/,
    "check",
    folder,
  );
});

test("module.xml reads alike as Windows editors save it", () => {
  const ways = [
    (xml) => `\uFEFF${xml.replaceAll("\n", "\r\n")}`,
    (xml) => Buffer.from(`\uFEFF${xml}`, "utf16le"),
  ];
  const latin1 = (xml) => Buffer.from(xml, "latin1");
  const assertReads = (folder, way) => {
    edit(folder, "module.xml", (xml) => way(xml.replace('title="Labyrinth"', 'title="Dédale"')));
    assert.equal(printedJson("inspect", folder).title, "Dédale");
  };
  for (const way of [...ways, (xml) => latin1(xml.replace("UTF-8", "windows-1252"))]) {
    assertReads(copyOf("labyrinth"), way);
  }
  // In format 1 the bytes decide, whatever the declaration says.
  for (const way of [...ways, latin1]) {
    const folder = join(scratchFolder(), "labyrinth");
    printed("unpack", join(ROOT, "tests/corpus/bundled-labyrinth.fogmod"), "-o", folder);
    assertReads(folder, way);
  }
});

test("a link out of the folder, a cut archive and a huge entry are refused", () => {
  const folder = copyOf("labyrinth");
  rmSync(join(folder, "back.svg"));
  symlinkSync(join(LABYRINTH, "back.svg"), join(folder, "back.svg"));
  assertFails(1, /link that leaves the module/, "check", folder);

  const cut = join(scratchFolder(), "cut.fogmod");
  writeFileSync(cut, readFileSync(join(MODULES, "labyrinth.fogmod")).subarray(0, 3000));
  assertFails(1, /damaged or cut short/, "check", cut);

  rmSync(join(folder, "back.svg"));
  writeFileSync(join(folder, "back.svg"), Buffer.alloc(33 << 20));
  execFileSync("zip", ["-qr", "../huge.fogmod", "."], { cwd: folder });
  assertFails(1, /larger than 32 MB/, "check", join(folder, "../huge.fogmod"));
});

test("inspect describes the module", () => {
  const { id, flexibility, pieces, games } = printedJson("inspect", LABYRINTH);
  // 121 cards, 38 countries, 30 units, 12 plots and 5 panels.
  assert.deepEqual([id, flexibility, pieces], ["labyrinth", "B", 206]);
  assert.deepEqual(games[0].seats, ["jihadist", "us"]);
  assert.deepEqual(games[0].decks, [{ id: "draw", title: "Draw pile", cards: 120 }]);
  assert.match(printed("inspect", LABYRINTH), /option fog=dummy \(dummy, remove, none\)/);
  const forTwo = printedJson("inspect", sourceOf("alhambra"), "--set", "players=2");
  assert.deepEqual(
    forTwo.games[0].decks.map((deck) => deck.cards),
    [72, 54],
  );
});

test("shuffle prints whole decks, the same for the same seed", () => {
  const decks = printed("shuffle", LABYRINTH, "--runs", "20", "--seed", "5");
  const all = [...range(120).map((n) => `card-${String(n + 1).padStart(3, "0")}`), "dummy"];
  const lines = decks.trimEnd().split("\n");
  assert.equal(new Set(lines).size, 20);
  for (const line of lines) {
    assert.ok(line.split(" ").indexOf("dummy") >= 60);
    assert.deepEqual(line.split(" ").sort(), all);
  }
  assert.equal(printed("shuffle", LABYRINTH, "--seed", "5", "--runs", "20"), decks);
  assert.notEqual(printed("shuffle", LABYRINTH), printed("shuffle", LABYRINTH));
  assert.equal(printed("shuffle", LABYRINTH, "--set", "fog=remove").split(" ").length, 102);
  assert.match(printed("shuffle", sourceOf("pandemic"), "--deck", "infection"), /^infection-/);
});

test("odds compares option sets as a table, as JSON and as a chart", () => {
  const one = printedJson("odds", LABYRINTH);
  assert.equal(one.method, "exact");
  assert.deepEqual(Object.keys(one.turns), ["4", "5", "6"]);
  assert.ok(Math.abs(one.turns[4] - 12 / 61) < 1e-9);
  assert.equal(one.unseen_mean.toFixed(2), "24.39");

  const chart = join(scratchFolder(), "odds.svg");
  const sets = [
    "--compare",
    "fog=none",
    "--compare",
    "fog=remove,remove=18",
    "--compare",
    "fog=dummy",
  ];
  assert.deepEqual(
    printedJson("odds", LABYRINTH, ...sets).map((odds) => Math.round(odds.unseen_mean)),
    [12, 30, 24],
  );
  assert.match(
    printed("odds", LABYRINTH, ...sets, "--svg", chart),
    /lasts 5 turns +100\.0% +29\.5% = 18\/61/,
  );
  assert.match(readFileSync(chart, "utf8"), /^<svg .*fog=remove.*Dummy: 61–121.*<\/svg>\n$/s);
});

test("a module's words stay text in the chart", () => {
  const folder = copyOf("labyrinth");
  edit(folder, "module.xml", (xml) => xml.replace("Draw pile", "&lt;script>&amp;"));
  printed("odds", folder, "--svg", join(folder, "odds.svg"));
  assert.match(readFileSync(join(folder, "odds.svg"), "utf8"), /&#60;script&#62;&#38;/);
});

test("bad input ends with 1 and a wrong call with 2", () => {
  assertFails(1, /No such file/, "check", "/no/such/module");
  assertFails(1, /has no module\.xml/, "check", scratchFolder());
  assertFails(1, /one of: dummy, remove, none/, "shuffle", LABYRINTH, "--set", "fog=thick");
  assertFails(1, /at most 102/, "odds", LABYRINTH, "--set", "fog=remove", "--set", "remove=200");
  assertFails(1, /no deck "x". It has draw/, "odds", LABYRINTH, "--deck", "x");
  assertFails(1, /cannot be written/, "pack", LABYRINTH, "-o", "/no/such/folder/x.fogmod");
  assertFails(2, /usage/);
  assertFails(2, /did you mean "check"/, "chek", LABYRINTH);
  assertFails(2, /with -o/, "pack", LABYRINTH);
  assertFails(2, /KEY=VALUE/, "shuffle", LABYRINTH, "--set", "fog");
  assertFails(2, /--runs takes/, "shuffle", LABYRINTH, "--runs", "-3");
  assertFails(2, /usage/, "inspect", LABYRINTH, "--frob");
  assert.match(printed("odds", "--help"), /--compare/);
});
