// Each of VASSAL's traits does at the table what it does in VASSAL.
import assert from "node:assert/strict";
import test from "node:test";
import {
  card,
  changes,
  ctrl,
  deck,
  globals,
  label,
  list,
  map,
  marker,
  mask,
  named,
  part,
  piece,
  play,
  prototypes,
  report,
  slot,
  stack,
  trait,
} from "./support/vassal.mjs";

const unit = (...traits) => map("Map", stack(100, 100, slot("Unit", traits)));
const counter = (name, value, limits, ...commands) =>
  trait("PROP", name, limits, changes(...commands)).state(value);
const trigger = (title, key, match, watched, sent, ...loop) =>
  trait("macro", "", title, key, match, list(...watched), list(...sent), ...loop);
const refusal = async (table, client, key) =>
  (await client.attempt({ action: "use", piece: table.one("unit", client).handle, key })).type;

test("a layer steps round its levels, resets, and follows a property", async (t) => {
  const layer = (name, follows) =>
    trait(
      "emb2",
      "",
      2,
      "",
      "Up",
      2,
      "",
      "Down",
      2,
      "",
      "Reset",
      ctrl("R"),
      2,
      false,
      0,
      0,
      list("", "b.png", "a.png"),
      follows ? "" : list("one", "two+", "three"),
      true,
      name,
      "",
      "",
      Boolean(follows),
      follows,
      0,
      1,
      true,
      "",
      ctrl("U"),
      ctrl("D"),
    ).state(1);
  const table = await play(t, [
    unit(
      label("$Step_Level$ $Step_Name$ $Echo_Level$"),
      layer("Step", ""),
      layer("Echo", "{Step_Level * 2 - 2}"),
      report(ctrl("R"), "$newPieceName$"),
    ),
  ]);
  assert.deepEqual([table.words("unit"), table.pictures("unit")], ["1 one 1", 1]);
  await table.use("unit", "ctrl+D");
  assert.deepEqual([table.words("unit"), table.pictures("unit")], ["3 three 3", 3]);
  await table.use("unit", "ctrl+R");
  assert.equal(table.said(), "twoUnit (2 two 3)");
  assert.equal(table.words("unit"), "2 two 3");
  await table.use("unit", "ctrl+U");
  await table.use("unit", "ctrl+U");
  assert.equal(table.words("unit"), "1 one 1");
});

test("layers of the older forms are switched on and off by their letter", async (t) => {
  const table = await play(t, [
    unit(
      trait(
        "emb2",
        "Flip",
        2,
        "F",
        "",
        0,
        "",
        "",
        0,
        "",
        "",
        "",
        1,
        false,
        0,
        0,
        "b.png",
        "",
        true,
      ).state("-1;"),
      trait("emb", "G", "Pin", "", "", "", "", 0, 0, "b.png").state(-1),
    ),
  ]);
  for (const [key, count] of [
    ["ctrl+F", 2],
    ["ctrl+G", 3],
    ["ctrl+F", 2],
  ]) {
    await table.use("unit", key);
    assert.equal(table.pictures("unit"), count);
  }
});

test("a mask hides what a piece is, and an invisible piece where it is", async (t) => {
  const table = await play(t, [unit(trait("hide", ctrl("I"), "Hide").state("null"), mask)]);
  await table.use("unit", "ctrl+M");
  assert.ok(table.one("unit"));
  assert.deepEqual(
    table.red.piecesIn("map").map(({ id }) => id),
    [undefined],
  );
  await table.use("unit", "ctrl+I");
  assert.deepEqual(table.red.piecesIn("map"), []);
});

test("a piece turns by facings, and its label can be changed", async (t) => {
  const table = await play(t, [
    unit(
      label("$Way_Facing$"),
      trait("label", ctrl("L"), "Name", 10, "", "0,0,0", "c", 0, "c", 0, "c", "c").state("old"),
      trait("rotate", 6, ctrl("A"), ctrl("B"), "Right", "Left", "", "", "Way").state(1),
    ),
  ]);
  assert.equal(table.one("unit").angle, 60);
  await table.use("unit", "ctrl+B");
  await table.use("unit", "ctrl+B");
  await table.use("unit", "ctrl+L", { answer: "new" });
  assert.deepEqual([table.one("unit").angle, table.words("unit")], [300, "new|6"]);
});

test("dynamic properties stop at their limits or wrap, and global ones are shared", async (t) => {
  const table = await play(t, [
    globals({ Score: 4 }),
    unit(
      label("$Low$ $Round$ $Pick$ $Score$"),
      counter("Low", 1, "true,0,3,false", ["Less", ctrl("A"), "I", -2]),
      counter("Round", 1, "true,1,3,true", ["", ctrl("A"), "I", -1]),
      counter("Pick", "", "false,0,9,false", ["Pick", ctrl("P"), "E", "Which?", list("x", "y")]),
      trait(
        "setprop",
        "Score",
        "true,0,99,false",
        changes(["", ctrl("A"), "I", "{Round * 10}"]),
        "",
        "Current Zone/Current Map/Module",
      ),
    ),
  ]);
  await table.use("unit", "ctrl+A");
  await table.use("unit", "ctrl+P", { answer: "y" });
  assert.equal(table.words("unit"), "0 3 y 34");
});

test("expressions give what BeanShell gives", async (t) => {
  const cases = {
    "1 + 2 * 3 - (4 - 1)": "4",
    '"" + 1 + 2': "12",
    'N + 1 + "a"': "8a",
    "-N / 2 + N % 4": "0",
    'N > 5 && !(Side == "Red") ? "yes" : "no"': "yes",
    'If(N < 5 || Nothing != "", 1, 2)': "2",
    'GetProperty("Si" + "de").toUpperCase()': "BLUE",
    'Side.contains("lu") && Side =~ "B.*"': "true",
    '"a:b:c".split(":")[1]': "b",
    'Integer.parseInt("Box 012".replaceAll("[^0-9]", "")) + 1': "13",
    '"x x".replaceFirst("x", "it\'s")': "it's x",
    'Math.max(N, 9) + SumStack("N")': "16",
    'Count("{N == 7}") + CurrentX': "101",
    'BasicName + " on " + CurrentMap': "Unit on Map",
    "N / 2.0": "3.5",
    "N * .5f + Half": "4.0",
    "Half + Half == 1 && Half @lt 10 && Half > 0.25": "true",
    '"" + Half + 1': "0.51",
    "1 / 3.0": "0.3333333333333333",
    "Math.round(N * Half) + Math.round(-2.5)": "2",
    "Math.floor(-N / 2.0) + Math.ceil(Half)": "-3.0",
    "(int) (N * 1.5) + (int) -Half /* cut */": "10",
    "(double) N / 4": "1.75",
    "Math.sqrt(N * N + 24 * 24) + Math.pow(2, 3)": "33.0",
    "Math.round(100 * Math.cos(Math.toRadians(60)) + Math.toDegrees(Math.atan2(1, 1)))": "95",
    'Math.rint(2.5) + Math.floorMod(-1, N) + Double.parseDouble("2")': "10.0",
    "new java.io.File(N).delete()": "",
  };
  const all = Object.keys(cases);
  const table = await play(t, [
    unit(
      label(all.map((_, i) => `$C${i}$`).join("/")),
      ...all.map((source, i) => trait("calcProp", `C${i}`, `{${source}}`)),
      marker("N", 7),
      marker("Side", "Blue"),
      marker("Half", "0.5"),
    ),
  ]);
  assert.deepEqual(table.words("unit").split("/"), Object.values(cases));
});

test("triggers run after other traits, the inner ones first, and may loop", async (t) => {
  const add = (key, letter) => ["", named(key), "P", `$Trail$${letter}`];
  const table = await play(t, [
    unit(
      label("$Trail$"),
      trigger("", "", "", [ctrl("T")], [named("outer")]),
      trigger("", "", "Trail = never || Trail =~ q.*", [ctrl("T")], [named("outer")]),
      trigger(
        "Go",
        ctrl("T"),
        "{Trail != 1}",
        [],
        [named("inner")],
        true,
        "",
        "",
        "counted",
        "",
        "",
        2,
        true,
        "I",
        5,
        2,
      ),
      trigger("Until", ctrl("U"), "", [], [named("outer")], true, "", "", "until", "", "{true}"),
      counter("Trail", "", "false", add("outer", "o"), add("inner", "$I$"), [
        "",
        ctrl("T"),
        "P",
        "p",
      ]),
    ),
  ]);
  await table.use("unit", "ctrl+T");
  assert.equal(table.words("unit"), "p57o");
  await table.use("unit", "ctrl+U");
  assert.equal(table.words("unit"), "p57oo");
});

test("a report tells what happened, without markup", async (t) => {
  const table = await play(t, [
    unit(
      report(ctrl("A"), "!<b>$PlayerSide$</b> &amp; $newPieceName$: $N$"),
      counter("N", 1, "true,0,9", ["More", ctrl("A"), "I", 1]),
    ),
  ]);
  await table.use("unit", "ctrl+A");
  assert.equal(table.said(table.red), "Blue & Unit: 2");
});

test("pieces are cloned, deleted, placed and replaced", async (t) => {
  const path = "VASSAL.build.module.PieceWindow:Box/VASSAL.build.widget.PieceSlot:Wreck";
  const table = await play(t, [
    part("module.PieceWindow", { name: "Box" }, slot("Wreck", [])),
    unit(
      trait("clone", "Clone", ctrl("C")),
      trait("delete", "Delete", ctrl("D")),
      trait(
        "placemark",
        "Smoke",
        ctrl("S"),
        piece("Smoke", [label("$K$"), marker("K", "a;b/c")]),
        "null",
        10,
        20,
      ),
      trait("replace", "Wreck", ctrl("W"), path, "null", 0, 0),
    ),
  ]);
  await table.use("unit", "ctrl+C");
  assert.equal(table.all("unit").length, 2);
  await table.use("unit", "ctrl+D");
  await table.use("unit", "ctrl+S");
  assert.deepEqual([table.at("smoke"), table.words("smoke")], [[110, 80], "a;b/c"]);
  await table.use("unit", "ctrl+W");
  assert.deepEqual([table.all("unit").length, table.at("wreck")], [0, [100, 100]]);
});

test("a piece is sent to a point, back, a fixed way, onto another and into a deck", async (t) => {
  const send = (key, kind, match) =>
    trait(
      "sendto",
      "Send",
      key,
      "Map",
      "",
      200,
      300,
      "Back",
      ctrl(kind === "L" ? "B" : "Z"),
      2,
      0,
      5,
      0,
      "",
      kind,
      "",
      "",
      match,
    );
  const table = await play(t, [
    map(
      "Map",
      deck("Pool", { faceDown: "Never" }),
      stack(400, 50, slot("Flag", [])),
      stack(
        100,
        100,
        slot("Unit", [
          send(ctrl("S"), "L", ""),
          send(ctrl("O"), "A", "BasicName = Flag"),
          trait("translate", "Up", ctrl("U"), 5, 30),
          trait("return", "Return", ctrl("R"), "Pool"),
        ]),
      ),
    ),
  ]);
  for (const [key, at] of [
    ["S", [210, 300]],
    ["B", [100, 100]],
    ["U", [105, 70]],
    ["O", [410, 50]],
  ]) {
    await table.use("unit", `ctrl+${key}`);
    assert.deepEqual(table.at("unit"), at);
  }
  await table.use("unit", "ctrl+R");
  assert.equal(table.one("unit").zone, "pool");
});

test("a global key command reaches those that match, and the top of a deck", async (t) => {
  const target = (side) => [
    label("$N$"),
    counter("N", 0, "true,0,9", ["", named("Hit"), "I", 1]),
    marker("Side", side),
  ];
  const command = (key, match, ...rest) =>
    trait("globalkey", "All", key, named("Hit"), match, false, 1, true, true, "", "", ...rest);
  const table = await play(t, [
    map(
      "Map",
      stack(
        100,
        100,
        slot("Unit", [
          command(ctrl("A"), '{Side == "$Foe$"}', 0),
          command(ctrl("B"), "", 1, "COUNTER|true|DECK|||||0|0|Pool|false|||EQUALS"),
          marker("Foe", "red"),
        ]),
      ),
      stack(200, 100, slot("Friend", target("blue")), slot("Foe", target("red"))),
      deck("Pool", { faceDown: "Never" }, card("Under", target("red")), card("Top", target("red"))),
    ),
  ]);
  const hits = () => ["friend", "foe", "under", "top"].map(table.words).join("");
  await table.use("unit", "ctrl+A");
  assert.equal(hits(), "0100");
  await table.use("unit", "ctrl+B");
  assert.equal(hits(), "0101");
});

test("commands are restricted by a test and by side, through a prototype", async (t) => {
  const table = await play(t, [
    prototypes({
      Owned: [
        trait("restrict", "Blue", false, true),
        trait("hideCmd", "", "Hide", "{N >= 1}", list(ctrl("A"))),
      ],
    }),
    unit(trait("prototype", "Owned"), counter("N", 0, "true,0,9", ["More", ctrl("A"), "I", 1])),
  ]);
  assert.equal(await refusal(table, table.red, "ctrl+A"), "refused");
  await table.use("unit", "ctrl+A");
  assert.equal(await refusal(table, table.blue, "ctrl+A"), "refused");
});

test("a piece is marked when moved, and a fixed button sends its key", async (t) => {
  const table = await play(t, [
    map(
      "Map",
      stack(
        100,
        100,
        slot("Unit", [
          label("$Moved$"),
          trait("markmoved", "b.png", 0, 0, "Moved", ctrl("M"), "").state(false),
        ]),
      ),
      stack(
        300,
        100,
        slot("Button", [
          trait("immob", "n", "V"),
          trait("button", named("Click"), -20, -20, 40, 40),
          report(named("Click"), "clicked"),
        ]),
      ),
    ),
  ]);
  await table.move("unit", "map", 150, 150);
  assert.deepEqual([table.words("unit"), table.pictures("unit")], ["true", 2]);
  await table.use("unit", "ctrl+M");
  assert.equal(table.words("unit"), "false");
  await table.use("button", "Click");
  assert.equal(table.said(), "clicked");
  await assert.rejects(table.move("button", "map", 10, 10));
});

test("a mat carries the cargo that lies on it", async (t) => {
  const cargo = [label("$CurrentMat$/$OldMat$"), trait("matPiece", "", true)];
  const table = await play(t, [
    map(
      "Map",
      stack(100, 100, slot("Tray", [trait("mat", "Camp")])),
      stack(110, 95, slot("Unit", cargo)),
    ),
  ]);
  assert.equal(table.words("unit"), "Camp/");
  await table.move("tray", "map", 300, 200);
  assert.deepEqual(table.at("unit"), [310, 195]);
  await table.move("unit", "map", 500, 500);
  await table.move("tray", "map", 100, 100);
  assert.deepEqual([table.at("unit"), table.words("unit")], [[500, 500], "/Camp"]);
});

test("cargo that is made on a mat has it as its old mat, also if it leaves at once", async (t) => {
  const cargo = [
    label("$CurrentMat$/$OldMat$"),
    trait("sendto", "Leave", ctrl("L"), "Map", "Board", 500, 500),
    trait("matPiece", "", true),
  ];
  const making = (letter, name, key) =>
    trait("placemark", name, ctrl(letter), piece(name, cargo), "null", 0, 0, false, key);
  const makers = [making("C", "Coin", ""), making("S", "Scout", ctrl("L"))];
  const table = await play(t, [
    map("Map", stack(100, 100, slot("Tray", [...makers, trait("mat", "Camp")]))),
  ]);
  await table.use("tray", "ctrl+C");
  await table.use("tray", "ctrl+S");
  assert.deepEqual([table.words("coin"), table.words("scout")], ["Camp/Camp", "/Camp"]);
  await table.move("scout", "map", 400, 400);
  assert.equal(table.words("scout"), "/");
});

test("a pivot swings a piece about a point of its own", async (t) => {
  const table = await play(t, [
    unit(
      trait("pivot", "Wheel", ctrl("W"), -20, 0, true, "90.0"),
      trait("pivot", "Swing", ctrl("S"), -20, 0, false, "90.0"),
      trait("rotate", 1, ctrl("R"), "Rotate").state("0.0"),
    ),
  ]);
  const [x, y] = table.at("unit");
  await table.use("unit", "ctrl+W");
  assert.deepEqual([...table.at("unit"), table.one("unit").angle], [x - 20, y + 20, 90]);
  await table.use("unit", "ctrl+S", { answer: "-90" });
  assert.deepEqual([...table.at("unit"), table.one("unit").angle], [x, y, undefined]);
});

test("a sound reaches the others only if it is sent to them, and never from a masked piece", async (t) => {
  const sound = (letter, isSent) =>
    trait("playSound", "Big Bang.wav", "Bang", ctrl(letter), isSent);
  const table = await play(t, [unit(mask, sound("A", true), sound("B", false))], {
    "sounds/Big Bang.wav": "RIFF",
  });
  const heard = () =>
    [table.blue, table.red].map(
      ({ view }) =>
        view.log.filter(({ say, text }) => say === "sound" && text === "sounds/big-bang.wav")
          .length,
    );
  await table.use("unit", "ctrl+A");
  assert.deepEqual(heard(), [1, 1]);
  await table.use("unit", "ctrl+B");
  assert.deepEqual(heard(), [2, 1]);
  await table.use("unit", "ctrl+M");
  await table.use("unit", "ctrl+A");
  assert.deepEqual(heard(), [3, 1]);
});
