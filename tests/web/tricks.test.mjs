import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./support/load.mjs";
import { sampleTable } from "./support/table.mjs";

const { clicked, NOTHING, offers, pocketed, spritesOf, standingsOf, verdictOf } = await load(
  ...["picking", "pocket", "scene", "status"].map((file) => `state/${file}`),
);

const cardsIn = (zone, count) =>
  Object.fromEntries(Array.from({ length: count }, (_, z) => [10 + z, { zone, z, id: "queen" }]));

function assertCornersShow(sprites, count) {
  assert.equal(sprites.length, count);
  for (const [index, one] of sprites.entries())
    for (const other of sprites.slice(index + 1))
      assert.ok(Math.abs(one.x - other.x) >= 55 || Math.abs(one.y - other.y) >= 176);
}

test("on a phone, thirty played cards each show their corner, loose or in a row", () => {
  for (const zone of ["table", "market"])
    assertCornersShow(spritesOf(pocketed(sampleTable({ pieces: cardsIn(zone, 30) }), 680)), 30);
});

test("a high row takes a second line only when the first is full", () => {
  const lines = (count) => {
    const table = sampleTable({ pieces: cardsIn("market", count) });
    table.layout.zones.find(({ id }) => id === "market").height = 380;
    return new Set(spritesOf(table).map(({ y }) => y)).size;
  };
  assert.deepEqual([4, 5, 20].map(lines), [1, 2, 2]);
});

test("cards to pass are picked and unpicked in any order, and wait for their button", () => {
  const moves = ["ab", "ac", "bc"].map((name) => ({ name, clicks: [...name], any_order: true }));
  const after = (targets) =>
    [...targets].reduce(({ picking }, target) => clicked(moves, picking, [target]), {
      picking: NOTHING,
    });
  assert.deepEqual([...offers(moves, ["c"])], ["a", "b"]);
  assert.deepEqual(after("ca"), { picking: { clicks: ["c", "a"] } });
  assert.deepEqual(after("cab"), { picking: { clicks: ["c", "a"] } });
  assert.deepEqual(after("cacb"), { picking: { clicks: ["a", "b"] } });
});

test("a result names every winner, and lists the winner first even with the lowest score", () => {
  const ended = (result, me) => {
    const seats = {
      north: { taken: true, name: "Ann", score: 20 },
      south: { taken: true, score: 6 },
    };
    const table = sampleTable({ status: "over", result, seats }, me);
    table.layout.rules = { timing: "alternating" };
    return table;
  };
  const shared = { winner: "north", winners: ["north", "south"] };
  assert.equal(verdictOf(ended(shared, "south")), "You and Ann won!");
  assert.equal(verdictOf(ended(shared, null)), "Ann and South won.");
  const scores = (winner) => standingsOf(ended({ winner })).map(({ score }) => score);
  assert.deepEqual(scores("south"), [6, 20]);
  assert.deepEqual(scores(null), [20, 6]);
});
