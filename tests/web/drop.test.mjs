import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./support/load.mjs";
import { sampleTable } from "./support/table.mjs";

const { dropAction, liftable, movementsBetween } = await load("state/drop", "state/movements");

const table = sampleTable({
  zones: { "stack:1": { count: 2, back: "blue", x: 100, y: 700, face: "down" } },
  pieces: { 5: { zone: "table", z: 1, id: "queen", x: 900, y: 700 } },
});
const drop = (what, zone, more) => dropAction(table, what, { zone, x: 10, y: 20, ...more });

test("from a deck to one's own hand is a draw, and from hand to hand a pass", () => {
  assert.deepEqual(drop({ from: "draw" }, "hand:north"), { action: "draw", deck: "draw" });
  assert.deepEqual(drop({ piece: 1 }, "hand:south"), { action: "pass", piece: 1, seat: "south" });
});

test("a piece dropped beyond the edge lands on the edge", () => {
  assert.deepEqual(drop({ piece: 1 }, "table", { x: -30, y: 950.4 }), {
    action: "move",
    piece: 1,
    to: "table",
    x: 0,
    y: 900,
  });
});

test("a card stacks only when it is dropped squarely on another", () => {
  assert.equal(drop({ piece: 1 }, "table", { piece: 5, x: 910, y: 705 }).action, "stack");
  assert.equal(drop({ piece: 1 }, "table", { piece: 5, x: 950, y: 700 }).action, "move");
  assert.equal(drop({ piece: 5 }, "table", { piece: 5, x: 905, y: 700 }).action, "move");
});

test("a card dropped on another of the hand takes its place", () => {
  assert.deepEqual(drop({ piece: 1 }, "hand:north", { piece: 2 }).pieces, [2, 1]);
});

test("a card dropped back where it came from asks for nothing", () => {
  assert.equal(drop({ from: "draw" }, "draw"), undefined);
  assert.equal(drop({ piece: 1 }, "hand:north", { piece: 1 }), undefined);
});

test("a whole stack slides on the surface and is gathered into a pile", () => {
  assert.equal(drop({ stack: "stack:1" }, "table").action, "slide");
  assert.equal(drop({ stack: "stack:1" }, "stack:1").action, "slide");
  assert.equal(drop({ stack: "stack:1" }, "discard").action, "gather");
});

test("nothing is lifted by a spectator, from an empty pile or against the module's word", () => {
  assert.equal(liftable(table, { from: "draw" }).image, "blue.svg");
  assert.equal(liftable({ ...table, me: null }, { from: "draw" }), undefined);
  assert.equal(liftable(table, { from: "discard" }), undefined);
  assert.equal(liftable(table, { from: "sealed" }), undefined);
});

test("a card is followed from hand to pile although its handle changes", () => {
  const after = sampleTable({ pieces: { 9: { zone: "discard", z: 1, id: "ace" } } });
  delete after.view.pieces[1];
  const line = { say: "move", from: "hand:north", to: "discard", count: 1, cards: ["ace"] };

  const movements = movementsBetween(sampleTable(), after, [line]);

  assert.deepEqual(
    movements.map(({ from, to, look }) => [from.piece, to.piece, look.title]),
    [[1, 9, "Ace"]],
  );
});
