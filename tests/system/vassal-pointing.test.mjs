// The traits of a VASSAL module that go by what a player points at, selects or types, and those that draw on the map.
import assert from "node:assert/strict";
import test from "node:test";
import {
  board,
  changes,
  ctrl,
  label,
  list,
  map,
  marker,
  part,
  picker,
  play,
  report,
  slot,
  stack,
  trait,
} from "./support/vassal.mjs";

const grid = (kind, settings, ...children) =>
  picker(board("Board", part(`module.map.boardPicker.board.${kind}`, settings, ...children)));
const partOf = (table, id, field) => table.one(id).look.filter((shown) => field in shown);

test("a trail follows a piece until the pieces are marked as not moved", async (t) => {
  const trail = trait(
    "footprint",
    ctrl("T"),
    "Trail",
    true,
    true,
    12,
    "255,255,255",
    "0,0,255",
    100,
    40,
    20,
    30,
    "3.0",
  ).state("false;;0");
  const table = await play(t, [
    part(
      "module.Map",
      { mapName: "Map", markUnmovedText: "Rest" },
      picker(board("Board")),
      stack(100, 100, slot("Unit", [trail])),
    ),
  ]);
  assert.deepEqual(partOf(table, "unit", "trail"), []);
  await table.move("unit", "map", 200, 150);
  await table.move("unit", "map", 300, 100);
  const drawn = {
    trail: "100,100 200,150",
    colour: "#0000ff",
    background: "#ffffff",
    size: 12,
    width: 3,
  };
  assert.deepEqual(
    new Set(partOf(table, "unit", "trail")),
    new Set([
      { ...drawn, opacity: 40, selected: false },
      { ...drawn, opacity: 100, selected: true },
    ]),
  );
  await table.use("unit", "ctrl+T");
  assert.deepEqual(partOf(table, "unit", "trail"), []);
  await table.use("unit", "ctrl+T");
  await table.press((await table.buttons()).find(({ title }) => title === "Rest").key);
  await table.move("unit", "map", 400, 100);
  assert.equal(partOf(table, "unit", "trail")[0].trail, "300,100");
});

test("an area of effect covers the cells in range, or a circle where there are none", async (t) => {
  const area = trait(
    "AreaOfEffect",
    "255,0,0",
    25,
    1,
    false,
    "Show",
    ctrl("E"),
    "",
    false,
    "Reach",
  ).state(false);
  const unit = (name, reach) => stack(200, 200, slot(name, [area, marker("Reach", reach)]));
  const table = await play(t, [
    map("Plain", unit("Tower", 80)),
    map("Squares", grid("SquareGrid", { x0: 0, y0: 0, dx: 50, dy: 50 }), unit("Rook", 1)),
    map("Hexes", grid("HexGrid", { x0: 200, y0: 200, dx: 60, dy: 70 }), unit("Bee", 1)),
  ]);
  assert.deepEqual(partOf(table, "tower", "area"), []);
  for (const id of ["tower", "rook", "bee"]) await table.use(id, "ctrl+E");
  assert.deepEqual(partOf(table, "tower", "area"), [{ area: 80, colour: "#ff0000", opacity: 25 }]);
  assert.equal(partOf(table, "rook", "area")[0].points, "75,-75 75,75 -75,75 -75,-75");
  const corners = partOf(table, "bee", "area")[0]
    .points.split(" ")
    .map((pair) => pair.split(",").map(Number));
  const enclosed =
    corners.reduce(
      (sum, [x, y], i) => sum + x * corners.at(i - 1)[1] - y * corners.at(i - 1)[0],
      0,
    ) / 2;
  assert.deepEqual([corners.length, Math.abs(enclosed)], [18, 7 * 60 * 70]);
});

test("a command knows the point of the click", async (t) => {
  const table = await play(t, [
    map("First"),
    map(
      "Map",
      stack(
        100,
        100,
        slot("Sheet", [
          report(ctrl("P"), "$ClickedX$,$ClickedY$"),
          trait("macro", "", "Point", ctrl("P"), "", "", ""),
        ]),
      ),
    ),
  ]);
  const [x, y] = table.at("sheet");
  await table.use("sheet", "ctrl+P", { x: x + 12, y: y - 7 });
  assert.equal(table.said(), "112,93");
  await table.use("sheet", "ctrl+P");
  assert.equal(table.said(), "100,100");
});

test("a button reaches what is selected, and a piece may deselect itself", async (t) => {
  const unit = (name, x) =>
    stack(
      x,
      100,
      slot(name, [
        label("$Hits$"),
        trait("PROP", "Hits", "true,0,9,false", changes(["", ctrl("H"), "I", 1])).state(0),
        trait("deselect", "Let go", ctrl("K"), "", false, "D"),
      ]),
    );
  const table = await play(t, [
    map("Map", unit("A", 100), unit("B", 200), unit("C", 300)),
    part("module.GlobalKeyCommand", {
      name: "Hit",
      buttonText: "Hit",
      hotkey: ctrl("H"),
      filter: "{Selected}",
    }),
  ]);
  const [a, b] = ["a", "b"].map((id) => table.one(id).handle);
  await table.press((await table.buttons())[0].key, { selected: [a, b, 999] });
  assert.deepEqual(["a", "b", "c"].map(table.words), ["1", "1", "0"]);
  await table.use("a", "ctrl+K", { selected: [a, b] });
  const told = (client) => client.view.log.filter(({ say }) => say === "select");
  assert.deepEqual(
    [told(table.blue), told(table.red)],
    [[{ say: "select", values: [b], private: true }], []],
  );
});

test("a multi-location command asks for one of its places", async (t) => {
  const town = (name, originx) =>
    part("module.map.boardPicker.board.Region", { name, originx, originy: 100 });
  const table = await play(t, [
    map(
      "Map",
      grid(
        "RegionGrid",
        { snapto: true },
        town("Metz", 100),
        town("Paris", 300),
        town("Rome", 700),
      ),
      stack(
        100,
        100,
        slot("Army", [
          report(ctrl("G"), "To $LocationOfCommand$ at $XOfCommand$ on $MapOfCommand$"),
          trait(
            "locCommand",
            "",
            "locRegions",
            "{LocationOfCommand != LocationName && XOfCommand < 500}",
            "March to $LocationOfCommand$",
            ctrl("G"),
            true,
          ),
          trait(
            "sendto",
            "",
            ctrl("G"),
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
            "$LocationOfCommand$",
            "",
            "",
          ),
        ]),
      ),
    ),
  ]);
  const [
    {
      key,
      title,
      questions: [{ id, options }],
    },
  ] = await table.menu("army");
  assert.deepEqual([title, options.map(({ title }) => title)], ["March to …", ["Paris"]]);
  await table.use("army", key, { answers: { [id]: "Paris" } });
  assert.deepEqual([table.at("army"), table.said()], [[300, 100], "To Paris at 300 on Map"]);
});

test("a spreadsheet is a form, whose other cells stay as they are", async (t) => {
  const sheet = trait("table", 2, 3, "Ledger", ctrl("L")).state(list("a", "b", "c", "d", "", "f"));
  const table = await play(t, [map("Map", stack(100, 100, slot("Bank", [sheet])))]);
  const cells = async () =>
    (await table.menu("bank"))[0].questions.map((cell) => cell.default ?? "");
  const [{ form, questions }] = await table.menu("bank");
  assert.deepEqual([form, await cells()], [3, ["a", "b", "c", "d", "", "f"]]);
  await table.use("bank", "ctrl+L", {
    answers: { [questions[4].id]: "<12>", [questions[0].id]: "" },
  });
  assert.deepEqual(await cells(), ["", "b", "c", "d", "<12>", "f"]);
});
