// The pictures that authors bring: folders of scans, sheets and PDFs.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { modtool, printed } from "./support/modtool.mjs";
import { png } from "./support/pictures.mjs";
import { scratchFolder } from "./support/server.mjs";
import { hexScan, pieceSheet } from "./support/sources.mjs";

function folderOf(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

/** Runs `new --from`, on that file or else on the folder. */
function made(files, file = "") {
  const game = join(scratchFolder(), "game");
  const { status, stderr } = modtool("new", game, "--from", join(folderOf(files), file));
  if (status === 0) printed("check", game);
  return { status, stderr, read: (name) => readFileSync(join(game, name), "utf8") };
}

function cut(folder, plan) {
  const [game, path] = [scratchFolder(), join(scratchFolder(), "plan.json")];
  writeFileSync(path, JSON.stringify(plan));
  return { game, ...modtool("cut", folder, "--plan", path, "-o", game) };
}

test("a square picture among cards is a counter, and leaves the cards their shape", () => {
  const card = (red) => png(63, 88, [red, 0, 0]);
  const { read } = made({ "a.png": card(1), "b.png": card(90), "z.png": png(40, 40, [0, 0, 9]) });
  assert.match(read("module.xml"), /<cards id="cards"[^>]* width="126" height="176"/);
  assert.doesNotMatch(read("cards.csv"), /z\.png/);
});

test("a sheet is found to be counters and cut, without its blank place, and a map is a board", () => {
  const folder = folderOf({
    "scan.png": pieceSheet({
      columns: 5,
      rows: 2,
      width: 80,
      height: 80,
      gap: 12,
      margin: 40,
      count: 9,
    }),
    "the map.png": hexScan({ columns: 6, rows: 4, cell: 70, margin: 90 }).picture,
    "notes.txt": "no picture",
  });
  const plan = JSON.parse(printed("sort", folder));
  assert.deepEqual(
    plan.items.map(({ file, role }) => [file, role]),
    [
      ["notes.txt", "skip"],
      ["scan.png", "counter"],
      ["the map.png", "board"],
    ],
  );
  assert.deepEqual(plan.items[1].across, { start: 40, length: 5 * 80 + 4 * 12, gap: 12, count: 5 });
  const sets = JSON.parse(cut(folder, plan).stdout);
  assert.equal(sets.find(({ role }) => role === "counter").count, 9);
});

test("fronts and backs go together by their names, as counters or as cards", () => {
  const sheet = { columns: 4, rows: 3, width: 80, height: 80, gap: 12, margin: 40 };
  const files = {
    "foy_front.png": png(80, 80, [1, 0, 0]),
    "foy_back.png": png(80, 80, [2, 0, 0]),
    "ney_front.png": png(80, 80, [3, 0, 0]),
    "ney_back.png": png(80, 80, [4, 0, 0]),
    "cold front.png": png(63, 88, [5, 0, 0]),
    // Its stripes make no sheet of it.
    "shaken.png": pieceSheet({ columns: 1, rows: 4, width: 80, height: 20 }),
    "sheet front.png": pieceSheet(sheet),
    "sheet back.png": png(4 * 92 + 68, 3 * 92 + 68, [90, 90, 200]),
  };
  const folder = folderOf(files);
  const plan = JSON.parse(printed("sort", folder));
  assert.deepEqual(
    plan.items.map(
      ({ title, role, across, down }) => `${title}: ${role} ${across.count * down.count}`,
    ),
    [
      "Cold front: card 1",
      "Foy: reverse 1",
      "Foy: counter 1",
      "Ney: reverse 1",
      "Ney: counter 1",
      "Shaken: counter 1",
      "Sheet: reverse 12",
      "Sheet: counter 12",
    ],
  );
  const { game, stderr } = cut(folder, plan);
  assert.doesNotMatch(stderr, /warning/);
  const rows = readFileSync(join(game, "counters.csv"), "utf8")
    .split("\n")
    .map((row) => row.replaceAll('"', "").split(","));
  for (const name of ["Foy", "Ney"]) {
    const reverse = rows.find(([title]) => title === name)[3];
    assert.deepEqual(readFileSync(join(game, reverse)), files[`${name.toLowerCase()}_back.png`]);
  }
});

test("a printed deck is cut up again into its cards, at their true size", () => {
  const [game, folder] = [join(scratchFolder(), "game"), scratchFolder()];
  const rows = Array.from({ length: 9 }, (_, n) => `Card ${n},${"Some words. ".repeat(n + 1)}`);
  printed(
    "new",
    game,
    "--from",
    join(folderOf({ "a.csv": `Title,Text\n${rows.join("\n")}\n` }), "a.csv"),
  );
  for (const bleed of ["0", "1"]) {
    printed("print", game, "--bleed", bleed, "-o", join(folder, "deck.pdf"));
    const plan = JSON.parse(printed("sort", folder));
    assert.deepEqual(
      plan.items.slice(0, 2).map(({ role }) => role),
      ["card", "back"],
    );
    const [{ count, width, height }] = JSON.parse(cut(folder, plan).stdout);
    assert.equal(count, 9);
    assert.ok(Math.abs(width - 126) <= 2 && Math.abs(height - 176) <= 2, `${width} × ${height}`);
  }
});

test("a plan cannot name a file outside its folder", () => {
  const outer = folderOf({ "a.png": png(63, 88, [1, 2, 3]) });
  const [item] = JSON.parse(printed("sort", outer)).items;
  const file = join("..", outer.split("/").at(-1), "a.png");
  const { status, game } = cut(scratchFolder(), { items: [{ ...item, file }] });
  assert.deepEqual([status, readdirSync(game)], [1, []]);
});

test("a plan finds a file however its accents are encoded", () => {
  for (const stored of ["NFC", "NFD"]) {
    const folder = folderOf({ ["città.png".normalize(stored)]: png(63, 88, [1, 2, 3]) });
    const [item] = JSON.parse(printed("sort", folder)).items;
    for (const written of ["NFC", "NFD"]) {
      const { status, stderr } = cut(folder, {
        items: [{ ...item, file: "città.png".normalize(written) }],
      });
      assert.equal(status, 0, stderr);
    }
  }
});
