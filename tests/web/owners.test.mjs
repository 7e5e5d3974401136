import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./support/load.mjs";
import { sampleTable } from "./support/table.mjs";

const page = await load(
  "state/drop",
  "state/log",
  "state/looks",
  "state/signals",
  "menus/index",
  "text/index",
);
const { dropAction, isTelltale, liftable, lyingLook, menuFor, sentence, speak } = page;

const LYING = { zone: "table", z: 1, x: 300, y: 700 };

test("the owner of a face-down piece sees its face, and nobody else handles it", () => {
  const block = { ...LYING, down: true, owner: "north" };
  const mine = sampleTable({ pieces: { 9: { ...block, id: "ace" } } });
  assert.equal(lyingLook(mine, mine.view.pieces[9]).image, "Ace.svg");
  assert.equal(menuFor(mine, { piece: 9 }).note, "Yours. The others see only its back.");
  assert.ok(liftable(mine, { piece: 9 }));

  const theirs = sampleTable({ pieces: { 9: { ...block, back: "blue" } } }, "south");
  const { note, entries } = menuFor(theirs, { piece: 9 });
  assert.deepEqual([note, entries], ["Belongs to Ann", []]);
  assert.equal(liftable(theirs, { piece: 9 }), undefined);
});

test("the picture in a block's menu stands at the block's angle", () => {
  const block = { ...LYING, id: "coin", down: true, owner: "north", angle: 180 };
  assert.equal(menuFor(sampleTable({ pieces: { 9: block } }), { piece: 9 }).look.angle, 180);
});

test("another seat's piece offers only the commands that are for anyone", () => {
  const pieces = { 9: { zone: "market", z: 1, id: "ace", owner: "south" } };
  const table = sampleTable({ pieces });
  const offered = () => menuFor(table, { piece: 9 }).entries.map(({ label }) => label);
  assert.deepEqual(offered(), []);
  table.layout.commands[0].anyone = true;
  assert.deepEqual(offered(), ["Sell"]);
});

test("another seat's piece is not taken off a pile", () => {
  const pieces = { 9: { zone: "discard", z: 1, id: "ace", owner: "south" } };
  const table = sampleTable({ pieces, zones: { discard: { count: 1 } } });
  assert.equal(liftable(table, { from: "discard" }), undefined);
  const { entries } = menuFor(table, { zone: "discard" });
  assert.deepEqual(
    entries.map(({ label }) => label),
    ["Leaf through", "Shuffle"],
  );
});

test("a screen tells no count, takes no drop, and hides the pointer of its seat", () => {
  const [mine, theirs] = ["north", "south"].map((me) => sampleTable({}, me));
  for (const { layout } of [mine, theirs]) layout.zones[3].seats = ["north"];
  const market = { zone: "market", x: 750, y: 450 };
  assert.deepEqual(menuFor(theirs, { zone: "market" }), { title: "Ann's screen", entries: [] });
  assert.equal(dropAction(theirs, { from: "draw" }, market), undefined);
  assert.equal(dropAction(mine, { from: "draw" }, market).to, "market");
  assert.deepEqual([isTelltale(mine, market), isTelltale(mine, LYING)], [true, false]);
});

test("phases, choices, owners and placings are told in both languages", (context) => {
  context.after(() => speak("en"));
  const table = sampleTable();
  table.layout.turn.phases = [{ id: "war", title: "Battle" }];
  table.layout.choices = [{ id: "bid", title: "How much?" }];
  const coins = { count: 2, cards: ["coin", "coin"] };
  for (const [line, english, italian] of [
    [{ say: "phase", text: "war", seat: "south" }, "Battle · South", "Battle · South"],
    [{ say: "active", seat: "north" }, "It is now your turn.", "Ora tocca a te."],
    [{ say: "ask", text: "bid" }, "A secret choice: How much?", "Una scelta segreta: How much?"],
    [
      { say: "answer", seat: "south", text: "3" },
      "South had chosen “3”.",
      "South aveva scelto «3».",
    ],
    [
      { say: "own", other: "north", count: 1 },
      "A piece now belongs to you.",
      "Ora un pezzo appartiene a te.",
    ],
    [
      { say: "own", ...coins },
      "2 × Coin now belong to nobody.",
      "Ora 2 × Coin non appartengono a nessuno.",
    ],
    [
      { say: "place", seat: "north", to: "market", text: "Bay", ...coins },
      "You placed 2 × Coin in Bay.",
      "Hai piazzato 2 × Coin in Bay.",
    ],
    [{ say: "show", count: 1, cards: ["ace"] }, "You were shown Ace.", "Hai potuto vedere Ace."],
  ]) {
    speak("en");
    assert.equal(sentence(table, line), english);
    speak("it");
    assert.equal(sentence(table, line), italian);
  }
});

test("an owned card may go to the hand, but not an owned block", () => {
  const owned = (id) => ({ ...LYING, id, owner: "north" });
  const table = sampleTable({ pieces: { 7: owned("ace"), 8: owned("block") } });
  table.catalogue.pieces.block = { ...table.catalogue.pieces.coin, back: "blue" };
  const goesToHand = (piece) =>
    menuFor(table, { piece }).entries.some(({ action }) => action?.to === "hand:north");
  assert.deepEqual([goesToHand(7), goesToHand(8)], [true, false]);
  delete table.view.pieces[8].owner;
  assert.ok(goesToHand(8));
});

test("a deck of some seats lets the others only put pieces in", () => {
  const [mine, theirs] = ["north", "south"].map((me) =>
    sampleTable({ pieces: { 9: { ...LYING, id: "queen" } } }, me),
  );
  for (const { layout } of [mine, theirs]) layout.zones[0].users = ["north"];
  assert.equal(menuFor(mine, { zone: "draw" }).entries[0].label, "Draw a card");
  assert.deepEqual(menuFor(theirs, { zone: "draw" }).entries, []);
  assert.equal(liftable(theirs, { from: "draw" }), undefined);
  const moveTo = menuFor(theirs, { piece: 9 }).entries.find(({ label }) => /^Move to/.test(label));
  assert.equal(moveTo.entries[0].label, "Deck");
});

test("a card that is masked on a map shows its face to its seat, and others are not offered it", () => {
  const card = { ...LYING, zone: "war", down: true };
  const table = sampleTable({
    pieces: { 8: { ...card, id: "ace" }, 9: { ...card, back: "blue", masked: true } },
  });
  const war = { id: "war", title: "War", kind: "area", map: true, x: 300, y: 700 };
  table.layout.zones = [...table.layout.zones, { ...war, width: 400, height: 400 }];
  table.catalogue.pieces.ace.traits = true;
  const { image, under } = lyingLook(table, table.view.pieces[8]);
  assert.deepEqual([image, under], ["Ace.svg", table.catalogue.backs.blue.image]);
  const labels = menuFor(table, { piece: 9 }).entries.map(({ label }) => label);
  assert.deepEqual(labels, ["Rotate"]);
});
