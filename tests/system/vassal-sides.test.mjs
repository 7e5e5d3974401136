// Who owns, sees and may uncover a piece of an imported module, and whose turn counter counts.
import assert from "node:assert/strict";
import { test } from "node:test";
import { printed, printedJson } from "./support/modtool.mjs";
import { zip } from "./support/pictures.mjs";
import {
  board,
  card,
  changes,
  ctrl,
  deck,
  fileOf,
  globals,
  imported,
  label,
  list,
  map,
  named,
  PICTURES,
  part,
  picker,
  report,
  slot,
  stack,
  tableOf,
  trait,
} from "./support/vassal.mjs";

const cover = (access = "player:", ...deal) =>
  trait("obs", ctrl("M"), "back.png", "Mask", "I", "?", access, "", "", false, ...deal).state(
    "null;",
  );
const window = (kind, mapName, side, ...children) =>
  part(`module.${kind}`, { mapName, side }, picker(board(mapName)), ...children);
const button = (name, key, more = {}) =>
  part("module.GlobalKeyCommand", {
    buttonText: name,
    buttonHotkey: named(name),
    hotkey: key,
    deckCount: 1,
    ...more,
  });

function withSides(sides, ...parts) {
  const roster = part("module.PlayerRoster", {}, ...sides.map((side) => `<entry>${side}</entry>`));
  const buildFile = part("GameModule", { name: "Trial", version: "1" }, roster, ...parts);
  return imported(fileOf("trial.vmod", zip({ "buildFile.xml": buildFile, ...PICTURES })));
}
const play = (t, ...parts) => tableOf(t, withSides(["Solo", "Blue", "Red", "Referee"], ...parts));

const handleOn = (client, zone) =>
  Number(Object.entries(client.view.pieces).find(([, seen]) => seen.zone === zone)[0]);
/** The seats that see the face of the one piece in a zone. */
const seers = (table, zone) =>
  ["blue", "red"].filter((seat) => table[seat].view.pieces[handleOn(table[seat], zone)].id);

test("a side that plays all others is no seat, and gets no hand", async (t) => {
  const table = await play(
    t,
    map("Map"),
    window("PlayerHand", "Red hand", "Solo,Red"),
    window("PlayerHand", "Common hand", "Blue,Red"),
  );
  assert.deepEqual(Object.keys(table.table.seats), ["blue", "red"]);
  const zone = (id) => table.layout.zones.find((one) => one.id === id);
  assert.deepEqual([zone("hand:red").secret, zone("hand:blue").secret], [true, undefined]);
  assert.deepEqual(zone("common-hand").seats, ["blue", "red"]);
});

test("a solitaire game keeps its one side", () => {
  const { games } = printedJson("inspect", withSides(["Solitaire", "Referee"], map("Map")));
  assert.deepEqual(games[0].seats, ["solitaire"]);
});

test("a mask holds in a window that both sides may open", async (t) => {
  const table = await play(
    t,
    map("Map"),
    window("PrivateMap", "Mat", "Blue,Solo,Red", stack(100, 100, slot("Minister", [cover()]))),
    button("Flip all", ctrl("M")),
  );
  await table.use("minister", "ctrl+M");
  assert.deepEqual(seers(table, "mat"), ["blue"]);
  const piece = handleOn(table.red, "mat");
  for (const action of [{ action: "flip" }, { action: "look" }, { action: "use", key: "ctrl+M" }]) {
    assert.equal((await table.red.attempt({ ...action, piece })).type, "refused");
  }
  await table.act({ action: "use", key: "flip-all" }, table.red);
  await table.act({ action: "move", piece, to: "map", x: 50, y: 50 }, table.red);
  await table.act({ action: "move", piece: handleOn(table.red, "map"), to: "mat" }, table.red);
  assert.deepEqual(seers(table, "mat"), ["blue"]);
  await table.press("flip-all");
  assert.deepEqual(seers(table, "mat"), ["blue", "red"]);
});

test("where the module lets opponents unmask, their buttons do", async (t) => {
  const table = await play(
    t,
    part("module.GlobalOptions", { nonOwnerUnmaskable: "Always" }),
    map("Map", stack(100, 100, slot("Spy", [cover()]))),
    button("Flip all", ctrl("M")),
  );
  await table.use("spy", "ctrl+M");
  await table.act({ action: "use", key: "flip-all" }, table.red);
  assert.deepEqual(seers(table, "map"), ["blue", "red"]);
});

const sendOut = trait("sendto", "", ctrl("S"), "Map", "", 100, 100, "", "", 0, 0, 0, 0, "", "L");

test("a card that leaves a deck face down belongs to whoever dealt or dragged it", async (t) => {
  const cards = ["One", "Two"].map((name) => card(name, [sendOut, cover()]));
  const table = await play(
    t,
    map("Map", deck("Draw", {}, ...cards)),
    map("Other"),
    button("Deal", ctrl("S")),
  );
  await table.act({ action: "use", key: "deal" }, table.red);
  assert.deepEqual(seers(table, "map"), ["red"]);
  const piece = handleOn(table.blue, "map");
  for (const action of [{ action: "look" }, { action: "move", to: "hand:blue" }]) {
    assert.equal((await table.blue.attempt({ ...action, piece })).type, "refused");
  }
  await table.act({ action: "move", from: "draw", to: "other" });
  assert.deepEqual(seers(table, "other"), ["blue"]);
});

test("a mask's deal command gives the piece to the side that it names", async (t) => {
  const spy = slot("Spy", [cover("side:", ctrl("D"), "Red")]);
  const table = await play(t, map("Map", stack(100, 100, spy)), button("Give", ctrl("D")));
  await table.use("spy", "ctrl+M");
  await table.press("give");
  assert.deepEqual(seers(table, "map"), ["red"]);
  await table.press("give");
  assert.deepEqual(seers(table, "map"), ["red"]);
});

test("what one of a mask's sides hides, all of them see", async (t) => {
  const table = await play(t, map("Map", stack(100, 100, slot("Spy", [cover("sides:Blue:Red")]))));
  await table.use("spy", "ctrl+M");
  assert.deepEqual(seers(table, "map"), ["blue", "red"]);
  assert.equal(table.watcher.view.pieces[handleOn(table.watcher, "map")].id, undefined);
});

test("a tile that is drawn into a hand is not named to the other side", async (t) => {
  const tile = card("Ruby", [report(ctrl("A"), "$PieceName$ arrives"), cover()]);
  const table = await play(
    t,
    map("Map", deck("Bag", { drawFaceUp: true }, tile)),
    part(
      "module.PlayerHand",
      { mapName: "Hand", side: "Blue", moveKey: ctrl("A") },
      picker(board("Hand")),
    ),
  );
  await table.act({ action: "draw", deck: "bag" });
  assert.equal(table.said(), "Ruby arrives");
  assert.doesNotMatch(JSON.stringify(table.red.view), /ruby/i);
});

test("the module's turn counter is the table's turn", async (t) => {
  const phases = part("module.turn.ListTurnLevel", { list: "Move,Fight", property: "Phase" });
  const turns = part("module.turn.CounterTurnLevel", { start: 1, property: "Turn" }, phases);
  const weather = part("module.turn.ListTurnLevel", { list: "Sun,Rain" });
  const table = await play(
    t,
    map("Map"),
    part("module.turn.TurnTracker", { name: "Weather" }, weather),
    part("module.turn.TurnTracker", { name: "Turn" }, turns),
  );
  assert.equal(table.layout.turn.ends, "never");
  const ending = table.layout.toolbars[0].buttons.filter(({ ends_turn }) => ends_turn);
  assert.deepEqual(
    ending.map(({ target }) => target),
    ["next-turn"],
  );
  await table.press("next-weather");
  for (const expected of [1, 2, 2, 3]) {
    await table.press("next-turn");
    assert.equal(table.red.view.turn, expected);
  }
});

test("without a counter, the module's own End Turn is the table's", async (t) => {
  const action = (text) =>
    part("module.DoActionButton", { text, doReport: true, reportFormat: "Done" });
  const table = await play(t, map("Map"), action("Turn around"), action("End Turn"));
  const ending = table.layout.toolbars[0].buttons.filter(({ ends_turn }) => ends_turn);
  assert.deepEqual(
    [table.layout.turn.ends, ending.map(({ target }) => target)],
    ["never", ["end-turn"]],
  );
  await table.press("turn-around");
  await table.press("end-turn");
  assert.deepEqual([table.red.view.turn, table.said()], [2, "Done"]);
});

test("the module's own reshuffle begins the next deck with its Dummy", async (t) => {
  const cards = (count) => Array.from({ length: count }, (_, i) => card(`C${i}`, [cover()]));
  const returns = { faceDown: "Never", reshufflable: true, reshuffleTarget: "Draw" };
  const turns = part("module.turn.CounterTurnLevel", { start: 1941 });
  const folder = withSides(
    ["Blue", "Red"],
    map(
      "Map",
      deck("Draw", { shuffle: "Always" }, ...cards(10)),
      deck("Later", { ...returns, x: 100, reshuffleCommand: "Add" }, ...cards(6)),
      deck("Used", { ...returns, x: 300, reshuffleCommand: "Back" }),
    ),
    part("module.turn.TurnTracker", { name: "Year" }, turns),
  );
  printed("fog", folder, "--deck", "draw");
  const table = await tableOf(t, folder);
  const draw = () => table.red.view.zones.draw;
  const range = () => [draw().pass, draw().lurking[0].first, draw().lurking[0].last];
  assert.deepEqual(range(), [1, 6, 11]);
  assert.equal((await table.red.attempt({ action: "reshuffle", deck: "draw" })).type, "refused");

  await table.press("later-add");
  assert.deepEqual(range(), [1, 9, 17]);

  await table.act({ action: "draw", deck: "draw", to: "used", count: 16 });
  if (draw().count > 0) await table.act({ action: "draw", deck: "draw" });
  assert.equal(draw().last_turn, 2);
  await table.act({ action: "move", from: "used", to: "draw" });
  assert.deepEqual([draw().pass, draw().count], [1, 1]);
  for (const _ of [1941, 1942]) await table.press("next-year");
  assert.equal(table.said(), "That was the last turn of this deck.");

  await table.press("used-back");
  assert.deepEqual(range(), [2, 9, 17]);
});

test("a command that suppresses reports says only its own, and those that are never suppressed", async (t) => {
  const tell = (words, always) => trait("report", list(named("go")), words, "", "", "", always);
  const units = [slot("Unit", [tell("Went", false).state(-1), tell("Anyway", true).state(-1)])];
  const table = await play(
    t,
    map("Map", stack(100, 100, ...units)),
    button("Hush", named("go"), { reportSingle: true, reportFormat: "All go" }),
    button("Loud", named("go"), { reportSingle: false }),
  );
  await table.press("hush");
  await table.press("loud");
  assert.deepEqual(
    table.red.view.log.filter(({ say }) => say === "text").map(({ text }) => text),
    ["All go", "Anyway", "Anyway", "Went"],
  );
});

test("a hidden piece may set a global property as in VASSAL, and the module passes its test", () => {
  const score = (points) =>
    trait(
      "setprop",
      "Score",
      "false,0,100,false",
      changes(["Score", ctrl("S"), "I", points]),
      "",
      "Current Zone/Current Map/Module",
      "",
    );
  const folder = withSides(
    ["Blue", "Red"],
    globals({ Score: 0 }),
    map("Map", stack(100, 100, slot("Meter", [label("$Score$")]))),
    window(
      "PrivateMap",
      "Den",
      "Red",
      ...[1, 2, 3, 4].map((n) => stack(100 * n, 100, slot(`Spy ${n}`, [score(n), cover()]))),
    ),
    button("Count", ctrl("S"), { filter: "{CurrentX < 250}" }),
  );
  assert.match(printed("test", folder, "--runs", "3"), /2 passed, 0 failed/);
});

test("an increment keeps within its limits only if the property is numeric", async (t) => {
  const counter = (name, isNumeric) =>
    trait("PROP", name, `${isNumeric},0,100,false`, changes(["", ctrl("D"), "I", -2])).state(1);
  const unit = slot("Unit", [
    label("$Free$ $Bound$"),
    counter("Free", false),
    counter("Bound", true),
  ]);
  const table = await play(t, map("Map", stack(100, 100, unit)), button("Less", ctrl("D")));
  await table.press("less");
  assert.equal(table.words("unit"), "-1 0");
});

const sendTo = (pile) => trait("return", "", ctrl("R"), pile, "");

test("a side's commands and hands do not reach into a deck that is restricted to another", async (t) => {
  const blues = { deckRestrictAccess: true, deckOwners: "Blue", faceDown: "Never" };
  const table = await play(
    t,
    map(
      "Map",
      deck("Pool", blues, card("Ace", [trait("delete", "", ctrl("D"))])),
      stack(100, 100, card("Two", [sendTo("Pool")])),
    ),
    button("Drop", ctrl("D")),
    button("Back", ctrl("R")),
  );
  const pool = () => table.blue.view.zones.pool.count;
  await table.act({ action: "use", key: "drop" }, table.red);
  assert.equal(pool(), 1);
  await table.act({ action: "use", key: "back" }, table.red);
  const byHand = { action: "move", piece: table.one("two").handle, to: "pool" };
  assert.equal((await table.red.attempt(byHand)).type, "refused");
  assert.equal(pool(), 1);
  await table.press("drop");
  assert.equal(pool(), 0);
  await table.press("back");
  assert.equal(pool(), 1);
});

test("a count of cards that comes out below zero takes none", async (t) => {
  const cards = ["Ace", "Two"].map((name) => card(name, [trait("delete", "", ctrl("D"))]));
  const table = await play(
    t,
    globals({ Held: 7 }),
    map("Map", deck("Draw", {}, ...cards)),
    button("Fill", ctrl("D"), { deckCount: "{6 - Held}" }),
  );
  await table.press("fill");
  assert.equal(table.blue.view.zones.draw.count, 2);
});

test("a card that was drawn face down stays masked when it is dragged from the hand to a map", async (t) => {
  const table = await play(
    t,
    map("Map", deck("Draw", {}, card("Ace", [cover()]))),
    window("PlayerHand", "Blue Hand", "Blue"),
  );
  await table.act({ action: "draw", deck: "draw" });
  await table.move("ace", "map", 100, 100);
  assert.ok(table.one("ace").down);
  assert.deepEqual(table.all("ace", table.red), []);
});

test("an open piece that enters a face-down deck is not masked while it obeys the map's key", async (t) => {
  const tile = card("Tile", [
    report(named("in"), "Masked: $ObscuredToOthers$"),
    sendTo("Draw"),
    cover(),
  ]);
  const main = part(
    "module.Map",
    { mapName: "Map", moveKey: named("in") },
    picker(board("Board")),
    deck("Draw", {}),
    stack(100, 100, tile),
  );
  const table = await play(t, main, button("Back", ctrl("R")));
  await table.press("back");
  assert.equal(table.said(), "Masked: false");
});

test("a card that is played from a hand comes from that hand and its board", async (t) => {
  const from = report(ctrl("R"), "From $OldLocation$ on $OldBoard$");
  const byName = trait("return", "", ctrl("R"), "", "", "", 2, false, '{"Pl" + "ayed"}');
  const blues = { deckRestrictAccess: true, deckOwners: "Blue", faceDown: "Never", x: 100 };
  const table = await play(
    t,
    map("Map", deck("Draw", {}, card("Ace", [from, byName])), deck("Played", blues)),
    window("PlayerHand", "Blue Hand", "Blue"),
    button("Play", ctrl("R")),
  );
  await table.act({ action: "draw", deck: "draw" });
  await table.act({ action: "use", key: "play" }, table.red);
  assert.equal(table.blue.view.zones.played.count, 0);
  await table.press("play");
  assert.equal(table.said(), "From Blue Hand on Blue Hand");
});
