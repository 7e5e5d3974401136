// The manual's examples are whole, pass `check --strict`, and do what the text beside them says.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { modtool, printed, writeModule } from "./support/modtool.mjs";
import { ROOT, scratchFolder } from "./support/server.mjs";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const blocks = (page, language) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, "gm"))].map(
    ([, text]) => text,
  );

/** An example is a module, what a module holds, or what a game holds. */
function wholeModule(xml) {
  if (xml.startsWith("<module")) return xml;
  const body = xml.startsWith("<system")
    ? xml
    : `<system><die id="die"/></system><game id="game"><seats count="2"/>${xml}</game>`;
  return `<module xmlns="urn:fogtable:module:2" id="example" version="1">${body}</module>`;
}

/** The folder of an example, with blank pictures, and its page's list and script. */
function folderOf(page, xml) {
  const files = { "module.xml": wholeModule(xml) };
  for (const [, file, type] of xml.matchAll(/"([\w-]+\.(svg|csv|lua))"/g))
    files[file] =
      type === "svg" ? `<svg xmlns="http://www.w3.org/2000/svg"/>` : blocks(page, type)[0];
  const folder = writeModule("example", files);
  rmSync(join(folder, "plain.svg"));
  return folder;
}

function assertPlays(folder, scenario) {
  writeFileSync(join(folder, "manual.scenario"), `scenario As the manual says\n${scenario}\n`);
  printed("test", folder, "--runs", "2");
}

function example(page, words) {
  return folderOf(
    page,
    blocks(page, "xml").find((xml) => xml.includes(words)),
  );
}

for (const page of ["docs/modules.md", "docs/pieces.md", "docs/rules.md"])
  test(`the examples of ${page} check without a warning`, () => {
    const examples = blocks(page, "xml").filter((xml) => !xml.includes("extends="));
    assert.ok(examples.length > 0);
    for (const xml of examples) printed("check", folderOf(page, xml), "--strict");
  });

test("the first module deals hands of eight, and a misspelling in it gets the error shown", () => {
  const folder = example("docs/modules.md", 'id="my-game"');
  assertPlays(folder, `expect as east hand holds 8\nexpect zones/draw/count = ${110 + 1 - 16}`);
  const path = join(folder, "module.xml");
  writeFileSync(path, readFileSync(path, "utf8").replace('pieces="dummy"', 'pieces="dumy"'));
  const [shown] = /module\.xml:\d+: error: .*\n.*\n/.exec(read("docs/modules.md"));
  const { stderr } = modtool("check", folder);
  assert.ok(stderr.includes(shown), stderr);
});

test("a card from the list is spent for its gold", () => {
  assertPlays(
    example("docs/modules.md", 'key="spend"'),
    `stack draw money-2
     player-2: draw draw
     player-2: use key=spend piece=money-2
     expect tracks/purse:player-2 = 2
     expect zones/discard/count = 1`,
  );
});

test("each seat has its own deck, discards and screen", () => {
  assertPlays(
    example("docs/modules.md", 'id="duel"'),
    `expect zones/draw:east/count = 2
     stack hand:east starters-1
     east: discard piece=starters-1
     expect zones/discard:east/count = 1
     repeat 3 east: draw draw:east
     expect as east hand holds 5
     expect zones/draw:west/count = 2
     east: command roll
     expect as east zones/screen:east/count = 2
     expect as west zones/screen:east/count = 0`,
  );
});

test("only its owner gives a counter losses, until it has no strength", () => {
  assertPlays(
    example("docs/pieces.md", 'id="border"'),
    `refused blue: use key=hit piece=militia
     repeat 2 red: use key=hit piece=militia
     refused red: use key=hit piece=militia
     expect status = playing`,
  );
});

test("a block takes three hits", () => {
  const folder = example("docs/pieces.md", 'id="blocks"');
  assertPlays(
    folder,
    `repeat 3 blue: use key=hit piece=block
     refused blue: use key=hit piece=block
     red: use key=hit piece=block
     expect status = playing`,
  );
});

test("the tutorial's command scores a point", () => {
  const folder = join(scratchFolder(), "my-game");
  const list = join(dirname(folder), "cards.csv");
  writeFileSync(list, "Title,Copies\nAmbush,12\nSupply,18\n");
  printed("new", folder, "--template", "dummy", "--from", list);
  const path = join(folder, "module.xml");
  const [command] = blocks("docs/tutorial.md", "xml");
  writeFileSync(path, readFileSync(path, "utf8").replace(/<on command="play".*/, command));
  printed("check", folder, "--strict");
  assertPlays(
    folder,
    `stack hand:north cards-1
     north: command play piece=cards-1
     expect tracks/score:north = 1`,
  );
});

test("every link in the manual leads to a file, and to a heading in it", () => {
  const prose = (path) => read(path).replace(/^```[\s\S]*?^```/gm, "");
  const anchors = (path) =>
    [...prose(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const pages = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md"));
  const broken = [];
  for (const page of ["README.md", ...pages.map((name) => `docs/${name}`)])
    for (const [, link] of prose(page).matchAll(/(?:\]\(|<img src=")(?!https?:)([^)" ]+)/g)) {
      const [file, anchor] = link.split("#");
      const path = file ? join(dirname(page), file) : page;
      if (!existsSync(join(ROOT, path)) || (anchor && !anchors(path).includes(anchor)))
        broken.push(`${page}: ${link}`);
    }
  assert.deepEqual(broken, []);
});
