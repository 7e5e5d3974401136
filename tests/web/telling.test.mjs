// What the page tells of undo, of bookkeeping and of a finished game.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./support/load.mjs";
import { sampleTable } from "./support/table.mjs";

const { condense, isAlert, sentence } = await load("state/log");
const { undoRequest } = await load("state/undone");
const { noticesOf } = await load("state/status");
const { hiddenThings, proposalText } = await load("state/company");
const { stepWithHands } = await load("state/history");

const told = (log, table = sampleTable()) =>
  condense(log).flatMap((line) => sentence(table, line) ?? []);

const draw = (seat) => ({ say: "draw", seat, from: "draw", to: `hand:${seat}`, count: 1 });
const command = { say: "command", seat: "north", text: "Sell" };
const play = { say: "move", from: "hand:north", to: "market", count: 1, cards: ["ace"] };
const special = { say: "special", seat: "north", from: "draw", cards: ["storm"], alert: true };

test("a request to undo names all that would go, but not chat or what has gone already", () => {
  const roll = { say: "roll", seat: "south", values: [4] };
  const secret = { ...roll, private: true };
  const log = [
    draw("south"),
    draw("north"),
    { say: "chat", seat: "south", text: "Hm" },
    { say: "shuffle", seat: "south", from: "draw" },
    { say: "undo", seat: "south", count: 1, values: [1] },
    roll,
    secret,
    { say: "propose", seat: "north", text: "undo", count: 3, values: [5] },
  ];
  const proposal = { what: "undo", by: "north", waiting: ["south"] };

  assert.deepEqual(undoRequest(log).lines, [draw("north"), roll, secret]);
  assert.equal(
    proposalText(sampleTable({ log, proposal }, "south"), proposal),
    "Ann asks to take back their last action and the 2 that followed it.",
  );
});

test("a special card's notice keeps what was shown with it, and goes with an undo", () => {
  const aside = { say: "text", text: "Here.", cards: ["king"], alert: true };
  const log = [special, aside, command, { ...aside, text: "Later." }];
  const undo = { say: "undo", seat: "north", count: 2, values: [4] };

  assert.deepEqual(noticesOf(sampleTable({ log }))[0].asides, [aside]);
  assert.deepEqual(noticesOf(sampleTable({ log: [...log, undo] })), []);
});

test("a refusal, and a card that comes to me or is taken from me, are alerts", () => {
  const lines = [
    { say: "pass", seat: "south", other: "north" },
    { say: "take", seat: "south", other: "north" },
    { say: "move", seat: "south", from: "market", to: "hand:north" },
  ];

  assert.ok([...lines, { say: "decline", seat: "south" }].every((line) => isAlert(line, "north")));
  assert.ok(!lines.some((line) => isAlert(line, "south") || isAlert(line, null)));
});

test("playing a card takes one line, from a command or from the card's own menu", () => {
  const said = { say: "track", track: "mood", values: [0, 1] };
  const expected = ["You chose “Sell” for Ace.", "The table changed “Mood” from Calm to Wild."];

  assert.deepEqual(told([command, play, said]), expected);
  assert.deepEqual(told([play, said, command]), expected);
});

test("the tidying at a turn's end takes one line, but a command's own moves stay", () => {
  const tidy = (from, count) => ({ say: "move", from, to: "discard", count });
  const moves = [tidy("market", 5), tidy("sealed", 2), { say: "turn", count: 4 }];

  assert.match(told([draw("south"), ...moves])[1], /^The table put away 7 (cards|pieces)\.$/);
  assert.equal(told([draw("south"), ...moves]).length, 3);
  assert.equal(told([command, ...moves]).length, 4);
});

test("a track whose label stays the same is not said to have changed", () => {
  const table = sampleTable();
  for (const space of table.layout.tracks.find(({ id }) => id === "mood").spaces) space.label = "2";
  const line = { say: "track", track: "mood", values: [0, 1] };

  assert.deepEqual(told([line], table), []);
  assert.deepEqual(told([{ ...line, seat: "north" }], table), [
    "You moved the marker of “Mood”, which stays at 2.",
  ]);
});

test("every card is offered only where this game has cards, and opens on full hands", () => {
  const bare = sampleTable();
  Object.assign(bare.view, { zones: {}, pieces: {} });
  assert.equal(hiddenThings(sampleTable()), "cards");
  assert.equal(hiddenThings(bare), undefined);

  const frame = (north, south) =>
    sampleTable({ zones: { "hand:north": { count: north }, "hand:south": { count: south } } });
  const reel = (...hands) => ({ from: 10, frames: hands.map((counts) => frame(...counts)) });
  assert.equal(stepWithHands(reel([2, 2], [0, 0], [2, 2], [1, 2], [1, 1], [0, 1])), 12);
  assert.equal(stepWithHands(reel([2, 2], [1, 2], [1, 1])), 12);
});

test("laying the table out is no tidying, and a resumed game tells nothing of its usual set-up", () => {
  const lay = { say: "move", from: "market", to: "discard", count: 1 };
  const [start, turn] = [{ say: "start" }, { say: "turn", count: 1 }];

  assert.deepEqual(told([start, lay, lay, turn]), told([start, turn]));
  assert.deepEqual(told([start, draw("south"), start, turn]), told([start, turn]));
});
