import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./support/load.mjs";
import { sampleTable } from "./support/table.mjs";

const page = await load(
  "state/asking",
  "state/status",
  "menus/asking",
  "menus/index",
  "menus/traits",
  "text/index",
);
const { answerEntry, entriesOf, menuFor, nextSteps, promptOf, questionOf, stageOf } = page;

const SIZE = { id: "size", type: "number", min: 1, max: 3 };
const WHERE = { id: "where", type: "region", options: [{ id: "bay", title: "Bay", x: 5, y: 5 }] };

const labels = (entries) => entries.map(({ label }) => label);
const askingOf = (offer) =>
  entriesOf([{ key: "raid", title: "Raid", pieces: [7], ...offer }])[0].hold.asking;

test("several answers are sent as one action, and confirmed last", () => {
  const asking = askingOf({ questions: [SIZE, WHERE], confirm: "Sure?" });
  const half = answerEntry(asking, 2);
  assert.equal(half.action, undefined);
  assert.equal(questionOf(half.hold.asking).id, "where");
  const { action, confirm } = answerEntry(half.hold.asking, "bay");
  const answers = { size: 2, where: "bay" };
  assert.deepEqual(action, { action: "use", key: "raid", piece: 7, answers });
  assert.equal(confirm, "Sure?");
});

test("a lone text goes as `answer`, to each piece of a selection", () => {
  const { action } = answerEntry(askingOf({ ask: "Name?", pieces: [7, 8] }), "Fox");
  const use = { action: "use", key: "raid", answer: "Fox" };
  assert.deepEqual(action.actions, [
    { ...use, piece: 7 },
    { ...use, piece: 8 },
  ]);
});

test("a question without candidates comes before the others", () => {
  for (const empty of [
    { id: "none", type: "piece", pieces: [] },
    { ...WHERE, id: "none", options: [] },
    { ...SIZE, id: "none", max: 0 },
  ]) {
    assert.equal(questionOf(askingOf({ questions: [SIZE, empty] })).id, "none");
  }
});

function phased(changes, me) {
  const table = sampleTable(changes, me);
  table.layout.turn.phases = [
    { id: "supply", title: "Supply", button: "Go on", ends: "together" },
    { id: "battle", title: "Battle", button: "Retire", ends: "in-order" },
    { id: "night", title: "Night", button: "Sleep", ends: "never" },
  ];
  table.layout.choices = [{ id: "bid", title: "Make your bid", type: "number" }];
  return table;
}

test("the prompt and the button follow the phase and the active seat", () => {
  for (const [phase, active, text, buttons] of [
    ["supply", null, "Make your moves, then press “Go on”.", ["Go on"]],
    ["supply", "south", "It is South's turn.", ["Go on"]],
    ["battle", "north", "Your turn. Play, then press “Retire”.", ["Retire"]],
    ["battle", "south", "It is South's turn.", []],
    ["battle", null, "Make your moves, then press “Retire”.", ["Retire"]],
    ["night", "north", "Your turn.", []],
  ]) {
    const table = phased({ phase, active });
    assert.deepEqual([promptOf(table).text, labels(nextSteps(table))], [text, buttons]);
  }
  assert.equal(stageOf(phased({ phase: "battle" })), "Turn 3 · Battle");
  assert.equal(stageOf(sampleTable()), undefined);
});

test("a secret choice tells each viewer what it waits for, and holds up the turn", () => {
  const open = { phase: "supply", choice: { id: "bid", seats: ["north", "south"] } };
  const asked = phased({ ...open, question: SIZE });
  assert.deepEqual(promptOf(asked), {
    text: "Make your bid. It stays secret for now: press “Choose…”.",
    urgent: true,
  });
  const [choose] = nextSteps(asked);
  assert.deepEqual(answerEntry(choose.hold.asking, 3).action, { action: "choose", answer: 3 });

  const seats = { north: { taken: true, name: "Ann", chosen: true } };
  const done = phased({ ...open, seats, question: { ...SIZE, answer: 0 } });
  assert.equal(promptOf(done).text, "You chose “0”. Waiting for South.");
  assert.deepEqual(labels(nextSteps(done)), ["Take back my choice", "Change…"]);

  const other = phased({ ...open, choice: { id: "bid", seats: ["north"] } }, "south");
  assert.equal(promptOf(other).text, "Waiting for Ann to choose in secret: Make your bid.");
  assert.equal(nextSteps(other)[0].disabled, true);

  assert.equal(page.stillAsked(phased({ phase: "supply" }), choose.hold.asking), undefined);
});

test("only a candidate can be chosen, and never freely in a game that has choices", () => {
  const choice = { id: "bid", seats: ["north"] };
  const table = phased({ choice, question: { id: "card", type: "piece", pieces: [2] } });
  const chooses = (piece) => JSON.stringify(menuFor(table, { piece })).includes('"choose"');
  assert.deepEqual([chooses(1), chooses(2)], [false, true]);
});

test("a command that asks is not sent before its questions are fetched", () => {
  const table = sampleTable({ commands: ["levy"] });
  table.layout.commands = [{ id: "levy", title: "Levy", on: "table", asks: true }];
  const [entry] = page.tableCommands(table);
  assert.deepEqual([entry.action, entry.asks], [undefined, { action: "command", command: "levy" }]);
});
