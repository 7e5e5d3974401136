// What `modtool upgrade` writes. That the result plays as before is tested in tests/unit/upgrade.c.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import test from "node:test";
import { modtool, printed, writeModule } from "./support/modtool.mjs";

const ART = 'face="plain.svg" back="plain.svg"';
const UNIT = `<piece id="unit" ${ART} width="9" height="9">`;
const inFormat = (format, content, more = "") =>
  `<module xmlns="urn:fogtable:module:${format}" id="m" version="1"${more}>${content}</module>\n`;
const sourceIn = (folder) => readFileSync(join(folder, "module.xml"), "utf8");
const lines = (...all) => all.join("\n");

/** Upgrades a module with this system and game, and returns its text and the warnings. */
function upgraded(system, game, files = {}) {
  const content = `<system>${system}</system><game id="g"><seat id="a"/>${game}</game>`;
  const folder = writeModule("m", { "module.xml": inFormat(1, content), ...files });
  const { status, stderr } = modtool("upgrade", folder);
  assert.equal(status, 0, stderr);
  return { text: sourceIn(folder), warnings: stderr, folder };
}

function assertHolds(text, ...parts) {
  for (const part of parts) assert.ok(text.includes(part), `${part} is not in ${text}`);
}

test("comments, layout, quotes and line endings stay, and a second run does nothing", () => {
  const document = (format, ...game) =>
    `\ufeff<?xml version="1.0"?>\n<!-- <setup> -->\n${inFormat(
      format,
      lines(
        "",
        `\t<system><cards id='c' count = "9" ${ART} /></system>`,
        '\t<game id="g">',
        '\t\t<seats count="2"/><option id="fog" values="on off"/>',
        ...game.map((line) => line && `\t\t${line}`),
        "\t</game>",
        "",
      ),
    )}`.replaceAll("\n", "\r\n");
  const before = document(
    1,
    "<deck id='d' of='c' where='card.number&lt;8' on-last='gone'>",
    "\t<prepare when='(fog=on)'><shuffle/></prepare> <!-- as printed -->",
    "</deck>",
    '<on key="gone" title="Ask" ask="Why?"/>',
    "",
    '<turn ends="in-order">',
    "\t<!-- The deal -->",
    "\t<between>",
    "\t\t<say>",
    "\t\t\t{seat-title} of {players}",
    "\t\t\tseats &amp; {fog}",
    "\t\t</say>",
    "\t</between>",
    "</turn>",
    '<command title="Go" id="go"',
    '         on="piece" zones="hand"/>',
  );
  const after = document(
    2,
    "<deck id='d' of='c' where='number &lt; 8'>",
    "\t<on event='prepare' when='(fog=on)'><shuffle/></on> <!-- as printed -->",
    '\t<on event="last"><press key="gone"/></on>',
    "</deck>",
    '<on key="gone" title="Ask">',
    '\t<ask title="Why?"/>',
    "</on>",
    "",
    '<turn ends="in-order"/>',
    "<!-- The deal -->",
    '<on event="between-turns">',
    "\t<say>",
    "\t\t{@seat} of {@players}",
    "\t\tseats &amp; {join(fog)}",
    "\t</say>",
    "</on>",
    '<on title="Go" command="go"',
    '    for="piece" zones="hand"/>',
  );
  const folder = writeModule("m", { "module.xml": before });
  assert.match(printed("upgrade", folder), /module\.xml is now in format 2\n$/);
  assert.equal(sourceIn(folder), after);
  assert.match(printed("upgrade", folder), /in format 2 already/);
  assert.equal(sourceIn(folder), after);
});

test("titles become ids wherever that finds the same", () => {
  const { text, warnings } = upgraded(
    `${UNIT}<property name="hits" value="0"/><on key="k" when="@map = 'The Field'">
      <set name="hits" value="hits-size('Heap')"/><set name="round" value="1" shared="true"/>
      <go pile="Heap"/><go pile="Spare"/><shuffle pile="{@pile}"/><turn to="90"/></on></piece>`,
    `<option id="more" values="no yes"/><property name="round"/>
     <pile id="heap"/><pile id="spare" when="more = yes"/>
     <map id="field" title="The Field" x="300" y="300" width="200" height="200">
       <region name="North"/><region name="no-man's land"/></map>
     <setup><move pieces="unit" to="field" x="250" y="200 + players"/></setup>`,
  );
  assertHolds(
    text,
    `when="@map = 'field'"`,
    '<set name="hits" value="hits - count(heap)"/><set name="round" value="1"/>',
    `<go to="heap"/><go to="{find-pile('Spare')}"/><shuffle zone="{@pile}"/><turn angle="90"/>`,
    `<region id="North"/><region id="no-man's land" title="no-man's land"/>`,
    'x="50" y="200 + @players - 200"',
  );
  assert.equal(warnings, "");
});

test("what format 2 would refuse keeps its meaning, with a warning on its line", () => {
  const { text, warnings } = upgraded(
    lines(
      `<cards id="c" count="2" ${ART}><property name="suit" value="red"/></cards>${UNIT}`,
      '<label text="{ghost}"/>',
      '<label text="{level}{score}{suit}"/>',
      '<on key="k"><send key="none"/>',
      '<shuffle pile="Lost"/></on></piece>',
    ),
    '<option id="level" max="3"/><track id="score"/>',
  );
  assertHolds(text, `{get('ghost')}`, `{''}{''}{''}`, `key="{'none'}"`, `{find-pile('Lost')}`);
  for (const [line, word] of [
    [2, "ghost"],
    [3, "level"],
    [3, "score"],
    [3, "suit"],
    [4, "none"],
    [5, "Lost"],
  ]) {
    assert.match(warnings, new RegExp(`module\\.xml:${line}: warning: .*"${word}"`));
  }
});

test("a property is declared where it was only set, and renamed where a track has its name", () => {
  const { text, warnings } = upgraded(
    `${UNIT}<on key="k"><set name="hits" value="hits + score"/></on></piece>`,
    '<track id="score"/><property name="score"/><setup><set track="score" value="score"/></setup>',
  );
  assertHolds(
    text,
    '<property name="hits"/><on key="k"><set name="hits" value="hits + score-value"/>',
    '<property name="score-value"/><on event="setup"><set name="score" value="score"/>',
  );
  assert.match(warnings, /"score" is now "score-value"/);
});

test("a scenario's steps come in the order in which they ran", () => {
  const { text } = upgraded(
    `<piece id="unit" ${ART} width="9" height="9" angle="60"><property name="name"/></piece>`,
    '<pile id="p"/><property name="year"/><scenario clear="true"><flip pile="p"/>' +
      `<put piece="unit" to="p"><property name="name" value="O'Neil"/></put>` +
      '<property name="year" value="1914"/></scenario>',
  );
  assertHolds(
    text,
    '<on event="scenario"><clear/><set name="year" value="1914"/><place piece="unit" to="p" angle="0">' +
      `<set name="name" value="'O''Neil'"/></place><flip-pile zone="p"/></on>`,
  );
});

test("decks that every seat has keep their one discard pile", () => {
  const { text } = upgraded(
    `<cards id="c" count="2" ${ART}/>`,
    '<deck id="d" each-seat="true" discard="discard"/>',
  );
  assertHolds(text, '<pile id="discard" title="Discards"/>');
});

for (const [encoding, encode] of [
  ["Windows-1252", (text) => Buffer.from(text, "latin1")],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
]) {
  test(`a module in ${encoding} becomes UTF-8, with its script and help`, () => {
    const game = `<game id="g" title="Città" help="help.md"><seat id="a"/>
      <rules script="rules.lua" timing="free"/></game>`;
    const document = (format, name) =>
      `<?xml version="1.0" encoding="${name}"?>${inFormat(format, game)}`;
    const texts = { "help.md": "Perché", "rules.lua": "return {} -- è" };
    const files = { ...texts, "module.xml": document(1, encoding) };
    const folder = writeModule(
      "m",
      Object.fromEntries(Object.entries(files).map(([name, text]) => [name, encode(text)])),
    );
    assert.match(printed("upgrade", folder), /help\.md is now in UTF-8/);
    assert.equal(sourceIn(folder), document(2, "UTF-8"));
    for (const [name, text] of Object.entries(texts)) {
      assert.equal(readFileSync(join(folder, name), "utf8"), text);
    }
  });
}

test("fog.xml still fits, and a module and the one that it extends go in either order", () => {
  const fog = '<fog xmlns="urn:fogtable:fog:1"><variant deck="d" kind="dummy"/></fog>';
  const base = (game) =>
    inFormat(1, `<system><cards id="c" count="20" ${ART}/></system>${game}`).replace(
      '"m"',
      '"base"',
    );
  const game = (id) => `<game id="${id}"><seat id="a"/><deck id="d" of="c">
    <on-draw card="c" where="card.number = 1"><say>{card.title}</say></on-draw></deck></game>`;
  for (const order of [
    ["base", "m"],
    ["m", "base"],
  ]) {
    const first = writeModule("base", { "module.xml": base(game("g")), "fog.xml": fog });
    const files = { "module.xml": inFormat(1, game("h"), ' extends="base"'), "fog.xml": fog };
    const second = writeModule("m", files, dirname(first));
    const decks = () =>
      ["g", "h"].map((id) => printed("shuffle", second, "--game", id, "--seed", "1"));
    const before = decks();
    assert.match(before[0], /fog-d-dummy/);
    for (const name of order) {
      const folder = join(dirname(first), name);
      printed("upgrade", folder);
      assert.match(sourceIn(folder), /module:2/);
      assert.deepEqual(decks(), before);
    }
  }
});

test("where the meaning cannot be kept, nothing is changed", () => {
  const content = `<system><cards id="c" list="c.csv" ${ART}/></system>
    <game id="g" help="help.md"><seat id="a"/></game>`;
  const folder = writeModule("m", {
    "module.xml": inFormat(1, content),
    "c.csv": "title,owner\nFort,a\n",
    "help.md": Buffer.from("Perché", "latin1"),
  });
  const all = () => readdirSync(folder).map((name) => readFileSync(join(folder, name)));
  const before = all();
  const { status, stderr } = modtool("upgrade", folder);
  assert.equal(status, 1);
  assert.match(stderr, /module\.xml:1: error: .*"owner" of c\.csv.*\n.*nothing was changed/);
  assert.deepEqual(all(), before);
});

test("a packed module is not upgraded in place", () => {
  const { folder } = upgraded("", "");
  printed("pack", folder, "-o", `${folder}.fogmod`);
  const { status, stderr } = modtool("upgrade", `${folder}.fogmod`);
  assert.equal(status, 1);
  assert.match(stderr, /modtool unpack/);
});
