import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./support/load.mjs";
import { sampleTable } from "./support/table.mjs";

const { pocketed, pocketWidth, suitsPocket } = await load("state/pocket");
const { confined, fan, framing, freeSpot, homeCamera, spritesOf, zoomed } = await load(
  "state/camera",
  "state/fan",
  "state/scene",
);

const inMarket = (ids) =>
  Object.fromEntries(ids.map((id, z) => [10 + z, { zone: "market", z, id }]));

test("a choice opens beside its cell, on the side where it hides nothing", async () => {
  const { beside } = await load("state/beside");
  const cell = (x, y) => ({ x, y, width: 100, height: 100 });
  const open = (...sights) => {
    const { x, y } = beside(
      cell(500, 500),
      { width: 200, height: 80 },
      { width: 1000, height: 1000 },
      sights,
    );
    return [x, y];
  };
  assert.deepEqual(open(), [500, 598]);
  assert.deepEqual(open(cell(500, 600), cell(500, 400), cell(600, 500)), [342, 500]);
});

test("framing centres a box and makes it as large as fits", () => {
  const box = { x: 750, y: 450, width: 1500, height: 900 };

  assert.deepEqual(framing(box, { width: 750, height: 650 }), { scale: 0.5, x: 0, y: 100 });
});

test("zooming keeps the point under the pointer where it is", () => {
  // The table's point (200, 100) is at (110, 70) before and after.
  const camera = zoomed({ scale: 0.5, x: 10, y: 20 }, { x: 110, y: 70 }, 2);

  assert.deepEqual(camera, { scale: 1, x: -90, y: -30 });
});

test("the table cannot be panned out of the window", () => {
  const far = { scale: 1, x: 9000, y: -9000 };

  assert.deepEqual(confined(far, { width: 1500, height: 900 }, { width: 400, height: 600 }), {
    scale: 1,
    x: 200,
    y: -600,
  });
});

test("on a phone, every card of a hand of any size shows 44 px and stays in view", () => {
  const card = { width: 72, height: 100 };
  for (let count = 1; count <= 54; count++) {
    const { places, height } = fan(count, card, 374);
    assert.equal(places.length, count);
    places.forEach(({ x, y }, index) => {
      const next = places[index + 1];
      assert.ok(
        x > -0.01 && x + card.width < 374.01 && y + card.height <= height,
        `${count} cards`,
      );
      assert.ok(!next || next.x - x >= 44 || next.y - y >= 44, `${count} cards`);
    });
  }
});

test("a row keeps its order and its bounds however full it is", () => {
  for (const count of [1, 4, 5, 30]) {
    const table = sampleTable({ pieces: inMarket(Array(count).fill("ace")) });
    const xs = spritesOf(table).map(({ x }) => x);

    assert.equal(new Set(xs).size, count);
    assert.deepEqual(
      xs,
      [...xs].sort((a, b) => a - b),
    );
    assert.ok(xs[0] - 63 >= 450 && xs.at(-1) + 63 <= 1050);
  }
});

test("a grouped row lays equal cards together and counts them", () => {
  const table = sampleTable({ pieces: inMarket(["ace", "king", "ace"]) });
  table.layout.zones.find(({ id }) => id === "market").grouped = true;

  assert.deepEqual(
    spritesOf(table).map(({ piece, group }) => [piece.id, group]),
    [
      ["ace", undefined],
      ["ace", 2],
      ["king", undefined],
    ],
  );
});

test("cards laid on the table from a menu cover neither each other nor a row", () => {
  const pieces = {};
  for (let handle = 10; handle < 16; handle++) {
    const spot = freeSpot(sampleTable({ pieces }), "table");
    for (const { x, y } of Object.values(pieces)) {
      assert.ok(Math.abs(x - spot.x) >= 126 || Math.abs(y - spot.y) >= 176);
    }
    assert.ok(Math.abs(750 - spot.x) >= 363 || Math.abs(450 - spot.y) >= 176);
    pieces[handle] = { zone: "table", z: handle, id: "ace", ...spot };
  }
});

test("packed for a phone, nothing overlaps, nothing is lost and the cards are a finger wide", () => {
  const phone = { width: 390, height: 420 };
  const table = sampleTable({
    zones: { "stack:1": { count: 2, back: "blue", x: 1400, y: 800, face: "down" } },
    pieces: { 5: { zone: "table", z: 1, id: "queen", x: 1400, y: 100 } },
  });
  assert.equal(suitsPocket(table, phone), true);

  const packed = pocketed(table, pocketWidth(table, phone));
  const card = { width: 126, height: 176 };
  const boxes = [
    ...packed.layout.zones.filter(({ kind }) => kind !== "hand"),
    { ...card, ...packed.view.zones["stack:1"] },
    { ...card, ...packed.view.pieces[5] },
  ];

  assert.ok(homeCamera(packed, phone).scale * card.width >= 44);
  for (const [index, a] of boxes.entries()) {
    assert.ok(a.x >= a.width / 2 && a.x + a.width / 2 <= packed.layout.width);
    for (const b of boxes.slice(index + 1)) {
      const apart = (axis, size) => Math.abs(a[axis] - b[axis]) >= (a[size] + b[size]) / 2;
      assert.ok(apart("x", "width") || apart("y", "height"));
    }
  }
});

test("packing leaves out a mat that lies under the piles, but never a board that stands alone", () => {
  const table = sampleTable();
  const packs = (board) =>
    suitsPocket(
      { ...table, layout: { ...table.layout, boards: [board] } },
      { width: 390, height: 420 },
    );
  assert.equal(packs({ x: 0, y: 0, width: 9000, height: 9000 }), true);
  assert.equal(packs({ x: 5000, y: 5000, width: 400, height: 400 }), false);
});

test("a table is not packed on a wide screen, or when a token lies somewhere on it", () => {
  const pieces = { 5: { zone: "table", z: 1, id: "coin", x: 1400, y: 100 } };

  assert.equal(suitsPocket(sampleTable(), { width: 1100, height: 700 }), false);
  assert.equal(suitsPocket(sampleTable({ pieces }), { width: 390, height: 420 }), false);
});
