// The grids that VASSAL draws, and the points that its grids give.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { board, imported, map, part, picker, play, slot, vmod } from "./support/vassal.mjs";

const grid = (kind, ...rest) => part(`module.map.boardPicker.board.${kind}`, ...rest);

function squares(visible) {
  const numbering = grid("mapgrid.SquareGridNumbering", {
    visible,
    first: "H",
    hType: "A",
    hOff: 0,
    vType: "N",
    vOff: 1,
    vLeading: 1,
    sep: "&",
    fontSize: 10,
  });
  const lines = grid(
    "SquareGrid",
    { visible, x0: 50, y0: 50, dx: 100, dy: 100, color: "255,0,0" },
    numbering,
  );
  return imported(vmod([map("Map", picker(board("Board", lines)))]));
}

test("a visible grid and its numbers lie over the board", () => {
  const boardsOf = (folder) => [
    ...readFileSync(join(folder, "module.xml"), "utf8").matchAll(/<board .*image="(.*?)"/g),
  ];
  assert.equal(boardsOf(squares(false)).length, 1);
  const folder = squares(true);
  const drawn = readFileSync(join(folder, boardsOf(folder)[1][1]), "utf8");
  assert.match(drawn, /stroke="#ff0000".*M200.0 200.0L200.0 100.0L300.0 100.0/);
  assert.match(drawn, /<text x="250" y="110" font-size="10">C&#38;02</);
});

test("a stack that is set up in a zone lies at the mean of its corners", async (t) => {
  const zone = grid("mapgrid.Zone", { name: "Camp", path: "0,0;300,0;300,300;200,300;100,100" });
  const camp = part(
    "module.map.SetupStack",
    { useGridLocation: true, location: "Camp", owningBoard: "Board" },
    slot("Unit", []),
  );
  const table = await play(t, [
    map("Map", picker(board("Board", grid("ZonedGrid", {}, zone))), camp),
  ]);
  assert.deepEqual(table.at("unit"), [180, 140]);
});
