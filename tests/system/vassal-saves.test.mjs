// Saved games, logs, set-ups, start-up commands and scenario options of VASSAL modules.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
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
  map,
  mask,
  named,
  part,
  picker,
  piece,
  sequence,
  slot,
  stack,
  tableOf,
  trait,
  vmod,
  vsav,
} from "./support/vassal.mjs";

const reportOf = (folder) => readFileSync(join(folder, "IMPORT.md"), "utf8");
const withSave = (parts, saved) => imported(vmod(parts), "--save", fileOf("game.vsav", saved));
const setUp = (name, file) => part("module.PredefinedSetup", { name, file, useFile: true });
const unit = (name, id, x, y, traits = []) => piece(name, traits, { id, at: ["Map", x, y] });
const raw = (key, ...commands) =>
  zip({
    savedGame: Buffer.concat([
      Buffer.from("VOBS"),
      Buffer.from([key]),
      Buffer.from(commands.join("\x1b")).map((byte) => byte ^ key),
    ]),
  });

test("a VOBS save loads, whatever its key", async (t) => {
  for (const key of [0, "b".charCodeAt(0), 0xe7]) {
    const saved = raw(key, "begin_save", unit("Scout", 1, 333, 222), "end_save");
    const table = await tableOf(t, withSave([map("Map")], saved));
    assert.deepEqual(table.at("scout"), [333, 222]);
  }
});

test("a broken set-up is left out by name, and the others stay", async (t) => {
  const good = vsav(unit("Scout", 1, 30, 40));
  const files = {
    "empty.vsav": "",
    "cut.vsav": good.subarray(0, 50),
    "other.vsav": zip({ moduledata: "" }),
    "GOOD.vsav": good,
  };
  const setUps = ["empty", "cut", "other", "good"].map((name) => setUp(name, `${name}.vsav`));
  const folder = imported(vmod([map("Map"), ...setUps], files));
  assert.match(reportOf(folder), /damaged \(3\)\n {2}- empty:.*\n {2}- cut:.*\n {2}- other:/);
  assert.deepEqual((await tableOf(t, folder)).at("scout"), [30, 40]);
});

test("a start-up command for the start of a game runs once in a game's life", async (t) => {
  const names = ["startOfGameOnly", "sideChange", "everyLaunchOfSession", "startOfGameOnly"];
  const counters = names.map((_, i) =>
    trait("PROP", `N${i}`, "true,0,9,false", changes(["", named(`K${i}`), "I", 1])).state(0),
  );
  const traits = [label("$N0$$N1$$N2$$N3$"), ...counters];
  const saved = vsav(
    piece("Unit", traits, { id: 1, gpid: 1, at: ["Map", 9, 9] }),
    ...[true, true, true, false].map((applied, i) => `SGKC\tSGKC${i}\t${applied}`),
  );
  const parts = [
    map("Map", stack(9, 9, slot("Unit", traits, { gpid: 1 }))),
    setUp("Opening", "opening.vsav"),
    ...names.map((whenToApply, i) =>
      part("module.StartupGlobalKeyCommand", { whenToApply, hotkey: named(`K${i}`) }),
    ),
  ];
  const module = vmod(parts, { "opening.vsav": saved });
  const folder = imported(module, "--save", fileOf("game.vsav", saved));
  const expected = { "saved-game": "0011", opening: "1111", "new-game": "1111" };
  for (const [scenario, words] of Object.entries(expected))
    assert.equal((await tableOf(t, folder, { scenario })).words("unit"), words);
});

const zone = (name, path, value) =>
  part(
    "module.map.boardPicker.board.mapgrid.Zone",
    { name, path },
    part("module.properties.ZoneProperty", { name: "VP", initialValue: value }),
  );
const zoned = picker(
  board(
    "Board",
    part(
      "module.map.boardPicker.board.ZonedGrid",
      {},
      zone("Paris", "0,0;300,0;300,300;0,300", 3),
      zone("Lyon", "300,0;600,0;600,300;300,300", 1),
    ),
  ),
);

test("each zone has its own properties, also in a saved game", async (t) => {
  const sign = [label("VP=$VP$")];
  const folder = withSave(
    [map("Map", zoned, stack(100, 100, slot("Unit", sign, { gpid: 1 })))],
    vsav(
      piece("Unit", sign, { id: 1, gpid: 1, at: ["Map", 100, 100] }),
      "GlobalProperty\t;VP\tLyon\tBoard\tMap;8;Map:Lyon",
      "MutableProperty\tVP\t3\t5\tMap:Paris",
    ),
  );
  for (const [scenario, paris, lyon] of [
    ["new-game", 3, 1],
    ["saved-game", 5, 8],
  ]) {
    const table = await tableOf(t, folder, { scenario });
    assert.equal(table.words("unit"), `VP=${paris}`);
    await table.move("unit", "map", 400, 100);
    assert.equal(table.words("unit"), `VP=${lyon}`);
  }
});

const option = (kind, name, initialValue, more) =>
  part(`module.properties.${kind}ScenarioProperty`, { name, initialValue, ...more });
const optionSign = [label("$Hand$ $Fog$ $Era$ $Motto$")];
const withOptions = [
  part(
    "module.properties.GlobalProperties",
    {},
    part(
      "module.properties.ScenarioPropertiesOptionTab",
      { name: "Rules", reportFormat: "$propertyName$: $oldValue$ to $newValue$" },
      option("Number", "Hand", 7),
      option("Boolean", "Fog", "", { hotkey: ctrl("F") }),
      option("List", "Era", "1914", { options: "1805,1914,Cold War" }),
      option("String", "Motto", "Onward"),
    ),
  ),
  part("module.DoActionButton", { hotkey: ctrl("F"), doReport: true, reportFormat: "Fog falls" }),
  map("Map", stack(9, 9, slot("Unit", optionSign, { gpid: 1 }))),
];

test("scenario options are chosen in the lobby, and changed at the table", async (t) => {
  const folder = imported(vmod(withOptions));
  const usual = await tableOf(t, folder);
  assert.equal(usual.words("unit"), "7 false 1914 Onward");
  assert.notEqual(usual.said(), "Fog falls");
  await usual.press("set-option-hand", { answer: "500" });
  assert.equal(usual.words("unit"), "500 false 1914 Onward");
  assert.equal(usual.said(), "Hand: 7 to 500");

  const options = { "option-hand": 9, "option-fog": "yes", "option-era": "cold-war" };
  const chosen = await tableOf(t, folder, options);
  assert.equal(chosen.words("unit"), "9 true Cold War Onward");
  assert.equal(chosen.said(), "Fog falls");
});

test("a saved game keeps the scenario options that it changed", async (t) => {
  const saved = vsav(
    piece("Unit", optionSign, { id: 1, gpid: 1, at: ["Map", 9, 9] }),
    "GlobalProperty\t;Hand;4;Module",
    "GlobalProperty\t;Era;1914;Module",
  );
  const table = await tableOf(t, withSave(withOptions, saved), { "option-era": "s1805" });
  assert.equal(table.words("unit"), "4 false 1805 Onward");
});

test("a stack or deck whose board does not exist is not set up", async (t) => {
  const on = (owningBoard, name) =>
    part("module.map.SetupStack", { owningBoard, x: 9, y: 9 }, slot(name, []));
  const lost = deck("Lost", { owningBoard: "Deleted", faceDown: "Never" }, card("Ace", []));
  const folder = imported(vmod([map("Map", on("Deleted", "Gone"), on("<any>", "Kept"), lost)]));
  const table = await tableOf(t, folder);
  assert.deepEqual(
    ["gone", "ace", "kept"].map((id) => table.all(id).length),
    [0, 0, 1],
  );
  assert.match(reportOf(folder), /its board does not exist \(2\)/);
});

const moved = (id, to, x, y, under = "null") =>
  sequence("/", "M", id, to, x, y, under, "Map", 0, 0, "null", "secret");
const logOf = (start, moves) =>
  raw(7, "begin_save", ...start, "end_save", ...moves.map((move) => `LOG\t${move}`));

test("a log is played to its last move", async (t) => {
  const traits = (steps) => [
    label("$Steps$ $Score$"),
    trait("PROP", "Steps", "true,0,9,false", "").state(steps),
  ];
  const stateOf = (command) => command.split("/").at(-1);
  const log = logOf(
    [
      unit("Tank", 1, 50, 50, traits(4)),
      unit("Gun", 2, 50, 50),
      unit("Jeep", 3, 50, 50),
      unit("Truck", 4, 90, 90),
      "+/10/stack/Map;50;50;1;2;3",
      "+/11/stack/Map;90;90;4",
    ],
    [
      "+/12/stack/Map;200;210",
      moved(1, "Map", 200, 210),
      `D/1/${stateOf(unit("Tank", 1, 200, 210, traits(3)))}`,
      moved(12, "Map", 300, 310),
      "-/2",
      unit("Wreck", 5, 70, 80),
      "-/4",
      unit("Truck", 4, 90, 90),
      moved(4, "Map", 400, 410),
      "MutableProperty\tScore\t0\t6\tModule",
      "MutableProperty\tScore\t6\t2\tModule",
      "CHAT<Ann> - your turn",
      "CLOCK\tBlue\tBlue\t90000\t0\tfalse\ttrue",
    ],
  );
  const folder = withSave([globals({ Score: 0 }), map("Map")], log);
  const table = await tableOf(t, folder);
  assert.deepEqual(["tank", "jeep", "wreck", "truck"].map(table.at), [
    [300, 310],
    [50, 50],
    [70, 80],
    [400, 410],
  ]);
  assert.deepEqual([table.all("gun").length, table.all("truck").length], [0, 1]);
  assert.equal(table.words("tank"), "3 2");
  assert.match(reportOf(folder), /chat.*\(1\)[\s\S]*clocks of a saved game/);
});

test("a log draws from a deck, reorders it and puts cards back", async (t) => {
  const names = ["Ace", "Two", "Three", "Four"];
  const hand = part("module.PlayerHand", { mapName: "Hand", side: "Red" });
  const cards = names.map((name, i) => card(name, [mask], { gpid: i + 1 }));
  const log = logOf(
    [
      ...names.map((name, i) =>
        piece(name, [mask], { id: i + 1, gpid: i + 1, at: ["Map", 700, 500] }),
      ),
      "+/20/deck;true;;40;40;Always;Never;;;;;;;Draw/Map;700;500;true;1,2,3,4",
    ],
    [
      "D/20/Map;700;500;true;4,3,2,1/Map;700;500;true;1,2,3,4",
      moved(1, "Hand", 10, 10),
      moved(2, "Map", 10, 10),
      moved(2, "Map", 700, 500, 4),
    ],
  );
  const table = await tableOf(t, withSave([map("Map", deck("Draw", {}, ...cards)), hand], log));
  assert.deepEqual(table.red.view.hand, ["ace"]);
  const drawn = [];
  for (let i = 0; i < 3; i++) {
    await table.act({ action: "draw", deck: "draw" });
    drawn.push(table.blue.view.hand.find((id) => !drawn.includes(id)));
  }
  assert.deepEqual(drawn, ["three", "two", "four"]);
});
