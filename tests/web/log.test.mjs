import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "./support/load.mjs";
import { sampleTable } from "./support/table.mjs";

const { condense, sentence } = await load("state/log");

const draw = { say: "draw", seat: "north", from: "draw", to: "hand:north", count: 1 };

test("a draw names the card only to whoever saw it", () => {
  assert.equal(sentence(sampleTable(), { ...draw, cards: ["ace"] }), "You drew Ace from “Deck”.");
  assert.equal(sentence(sampleTable({}, "south"), draw), "Ann drew a card from “Deck”.");
});

test("a track is told by the names of its spaces", () => {
  const line = { say: "track", seat: "south", track: "mood", values: [0, 1] };

  assert.equal(sentence(sampleTable(), line), "South changed “Mood” from Calm to Wild.");
});

test("every verb of the protocol has a sentence, with no id in it", () => {
  const protocol = readFileSync(new URL("../../docs/protocol.md", import.meta.url), "utf8");
  const cells = protocol.split("| `say` |")[1].match(/^\| `.*? \|/gm);
  const verbs = cells.join().match(/[a-z-]+/g);
  const line = { ...draw, other: "south", from: "stack:7", track: "mood", values: [0, 1] };
  assert.ok(verbs.includes("put-back"));

  for (const say of verbs) {
    const text = sentence(sampleTable({}, null), { ...line, say, cards: ["ace"], text: "up" });
    assert.ok(text, say);
    assert.doesNotMatch(text, /undefined|north|south|stack:|\bace\b/, say);
  }
});

test("a verb from a later version is passed over", () => {
  assert.equal(sentence(sampleTable(), { say: "juggle" }), undefined);
  assert.equal(sentence(sampleTable(), { say: "constructor" }), undefined);
});

test("a deal of one card at a time takes one line a seat, and never joins across news", () => {
  const deal = (seat, cards) => ({ ...draw, say: "deal", seat, to: `hand:${seat}`, cards });
  const special = { say: "special", cards: ["storm"] };
  const log = [deal("north", ["ace"]), deal("south"), deal("north", ["king"]), deal("south")];

  assert.deepEqual(condense([...log, special, deal("south")]), [
    { ...deal("north", ["ace", "king"]), count: 2 },
    { ...deal("south"), count: 2 },
    special,
    deal("south"),
  ]);
});

test("a command of one step is told as that step, and a longer one keeps its title", () => {
  const command = { say: "command", seat: "south", text: "Sell" };
  const step = { say: "move", from: "market", to: "discard", count: 1 };

  assert.deepEqual(condense([command, step]), [{ ...step, seat: "south" }]);
  assert.deepEqual(condense([command, step, step]), [command, { ...step, times: 2 }]);
});

test("repeats of a line are folded, but not across another line or another seat", () => {
  const said = (seat) => ({ say: "track", seat, track: "mood", values: [0, 1] });
  const log = ["south", "south", "south", "north", "south"].map(said);

  assert.deepEqual(
    condense(log).map((line) => sentence(sampleTable(), line)),
    [
      "South changed “Mood” from Calm to Wild. × 3",
      "You changed “Mood” from Calm to Wild.",
      "South changed “Mood” from Calm to Wild.",
    ],
  );
});

test("a report that is repeated at several spots is folded, and points at the last", () => {
  const log = [1, 2, 3].map((x) => ({ say: "text", text: "Tile drawn", at: { x, y: 0 } }));

  assert.deepEqual(condense(log), [{ ...log[2], times: 3 }]);
});
