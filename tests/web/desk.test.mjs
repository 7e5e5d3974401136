import assert from "node:assert/strict";
import { test } from "node:test";
import { boardTable, on } from "./support/board.mjs";
import { load } from "./support/load.mjs";
import { sampleTable } from "./support/table.mjs";

const page = await load(
  ...[
    "selection",
    "nudge",
    "neighbours",
    "sketch",
    "signals",
    "effects",
    "picking",
    "pocket",
    "scene",
    "log",
  ].map((file) => `state/${file}`),
  "menus/desk",
  "text/index",
);

const loose = (id, x, y, more) => ({ zone: "table", z: x, id, x, y, ...more });
const strewn = () =>
  sampleTable({ pieces: { 5: loose("ace", 900, 700), 6: loose("die", 1100, 750) } });

test("a group keeps its pattern on the felt, and goes whole into a pile", () => {
  const move = (piece, more) => ({ action: "move", piece, ...more });
  assert.deepEqual(page.groupDrop(strewn(), [5, 6], 6, { zone: "table", x: 500, y: 650 }).actions, [
    move(5, { to: "table", x: 300, y: 600 }),
    move(6, { to: "table", x: 500, y: 650 }),
  ]);
  assert.deepEqual(page.groupDrop(strewn(), [1, 5], 5, { zone: "discard", x: 0, y: 0 }).actions, [
    move(1, { to: "discard" }),
    move(5, { to: "discard" }),
  ]);
});

test("a box takes the pieces whose centres it holds; a selection drops what has gone", () => {
  assert.deepEqual(page.boxed(strewn(), { x: 950, y: 700, width: 290, height: 200 }), [5]);
  assert.deepEqual(page.selectable(strewn(), [6, 99, 5, 6]), [5, 6]);
  assert.deepEqual(page.selectable({ ...strewn(), me: null }, [5]), []);
});

test("a group's menu turns over its cards and rolls its dice", () => {
  const { entries } = page.fullMenu(strewn(), { pieces: [5, 6] }, [5, 6]);
  const action = (label) => entries.find((entry) => entry.label === label).action;
  assert.deepEqual(action("Turn over"), { action: "flip", piece: 5 });
  assert.deepEqual(action("Roll"), { action: "roll", pieces: [6] });
});

test("a stack at the edge fans out on the table, with its bottom card first", () => {
  const table = sampleTable({
    zones: { "stack:1": { count: 2, x: 1490, y: 700, face: "up" } },
    pieces: { 7: { zone: "stack:1", z: 2, id: "king" }, 8: { zone: "stack:1", z: 1, id: "ace" } },
  });
  const stack = { id: "stack:1", kind: "pile", face: "up", x: 1490, y: 700 };
  const [bottom, top] = page.fannedOut(table, stack).actions;
  assert.deepEqual([bottom.piece, top.piece], [8, 7]);
  assert.ok(bottom.x < top.x && top.x + 126 / 2 <= 1500);
});

test("a push goes to the next cell as the seat sees it, and stops at the edge", () => {
  const UP = { x: 0, y: -1 };
  const pushed = (cell, me) =>
    page.nudged(boardTable({ me, pieces: { 9: on(cell) } }), { piece: 9 }, [], UP)?.y;
  assert.equal(pushed("b2", "north"), 100);
  assert.equal(pushed("b2", "south"), 300);
  assert.equal(pushed("b3", "north"), undefined);
});

test("an arrow key prefers its own row to something nearer but aslant", () => {
  const points = [
    { x: -10, y: 0 },
    { x: 40, y: 40 },
    { x: 100, y: 0 },
  ];
  assert.equal(page.neighbour(points, { x: 0, y: 0 }, { x: 1, y: 0 }), 2);
  assert.equal(page.neighbour(points, { x: 0, y: 0 }, { x: 0, y: -1 }), -1);
});

test("a long stroke is thinned to 100 points and keeps its ends and its corner", () => {
  const stroke = Array.from({ length: 401 }, (_, i) => ({
    x: Math.min(i, 233),
    y: Math.max(0, i - 233),
  }));
  const line = page.pointsOf({ points: page.thinned(stroke) });
  assert.equal(line.length, 100);
  assert.deepEqual([line[0], line.at(-1)], [stroke[0], stroke.at(-1)]);
  assert.ok(line.some(({ x, y }) => x === 233 && y === 0));
  assert.ok(page.passesNear(line, { x: 100, y: 4 }, 5));
  assert.ok(!page.passesNear(line, { x: 100, y: 6 }, 5));
});

test("another seat's drag ends when its piece comes down, and its cursor when it leaves", () => {
  const drag = { seat: "south", kind: "drag", x: 1, y: 2, x2: 3, y2: 4, pieces: [5] };
  const dragging = page.heard({}, drag);
  const resting = { south: { cursor: { x: 1, y: 2 } } };
  assert.deepEqual(
    page.settled(dragging, (piece) => piece === 6),
    dragging,
  );
  assert.deepEqual(
    page.settled(dragging, (piece) => piece === 5),
    resting,
  );
  assert.deepEqual(page.heard(dragging, { seat: "south", kind: "rest" }), resting);
  assert.deepEqual(page.heard(dragging, { seat: "south", kind: "away" }), {});
});

test("a card flips and turns the short way, and a deal of many cards sounds once", () => {
  const before = strewn();
  const pieces = { ...before.view.pieces, 5: loose("ace", 900, 700, { down: true, angle: 270 }) };
  const after = { ...before, view: { ...before.view, pieces } };
  assert.deepEqual(page.flippedPieces(before, after), [5]);
  assert.deepEqual(page.rotatedPieces(before, after), [{ handle: 5, degrees: -90 }]);
  assert.deepEqual(page.noisesOf(before, after, [{ say: "deal" }, { say: "deal" }]), ["card"]);
});

test("a point on a pile stays on that pile when a phone packs the table", () => {
  const table = sampleTable();
  const packed = page.pocketed(table, 680);
  const { x, y } = packed.layout.zones.find(({ id }) => id === "discard");
  assert.deepEqual(page.carriedOver(table, packed, { x: 410, y: 220 }), { x: x + 10, y: y + 20 });
});

test("a marked run is played from either end, and no other move backwards", () => {
  const run = { name: "a1-a3", clicks: ["g/a1", "g/a3"], marks: ["g/a1", "g/a2", "g/a3"] };
  const capture = { name: "b1xb3", clicks: ["g/b1", "g/b3"], marks: ["g/b3"] };
  const moves = page.fromEitherEnd([run, capture]);
  assert.deepEqual([...page.offers(moves, [])].sort(), ["g/a1", "g/a3", "g/b1"]);
  assert.equal(page.clicked(moves, { clicks: ["g/a3"] }, ["g/a1"]).action.move, "a1-a3");
});

test("heaps of many copies stay within a narrow row", () => {
  const kinds = ["ace", "coin", "die", "king"];
  const copies = Array.from({ length: 80 }, (_, z) => [
    10 + z,
    { zone: "market", z, id: kinds[z % 4] },
  ]);
  const table = sampleTable({ pieces: Object.fromEntries(copies) });
  Object.assign(table.layout.zones[3], { grouped: true, width: 140 });
  for (const { x, look } of page.spritesOf(table))
    assert.ok(Math.abs(x - 750) + look.width / 2 <= 70);
});

test("something unseen is a card only where it cannot be a coin", () => {
  const laid = { say: "move", seat: "south", from: "hand:south", to: "table", count: 1 };
  assert.match(page.sentence(sampleTable(), laid), / a card /);
  assert.match(page.sentence(boardTable(), laid), / a piece /);
});

test("the first language that has a catalogue is spoken, with its own grammar", (t) => {
  t.after(() => page.speak("en"));
  assert.equal(page.languageFor(["de-DE", "IT-ch", "en"]), "it");
  assert.equal(page.languageFor(["constructor"]), "en");
  page.speak("it");
  const taken = { say: "move", seat: "north", from: "table", to: "hand:north", count: 2 };
  assert.equal(page.sentence(sampleTable(), taken), "Hai preso 2 carte dal tavolo.");
  assert.equal(page.sentence(sampleTable({}, "south"), taken), "Ann ha preso 2 carte dal tavolo.");
});
