// What pieces of a VASSAL module do to one another: mats, attachments, ranges and remote properties.
import assert from "node:assert/strict";
import test from "node:test";
import { png } from "./support/pictures.mjs";
import {
  board,
  changes,
  ctrl,
  fileOf,
  imported,
  label,
  map,
  marker,
  mask,
  part,
  picker,
  piece,
  play,
  sequence,
  slot,
  stack,
  tableOf,
  trait,
  vmod,
  vsav,
} from "./support/vassal.mjs";

const counter = (name, value, limits = "false,0,100,false", ...commands) =>
  trait("PROP", name, limits, changes(...commands)).state(value);
const shown = (...sources) => [
  label(sources.map((_, i) => `$C${i}$`).join("/")),
  ...sources.map((source, i) => trait("calcProp", `C${i}`, `{${source}}`)),
];
const TRAY = { "images/tray.png": png(200, 100) };
const tray = (...traits) =>
  slot("Tray", [...traits, trait("mat", "Supplies", "")], { image: "tray.png" });
const cargo = (...fields) => trait("matPiece", "", true, ...fields);
const quarters = trait("rotate", 4, ctrl("R"), "", "Turn", "").state(0);
const squares = (settings) =>
  picker(
    board(
      "Board",
      part("module.map.boardPicker.board.SquareGrid", {
        x0: 0,
        y0: 0,
        dx: 50,
        dy: 50,
        ...settings,
      }),
    ),
  );

test("a mat takes its cargo along, turns it, and leaves what was only under it", async (t) => {
  const table = await play(
    t,
    [
      map(
        "Map",
        stack(230, 210, slot("Crate", [cargo(), ...shown("CurrentMat", "CurrentMatOffsetX")])),
        stack(200, 200, tray(quarters, ...shown("MatNumCargo"))),
        stack(500, 400, slot("Barrel", [cargo()])),
      ),
    ],
    TRAY,
  );
  assert.equal(table.words("crate"), "Supplies/-30");
  await table.move("tray", "map", 500, 400);
  assert.deepEqual(table.at("crate"), [530, 410]);
  assert.equal(table.one("crate").carrier, table.one("tray").handle);
  assert.equal(table.words("tray"), "1");
  await table.use("tray", "ctrl+R");
  assert.deepEqual([table.at("crate"), table.one("crate").angle], [[490, 430], 90]);
  assert.deepEqual(table.at("barrel"), [500, 400]);
  // The tray now stands upright, so this point is on it only because it has turned.
  await table.move("barrel", "map", 500, 480);
  await table.move("crate", "map", 580, 400);
  await table.move("tray", "map", 300, 300);
  assert.deepEqual(
    [table.at("barrel"), table.at("crate")],
    [
      [300, 380],
      [580, 400],
    ],
  );
});

test("cargo finds a mat by its outline and its own reach, and ignores the grid there", async (t) => {
  const triangle = trait("nonRect", "m,-100,-50,l,100,-50,l,-100,50,c,ntray.png");
  const table = await play(
    t,
    [
      map(
        "Map",
        squares(),
        stack(200, 200, tray(triangle)),
        stack(
          600,
          100,
          slot("Crate", [
            cargo(0, 0, ctrl("F"), ctrl("D")),
            trait("macro", "", "Drop", ctrl("O"), "", "", sequence(",", ctrl("D"))),
          ]),
        ),
        stack(600, 200, slot("Wagon", [cargo(60, 60)])),
      ),
    ],
    TRAY,
  );
  const rides = (id) => table.one(id).carrier !== undefined;
  await table.move("crate", "map", 163, 171);
  assert.deepEqual([table.at("crate"), rides("crate")], [[163, 171], true]);
  await table.use("crate", "ctrl+O");
  assert.equal(rides("crate"), false);
  await table.move("crate", "map", 262, 238);
  assert.deepEqual([table.at("crate"), rides("crate")], [[250, 250], false]);
  await table.move("wagon", "map", 262, 238);
  assert.deepEqual([table.at("wagon"), rides("wagon")], [[262, 238], true]);
});

const attachment = (
  name,
  { match = "", follows = "nothing", detach = "nothing", auto = false } = {},
) =>
  trait(
    "attach",
    name,
    "",
    "Attach",
    ctrl("A"),
    "Release",
    ctrl("X"),
    match,
    false,
    1,
    true,
    "",
    -1,
    "",
    "Drop weak",
    ctrl("W"),
    "{N < 3}",
    follows,
    detach,
    "clear",
    false,
    auto,
  ).state(0);
const toAttached = (name, which = "") =>
  sequence(
    "|",
    "COUNTER",
    true,
    "CURATTACH",
    "",
    "",
    "",
    "",
    0,
    0,
    "",
    false,
    "",
    "",
    "EQUALS",
    name,
    which,
  );
const order = (key, target, range = [false, 1]) =>
  trait("globalkey", "Order", key, ctrl("H"), "", ...range, false, true, "", "", -1, target);
const hits = [label("$Hits$"), counter("Hits", 0, "true,0,9,false", ["", ctrl("H"), "I", 1])];

test("a piece attaches others, reads them, commands them and lets them go", async (t) => {
  const unit = (name, n, ...traits) => slot(name, [...hits, marker("N", n), ...traits]);
  const table = await play(t, [
    map(
      "Map",
      stack(
        100,
        100,
        slot("Chief", [
          ...shown(
            "Army_AttachCount",
            'SumAttach("Army", "N")',
            'MaxAttach("Army", "N")',
            'MinAttach("Army", "N")',
            "Army_BasicName",
            'GetAttachProperty("Army", "N", 2)',
          ),
          attachment("Army", { match: "{N > 0}", detach: "remove" }),
          order(ctrl("O"), toAttached("Army")),
          order(ctrl("S"), toAttached("Army", "Horse")),
        ]),
      ),
      stack(200, 100, unit("Foot", 2)),
      stack(300, 100, unit("Horse", 5)),
      stack(400, 100, unit("Camp", 0)),
      stack(
        500,
        100,
        slot("Aide", [
          ...shown("Army_BasicName"),
          marker("N", 4),
          attachment("Army", { follows: "follow" }),
        ]),
      ),
    ),
  ]);
  assert.equal(table.words("chief"), "0/0/0/0//");
  await table.use("chief", "ctrl+A");
  assert.equal(table.words("chief"), "3/11/5/2/Foot/5");
  assert.equal(table.words("aide"), "Chief");
  await table.use("chief", "ctrl+O");
  await table.use("chief", "ctrl+S");
  assert.deepEqual(["foot", "horse", "camp"].map(table.words), ["1", "2", "0"]);
  await table.use("chief", "ctrl+W");
  assert.equal(table.words("chief"), "2/9/5/4/Horse/4");
  await table.use("chief", "ctrl+X");
  assert.deepEqual([table.words("chief"), table.words("aide")], ["0/0/0/0//", ""]);
});

test("automatic attachments join all that share their name", async (t) => {
  const auto = attachment("Pair", { auto: true });
  const table = await play(t, [
    map(
      "Map",
      stack(
        100,
        100,
        slot("Event", [
          ...shown("Pair_Hits", "AttachCount", 'RangePx("Pair")'),
          auto,
          order(ctrl("O"), toAttached("Pair")),
        ]),
      ),
      stack(130, 140, slot("Marker", [...hits, auto])),
      stack(300, 100, slot("Other", hits)),
    ),
  ]);
  await table.use("event", "ctrl+O");
  assert.deepEqual(["event", "marker", "other"].map(table.words), ["1/1/50", "1", "0"]);
});

test("a saved game keeps its attachments", async (t) => {
  const chief = (state) => [...shown("Army_BasicName"), { ...attachment("Army"), own: state }];
  const save = vsav(
    piece("Chief", chief("1;72"), { id: 71, at: ["Map", 100, 100] }),
    piece("Foot", [], { id: 73, at: ["Map", 200, 100], image: "b.png" }),
    piece("Horse", [], { id: 72, at: ["Map", 300, 100] }),
  );
  const table = await tableOf(t, imported(vmod([map("Map")]), "--save", fileOf("game.vsav", save)));
  assert.equal(table.words("chief"), "Horse");
});

test("a piece sets the properties of others, within their limits or its own", async (t) => {
  const setter = (overrides, ...commands) =>
    trait(
      "setpieceprop",
      "Fuel",
      "true,0,3,false",
      changes(...commands),
      "",
      "",
      '{BasicName != "Wreck"}',
      false,
      1,
      true,
      "",
      -1,
      overrides,
    );
  const tank = (name, limits) =>
    slot(name, [label("$Fuel$"), counter("Fuel", 4, limits), marker("Size", 2)]);
  const table = await play(t, [
    map(
      "Map",
      stack(
        100,
        100,
        slot("Depot", [
          setter(
            false,
            ["Fill", ctrl("F"), "I", "$Size$"],
            ["Set", ctrl("S"), "P", "{Size * 10 + $Size$}"],
          ),
          setter(true, ["Top up", ctrl("T"), "I", 1]),
          marker("Size", 3),
        ]),
      ),
      stack(200, 100, tank("Tank", "true,0,5,false")),
      stack(300, 100, tank("Dial", "true,1,6,true")),
      stack(400, 100, tank("Wreck", "true,0,9,false")),
      stack(500, 100, slot("Sign", [label("[$Fuel$]")])),
    ),
  ]);
  const all = () => ["tank", "dial", "wreck", "sign"].map(table.words);
  await table.use("depot", "ctrl+F");
  assert.deepEqual(all(), ["5", "1", "4", "[]"]);
  await table.use("depot", "ctrl+T");
  assert.deepEqual(all(), ["3", "2", "4", "[]"]);
  await table.use("depot", "ctrl+S");
  assert.deepEqual(all(), ["23", "23", "4", "[]"]);
});

const RANGES = {
  // Columns are 52 apart and rows 60; odd columns lie 30 lower.
  hexagons: [
    picker(
      board(
        "Board",
        part("module.map.boardPicker.board.HexGrid", { x0: 0, y0: 0, dx: 52, dy: 60 }),
      ),
    ),
    [208, 240],
    [
      [312, 180],
      [260, 330],
      [208, 360],
    ],
    [
      [364, 270],
      [312, 360],
      [260, 390],
    ],
  ],
  squares: [
    squares({ range: "Metric" }),
    [200, 200],
    [
      [300, 300],
      [100, 250],
    ],
    [[350, 200]],
  ],
  "squares without diagonals": [
    squares({ range: "Manhattan" }),
    [200, 200],
    [
      [250, 250],
      [100, 200],
    ],
    [[300, 250]],
  ],
};

for (const [name, [grid, centre, near, far]] of Object.entries(RANGES))
  test(`a range of 2 counts ${name}`, async (t) => {
    const targets = [...near, ...far].map((at, i) => stack(...at, slot(`T${i}`, hits)));
    const gun = slot("Gun", [...shown("CountRange(1, 2)"), order(ctrl("O"), "", [true, 2])]);
    const table = await play(t, [map("Map", grid, stack(...centre, gun), ...targets)]);
    await table.use("gun", "ctrl+O");
    assert.deepEqual(
      targets.map((_, i) => table.words(`t${i}`)),
      [...near.map(() => "1"), ...far.map(() => "0")],
    );
    assert.equal(table.words("gun"), `${near.length}`);
  });

test("a fixed move may take its whole stack", async (t) => {
  const march = trait("translate", "March", ctrl("F"), 50, 0, true, 0, 0, 0, 0);
  const table = await play(t, [
    map(
      "Map",
      stack(100, 100, slot("Chief", [march]), slot("Foot", [])),
      stack(100, 100, slot("Hill", [trait("immob", "", "N")])),
    ),
  ]);
  await table.use("chief", "ctrl+F");
  assert.deepEqual(["chief", "foot", "hill"].map(table.at), [
    [150, 100],
    [150, 100],
    [100, 100],
  ]);
});

test("another side's command does not reach the traits under a mask", async (t) => {
  const table = await play(t, [
    map(
      "Map",
      stack(100, 100, slot("Gun", [order(ctrl("O"), "")])),
      stack(200, 100, slot("Spy", [mask, ...hits])),
    ),
  ]);
  await table.use("spy", "ctrl+M");
  await table.act({ action: "use", piece: table.one("gun").handle, key: "ctrl+O" }, table.red);
  assert.equal(table.words("spy"), "0");
  await table.use("gun", "ctrl+O");
  assert.equal(table.words("spy"), "1");
});

test("a private window that all may see is handled only by its sides", async (t) => {
  const mat = part(
    "module.PrivateMap",
    { mapName: "Mat", side: "Blue", visible: true },
    picker(board("Board")),
    stack(100, 100, slot("Gun", [trait("delete", "Delete", ctrl("D"))])),
  );
  const table = await play(t, [mat]);
  const piece = table.one("gun", table.red).handle;
  for (const action of [
    { action: "move", to: "mat", x: 300, y: 300 },
    { action: "use", key: "ctrl+D" },
  ])
    assert.equal((await table.red.attempt({ ...action, piece })).type, "refused");
  await table.move("gun", "mat", 300, 300);
  assert.deepEqual(table.at("gun"), [300, 300]);
});
