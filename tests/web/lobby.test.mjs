import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./support/load.mjs";

const { formatAddress, parseAddress, playerCounts, settings, gamesFor } = await load(
  "state/address",
  "state/options",
  "state/search",
);

const game = {
  seats: ["a", "b", "c", "d"],
  options: [
    { id: "fog", default: "dummy", values: [{ id: "dummy" }, { id: "remove" }] },
    { id: "remove", default: 18, min: 1, max: 99, shown_if: { option: "fog", values: ["remove"] } },
  ],
};

test("an option is sent only while it matters", () => {
  assert.deepEqual(settings(game, { remove: 500 }), { fog: "dummy" });
  assert.deepEqual(settings(game, { fog: "remove" }), { fog: "remove", remove: 18 });
});

test("the number of players is the option's range, or else the number of seats", () => {
  assert.deepEqual(playerCounts(game), [4]);
  assert.deepEqual(playerCounts({ ...game, options: [{ id: "players", min: 2, max: 3 }] }), [2, 3]);
});

test("an invitation travels in the fragment, as the protocol writes it", () => {
  const address = { table: "x1", seat: "us", invite: "a-b" };

  assert.equal(formatAddress(address), "/t/x1#seat=us&invite=a-b");
  assert.deepEqual(parseAddress("/t/x1", "#seat=us&invite=a-b"), address);
  assert.deepEqual(parseAddress("/", "#invite=a-b"), {});
});

test("the lobby leads with maps, and is narrowed by words, kind, players and company", () => {
  const of = (title, kind, more) => ({
    id: title,
    title,
    kind,
    seats: ["a", "b"],
    options: [],
    timing: "alternating",
    ...more,
  });
  const twoOrFour = [{ id: "players", values: [{ id: 2 }, { id: 4 }] }];
  const games = [
    of("Pieces", "free"),
    of("Patience", "cards", { seats: ["a"] }),
    of("Caffè", "cards", { options: twoOrFour, has_bot: true }),
    of("War", "map", { description: "Hexes and counters" }),
  ];
  const modules = [{ title: "Box", system: { title: "Box" }, games }];
  const found = (wish) => gamesFor(modules, { words: "", ...wish }).map((box) => box.game.title);

  assert.deepEqual(found({}), ["War", "Caffè", "Patience"]);
  assert.deepEqual(found({ words: " COUNTERS hex" }), ["War"]);
  assert.deepEqual(found({ words: "caffe" }), ["Caffè"]);
  assert.deepEqual([found({ words: "pie" }), found({ kind: "free" })], [["Pieces"], ["Pieces"]]);
  assert.deepEqual([found({ players: 3 }), found({ players: 4 })], [[], ["Caffè"]]);
  assert.deepEqual(found({ company: "alone" }), ["Caffè", "Patience"]);
  assert.deepEqual(found({ company: "together", kind: "cards" }), ["Caffè"]);
});
