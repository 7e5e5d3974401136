// modtool translate, and what check says of a .po file.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "../web/support/load.mjs";
import { createTable, request } from "./support/http.mjs";
import { modtool, printed, printedJson, sourceOf, writeModule } from "./support/modtool.mjs";
import { scratchFolder, startServer } from "./support/server.mjs";

const FILES = {
  "module.xml": `<module xmlns="urn:fogtable:module:2" id="duel" version="1">
    <system><cards id="pack" count="5" face="card.svg" back="plain.svg"/></system>
    <game id="standard" help="help.md">
      <seat id="allies"/> <seat id="axis"/>
      <deck id="draw" title="Stock {}" of="pack"/>
      <on event="setup"><say>{@players} sides meet at {if(@players = 2, 'dawn', 'dusk')}.</say></on>
      <rules script="rules.lua"/>
    </game>
  </module>`,
  "card.svg": `<svg xmlns="http://www.w3.org/2000/svg"><text> {{title}} </text>
    <text>Ace &amp; up</text><text translate="no">XIV</text><title>Unseen</title></svg>`,
  "help.md":
    "# Duel\n\nTake a card,\r\nand win.\n\n- Be quick\n\n| Rank | 2 |\n|--|--|\n```\ncode\n```\n",
  "rules.lua": `-- tr("In a comment.")
    local rules, id = {}, "tr('no')"
    function rules.moves() return { { name = "go", clicks = {}, label = tr 'Go \\"on\\"' } } end
    function rules.play(position, seat)
      return { winner = seat, text = trn("{who} won at once.", "{who} won in " ..
        [[{n} moves, {{{who}}.]], position.turn + (seat == "axis" and 1.0 or 0), player(seat)) }
    end
    return rules`,
};

const entriesOf = (text) => [...text.matchAll(/^msgid "(.+)"$/gm)].map(([, source]) => source);

/** A module with a fresh it.po, and ways to change its files. */
function duel() {
  const folder = writeModule("duel", FILES);
  printed("translate", folder, "--language", "it");
  const read = (file = "it.po") => readFileSync(join(folder, file), "utf8");
  const change = (file, from, to) =>
    writeFileSync(join(folder, file), read(file).replace(from, to));
  const fill = (source, translation) =>
    change("it.po", `msgid "${source}"\nmsgstr ""`, `msgid "${source}"\nmsgstr "${translation}"`);
  return { folder, read, change, fill, complaints: () => modtool("check", folder).stderr };
}

test("every text is extracted once: from the XML, the script, the pictures and the help", () => {
  const { read } = duel();
  assert.deepEqual(entriesOf(read()).sort(), [
    ...["Ace & up", "Allies", "Axis", "Be quick", "Card {number}", "Duel", "End turn"],
    ...['Go \\"on\\"', "Hand", "Rank", "Standard", "Stock {{}", "Take a card, and win.", "Turn"],
    ...["dawn", "dusk", "{@players} sides meet at {if(@players = 2, 'dawn', 'dusk')}."],
    "{who} won at once.",
  ]);
  assert.match(
    read(),
    /^msgid_plural "\{who\} won in \{n\} moves, \{\{\{who\}\}\."\nmsgstr\[0\] ""\nmsgstr\[1\] ""$/m,
  );
});

test("tr and trn fill their gaps, and a gap without a value is an error of the script", () => {
  const { folder, change } = duel();
  const outcome = () => JSON.stringify(printedJson("play", folder, "--moves", "go"));
  assert.match(outcome(), /"Allies won at once\."/);
  change("rules.lua", '"axis"', '"allies"');
  assert.match(outcome(), /"Allies won in 2 moves, \{Allies\}\."/);
  change("rules.lua", ", player(seat)", "");
  assert.match(
    modtool("play", folder, "--moves", "go").stderr,
    /rules\.lua:\d+: .*the gap \{who\} needs a string or a number/,
  );
});

test("bringing a file up to date loses no translation", () => {
  const { folder, read, change, fill } = duel();
  const say = "{@players} sides meet at {if(@players = 2, 'dawn', 'dusk')}.";
  fill(say, "{if(@players = 2, 'dawn', 'dusk')}: {@players} parti.");
  fill("Take a card, and win.", "Prendi una carta e vinci.");
  fill("Be quick", "Fai presto");
  fill("Rank", "Valore");
  change("it.po", 'msgid "Rank"', '# Not "Grado".\nmsgid "Rank"');
  change("it.po", /$/, '\nmsgid "Card 3"\nmsgstr "Tre"\n\n# keep\nmsgid "fog"\nmsgstr "nebbia"\n');
  printed("translate", folder);
  const settled = read();
  printed("translate", folder);
  assert.equal(read(), settled);

  change("module.xml", "{@players} sides", "{@players + 0} sides");
  change("help.md", "and win.\n\n- Be quick", "and then win.");
  assert.match(printed("translate", folder), /it\.po: 4 translated, 15 to do, 1 obsolete/);
  for (const kept of [
    "msgstr \"{if(@players = 2, 'dawn', 'dusk')}: {@players + 0} parti.\"",
    '#, fuzzy\n#| msgid "Take a card, and win."\nmsgid "Take a card, and then win."\nmsgstr "Prendi',
    '# Not "Grado".\n#: help.md\nmsgid "Rank"\nmsgstr "Valore"',
    '\nmsgid "Card 3"\nmsgstr "Tre"',
    '# keep\nmsgid "fog"',
    '#~ msgid "Be quick"\n#~ msgstr "Fai presto"',
  ])
    assert.ok(read().includes(kept), kept);

  change("help.md", /^/, "Be quick\n\n");
  printed("translate", folder);
  assert.match(read(), /^msgid "Be quick"\nmsgstr "Fai presto"$/m);
});

test("check says what is missing, stale, fuzzy or wrong, and where", () => {
  const { folder, change, fill, complaints } = duel();
  assert.match(
    complaints(),
    /it\.po:\d+: warning: 18 of 18 texts have no translation; the first is "Duel"/,
  );
  assert.equal(modtool("check", folder, "--strict").status, 1);
  fill("Card {number}", "Carta");
  change("it.po", 'msgid "Rank"\nmsgstr ""', '#, fuzzy\nmsgid "Rank"\nmsgstr "Grado"');
  change("it.po", 'msgstr[1] ""\n', "");
  change("it.po", /$/, '\nmsgid "Gone"\nmsgstr "Via"\n\nmsgid "Card {n}"\nmsgstr "{n}"\n');
  change("rules.lua", "return rules", 'rules.a = "Not marked."\nrules.b = tr(id)\nreturn rules');
  const said = complaints();
  for (const warning of [
    /it\.po:\d+: warning: the translation leaves out \{number\}/,
    /is fuzzy/,
    /has 1 plural forms, and the header's nplurals says 2/,
    /the module has no text "Gone"/,
    /line \d+ has this text too/,
    /rules\.lua:8: warning: this sentence will not be translated/,
    /rules\.lua:9: warning: a sentence that is put together/,
  ])
    assert.match(said, warning);

  const header = 'msgid ""\nmsgstr ""\n\n';
  for (const [entry, error] of [
    ['msgid "Card {number}"\nmsgstr "Carta {numero}"', /:4: error: the translation has \{numero\}/],
    ['msgid "Duel"\nmsgstr “Duello”', /:5: error: a text stands between two plain "/],
    ['msgid "Duel"\nmsgid "Rank"', /:5: error: expected msgstr "/],
    ['msgid "a"\nmsgid_plural "b"\nmsgstr[1] "c"', /:6: error: expected msgstr\[0\]/],
    ['msgctxt "verb"', /:4: error: contexts are not used/],
    ['msgid "Duel"\nmsgstr "Citt\xe0"', /:5: error: this is not UTF-8/],
  ]) {
    writeFileSync(
      join(folder, "it.po"),
      header + entry,
      entry.includes("\xe0") ? "latin1" : "utf8",
    );
    assert.match(complaints(), error);
  }
  assert.equal(modtool("translate", folder, "--language", "Italian").status, 2);
});

test("a file from any editor is served alike, by itself and in the pictures", async (t) => {
  const { folder, change } = duel();
  const lines = [
    ...['\ufeffmsgid "Card {number}"', 'msgstr ""', '  "Carta "', '"n. {number}"  '],
    ...['msgid\t"Ace & up"', 'msgstr "Asso <e> più"', "#, fuzzy", 'msgid "Duel"', 'msgstr "No"'],
    ...['msgid "one"', 'msgid_plural "many"', 'msgstr[0] "uno"', 'msgstr[1] "tanti"'],
    ...['#~ msgid "Rank"', '#~ msgstr "No"'],
  ];
  writeFileSync(join(folder, "it.po"), lines.join("\r\n"));
  writeFileSync(join(folder, "pt_BR.po"), lines.join("\r"));
  change("module.xml", 'version="1"', 'version="1" language="de"');
  const modules = scratchFolder();
  printed("pack", folder, "-o", join(modules, "duel.fogmod"));
  const server = await startServer({ modules });
  t.after(() => server.stop());
  const [{ hash, languages }] = (await request(server, "/api/modules")).json.modules;
  const get = (path) => request(server, `/m/${hash}/${path}`);
  const wordsOf = async (language) => JSON.parse((await get(`words/${language}.json`)).text);
  const { id } = await createTable(server, { module: "duel" });
  const { seats } = (await request(server, `/api/tables/${id}`)).json;
  assert.deepEqual(
    seats.map(({ title, plural }) => [title, plural]),
    [
      ["Allies", true],
      ["Axis", undefined],
    ],
  );
  assert.deepEqual(languages.sort(), ["de", "it", "pt_BR"]);
  assert.deepEqual(await wordsOf("de"), {});
  for (const language of ["it", "pt_BR"])
    assert.deepEqual(await wordsOf(language), {
      "Card {number}": "Carta n. {number}",
      "Ace & up": "Asso <e> più",
      one: ["uno", "tanti"],
      many: ["uno", "tanti"],
    });
  const face = "_faces/0/pack-3.svg";
  assert.match((await get(`_in/it/${face}`)).text, /> Carta n\. 3 <.*Asso &lt;e&gt; più.*>XIV</s);
  assert.match((await get(face)).text, /> Card 3 </);
  for (const path of [`_in/fr/${face}`, "_in/it/rules.lua", "_in/it/it.po", "_in/it/"])
    assert.equal((await get(path)).status, 404, path);
});

test("every bundled module has all of its Italian", () => {
  for (const name of readdirSync(sourceOf("")).filter((each) => !each.includes("."))) {
    const [{ id }] = printedJson("inspect", sourceOf(name)).games;
    assert.ok(readdirSync(sourceOf(name)).includes("it.po"), name);
    assert.equal(modtool("check", sourceOf(name), "--game", id).stderr, "");
  }
});

test("what libxml2 and Lua say of an author's slips is known to the editor's Italian", async () => {
  const page = await load("text/index", "text/module", "text/it/modtool");
  page.speak("it");
  const italian = page.translatorWith(page.fromFormats(page.modtool));
  const said = (game, lua = "") => {
    const xml = `<module xmlns="urn:fogtable:module:2" id="m" version="1"><system/>
      <game id="g"><seat id="a"/>${game}</game></module>`;
    const { stderr } = modtool("check", writeModule("m", { "module.xml": xml, "r.lua": lua }));
    return [...stderr.matchAll(/: error: (.*)/g)].map(([, text]) => italian(text));
  };
  assert.deepEqual(
    said(`<seat/> <seat id="b" colour="red" size="1"/> <row id="r" width="0" height="tall" x="1000000"/>
      <turn ends="soon"/> <track id="t">card</track> <card/>`),
    [
      "in <seat>: manca l’attributo obbligatorio «id»",
      "in <seat>, attributo «colour»: «red» non è un colore; scrivilo come #3f78c9",
      "in <seat>, attributo «size»: l’attributo «size» non è ammesso",
      "in <row>, attributo «width»: 0 è sotto il minimo, che è 1",
      "in <row>, attributo «height»: «tall» non è un numero intero ammesso",
      "in <row>, attributo «x»: 1000000 supera il massimo, che è 100000",
      "in <row>, attributo «x»: «1000000» non è un elenco valido per il tipo «coordinates»",
      "in <turn>, attributo «ends»: «soon» non è tra i valori ammessi, che sono 'together', 'in-order', 'never'",
      "in <track>: può contenere solo altri elementi, non del testo",
      "in <card>: questo elemento non è ammesso qui",
    ],
  );
  assert.deepEqual(said("<turn>"), ["<turn>, aperto alla riga 2, è chiuso da </game>"]);
  assert.match(
    said(
      '<rules script="r.lua"/>',
      'return { moves = tr, play = tr, setup = function() step("jump", {}) end }',
    )[0],
    /^il gioco «g» non può iniziare: Errore nelle regole: r\.lua:1: argomento 1 di step non valido \(questo passo non esiste\)/,
  );
});
