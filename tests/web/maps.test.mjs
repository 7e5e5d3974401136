import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./support/load.mjs";
import { sampleTable } from "./support/table.mjs";

const { needsTiles, tilesInSight, spelt, strokeOf, filed, found, merged, entriesOf, isTelltale } =
  await load("state/tiles", "state/shortcuts", "state/palette", "state/signals", "menus/traits");

const { firstMap, narrowed } = await load("state/maps");

const { turnButton } = await load("state/toolbars");

const tiles = { path: "t", size: 512, levels: 4, width: 2000, height: 1000 };
const board = { x: 1100, y: 500, width: 2000, height: 1000, tiles };

test("close up, only the tiles in sight are drawn, and the last is cut short", () => {
  assert.deepEqual(tilesInSight(board, { x: 2050, y: 950, width: 200, height: 200 }, 2), [
    { path: "t/0/3-1.webp", x: 1868, y: 756, width: 464, height: 488 },
  ]);
  assert.deepEqual(tilesInSight(board, { x: -500, y: 500, width: 200, height: 200 }, 2), []);
});

test("from afar, a level is taken that still has a pixel for each of the screen's", () => {
  const paths = (scale) => tilesInSight(board, board, scale).map(({ path }) => path);
  assert.deepEqual(paths(0.3), ["t/1/0-0.webp", "t/1/1-0.webp"]);
  assert.deepEqual(paths(0.01), ["t/3/0-0.webp"]);
});

test("no tiles are needed while the small picture, of 125 pixels, is sharp enough", () => {
  assert.deepEqual(
    [124, 126].map((pixels) => needsTiles(board, pixels / board.width)),
    [false, true],
  );
});

test("a module's shortcut is spelt like the stroke that it means", () => {
  const pairs = [
    ["ctrl+F", { key: "f", code: "KeyF", ctrlKey: true }],
    ["shift+alt+DELETE", { key: "Delete", code: "Delete", altKey: true, shiftKey: true }],
    ["alt+D", { key: "∂", code: "KeyD", altKey: true }],
    ["shift+1", { key: "!", code: "Digit1", shiftKey: true }],
    ["PAGE_UP", { key: "PageUp", code: "PageUp" }],
    ["ctrl+LEFT", { key: "ArrowLeft", code: "ArrowLeft", ctrlKey: true }],
  ];
  for (const [shortcut, stroke] of pairs) assert.equal(strokeOf(stroke), spelt(shortcut));
});

test("palettes are filed by their titles, and searched without regard to accents", () => {
  const catalogue = {
    pieces: { a: { title: "Légère" }, b: { title: "Hussars" } },
    palettes: [
      { title: "Blue/Foot", pieces: ["a"] },
      { title: "Blue/Horse", pieces: ["b"] },
    ],
  };
  assert.deepEqual(filed(catalogue).folders, [
    { title: "Foot", folders: [], pieces: ["a"] },
    { title: "Horse", folders: [], pieces: ["b"] },
  ]);
  assert.deepEqual(found(catalogue, "blue legere"), ["a"]);
});

test("an entry for several pieces goes only to those that can take it", () => {
  const offer = (piece, disabled) => ({ key: "hit", pieces: [piece], disabled });
  const [only, ...others] = merged([offer(1, true), offer(2), offer(3, true), offer(4)]);
  assert.deepEqual([only.pieces, only.disabled, others], [[2, 4], undefined, []]);
});

test("another side's button takes neither the name nor the shortcut of one's own", () => {
  const offer = (key, title, disabled) => ({ key, title, shortcut: "F2", disabled, pieces: [] });
  const entries = entriesOf([
    offer("a", "Sort", true),
    offer("b", "Spy", true),
    offer("c", "Sort"),
  ]);
  assert.deepEqual(
    entries.map(({ label, key, action }) => [label, key, action.key]),
    [
      ["Spy", undefined, "b"],
      ["Sort", "F2", "c"],
    ],
  );
});

test("a pointer is not told over a private map, nor anywhere while its seat cloaks a piece", () => {
  const map = (x, seats) => ({ map: true, x, y: 50, width: 100, height: 100, seats });
  const layout = { zones: [map(50), map(250, ["a"])] };
  const at = (x, piece) => isTelltale({ layout, view: { pieces: { 1: piece } } }, { x, y: 50 });
  assert.deepEqual([at(50, {}), at(250, {}), at(50, { cloaked: true })], [false, true, true]);
});

test("a table opens on its largest public map, and on a strip only if no other is open", () => {
  const map = (id, width, height, seats) => ({ id, map: true, width, height, seats });
  const first = (...zones) => firstMap({ layout: { zones }, me: "a" }).id;
  const [strip, own] = [map("strip", 9000, 200), map("own", 3000, 3000, ["a"])];
  assert.equal(first(strip, own, map("small", 400, 300), map("main", 800, 600)), "main");
  assert.equal(first(strip, own), "own");
  assert.equal(first(map("theirs", 800, 600, ["b"]), strip), "strip");
});

test("a map that a button opens is an aside, unless it is far larger", () => {
  const toolbars = [{ buttons: [{ kind: "menu", buttons: [{ kind: "map", target: "aid" }] }] }];
  const main = { id: "main", map: true, width: 1000, height: 1000 };
  const first = (height) =>
    firstMap({ layout: { zones: [{ ...main, id: "aid", height }, main], toolbars }, me: "a" }).id;
  assert.deepEqual([first(2000), first(9000)], ["main", "aid"]);
});

test("a map is fitted by its boards, and not by the room kept for others", async () => {
  const { extentOf } = await load("state/scene");
  const map = { id: "war", kind: "area", map: true, x: 2000, y: 2000, width: 4000, height: 4000 };
  const near = { x: 500, y: 300, width: 1000, height: 600 };
  const table = sampleTable({ pieces: {} });
  table.layout = { ...table.layout, zones: [map], boards: [near, { ...near, x: 9000 }] };
  assert.deepEqual(extentOf(table, map), near);
});

test("a map's own window leaves out the piles that lie off it", () => {
  const table = sampleTable();
  const map = { id: "land", map: true, x: 500, y: 200, width: 400, height: 100 };
  const zones = table.layout.zones.map((zone) => ({ ...zone, off_map: zone.id === "sealed" }));
  const shown = narrowed({ ...table, layout: { ...table.layout, zones } }, map).layout.zones;
  assert.deepEqual(
    ["discard", "sealed"].map((id) => shown.some((zone) => zone.id === id)),
    [true, false],
  );
});

test("a map's button that ends the turn stands in place of End turn", () => {
  const table = sampleTable();
  const ending = { kind: "key", target: "done", ends_turn: true };
  const toolbars = [
    { buttons: [{ kind: "key", target: "roll" }] },
    { zone: "m", buttons: [ending] },
  ];
  const layout = { ...table.layout, toolbars, turn: { ends: "never" } };
  assert.equal(turnButton({ ...table, layout }), ending);
});
