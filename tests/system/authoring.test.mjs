// From a template, a list or pictures to a module that works.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import test from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { modtool, printed, printedJson, sourceOf, writeModule } from "./support/modtool.mjs";
import { png } from "./support/pictures.mjs";
import { MODTOOL, ROOT, scratchFolder, startServer } from "./support/server.mjs";

const fresh = (...flags) => {
  const folder = join(scratchFolder(), "my-game");
  printed("new", folder, ...flags);
  return folder;
};
const deckOf = (folder) =>
  printed("shuffle", folder, "--set", "hand-size=0").trim().split(" ").sort();
const edit = (file, old, text) =>
  writeFileSync(file, readFileSync(file, "utf8").replace(old, text));

const TEMPLATES = [
  "cards",
  "dummy",
  "point-to-point",
  "hex",
  "blocks",
  "deck-builder",
  "hidden-roles",
  "tricks",
  "abstract",
  "system",
];

for (const template of TEMPLATES) {
  test(`the template ${template} is sound, and passes its own scenario`, () => {
    const folder = fresh("--template", template);
    printed("check", folder, "--strict");
    assert.match(printed("test", folder, "--runs", "1"), /^[34] passed, 0 failed$/m);
  });
}

/** All that its players can read, but for what a system that it borrows has in Italian. */
function textsOf(folder) {
  printed("translate", folder, "--language", "it");
  const file = readFileSync(join(folder, "it.po"), "utf8").replaceAll('"\n"', "");
  return [...file.matchAll(/^msgid "(.+)"$/gm)].map(([, text]) => text);
}

test("each template in Italian is sound, passes its scenario, and has no English left", () => {
  // These are the same in Italian, or the page's own.
  const alike = [
    "My game",
    "Standard",
    "Dummy",
    "Player {number}",
    "Hand",
    "Turn",
    "End turn",
    "Next phase",
  ];
  for (const template of [...TEMPLATES, "blank"]) {
    const folder = fresh("--template", template, "--language", "it");
    assert.match(printed("test", folder, "--runs", "1"), /^\d passed, 0 failed$/m, template);
    const english = textsOf(fresh("--template", template));
    const left = textsOf(folder).filter((text) => english.includes(text) && !alike.includes(text));
    assert.deepEqual(left, [], `add these of ${template} to modtool/new/templates/it.po`);
  }
});

test("an author's own list is not translated with the template, and a language may be lacking", () => {
  const list = join(scratchFolder(), "list.csv");
  writeFileSync(list, "title,text\nFerry,North\n");
  const folder = fresh("--from", list, "--language", "it");
  assert.match(readFileSync(join(folder, "cards.csv"), "utf8"), /Ferry,North/);
  assert.match(readFileSync(join(folder, "module.xml"), "utf8"), /language="it".*title="Scarti"/s);
  assert.equal(modtool("new", join(scratchFolder(), "x"), "--language", "fr").status, 2);
});

test("the template blank, which has no scenario, is sound and plays", () => {
  const folder = fresh("--template", "blank");
  printed("check", folder, "--strict");
  assert.match(printed("test", folder, "--runs", "1"), /^2 passed, 0 failed$/m);
});

test("a neighbour that is no region is named, with its line", () => {
  const folder = fresh("--template", "blocks");
  edit(join(folder, "module.xml"), 'neighbours="pinewood ', 'neighbours="pinewod ');
  const { status, stderr } = modtool("check", folder);
  assert.equal(status, 1);
  assert.match(stderr, /module\.xml:\d+: error: .*"pinewod".*\n.*did you mean "pinewood"/);
});

test("every bundled module is free of warnings, and passes its scenarios", () => {
  for (const name of readdirSync(join(ROOT, "modules")).filter((name) => !name.includes("."))) {
    printed("check", sourceOf(name), "--strict");
    assert.match(
      printed("test", sourceOf(name), "--scenarios-only"),
      /^[1-9]\d* passed, 0 failed$/m,
    );
  }
});

test("a scenario that fails names its line and what it found", () => {
  const folder = fresh("--template", "dummy");
  writeFileSync(join(folder, "tests/x.scenario"), "\ufeffscenario X\r\n\r\nexpect turn = 2\r\n");
  const { status, stderr } = modtool("test", folder, "--scenarios-only");
  assert.equal(status, 1);
  assert.match(stderr, /x\.scenario:3: error: turn is 1/);
});

test("new never writes over a folder that holds something", () => {
  const folder = fresh();
  writeFileSync(join(folder, "module.xml"), "mine");
  assert.notEqual(modtool("new", folder).status, 0);
  assert.equal(readFileSync(join(folder, "module.xml"), "utf8"), "mine");
});

test("the names of pictures give titles, counts and the back", () => {
  const scans = scratchFolder();
  for (const name of ["Ambush x3.png", "Supply.PNG", "Back.png"]) {
    writeFileSync(join(scans, name), png(63, 88));
  }
  const folder = fresh("--from", scans);
  assert.equal(deckOf(folder).length, 4);
  assert.match(readFileSync(join(folder, "cards.csv"), "utf8"), /Ambush"?,3,.*\n"?Supply"?,1,/);
  assert.match(readFileSync(join(folder, "module.xml"), "utf8"), /back="[^"]*back\.png"/i);
});

test("a column called owner stays words on the cards", () => {
  const list = join(scratchFolder(), "list.csv");
  writeFileSync(list, "Name,Landowner,Owner\nMill,yes,The owner of the river\n");
  const folder = fresh("--from", list);
  assert.equal(
    readFileSync(join(folder, "cards.csv"), "utf8"),
    "Name,Landowner,Owner name\nMill,yes,The owner of the river\n",
  );
  assert.match(readFileSync(join(folder, "card.svg"), "utf8"), /\{\{owner-name\}\}/);
});

test("a sheet is cut by its rows and columns", () => {
  const sheet = join(scratchFolder(), "sheet.png");
  writeFileSync(sheet, png(189, 176));
  const folder = fresh("--from", sheet, "--rows", "2", "--columns", "3", "--cards", "5");
  assert.equal(new Set(deckOf(folder)).size, 5);
});

test("unpacking and packing again gives the same bytes", () => {
  const [first, second, folder] = ["a.fogmod", "b.fogmod", "c"].map((n) =>
    join(scratchFolder(), n),
  );
  printed("pack", fresh("--template", "system"), "-o", first);
  printed("unpack", first, "-o", folder);
  printed("pack", folder, "-o", second);
  assert.ok(readFileSync(first).equals(readFileSync(second)));
});

test("check warns of what a schema cannot see", () => {
  const warnings = (spoil) => {
    const folder = fresh("--template", "dummy");
    spoil((name) => join(folder, name));
    const { status, stderr } = modtool("check", folder, "--strict");
    assert.equal(status, 1);
    return stderr;
  };
  const write = (name, content) => (at) => writeFileSync(at(name), content);
  const change = (old, text) => (at) => edit(at("module.xml"), old, text);
  assert.match(warnings(write("spare.png", png(4, 4))), /spare\.png.*warning/);
  assert.match(warnings(write("Back.svg", "<svg/>")), /letter case/);
  assert.match(warnings(change("back.svg", "bakc.svg")), /did you mean "back\.svg"/);
  assert.match(warnings(change('parts="2"', 'parts="hand-size"')), /fails with hand-size=0/);
  assert.match(
    warnings(
      change(
        '<dummy id="dummy" like="cards"/>',
        '<cards id="odd" back="card.svg" face="back.svg"><card id="dummy"/></cards>',
      ),
    ),
    /dummy.*back/is,
  );
  assert.match(
    warnings((at) => {
      write("huge.png", png(9000, 10))(at);
      change("back.svg", "huge.png")(at);
    }),
    /phone/,
  );
});

test("an extension gives a companion titles, scans and a back, and keeps its games", () => {
  const modules = scratchFolder();
  const mine = writeModule("mine", {
    "module.xml": `<module xmlns="urn:fogtable:module:1" id="mine" version="1.0.0" extends="labyrinth">
      <system><faces of="events" list="titles.csv" folder="scans" back="plain.svg"/></system></module>`,
    "titles.csv": "Number;Title\r\n7;Sanctions\r\n",
  });
  mkdirSync(join(mine, "scans"));
  writeFileSync(join(mine, "scans/008.png"), png(63, 88));
  printed("check", mine, "--strict");
  printed("pack", mine, "-o", join(modules, "mine.fogmod"));
  assert.equal(printedJson("inspect", mine).games[0].decks[0].cards, 120);
  const pdf = join(modules, "mine.pdf");
  printed("print", join(modules, "mine.fogmod"), "-o", pdf, "--no-backs");
  assert.match(execFileSync("pdfimages", ["-list", pdf], { encoding: "utf8" }), /image\s+63\s+88/);
});

test("the tutorial works as written, and its table follows each save", async (t) => {
  const tutorial = readFileSync(join(ROOT, "docs/tutorial.md"), "utf8");
  const commands = [...tutorial.matchAll(/```sh\n\s*(.*)\n/g)].map((match) => match[1]);
  assert.ok(commands.length <= 5);
  const shell = {
    cwd: scratchFolder(),
    env: { ...process.env, PATH: `${dirname(MODTOOL)}:${process.env.PATH}` },
  };
  for (const command of commands.slice(0, -1))
    execFileSync("sh", ["-c", command], { ...shell, stdio: "pipe" });
  const server = spawn("sh", ["-c", `exec ${commands.at(-1)} --listen 127.0.0.1:0`], shell);
  t.after(() => server.kill());
  const url = await new Promise((done) =>
    server.stdout.on("data", (text) => done(/http:\/\/[\d.:]+/.exec(text)?.[0])),
  );
  const state = async (after = -1) => {
    for (; ; await pause(50)) {
      const now = await (await fetch(`${url}/api/workshop`)).json();
      if (now.revision > after) return now;
    }
  };
  const first = await state();
  assert.equal(first.module.pieces, 12 + 18 + 1);
  edit(join(shell.cwd, "my-game/cards.csv"), "12", "13");
  const second = await state(first.revision);
  assert.equal(second.module.pieces, first.module.pieces + 1);
  edit(join(shell.cwd, "my-game/cards.csv"), "18", "many");
  const [error] = (await state(second.revision)).errors;
  assert.match(`${error.file}:${error.line}`, /cards\.csv:3$/);
});

test("an ordinary server has no workshop", async () => {
  const server = await startServer();
  assert.equal((await fetch(`${server.url}/api/workshop`)).status, 404);
  await server.stop();
});

test("every command has help with an example, and is in the manual and the completion", () => {
  const commands = [...printed("--help").matchAll(/^ {2}([a-z]+) /gm)].map((match) => match[1]);
  assert.ok(commands.includes("serve"));
  const [manual, completion] = [printed("manual"), printed("completion", "bash")];
  execFileSync("bash", ["-n"], { input: completion });
  for (const command of commands) {
    assert.match(printed(command, "--help"), new RegExp(`examples:\\n  modtool ${command}`));
    assert.ok(manual.includes(command) && completion.includes(command), command);
  }
});

test("the reference is that of today's schema", () => {
  const made = execFileSync("xsltproc", ["schemas/reference.xsl", "schemas/module.xsd"], {
    cwd: ROOT,
  });
  assert.equal(readFileSync(join(ROOT, "docs/reference.md"), "utf8"), made.toString());
});
