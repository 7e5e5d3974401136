import assert from "node:assert/strict";
import { test } from "node:test";
import { boardTable, on } from "./support/board.mjs";
import { load } from "./support/load.mjs";

const { spritesOf } = await load("state/scene");

/** The number that each piece shows, lowest first, when these lie in one cell. */
function numbers(ids, settings) {
  const pieces = Object.fromEntries(ids.map((id, z) => [10 + z, on("b2", { id, z })]));
  const table = boardTable({ ...settings, pieces });
  table.catalogue.pieces.tile = { ...table.catalogue.pieces.coin, width: 100, height: 100 };
  return spritesOf(table).map(({ group }) => group);
}

test("pieces in one cell are a heap, unless the game has rules", () => {
  assert.deepEqual(numbers(["coin", "penny"]), [undefined, 2]);
  assert.deepEqual(numbers(["coin", "penny"], { timing: "alternating" }), [undefined, undefined]);
});

test("a tile that fills the cell, and pyramids that nest, stay out of its heap", () => {
  assert.deepEqual(numbers(["tile", "coin", "coin"]), [undefined, undefined, 2]);
  assert.deepEqual(numbers(["small", "large"]), [undefined, undefined]);
});
