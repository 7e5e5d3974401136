// What the lobby offers for an imported module: Solitaire, a referee, and fog for every deck.
import assert from "node:assert/strict";
import { test } from "node:test";
import { request } from "./support/http.mjs";
import { printed, printedJson } from "./support/modtool.mjs";
import { zip } from "./support/pictures.mjs";
import {
  board,
  card,
  ctrl,
  deck,
  fileOf,
  imported,
  map,
  mask,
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

const window = (kind, mapName, side, ...children) =>
  part(`module.${kind}`, { mapName, side }, picker(board(mapName)), ...children);
const cards = (count, name = "C") =>
  Array.from({ length: count }, (_, i) => card(`${name}${i}`, [mask]));

function withSides(...parts) {
  const sides = ["Solo", "Blue", "Red", "Referee"].map((side) => `<entry>${side}</entry>`);
  const roster = part("module.PlayerRoster", {}, ...sides);
  const buildFile = part("GameModule", { name: "Trial", version: "1" }, roster, ...parts);
  return imported(fileOf("trial.vmod", zip({ "buildFile.xml": buildFile, ...PICTURES })));
}

const bot = part("module.map.MassKeyCommand", {
  buttonText: "Run the bot",
  buttonHotkey: named("Bot"),
  hotkey: ctrl("B"),
  reportFormat: "$PlayerSide$ runs the bot",
});
const folder = withSides(
  map(
    "Map",
    deck("Draw", {}, ...cards(4)),
    stack(
      50,
      50,
      slot("Army", [
        report(ctrl("R"), "By $PlayerSide$"),
        trait("macro", "", "Report", ctrl("R"), "", "", ""),
      ]),
    ),
  ),
  window("PlayerHand", "Blue hand", "Blue,Solo,Referee"),
  window("PlayerHand", "Red hand", "Solo,Red"),
  window("PrivateMap", "Bots", "Solo", bot, stack(50, 50, slot("Chart", []))),
);
const way = (t, id) => tableOf(t, folder, { "way-to-play": id });
const zoneOf = (table, id) => table.layout.zones.find((zone) => zone.id === id);
const inZone = (client, zone) =>
  Object.entries(client.view.pieces).filter(([, seen]) => seen.zone === zone);

test("the lobby offers the ways, and the usual one has two seats and no other link", async (t) => {
  const [game] = printedJson("inspect", folder).games;
  assert.deepEqual(game.seats, ["blue", "red"]);
  const { values, default: usual } = game.options.find(({ id }) => id === "way-to-play");
  assert.deepEqual(
    values.map(({ title }) => title),
    ["Two players", "With a referee", "Solitaire"],
  );
  assert.equal(usual, values[0].id);

  const table = await tableOf(t, folder, { players: 2 });
  assert.deepEqual(Object.keys(table.table.seats), ["blue", "red"]);
  assert.equal(table.blue.view.status, "playing");
  assert.equal(zoneOf(table, "hand:blue").shared_with, undefined);
  const usable = (await table.buttons()).filter(({ disabled }) => !disabled);
  assert.deepEqual([usable, table.all("chart")], [[], []]);
});

test("Solitaire is one seat with the hands, windows, buttons and name of that side", async (t) => {
  const table = await way(t, "solo");
  const { solo, watcher } = table;
  assert.deepEqual(Object.keys(table.table.seats), ["solo"]);
  assert.deepEqual([watcher.view.status, Object.keys(watcher.view.seats)], ["playing", ["solo"]]);
  assert.deepEqual([table.all("chart").length, table.all("chart", watcher).length], [1, 0]);
  assert.deepEqual(
    (await table.buttons()).map(({ title }) => title),
    ["Run the bot"],
  );
  await table.use("army", "ctrl+R");
  assert.equal(table.said(), "By Solo");

  for (const to of ["hand:blue", "hand:red"]) await table.act({ action: "move", from: "draw", to });
  assert.deepEqual([table.one("c3").zone, table.one("c2").zone], ["hand:blue", "hand:red"]);
  assert.deepEqual(
    [solo.view.zones["hand:red"].count, watcher.view.zones["hand:red"].count],
    [1, 0],
  );
  assert.doesNotMatch(JSON.stringify(watcher.view), /"c[0-3]"/);
  await table.move("c2", "map", 90, 90);
  assert.equal(table.one("c2").zone, "map");
  assert.equal((await solo.attempt({ action: "take", seat: "blue" })).type, "refused");
  const headers = { authorization: `Bearer ${solo.key}` };
  const save = await request(table.server, `/api/tables/${table.table.id}/save?sealed=1`, {
    headers,
  });
  assert.equal(save.status, 200);
});

test("a referee sits with the players, and sees only the hands that the module opens", async (t) => {
  const table = await way(t, "referee");
  assert.deepEqual(Object.keys(table.table.seats), ["blue", "red", "referee"]);
  for (const client of [table.blue, table.red])
    await table.act({ action: "draw", deck: "draw" }, client);
  const seen = (client) => ["hand:blue", "hand:red"].map((zone) => inZone(client, zone).length);
  assert.deepEqual([table.blue, table.red, table.referee].map(seen), [
    [1, 0],
    [0, 1],
    [1, 0],
  ]);
  assert.deepEqual(zoneOf(table, "hand:blue").shared_with, ["referee"]);
});

test("every way passes the self-test", () => {
  printed("test", folder);
});

const returns = { faceDown: "Never", reshufflable: true, reshuffleTarget: "Draw" };
const shuffled = { shuffle: "Always" };

test("every face-down deck offers the variants, and has none unless one is chosen", async (t) => {
  const many = Array.from({ length: 70 }, (_, i) =>
    deck(`Deck ${i}`, shuffled, ...cards(2, `D${i}-`)),
  );
  const decks = withSides(
    map(
      "Map",
      deck("Draw", shuffled, ...cards(12)),
      deck("Draw remove", shuffled, ...cards(2, "R")),
      deck("Used", returns),
      ...many,
    ),
  );
  const { pieces, games } = printedJson("inspect", decks);
  assert.equal(pieces, 12 + 2 + 140);
  const offers = games[0].options.filter(({ group, shown_if }) => group && !shown_if);
  assert.equal(offers.length, 72);
  assert.deepEqual(
    [offers[0].id, offers[0].title, offers[0].default, offers[0].values.map(({ id }) => id)],
    ["fog-draw", "Draw", "none", ["dummy", "remove", "piles", "last-n", "none"]],
  );
  const { draw } = (await tableOf(t, decks)).red.view.zones;
  assert.deepEqual([draw.count, draw.lurking], [12, undefined]);
  const fewer = await tableOf(t, decks, { "fog-draw": "remove", "fog-draw-remove": 5 });
  assert.equal(fewer.red.view.zones.draw.count, 7);
});

test("a deck that starts empty keeps its Dummy in the bottom half as cards come", async (t) => {
  const decks = withSides(
    map(
      "Map",
      deck("Draw", shuffled),
      deck("Early", { ...returns, x: 100, reshuffleCommand: "Add" }, ...cards(10)),
      deck("Late", { ...returns, x: 300, reshuffleCommand: "Add" }, ...cards(6, "L")),
    ),
  );
  const table = await tableOf(t, decks, { "fog-draw": "dummy" });
  const range = () => table.red.view.zones.draw.lurking.map(({ first, last }) => [first, last]);
  await table.press("early-add");
  assert.deepEqual(range(), [[6, 11]]);
  await table.press("late-add");
  assert.deepEqual(range(), [[9, 17]]);
});

test("a deck in a private window is public only while it has a Dummy", async (t) => {
  const decks = withSides(
    map("Map"),
    window("PrivateMap", "Desk", "Blue", deck("Draw", shuffled, ...cards(12))),
  );
  const counts = async (fog) => {
    const { blue, red } = await tableOf(t, decks, { "fog-draw": fog });
    return [blue, red].map(({ view }) => view.zones.draw.count);
  };
  assert.deepEqual(
    [await counts("none"), await counts("remove"), await counts("dummy")],
    [
      [12, 0],
      [2, 0],
      [13, 13],
    ],
  );
});

test("a variant of fog.xml stays the default, beside the others", () => {
  const decks = withSides(map("Map", deck("Draw", shuffled, ...cards(12))));
  printed("fog", decks, "--variant", "remove", "--count", "3");
  const option = (id) =>
    printedJson("inspect", decks).games[0].options.find((one) => one.id === id);
  assert.deepEqual([option("fog-draw").default, option("fog-draw").values.length], ["remove", 5]);
  assert.equal(option("fog-draw-remove").default, 3);
});
