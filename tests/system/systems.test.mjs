// Systems and their games: borrowing, flexibility and comparison.
import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  copyOf,
  modtool,
  printed,
  printedJson,
  sourceOf,
  writeModule,
} from "./support/modtool.mjs";
import { scratchFolder } from "./support/server.mjs";

const borrowing = (id, from) => ({
  "module.xml": `<module xmlns="urn:fogtable:module:1" id="${id}" version="1">
    <system from="${from}"/><game id="g"><seat id="a"/></game></module>`,
});

function verdicts(a, b) {
  const { games, systems } = printedJson("diff", a, b);
  assert.ok(games.reasons.length > 0 && systems.reasons.length > 0);
  return `${games.verdict} games, ${systems.verdict} systems`;
}

function edited(module, from, to) {
  const folder = copyOf(module);
  const path = join(folder, "module.xml");
  const xml = readFileSync(path, "utf8");
  assert.ok(xml.includes(from));
  writeFileSync(path, xml.replace(from, to));
  return folder;
}

test("a module anywhere can borrow a bundled system, which has 56 pieces and dice", () => {
  const summary = printedJson("inspect", writeModule("mine", borrowing("mine", "piecepack")));
  assert.deepEqual([summary.system.id, summary.pieces, summary.dice], ["piecepack", 52, 4]);
});

test("packing copies a borrowed system in", () => {
  const folder = scratchFolder();
  const base = writeModule("base", borrowing("base", "colors"), folder);
  const packed = join(scratchFolder(), "top.fogmod");
  printed("pack", writeModule("top", borrowing("top", "base"), folder), "-o", packed);
  rmSync(base, { recursive: true });
  assert.equal(printedJson("inspect", packed).pieces, 49);
});

test("a system that is missing, or borrows from itself, is an error in its line", () => {
  for (const [from, cause] of [
    ["nowhere", /FOGTABLE_MODULES/],
    ["mine", /more than 4 deep/],
  ]) {
    const { status, stderr } = modtool("check", writeModule("mine", borrowing("mine", from)));
    assert.equal(status, 1);
    assert.match(stderr, /module\.xml:2: error: /);
    assert.match(stderr, cause);
  }
});

test("inspect gives the flexibility, and whether a system is open", () => {
  const facts = (module) => {
    const { flexibility, open } = printedJson("inspect", sourceOf(module));
    return [flexibility, open];
  };
  assert.deepEqual(facts("labyrinth"), ["B", false]);
  assert.deepEqual(facts("pandemic"), ["A", false]);
  assert.deepEqual(facts("checkerboard"), ["B", true]);
});

test("diff tells the same game from a variant and from another game", () => {
  const [labyrinth, board] = ["labyrinth", "checkerboard"].map(sourceOf);
  const retitled = edited("labyrinth", 'title="', 'title="My ');
  assert.equal(verdicts(labyrinth, retitled), "same games, same systems");
  assert.equal(verdicts(labyrinth, `${labyrinth}:fog=none`), "variants games, same systems");
  assert.equal(verdicts(`${board}:chess`, `${board}:draughts`), "different games, same systems");
  assert.equal(verdicts(board, sourceOf("trax")), "different games, different systems");
  const slower = edited("labyrinth", "<redraw", "<cut/><redraw");
  assert.equal(verdicts(labyrinth, slower), "different games, same systems");
});

test("diff finds a derived system in other numbers or sizes", () => {
  const fewer = edited("labyrinth", 'copies="15"', 'copies="12"');
  assert.equal(verdicts(sourceOf("labyrinth"), fewer), "variants games, derived systems");
  assert.match(printed("diff", sourceOf("labyrinth"), fewer), /A has 15 and B 12/);
  const wider = edited("checkerboard", 'columns="8"', 'columns="10"');
  assert.equal(verdicts(sourceOf("checkerboard"), wider), "variants games, derived systems");
});

test("play and perft tell bad input from a wrong call", () => {
  const trax = sourceOf("trax");
  assert.equal(modtool("play", sourceOf("labyrinth")).status, 1);
  assert.equal(modtool("perft", trax, "--moves", "Z9+", "--depth", "1").status, 1);
  assert.equal(modtool("perft", trax).status, 2);
  assert.equal(modtool("diff", trax).status, 2);
  assert.equal(printedJson("play", trax, "--moves", "1. @0+ \xff").illegal_at, 2);
});
