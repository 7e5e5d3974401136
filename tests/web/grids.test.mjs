import assert from "node:assert/strict";
import { test } from "node:test";
import { boardTable, on } from "./support/board.mjs";
import { load } from "./support/load.mjs";
import { sampleTable } from "./support/table.mjs";

const page = await load(
  "menus/index",
  ...["camera", "drop", "grid", "looks", "pocket", "scene", "spins", "targets"].map(
    (file) => `state/${file}`,
  ),
);
const WINDOW = { width: 390, height: 600 };

const sprite = (table, handle) =>
  page.spritesOf(table).find(({ piece }) => piece.handle === handle);
const entries = (table, piece) => page.menuFor(table, { piece }).entries;

test("a point lies on the nearest cell, or beside the board on none", () => {
  assert.deepEqual(page.cellsAt(boardTable(), { x: 949, y: 251 }), ["board/a1"]);
  assert.deepEqual(page.cellsAt(boardTable(), { x: 1200, y: 200 }), []);
});

test("a plane has a cell everywhere, with rows that count upwards", () => {
  const table = boardTable({ shape: "plane" });
  assert.deepEqual(page.cellsAt(table, { x: -2030, y: -110 }), ["board/-30,3"]);
  assert.deepEqual(page.squareOf(table, "board/-30,3").cell, { id: "-30,3", x: -2000, y: -100 });
});

test("the camera follows a plane off the table, and may be left there", () => {
  const far = { zone: "board", z: 1, id: "coin", cell: "12,0", x: 2200, y: 200 };
  const table = boardTable({ shape: "plane", pieces: { 5: far } });
  const { x, scale } = page.homeCamera(table, WINDOW);
  assert.ok(x + 2350 * scale <= WINDOW.width, "the next cell to the right is in view");
  const above = { scale: 1, x: WINDOW.width / 2 - 2200, y: 0 };
  assert.deepEqual(page.confined(above, page.reachOf(table), WINDOW), above);
});

test("a flipped seat sees the board turned round, and all else as it lies", () => {
  const pieces = { 5: on("a1"), 6: { zone: "table", z: 1, id: "coin", x: 50, y: 60 } };
  const seen = (me, handle) => {
    const { x, y } = sprite(boardTable({ me, pieces }), handle);
    return [x, y];
  };
  assert.deepEqual(
    [seen("north", 5), seen("south", 5), seen("south", 6)],
    [
      [900, 300],
      [1100, 100],
      [50, 60],
    ],
  );
});

test("a phone never packs a table that has a board, or pieces to build one", () => {
  const { layout, catalogue } = boardTable();
  const packs = (parts) => page.suitsPocket({ ...sampleTable(), ...parts }, WINDOW);
  assert.deepEqual([{}, { layout }, { catalogue }].map(packs), [true, false, false]);
});

test("by hand, a piece dropped on a grid goes to it, and under rules nothing is lifted", () => {
  const pieces = { 5: on("a1") };
  const drop = (x) =>
    page.dropAction(boardTable({ pieces }), { piece: 5 }, { zone: "table", x, y: 210 });
  assert.deepEqual(drop(1010), { action: "move", piece: 5, to: "board", x: 1010, y: 210 });
  assert.equal(drop(1300).to, "table");
  const refereed = boardTable({ pieces, timing: "alternating" });
  assert.equal(page.liftable(refereed, { piece: 5 }), undefined);
  assert.deepEqual(entries(refereed, 5), []);
});

test("a rotor is turned from its menu, and is never lifted", () => {
  const table = boardTable({ shape: "rotors", pieces: { 5: on("a") } });
  assert.equal(page.liftable(table, { piece: 5 }), undefined);
  assert.deepEqual(entries(table, 5)[1].action, {
    action: "spin",
    zone: "board",
    cell: "a",
    clicks: -1,
  });
});

test("a rotor carries its own pieces, the short way unless the log knows better", () => {
  const turned = (angle, cell) =>
    boardTable({
      shape: "rotors",
      pieces: { 5: on("a", { angle }), 6: on(cell), 7: on("b-n"), 8: on("b") },
    });
  const [before, after] = [turned(0, "ab"), turned(270, "a-n")];
  assert.deepEqual(page.spinsBetween(before, after, []), [
    { pivot: { x: 900, y: 200 }, degrees: -90, pieces: [5, 6] },
  ]);
  const line = { say: "spin", from: "board", text: "a", count: 3 };
  assert.equal(page.spinsBetween(before, after, [line])[0].degrees, 270);
});

test("pyramids stack exactly, show what they nest, and lie down from their menu", () => {
  const at = (id, z, x) => ({ zone: "table", id, z, x, y: 700 });
  const table = boardTable({
    pieces: { 5: at("small", 1, 300), 6: at("large", 2, 300), 7: at("small", 3, 500) },
  });
  const { x, y } = page.dropAction(
    table,
    { piece: 7 },
    { zone: "table", piece: 6, x: 310, y: 690 },
  );
  assert.deepEqual([x, y], [300, 700]);
  assert.deepEqual(
    [5, 6].map((handle) => sprite(table, handle).covers),
    [undefined, true],
  );
  assert.equal(entries(table, 7)[0].label, "Turn to “Lying”");
});

test("a coin shows its other side only to a viewer who knows it", () => {
  const coin = { zone: "table", z: 1, down: true, back: "heads" };
  const look = (more) => page.lyingLook(boardTable(), { ...coin, ...more });
  assert.deepEqual([look().kind, look().image, look().under], ["token", "heads.svg", undefined]);
  const known = look({ id: "penny", side: 1 });
  assert.deepEqual([known.image, known.under], ["b.svg", "a.svg"]);
});

test("a stretched hexagon has its own outline, and is found out to its corners", () => {
  const cells = [
    { id: "0101", x: 0, y: 0 },
    { id: "0201", x: 120, y: 50 },
  ];
  const flat = { shape: "hex-flat", cell: 100, across: 120, cells };
  assert.equal(page.cellPath(flat, [cells[0]]), "M40,-50 80,0 40,50 -40,50 -80,0 -40,-50z");
  const pointed = { shape: "hex-pointed", cell: 100, down: 90 };
  assert.equal(page.cellPath(pointed, [cells[0]]), "M0,-60 50,-30 50,30 0,60 -50,30 -50,-30z");
  const found = [-78, 60, 198, 205].map((x) => page.cellAt(flat, { x, y: 40 })?.id);
  assert.deepEqual(found, ["0101", "0201", "0201", undefined]);
});
