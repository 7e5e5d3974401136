import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./support/load.mjs";
import { sampleTable } from "./support/table.mjs";

const { noticesOf, progressOf, promptOf } = await load("state/status");

const ending = (deck) => sampleTable({ zones: { draw: { count: 9, ...deck } } });

test("the prompt is urgent for the seat that the others wait for, and for nobody else", () => {
  const seats = { north: { taken: true, name: "Ann", votes: ["end-turn"] } };

  assert.deepEqual(promptOf(sampleTable({ seats })), { text: "Waiting for South.", urgent: false });
  assert.match(promptOf(sampleTable({ seats }, "south")).text, /^Ann is done/);
  assert.equal(promptOf(sampleTable({ seats }, "south")).urgent, true);
  assert.equal(promptOf(sampleTable({ seats }, null)).urgent, false);
});

test("where turns go in order, the prompt names whose turn it is", () => {
  const prompt = (me) => {
    const table = sampleTable({ active: "north" }, me);
    table.layout.turn.ends = "in-order";
    return promptOf(table).text;
  };

  assert.match(prompt("north"), /^Your turn/);
  assert.match(prompt("south"), /Ann's turn/);
  assert.match(prompt(null), /Ann's turn/);
});

test("a secret choice waits only for seats that hold cards and have not chosen", () => {
  const seats = { north: { taken: true, chosen: true } };

  assert.match(promptOf(sampleTable({ seats })).text, /Waiting for South to choose/);
  assert.equal(promptOf(sampleTable({ seats }, "south")).urgent, true);
});

test("progress gives the turn and the deck", () => {
  assert.deepEqual(progressOf(ending({ pass: 2 })), ["Turn 3", "Deck 2 of 2"]);
});

test("there is no notice while the special card lurks", () => {
  assert.deepEqual(noticesOf(sampleTable()), []);
});

test("the card that fixed the deck's end is announced even when the log has forgotten it", () => {
  assert.deepEqual(noticesOf(ending({ pass: 1, last_turn: 4 })), [
    {
      card: "storm",
      headline: "Storm has come up!",
      detail: "Turn 4 will be the last of deck 1.",
      final: false,
    },
  ]);
});

test("where the module counts the turns, the notice names the deck and no number", () => {
  const detail = (last_turn) => {
    const table = ending({ pass: 1, last_turn });
    table.layout.turn.ends = "never";
    return noticesOf(table)[0].detail;
  };

  assert.match(detail(4), /^The next turn is the last with “Deck”/);
  assert.match(detail(3), /^This turn is the last with “Deck”/);
});

test("the last turn of the last deck is the last of the game", () => {
  const [notice] = noticesOf(ending({ pass: 2, last_turn: 3 }));

  assert.deepEqual([notice.detail, notice.final], ["This is the last turn of the game.", true]);
});

test("a pile that may not last the next deal says so", () => {
  const [notice] = noticesOf(ending({ pass: 2, short: true }));

  assert.match(`${notice.headline} ${notice.detail}`, /may not last another deal: .* of the game/);
  assert.equal(notice.final, true);
});

test("a special card that ends nothing is news for its turn and the next", () => {
  const special = { say: "special", from: "draw", cards: ["storm"], alert: true };
  const turn = { say: "turn" };
  const renewal = { say: "next-deck", from: "draw", count: 2 };
  const shown = (...log) => noticesOf(sampleTable({ log })).length;

  assert.deepEqual([shown(special), shown(special, turn), shown(special, turn, turn)], [1, 1, 0]);
  assert.deepEqual([shown(special, renewal), shown(special, renewal, turn)], [1, 0]);
});
