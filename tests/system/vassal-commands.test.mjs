// Finer points of VASSAL's commands. Each expected value is what VASSAL 3.8 does.
import assert from "node:assert/strict";
import test from "node:test";
import {
  board,
  card,
  changes,
  ctrl,
  deck,
  label,
  list,
  map,
  marker,
  named,
  part,
  picker,
  piece,
  play,
  report,
  sequence,
  slot,
  stack,
  trait,
} from "./support/vassal.mjs";

const unit = (...traits) => map("Map", stack(100, 100, slot("Unit", traits)));
const counter = (name, value, ...commands) =>
  trait("PROP", name, "false,0,99,false", changes(...commands)).state(value);
const rotation = (facing) => trait("rotate", 4, ctrl("R"), "", "Turn", "").state(facing);
const place = (key, made, dx, dy, turns, parameters = "") =>
  trait(
    "placemark",
    "Mark",
    key,
    made,
    "null",
    dx,
    dy,
    turns,
    "",
    "",
    "",
    0,
    false,
    false,
    parameters,
  );
const sendTo = (key, kind, match) =>
  trait("sendto", "Go", key, "", "", 0, 0, "", "", 0, 0, 0, 0, "", kind, "", "", match, "");

test("an empty value counts as 0 beside a number", async (t) => {
  const cases = {
    "Unset == 0": true,
    "Unset >= 0": true,
    "Unset < 0": false,
    "Unset > -1": true,
    'Zero == ""': true,
    "Unset == Zero": true,
    "Word == 0": false,
    'Word != ""': true,
    "Word == Word": true,
  };
  const all = Object.keys(cases);
  const table = await play(t, [
    unit(
      label(all.map((_, i) => `$C${i}$`).join("/")),
      ...all.map((source, i) => trait("calcProp", `C${i}`, `{${source}}`)),
      marker("Zero", 0),
      marker("Word", "word"),
    ),
  ]);
  assert.deepEqual(table.words("unit").split("/"), Object.values(cases).map(String));
});

test("sums and counts take a match, and built-in names may be put together", async (t) => {
  const cases = {
    'SumStack("N", "{N > 2}")': 7,
    'CountStack("{N > 2}")': 1,
    'CountStack("N")': 2,
    'SumMap("N", "{N < 7}")': 7,
    'CountMap("{N < 7}")': 2,
    'GetProperty("Basic" + "Name")': "Unit",
  };
  const all = Object.keys(cases);
  const sums = [
    label(all.map((_, i) => `$C${i}$`).join("/")),
    ...all.map((source, i) => trait("calcProp", `C${i}`, `{${source}}`)),
  ];
  const table = await play(t, [
    map(
      "Map",
      stack(100, 100, slot("Unit", [...sums, marker("N", 7)]), slot("Two", [marker("N", 2)])),
      stack(300, 300, slot("Five", [marker("N", 5)])),
    ),
  ]);
  assert.deepEqual(table.words("unit").split("/"), Object.values(cases).map(String));
});

test("a marker comes at its own angle, or turns with its piece, and gets parameters", async (t) => {
  const made = (name) => piece(name, [label("$From$"), counter("From", ""), rotation(2)]);
  const table = await play(t, [
    unit(
      place(ctrl("A"), made("Own"), 0, 0, false, list(sequence(":", "From", "$BasicName$"))),
      place(ctrl("B"), made("Led"), 30, 0, true),
      rotation(1),
    ),
  ]);
  await table.use("unit", "ctrl+A");
  await table.use("unit", "ctrl+B");
  assert.deepEqual([table.one("own").angle, table.words("own")], [180, "Unit"]);
  assert.deepEqual([table.one("led").angle, table.at("led")], [90, [100, 130]]);
});

test("a fixed move follows a rotation that lies outside it", async (t) => {
  const forward = trait("translate", "Forward", ctrl("F"), 0, 50, false, 0, 0, 0, 0);
  const table = await play(t, [
    map(
      "Map",
      stack(100, 100, slot("Ship", [rotation(1), forward])),
      stack(300, 300, slot("Gun", [forward, rotation(1)])),
    ),
  ]);
  await table.use("ship", "ctrl+F");
  await table.use("gun", "ctrl+F");
  assert.deepEqual(
    [table.at("ship"), table.at("gun")],
    [
      [150, 100],
      [300, 250],
    ],
  );
});

test("a piece goes to the nearest that matches, and then round them", async (t) => {
  const fort = (x) => stack(x, 200, slot(`Fort ${x}`, [marker("Fort", "yes")]));
  const isFort = '{Fort == "yes"}';
  const table = await play(t, [
    map(
      "Map",
      fort(600),
      fort(200),
      stack(
        100,
        100,
        slot("Unit", [sendTo(ctrl("N"), "N", isFort), sendTo(ctrl("C"), "C", isFort)]),
      ),
    ),
  ]);
  await table.use("unit", "ctrl+N");
  assert.deepEqual(table.at("unit"), [200, 200]);
  await table.use("unit", "ctrl+C");
  assert.deepEqual(table.at("unit"), [600, 200]);
});

test("a report names the command and the piece as it was, without its colour sign", async (t) => {
  const table = await play(t, [
    unit(
      trait(
        "label",
        "",
        "",
        10,
        "",
        "0,0,0",
        "c",
        0,
        "c",
        0,
        "c",
        "c",
        "$pieceName$ $label$",
      ).state("$State$"),
      counter("State", "fresh", ["Tire", ctrl("T"), "P", "tired"]),
      report(ctrl("T"), '{"~" + oldPieceName + " > " + newPieceName + " by " + menuCommand}'),
    ),
  ]);
  await table.use("unit", "ctrl+T");
  assert.equal(table.said(), "Unit fresh > Unit tired by Tire");
});

test("only the sides that a mask lists may take it off", async (t) => {
  const cover = trait("obs", ctrl("M"), "back.png", "Mask", "I", "?", "sides:Red").state("nobody;");
  const reveal = trait(
    "globalkey",
    "Reveal",
    ctrl("R"),
    ctrl("M"),
    "",
    false,
    1,
    false,
    true,
    "",
    "",
    -1,
  );
  const table = await play(t, [
    map("Map", stack(100, 100, slot("Unit", [cover])), stack(300, 300, slot("Scout", [reveal]))),
  ]);
  const use = { action: "use", piece: table.one("scout").handle, key: "ctrl+R" };
  await table.act(use);
  assert.equal(table.all("unit").length, 0);
  await table.act(use, table.red);
  assert.equal(table.all("unit").length, 1);
});

test("a card that is sent onto a marker in a hand is in that hand", async (t) => {
  const counted = [
    label("$Here$"),
    trait("calcProp", "Here", '{Count("{CurrentMap == \\"Mine\\"}")}'),
  ];
  const table = await play(t, [
    map(
      "Map",
      deck(
        "Draw",
        { faceDown: "Never" },
        card("Ace", [sendTo(named("take"), "A", '{Slot == "one"}')]),
      ),
      stack(100, 100, slot("Unit", counted)),
    ),
    part(
      "module.PlayerHand",
      { mapName: "Mine", side: "Blue" },
      picker(board("Tray")),
      stack(50, 50, slot("Slot", [marker("Slot", "one")])),
    ),
  ]);
  await table.use("ace", "take");
  assert.deepEqual([table.blue.view.hand, table.words("unit")], [["ace"], "2"]);
});

test("a piece without a mask comes out of a face-down pool face up", async (t) => {
  const toField = trait(
    "sendto",
    "",
    named("out"),
    "Map",
    "",
    300,
    300,
    "",
    "",
    0,
    0,
    0,
    0,
    "",
    "L",
  );
  const call = trait(
    "globalkey",
    "Call",
    ctrl("C"),
    named("out"),
    "",
    false,
    1,
    false,
    true,
    "",
    "",
    1,
  );
  const table = await play(t, [
    map("Map", deck("Pool", {}, card("Fort", [toField])), stack(100, 100, slot("Unit", [call]))),
  ]);
  await table.use("unit", "ctrl+C");
  assert.equal(table.all("fort", table.red).length, 1);
});

test("a property sheet shows and changes its fields, below a line in the menu", async (t) => {
  const long = "word ".repeat(60).trim();
  const table = await play(t, [
    unit(
      label("$Name$ $Wounds$ $Story$"),
      trait("delete", "Remove", ctrl("D")),
      trait("menuSeparator", "", ""),
      trait("propertysheet", "0Name~2Heading~3Wounds", "Sheet", "P", 0).state("Ada~~2/5"),
      counter("Story", long),
    ),
  ]);
  const entries = await table.menu("unit");
  assert.deepEqual(
    entries.map(({ title, form, divided }) => [title, form, divided]),
    [
      ["Remove", undefined, undefined],
      ["Sheet", 1, true],
    ],
  );
  const { key, questions } = entries[1];
  assert.deepEqual(
    questions.map((field) => [field.title, field.default, field.max]),
    [
      ["Name", "Ada", undefined],
      ["Wounds", "2", 5],
    ],
  );
  await table.use("unit", key, { answers: { [questions[0].id]: "Bo" } });
  assert.equal(table.words("unit"), `Bo 2 ${long}`);
});
