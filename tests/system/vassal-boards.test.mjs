// Board pickers: each scenario has its own boards, and a new game those that the lobby chose.
import assert from "node:assert/strict";
import test from "node:test";
import { png } from "./support/pictures.mjs";
import {
  board,
  card,
  deck,
  imported,
  label,
  map,
  mask,
  part,
  picker,
  piece,
  play,
  slot,
  stack,
  tableOf,
  vmod,
  vsav,
} from "./support/vassal.mjs";

const grid = (kind, ...rest) => part(`module.map.boardPicker.board.${kind}`, ...rest);
const numbered = (kind, shape) =>
  grid(
    `${kind}Grid`,
    shape,
    grid(`mapgrid.${kind}GridNumbering`, {
      first: "H",
      hLeading: 1,
      vLeading: 1,
      hOff: 1,
      vOff: 1,
    }),
  );
const hexes = numbered("Hex", { x0: 30, y0: 35, dx: 60, dy: 70 });
const squares = numbered("Square", { x0: 50, y0: 50, dx: 100, dy: 100 });
const sign = label("$CurrentBoard$ $LocationName$");
const on = (owningBoard, name, more) =>
  part("module.map.SetupStack", { owningBoard, x: 9, y: 9, ...more }, slot(name, []));
const boardsOf = (table) => table.layout.boards.map(({ x, width }) => [x, width]);

const world = (...more) =>
  map(
    "Map",
    picker(
      board("Hills", hexes),
      part("module.map.boardPicker.Board", { name: "Town", image: "town.png" }, squares),
    ),
    stack(0, 0, slot("Scout", [sign], { gpid: 1 })),
    on("Hills", "Goat"),
    on("Town", "Mayor", { useGridLocation: true, location: "0203" }),
    deck("Shops", { owningBoard: "Town", x: 20, y: 20 }, card("Baker", [mask])),
    ...more,
  );
const scenario = (name) =>
  part("module.PredefinedSetup", { name, file: `${name}.vsav`, useFile: true });
const saved = (boards, x, y) =>
  vsav(
    ...(boards ? [`MapBoardPicker\t${boards}`] : []),
    piece("Scout", [sign], { id: 1, gpid: 1, at: ["Map", x, y] }),
  );
const town = { "images/town.png": png(400, 600) };

test("the lobby chooses a board, with its grid, stacks and decks", async (t) => {
  const folder = imported(vmod([world()], town));
  const hills = await tableOf(t, folder);
  await hills.move("scout", "map", 145, 145);
  assert.deepEqual(
    [boardsOf(hills), hills.at("scout"), hills.words("scout")],
    [[[400, 800]], [150, 175], "Hills 0303"],
  );
  assert.ok(hills.one("goat") && !hills.one("mayor") && !hills.blue.view.zones.shops);

  const other = await tableOf(t, folder, { "boards-map": "town" });
  await other.move("scout", "map", 145, 145);
  assert.deepEqual(
    [boardsOf(other), other.at("scout"), other.words("scout")],
    [[[200, 400]], [150, 150], "Town 0202"],
  );
  assert.deepEqual(
    [other.all("goat"), other.at("mayor"), other.blue.view.zones.shops.count],
    [[], [150, 250], 1],
  );
});

test("a scenario has the boards that it was saved with, or else the lobby's", async (t) => {
  const folder = imported(
    vmod([world(), ...["climb", "siege", "both", "any"].map(scenario)], {
      ...town,
      "climb.vsav": saved("Hills\t0\t0", 150, 175),
      "siege.vsav": saved("Town\t0\t0", 150, 175),
      "both.vsav": saved("Town\t0\t0\tHills\t1\t0", 550, 175),
      "any.vsav": saved("", 150, 175),
    }),
  );
  for (const [id, picked, words, count] of [
    ["climb", "town", "Hills 0303", 1],
    ["siege", "hills", "Town 0202", 1],
    ["both", "town", "Hills 0303", 2],
    ["any", "town", "Town 0202", 1],
  ]) {
    const table = await tableOf(t, folder, { scenario: id, "boards-map": picked });
    assert.deepEqual([table.words("scout"), boardsOf(table).length], [words, count], id);
  }
});

test("a reversed board turns its grid and names round", async (t) => {
  const file = vmod([world(), scenario("back")], {
    ...town,
    "back.vsav": saved("Hills/rev\t0\t0", 0, 0),
  });
  const table = await tableOf(t, imported(file));
  // Upright on its 800 by 600 picture, hex 0202 lies at 90,140 and 0303 at 150,175.
  for (const [x, y, name] of [
    [710, 460, "0202"],
    [650, 425, "0303"],
  ]) {
    await table.move("scout", "map", x + 5, y - 5);
    assert.deepEqual([table.at("scout"), table.words("scout")], [[x, y], `Hills ${name}`]);
  }
  assert.match(table.layout.boards[0].image, /reversed/);
});

test("a module may have a hundred scenarios for each board", async (t) => {
  const names = Array.from({ length: 200 }, (_, i) => `battle-${i}`);
  const files = names.map((name, i) => [
    `${name}.vsav`,
    saved(`${i % 2 ? "Town" : "Hills"}\t0\t0`, 150, 175),
  ]);
  const folder = imported(
    vmod([world(), ...names.map(scenario)], { ...town, ...Object.fromEntries(files) }),
  );
  const table = await tableOf(t, folder, { scenario: "battle-199" });
  assert.equal(table.words("scout"), "Town 0202");
});

test("an old save knows its map by number, and one for a map that is gone is not the default", async (t) => {
  const at = (name) => piece("Scout", [sign], { id: 1, gpid: 1, at: [name, 150, 175] });
  const file = vmod([world(), scenario("gone"), scenario("old")], {
    ...town,
    "gone.vsav": vsav(at("Atlantis")),
    "old.vsav": vsav("Map0BoardPicker\tTown\t0\t0", at("Map0")),
  });
  assert.equal((await tableOf(t, imported(file))).words("scout"), "Town 0202");
});

test("a drawn board lies on its window's colour", async (t) => {
  const drawn = part("module.map.boardPicker.Board", { name: "Track", image: "track.svg" });
  const window = part("module.Map", { mapName: "Map", backgroundcolor: "255,0,0" }, picker(drawn));
  const { layout } = await play(t, [window], {
    "images/track.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="300" height="200"/>',
  });
  assert.deepEqual(
    layout.boards.map(({ image }) => image),
    ["images/plain-ff0000-300x200.svg", "images/track.svg"],
  );
});
