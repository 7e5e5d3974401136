// What `modtool check` says of names and secrets, and what a client gets of faces and refusals.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { sitDown } from "./support/client.mjs";
import { serverFor } from "./support/fixtures.mjs";
import { postTable, request } from "./support/http.mjs";
import { modtool, printed, printedJson, writeModule } from "./support/modtool.mjs";
import { scratchFolder } from "./support/server.mjs";

const moduleOf = (format, system, game, more = {}) =>
  writeModule("m", {
    "module.xml": `<module xmlns="urn:fogtable:module:${format}" id="m" version="1"><system>${system}</system>
      <game id="g"><seat id="a"/><seat id="b"/>${game}</game></module>`,
    ...more,
  });

const PIECE = 'face="plain.svg" back="plain.svg" width="40" height="40"';

const withSecrets = (ofCards, ofGame = "", more = {}) =>
  moduleOf(
    2,
    `<cards id="c" list="c.csv" face="plain.svg" back="plain.svg">${ofCards}</cards>
     <piece id="spy" ${PIECE}><property name="guile" value="1"/></piece>`,
    `<deck id="draw" of="c"/><pile id="out"/><row id="screen" each-seat="true" private="true"/>
     <map id="m" x="200" y="200" width="400" height="400"/><track id="t" max="99"/>
     <on event="setup"><place piece="spy" to="m" x="9" y="9" masked="b"/></on>${ofGame}`,
    { "c.csv": "id,ops\nx,1\ny,2\n", ...more },
  );
const onCard = (steps) => withSecrets(`<on key="k" title="K">${steps}</on>`);
const onCommand = (steps) => withSecrets("", `<on command="x">${steps}</on>`);

test("check warns of each step that would publish a secret", () => {
  const cases = [
    [onCard('<set name="t" value="ops"/>'), "set", "ops"],
    [onCard('<if when="ops > 1"><shuffle zone="draw"/></if>'), "shuffle", "ops"],
    [onCommand('<draw deck="draw" count="sum(hand, ops)"/>'), "draw", "ops"],
    [onCommand('<end-game when="sum(m, guile) > 3"/>'), "end-game", "guile"],
    [onCommand('<set name="t" value="count(screen)"/>'), "set", "screen:a"],
    [
      onCommand('<for-each-piece from="hand"><set name="t" value="ops"/></for-each-piece>'),
      "set",
      "ops",
    ],
  ];
  for (const [folder, step, secret] of cases) {
    const { status, stderr } = modtool("check", folder, "--strict");
    assert.equal(status, 1);
    assert.match(stderr, RegExp(`module\\.xml:\\d+: warning: .*<${step}> .* "${secret}"`));
  }
});

test("it does not where the secret is shown, kept or public", () => {
  for (const folder of [
    onCard('<move to="out"/><set name="t" value="ops"/>'),
    onCard('<set name="t" value="public(ops)"/>'),
    onCard('<say when="ops > 1">I hold {ops}</say><set name="ops" value="ops + 1"/>'),
    onCommand('<set name="t" value="count(hand) + sum(out, ops)"/>'),
  ]) {
    printed("check", folder, "--strict");
  }
});

test("check names what a module of format 1 names in vain, and it still opens", () => {
  const effects = `<go pile="limbo"/><send key="wake"/><press key="ring"/><set name="a" value="hitz + 1"/>`;
  const folder = moduleOf(1, `<piece id="u" ${PIECE}><on key="k">${effects}</on></piece>`, "");
  printed("check", folder);
  const { status, stderr } = modtool("check", folder, "--strict");
  assert.equal(status, 1);
  for (const name of ['pile "limbo"', 'key "wake"', 'key "ring"', 'property "hitz"']) {
    assert.ok(stderr.includes(name), name);
  }
});

test("check finds a wrong id in a column, in an if(), and beside a grid", () => {
  const game = `<map id="m" x="200" y="200" width="400" height="400">
    <region id="marsh"><spot id="port" x="9" y="9"/></region></map><grid id="g" columns="3" cell="50"/>`;
  const checked = (step) =>
    modtool(
      "check",
      moduleOf(
        2,
        `<cards id="c" list="c.csv" face="plain.svg" back="plain.svg"><on key="k">${step}</on></cards>`,
        game,
        { "c.csv": "id,town\nx,marsh\ny,mrash\n" },
      ),
      "--strict",
    ).stderr;
  assert.match(checked('<move region="{town}"/>'), /"mrash".*\n.*did you mean "marsh"/);
  assert.match(checked(`<activate seats="{if(@seat = a, 'c', 'a')}"/>`), /the seat "c"/);
  assert.match(checked('<move place="prot"/>'), /error: .* "prot"/);
  assert.equal(checked('<move to="g" place="b2"/>'), "");
});

test("a scenario answers questions, and takes a name that looks like a number", () => {
  const folder = withSecrets(
    "",
    `<on command="x"><ask id="n" type="number" max="9"/><ask id="card" type="piece" from="hand"/>
       <with answer="card"><move to="out"/></with><set name="t" value="n * card.ops"/><say>{t}</say></on>`,
    {
      "x.scenario": `scenario X\nstack draw y\na: draw draw
        a: command x answers.n=4 answers.card=piece:y\nexpect tracks/t = 8\nexpect log has 8`,
    },
  );
  assert.match(printed("test", folder, "--scenarios-only"), /^1 passed, 0 failed$/m);
});

test("a property fills a gap in its piece's face, and a refusal carries its code", async (t) => {
  const face = '<svg xmlns="http://www.w3.org/2000/svg"><text>ops=[{{ops}}]</text></svg>';
  const folder = moduleOf(
    1,
    '<piece id="u" face="f.svg" width="9" height="9"><property name="ops" value="3"/></piece>',
    '<option id="n" min="1" max="4"/><pile id="heap" title="The heap"/>',
    { "f.svg": face },
  );
  const modules = scratchFolder();
  printed("pack", folder, "-o", join(modules, "m.fogmod"));
  const server = await serverFor(t, { modules });
  const { hash } = printedJson("inspect", folder);
  const { pieces } = (await request(server, `/m/${hash}/catalogue.json`)).json;
  assert.match((await request(server, `/m/${hash}/${pieces.u.sides[0]}`)).text, /ops=\[3\]/);

  const { a } = await sitDown(server, { module: "m" });
  const { why } = await a.attempt({ action: "draw", deck: "heap" });
  assert.deepEqual(why, { code: "zone-empty", arguments: ["The heap"] });
  const { json } = await postTable(server, { module: "m", options: { n: 5 } });
  assert.deepEqual(json.why, { code: "option-range", arguments: ["n", 1, 4] });
});

test("a decimal makes arithmetic exact, and round makes it whole again", async (t) => {
  const folder = moduleOf(
    2,
    "",
    `<track id="t" max="99"/>
     <on event="setup"><set name="t" value="round(7 / 2.0) * 10 + 7 / 2"/></on>
     <on command="x"><require that="t = 43 and 0.5 + 1.5 = 2 and 2.5 &lt; 10"/></on>`,
  );
  const modules = scratchFolder();
  printed("pack", folder, "-o", join(modules, "m.fogmod"));
  const { a } = await sitDown(await serverFor(t, { modules }), { module: "m" });
  assert.equal(a.view.tracks.t, 43);
  await a.act({ action: "command", command: "x" });
  const { stderr } = modtool("check", onCommand('<set name="t" value="2."/>'));
  assert.match(stderr, /a decimal is written like 0\.5/);
});
