// The settings and commands of VASSAL's decks, and the faces of symbolic dice.
import assert from "node:assert/strict";
import test from "node:test";
import {
  card,
  ctrl,
  deck,
  label,
  list,
  map,
  marker,
  mask,
  named,
  part,
  piece,
  play,
  slot,
  stack,
  trait,
  vsav,
} from "./support/vassal.mjs";

// The last card of a deck is its top.
const NAMES = ["Ace", "Two", "Three", "Four"];
const cards = () =>
  NAMES.map((name, i) => card(name, [marker("Rank", i + 1), mask], { gpid: i + 1 }));
const heap = (more) => deck("Heap", { x: 100, faceDown: "Never", ...more });
const seenIn = (table, zone) =>
  Object.values(table.red.view.pieces)
    .filter((seen) => seen.zone === zone)
    .sort((a, b) => a.z - b.z)
    .map(({ id }) => id);
const draw = (table, count = 1) => table.act({ action: "draw", deck: "draw", count });
const held = (table) => table.blue.hand.map(({ id }) => id);

test("a deck that is turned face up shows its top card, and no other", async (t) => {
  const table = await play(t, [
    map("Map", deck("Draw", { faceDown: "Via right-click Menu" }, ...cards())),
  ]);
  await table.press("draw-turn-over");
  assert.deepEqual([seenIn(table, "draw"), table.red.view.zones.draw.face], [["four"], "up"]);
  await table.act({ action: "move", from: "draw", to: "map", x: 9, y: 9 });
  assert.deepEqual([seenIn(table, "draw"), seenIn(table, "map")], [["three"], ["four"]]);
  await table.press("draw-turn-over");
  assert.deepEqual([seenIn(table, "draw"), table.red.view.zones.draw.face], [[], undefined]);
  assert.doesNotMatch(table.red.frames.join(), /"(two|ace)"/);
});

test("a deck that starts face up can be turned down, also by a saved game", async (t) => {
  const saved = vsav(
    piece("Ace", [marker("Rank", 1), mask], { id: 1, gpid: 1, at: ["Map", 9, 9] }),
    "+/20/deck;true;;40;40;MenuDefaultUp;Never;;;;;;;Draw/Map;700;500;true;1",
  );
  const parts = [map("Map", deck("Draw", { faceDown: "MenuDefaultUp" }, ...cards()))];
  const table = await play(t, parts);
  assert.equal(seenIn(table, "draw").at(-1), "four");
  await table.press("draw-turn-over");
  assert.deepEqual(seenIn(table, "draw"), []);
  await assert.rejects(table.act({ action: "search", zone: "draw" }));

  const setup = part("module.PredefinedSetup", { name: "Late", file: "late.vsav", useFile: true });
  const late = await play(t, [...parts, setup], { "late.vsav": saved });
  assert.equal(late.red.view.zones.draw.count, 1);
  assert.doesNotMatch(late.red.frames.join(), /"ace"/);
});

test("a deck is reversed in secret", async (t) => {
  const table = await play(t, [
    map("Map", deck("Draw", { reversible: true, reverseCommand: "Reverse" }, ...cards())),
  ]);
  await table.press("draw-reverse");
  await draw(table, 2);
  assert.deepEqual(held(table), ["ace", "two"]);
  assert.doesNotMatch(table.red.frames.join(), /"(ace|two|three|four)"/);
});

test("the hotkey for running out comes with the last card", async (t) => {
  const refill = {
    reshufflable: true,
    reshuffleTarget: "Draw",
    reshuffleCommand: "Refill",
    reshuffleHotkey: named("Dry"),
  };
  const table = await play(t, [
    map(
      "Map",
      deck("Draw", { hotkeyOnEmpty: true, emptyHotkey: named("Dry") }, ...cards()),
      heap(refill),
    ),
  ]);
  const counts = () => ["draw", "heap"].map((id) => table.red.view.zones[id].count);
  await table.act({ action: "draw", deck: "draw", to: "heap", count: 3 });
  assert.deepEqual(counts(), [1, 3]);
  await draw(table);
  assert.deepEqual(counts(), [3, 0]);
});

test("a card that is put back into a deck that always shuffles may be anywhere", async (t) => {
  const table = await play(t, [map("Map", deck("Draw", { shuffle: "Always" }, ...cards()))]);
  const drawn = new Set();
  for (let i = 0; i < 30 && drawn.size < 2; i++) {
    await draw(table);
    drawn.add(held(table)[0]);
    await table.move(held(table)[0], "draw");
  }
  assert.equal(drawn.size, 2);
});

test("a deck takes only what meets its expression, and counts kinds of cards", async (t) => {
  const picky = heap({ restrictOption: true, restrictExpression: "{Rank>3}" });
  const counting = { expressionCounting: true, countExpressions: "High: Rank > 1,Low: {Rank==1}" };
  const table = await play(t, [
    map(
      "Map",
      deck("Draw", counting, ...cards()),
      picky,
      stack(9, 9, slot("Sign", [label("$Draw_High$ $Draw_Low$")])),
    ),
  ]);
  assert.equal(table.words("sign"), "3 1");
  await draw(table, 2);
  assert.equal(table.words("sign"), "1 1");
  await assert.rejects(table.move("three", "heap"), /does not take/);
  await table.move("four", "heap");
  assert.deepEqual(seenIn(table, "heap"), ["four"]);
});

const SENDINGS = {
  "all, one by one": [{}, ["four", "three", "two", "ace"]],
  "so many": [{ limitTotal: true, limitExpression: "2" }, ["four", "three"]],
  "those that match": [{ sendMatching: true, matchExpression: "{Rank%2==1}" }, ["three", "ace"]],
  "up to one": [{ stop: true, stopExpression: "{Rank==2}" }, ["four", "three"]],
  "up to one and that too": [
    { stop: true, stopExpression: "{Rank==2}", stopAlso: true },
    ["four", "three", "two"],
  ],
};
for (const [title, [settings, sent]] of Object.entries(SENDINGS))
  test(`a deck's command sends ${title}`, async (t) => {
    const send = part("module.map.deck.DeckSendKeyCommand", {
      menuText: "Send",
      targetDeck: "Heap",
      reportFormat: "$sentCount$ to $targetDeck$",
      ...settings,
    });
    const table = await play(t, [map("Map", deck("Draw", {}, ...cards(), send), heap())]);
    await table.press("draw-send");
    assert.deepEqual([seenIn(table, "heap"), table.said()], [sent, `${sent.length} to Heap`]);
  });

test("symbolic dice show the pictures of the faces that came up", async (t) => {
  const die = (text, icon) =>
    part("module.SpecialDie", {}, part("module.SpecialDieFace", { text, icon }));
  const table = await play(t, [
    map("Map"),
    part(
      "module.SpecialDiceButton",
      { name: "Sky", text: "Sky", format: "$result1$" },
      die("Rain", "a.png"),
      die("Sun", "b.png"),
      die("Rain", "a.png"),
    ),
  ]);
  await table.press("sky");
  await table.press("sky");
  assert.deepEqual(table.red.view.log.at(-1).cards, ["rain", "sun", "rain"]);
});

test("only its sides take from a face-up deck that has owners", async (t) => {
  const owned = { faceDown: "Never", deckRestrictAccess: true, deckOwners: "Blue" };
  const table = await play(t, [map("Map", deck("Draw", owned, ...cards()))]);
  await assert.rejects(table.act({ action: "draw", deck: "draw" }, table.red), /another player/);
  await draw(table);
  assert.deepEqual(held(table), ["four"]);
});

test("a face-up deck that is shuffled keeps all but its top card secret", async (t) => {
  const open = { faceDown: "Never", shuffle: "Always" };
  const table = await play(t, [map("Map", deck("Draw", open, ...cards()))]);
  assert.equal(seenIn(table, "draw").length, 1);
  assert.equal(new Set(table.red.frames.join().match(/"(ace|two|three|four)"/g)).size, 1);
  await assert.rejects(table.act({ action: "search", zone: "draw" }));
  await draw(table);
  assert.equal(seenIn(table, "draw").length, 1);
});

test("no refusal tells of a card that the player cannot see", async (t) => {
  const picky = heap({ faceDown: "Always", restrictOption: true, restrictExpression: "{Rank<2}" });
  const table = await play(t, [map("Map", deck("Draw", {}, ...cards()), picky)]);
  await table.act({ action: "move", from: "draw", to: "heap" });
  assert.equal(table.red.view.zones.heap.count, 1);
});

test("a deck beyond the map's edge lies off it, and a face-up one shows a masked piece", async (t) => {
  const table = await play(t, [
    map(
      "Map",
      heap(),
      deck("Edge", { x: 810 }),
      deck("Store", { y: 5000 }),
      stack(9, 9, slot("Spy", [mask])),
    ),
  ]);
  const aside = table.layout.zones.filter((zone) => zone.off_map).map(({ id }) => id);
  assert.deepEqual(aside, ["store"]);
  await table.use("spy", "ctrl+M");
  assert.equal(table.one("spy", table.red), undefined);
  await table.move("spy", "heap");
  assert.deepEqual(seenIn(table, "heap"), ["spy"]);
});

test("a trigger's down arrow takes a card to the bottom of its deck", async (t) => {
  const burial = [
    trait("macro", "", "Bury", ctrl("B"), "", "", list(ctrl("R"), "40,0")),
    trait("return", "", ctrl("R"), "Draw"),
    mask,
  ];
  const table = await play(t, [
    map("Map", deck("Draw", {}, ...cards()), stack(9, 9, slot("Five", burial))),
  ]);
  await table.use("five", "ctrl+B");
  await draw(table, 4);
  assert.deepEqual(held(table).sort(), ["ace", "four", "three", "two"]);
  assert.equal(table.red.view.zones.draw.count, 1);
});

test("a deck is loaded with cards that the module keeps in a palette as masked pieces", async (t) => {
  const table = await play(t, [
    part("module.PieceWindow", { name: "Cards" }, slot("Ploy", [mask]), slot("Wound", [])),
    map("Map", deck("Draw", { canSave: true })),
  ]);
  await assert.rejects(table.act({ action: "load", zone: "draw", kinds: ["wound"] }));
  await table.act({ action: "load", zone: "draw", kinds: ["ploy", "ploy"] });
  await draw(table);
  assert.deepEqual([held(table), table.all("ploy", table.red)], [["ploy"], []]);
});

test("a deck is shuffled for a card that returns to it, and not for those that lie there", async (t) => {
  const token = (name) => card(name, [trait("return", "", named("Home"), "Draw"), mask]);
  const table = await play(t, [
    map("Map", deck("Draw", { shuffle: "Always" }, ...NAMES.map(token))),
    part("module.GlobalKeyCommand", { buttonText: "Clear", hotkey: named("Home"), deckCount: -1 }),
  ]);
  const shuffles = () => table.red.view.log.filter(({ say }) => say === "shuffle").length;
  await table.act({ action: "move", from: "draw", to: "map", x: 9, y: 9 });
  const before = shuffles();
  await table.press("clear");
  assert.deepEqual([shuffles() - before, table.red.view.zones.draw.count], [1, 4]);
});
