// The maps, decks, buttons and saved games of VASSAL modules.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { printed } from "./support/modtool.mjs";
import {
  board,
  buildFile,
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
  play,
  report,
  sequence,
  slot,
  stack,
  tableOf,
  trait,
  vmod,
  vsav,
} from "./support/vassal.mjs";

const grid = (kind, ...rest) => part(`module.map.boardPicker.board.${kind}`, ...rest);
const numbering = (kind, more) =>
  grid(`mapgrid.${kind}GridNumbering`, {
    first: "H",
    sep: "",
    hType: "N",
    vType: "N",
    hLeading: 1,
    vLeading: 1,
    hOff: 1,
    vOff: 1,
    ...more,
  });
const scout = (...traits) => slot("Scout", [label("$LocationName$"), ...traits]);

// The grid, a point at which a piece is dropped, where it lands, and what that place is called.
const GRIDS = {
  hexes: [{}, {}, [95, 135], [90, 140], "0202"],
  "staggered hexes": [{}, { stagger: true }, [95, 135], [90, 140], "0203"],
  "sideways hexes": [
    { sideways: true },
    { hType: "A", hOff: 0, vLeading: 0 },
    [135, 95],
    [140, 90],
    "B2",
  ],
  "descending hexes": [
    {},
    { vDescend: true, first: "V", sep: "." },
    [155, 100],
    [150, 105],
    "10.03",
  ],
};
for (const [title, [shape, numbers, drop, landing, name]] of Object.entries(GRIDS))
  test(`pieces snap to ${title}, which have VASSAL's names`, async (t) => {
    const hexes = grid(
      "HexGrid",
      { x0: 30, y0: 35, dx: 60, dy: 70, ...shape },
      numbering("Hex", numbers),
    );
    const byName = part(
      "module.map.SetupStack",
      { useGridLocation: true, location: name },
      slot("Flag", []),
    );
    const table = await play(t, [
      map("Map", picker(board("Board", hexes)), stack(0, 0, scout()), byName),
    ]);
    await table.move("scout", "map", ...drop);
    assert.deepEqual([table.at("scout"), table.words("scout")], [landing, name]);
    assert.deepEqual(table.at("flag"), landing);
  });

test("zones have their own grids and names, counted from their board", async (t) => {
  const zones = grid(
    "ZonedGrid",
    {},
    grid(
      "mapgrid.Zone",
      { name: "Track", path: "0,0;400,0;400,100;0,100", locationFormat: "$name$ $gridLocation$" },
      grid(
        "SquareGrid",
        { x0: 25, y0: 25, dx: 50, dy: 50 },
        numbering("Square", { hType: "A", hOff: 0, vLeading: 0 }),
      ),
    ),
    grid(
      "mapgrid.Zone",
      { name: "Land", path: "0,100;800,100;800,600;0,600", locationFormat: "$gridLocation$" },
      grid(
        "RegionGrid",
        { snapto: true },
        grid("Region", { name: "Paris", originx: 200, originy: 300 }),
        grid("Region", { name: "Rome", originx: 600, originy: 500 }),
      ),
    ),
  );
  const setup = part("=setup", {}, "MapBoardPicker\tWest\t0\t0\tEast\t1\t0");
  const toRome = trait(
    "sendto",
    "Rome",
    ctrl("R"),
    "Map",
    "",
    0,
    0,
    "",
    "",
    0,
    0,
    0,
    0,
    "",
    "R",
    "",
    "Rome",
  );
  const table = await play(t, [
    map(
      "Map",
      picker(setup, board("East", zones), board("West")),
      stack(0, 0, scout(toRome), slot("Free", [trait("immob", "g", "N")])),
    ),
  ]);
  await table.move("scout", "map", 930, 60);
  assert.deepEqual([table.at("scout"), table.words("scout")], [[925, 75], "Track C2"]);
  await table.move("scout", "map", 900, 200);
  assert.deepEqual([table.at("scout"), table.words("scout")], [[1000, 300], "Paris"]);
  await table.use("scout", "ctrl+R");
  assert.deepEqual(table.at("scout"), [1400, 500]);
  await table.move("free", "map", 900, 200);
  assert.deepEqual(table.at("free"), [900, 200]);
});

const cards = (...traits) =>
  ["Ace", "Two", "Three"].map((name, i) => card(name, [...traits, mask], { gpid: i + 1 }));
const hand = part(
  "module.PlayerHand",
  { mapName: "Blue Hand", side: "Blue" },
  picker(board("Felt")),
);

test("cards are drawn from the top into a secret hand, discarded and sent back", async (t) => {
  const back = {
    faceDown: "Never",
    x: 600,
    reshufflable: true,
    reshuffleCommand: "Reshuffle",
    reshuffleTarget: "Draw",
    reshuffleHotkey: ctrl("R"),
  };
  const table = await play(t, [
    hand,
    map(
      "Map",
      deck(
        "Draw",
        {},
        ...cards(label("$LocationName$"), trait("return", "Discard", ctrl("D"), "Discards")),
      ),
      deck("Discards", back),
    ),
  ]);
  await table.act({ action: "draw", deck: "draw" });
  assert.deepEqual(
    table.blue.hand.map(({ id }) => id),
    ["three"],
  );
  assert.doesNotMatch(JSON.stringify(table.red.view), /three/i);
  await table.use("three", "ctrl+D");
  assert.equal(table.one("three", table.red).zone, "discards");
  assert.equal(table.words("three"), "Discards");
  await table.press("discards-reshuffle");
  assert.equal(table.red.view.zones.draw.count, 3);
  await assert.rejects(table.act({ action: "search", zone: "draw" }));
});

test("a Dummy is added to an imported deck, and stays when it is imported again", () => {
  const file = vmod([map("Map", deck("Draw", { shuffle: "Always" }, ...cards()))]);
  const folder = imported(file);
  printed("fog", folder, "--deck", "draw", "--variant", "dummy");
  printed("import", file, "-o", folder);
  assert.match(printed("shuffle", folder, "--set", "fog-draw=dummy"), /fog-/);
});

test("a private window is known only to its side, unless it is visible to all", async (t) => {
  const window = (mapName, visible) =>
    part(
      "module.PrivateMap",
      { mapName, side: "Blue", visible },
      picker(board("Felt")),
      stack(50, 50, slot(`In ${mapName}`, [])),
    );
  const table = await play(t, [map("Map"), window("Tent", false), window("Yard", true)]);
  assert.ok(table.one("in-tent") && table.one("in-yard", table.red));
  assert.doesNotMatch(JSON.stringify(table.red.view), /in-tent/);
});

test("dice, symbolic dice and buttons report and set their properties", async (t) => {
  const dice = (text, more) =>
    part("module.DiceButton", {
      name: text,
      text,
      nDice: 3,
      nSides: 1,
      reportFormat: "$name$ = $result$",
      ...more,
    });
  const table = await play(t, [
    map("Map"),
    dice("Sum", { plus: 1, addToTotal: 10, reportTotal: true, hotkey: named("Roll") }),
    dice("Each", { prompt: true }),
    part(
      "module.SpecialDiceButton",
      { name: "Sky", text: "Sky", format: "$result1$ $numericalTotal$" },
      part("module.SpecialDie", {}, part("module.SpecialDieFace", { text: "Rain", value: 4 })),
    ),
    part("module.DoActionButton", {
      text: "Act",
      doHotkey: true,
      hotkeys: sequence(",", named("Roll")),
    }),
  ]);
  await table.press("act");
  assert.equal(table.said(), "Sum = 16");
  await table.press("each", { answer: "4" });
  assert.equal(table.said(), "Each = 1,1,1,1");
  await table.press("sky");
  assert.equal(table.said(), "Rain 4");
});

const turns = part(
  "module.turn.TurnTracker",
  { name: "Turn" },
  part(
    "module.turn.CounterTurnLevel",
    { property: "Year", start: 1914, incr: 2 },
    part("module.turn.ListTurnLevel", { property: "Season", list: "Summer,Winter" }),
  ),
);

test("a turn counter carries from one level to the next, both ways", async (t) => {
  const table = await play(t, [
    turns,
    map("Map", stack(9, 9, slot("Sign", [label("$Season$ $Year$")]))),
  ]);
  for (const [key, words] of [
    ["next", "Winter 1914"],
    ["next", "Summer 1916"],
    ["previous", "Winter 1914"],
  ]) {
    await table.press(`${key}-turn`);
    assert.equal(table.words("sign"), words);
  }
});

const steps = (state) =>
  trait("PROP", "Steps", "true,0,9", changes(["", named("Gain"), "I", 1])).state(state);

test("toolbar and start-up key commands reach the pieces", async (t) => {
  const command = { hotkey: named("Gain"), filter: "Steps < 3" };
  const table = await play(t, [
    map("Map", stack(9, 9, slot("Unit", [label("$Steps$"), steps(1)]))),
    part("module.StartupGlobalKeyCommand", command),
    part("module.GlobalKeyCommand", { buttonText: "Gain", ...command }),
  ]);
  assert.equal(table.words("unit"), "2");
  await table.press("gain");
  await table.press("gain");
  assert.equal(table.words("unit"), "3");
});

test("a saved game keeps its pieces, states, secrets, decks and properties", async (t) => {
  const sign = label("$Steps$ $Score$ $Season$ $Year$");
  const saved = vsav(
    piece("Unit", [sign, steps(5)], { id: 1, gpid: 7, at: ["Map", 0, 0] }),
    "+/2/stack/Map;120;130;1",
    piece("Spy", [{ type: mask.type, own: "secret;" }], { id: 3, gpid: 99, at: ["Map", 300, 300] }),
    piece("Ghost", [trait("hide", ctrl("I"), "Hide").state("Red")], {
      id: 4,
      at: ["Map", 400, 300],
    }),
    ...["Ace", "Two", "Three"].map((name, i) =>
      piece(name, [mask], { id: 11 + i, gpid: i + 1, at: [i < 2 ? "Map" : "Blue Hand", 9, 9] }),
    ),
    "+/20/deck;true;;40;40;Always;Never;;;;;;;Draw/Map;700;500;true;12,11",
    "PLAYER\tsecret\tAnn\tRed",
    "GlobalProperty\t;Score;8;Module",
    "TURNTurnTracker0\t0|1918;0;false;-1;1\\;0",
  );
  const file = vmod(
    [
      globals({ Score: 0 }),
      turns,
      hand,
      map(
        "Map",
        stack(9, 9, slot("Unit", [sign, steps(1)], { gpid: 7 })),
        deck("Draw", {}, ...cards()),
      ),
      part("module.PredefinedSetup", { name: "Late War", file: "late.vsav", useFile: true }),
    ],
    { "late.vsav": saved },
  );
  const folder = imported(file, "--save", fileOf("mine.vsav", saved));
  for (const scenario of ["saved-game", "late-war"]) {
    const table = await tableOf(t, folder, { scenario });
    assert.deepEqual(
      [table.all("unit").length, table.at("unit"), table.words("unit")],
      [1, [120, 130], "5 8 Winter 1918"],
    );
    assert.ok(table.one("spy", table.red) && table.one("ghost", table.red));
    assert.doesNotMatch(JSON.stringify(table.blue.view), /spy|ghost/i);
    await table.act({ action: "draw", deck: "draw" });
    assert.deepEqual(
      table.blue.hand.map(({ id }) => id),
      ["three", "ace"],
    );
  }
  const fresh = await tableOf(t, folder, { scenario: "new-game" });
  assert.equal(fresh.words("unit"), "1 0 Summer 1914");
});

test("a piece that is sent snaps, and one that is there already sets nothing off", async (t) => {
  const home = (key) =>
    trait("sendto", "Home", key, "Map", "", 75, 75, "", "", 0, 0, 0, 0, "", "L");
  const near = trait("sendto", "Near", ctrl("N"), "Map", "", 130, 130);
  const squares = picker(board("Board", grid("SquareGrid", { x0: 25, y0: 25, dx: 50, dy: 50 })));
  const table = await play(t, [
    part(
      "module.Map",
      { mapName: "Map", moveKey: named("Arrived") },
      squares,
      stack(9, 9, scout(home(named("Arrived"))), slot("Unit", [near])),
    ),
  ]);
  await table.move("scout", "map", 300, 300);
  await table.use("unit", "ctrl+N");
  assert.deepEqual(
    [table.at("scout"), table.at("unit")],
    [
      [75, 75],
      [125, 125],
    ],
  );
});

test("only its owner draws from a deck in a private window", async (t) => {
  const tent = part(
    "module.PrivateMap",
    { mapName: "Tent", side: "Blue" },
    picker(board("Felt")),
    deck("Orders", { faceDown: "Never" }, ...cards()),
  );
  const table = await play(t, [map("Map"), tent]);
  for (const action of [
    { action: "draw", deck: "orders" },
    { action: "deal", deck: "orders" },
    { action: "move", from: "orders", to: "map" },
  ])
    await assert.rejects(table.act(action, table.red), /belongs to another player/);
  assert.doesNotMatch(JSON.stringify(table.red.view), /three/i);
  assert.match(JSON.stringify(table.blue.view), /three/i);
  assert.equal(table.red.view.zones.orders.count, 0);
  await table.act({ action: "draw", deck: "orders" });
  assert.equal(table.blue.hand.length, 1);
});

test("a button of a hand is its owner's alone, shows that hand by a report, and presses no other", async (t) => {
  const handOf = (side) =>
    part(
      "module.PlayerHand",
      { mapName: `${side} Hand`, side },
      picker(board("Felt")),
      part("module.map.MassKeyCommand", {
        buttonText: `Show ${side}`,
        buttonHotkey: ctrl("S"),
        hotkey: named("Tell"),
      }),
    );
  const tell = report(named("Tell"), "It is $BasicName$");
  const table = await play(t, [
    handOf("Blue"),
    handOf("Red"),
    map("Map", deck("Draw", { drawFaceUp: true }, ...cards(tell))),
  ]);
  await table.blue.act({ action: "draw", deck: "draw" });
  await table.red.act({ action: "draw", deck: "draw" });
  for (const key of ["show-blue", "ctrl+S"]) {
    assert.equal((await table.red.attempt({ action: "use", key })).type, "refused");
  }
  const { patch } = await table.red.act({ action: "use", key: "show-red" });
  assert.deepEqual(
    patch.log.map(({ text }) => text),
    ["It is Two"],
  );
  await table.blue.until(({ log }) => log.at(-1).text === "It is Two");
});

test("a deck without a board counts from the window's corner only in an old module", () => {
  const centre = (version) => {
    const padded = part(
      "module.Map",
      { mapName: "Map", edgeWidth: 50 },
      picker(board("Board")),
      deck("Draw", { x: 20 }),
    );
    const xml = buildFile(padded).replace(
      'name="Trial"',
      `name="Trial" VassalVersion="${version}"`,
    );
    const folder = imported(vmod([], { "buildFile.xml": xml }));
    return Number(/<deck [^>]* x="(\d+)"/.exec(readFileSync(`${folder}/module.xml`, "utf8"))[1]);
  };
  assert.deepEqual([centre("3.2.17"), centre("3.7.10")], [20, 70]);
});

test("a turn counter's property hides a global one of its name, and a later global an earlier", async (t) => {
  const table = await play(t, [
    globals({ Year: 1, Score: 2 }),
    globals({ Score: 3 }),
    turns,
    map("Map", stack(9, 9, slot("Sign", [label("$Year$ $Score$")]))),
  ]);
  assert.equal(table.words("sign"), "1914 3");
});

test("a path to a marker holds although its palette was renamed", async (t) => {
  const path = "VASSAL.build.module.PieceWindow:Old name/VASSAL.build.widget.PieceSlot:Smoke";
  const table = await play(t, [
    part("module.PieceWindow", { name: "Markers" }, slot("Fire", []), slot("Smoke", [])),
    map(
      "Map",
      stack(9, 9, slot("Gun", [trait("placemark", "Shoot", ctrl("S"), path, "null", 0, 0)])),
    ),
  ]);
  await table.use("gun", "ctrl+S");
  assert.ok(table.one("smoke"));
});

test("a game piece image whose file is lost keeps its size and words", () => {
  const design = (kind, ...rest) => part(`module.gamepieceimage.GamePiece${kind}`, ...rest);
  const props = "Text;Unit;Top;BLACK;CLEAR;1st;RED,Text;Factors;Bottom;BLACK;CLEAR;4-4;RED";
  const folder = imported(
    vmod([
      design("Layout", { width: 70, height: 60 }, design("Image", { name: "Guards", props })),
      map("Map", stack(9, 9, slot("Unit", [], { image: "Guards" }))),
    ]),
  );
  assert.match(
    readFileSync(`${folder}/images/guards.svg`, "utf8"),
    /width="70" height="60".*>1st 4-4</,
  );
});
