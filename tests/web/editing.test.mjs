// The editor changes an author's files only where it was told to.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { seededPicker } from "../system/support/random-play.mjs";
import { load } from "./support/load.mjs";

const page = await load(
  ...[
    "xml/source",
    "xml/edits",
    "draft/files",
    "draft/history",
    "module/sheets",
    "module/columns",
    "module/furnishing",
    "module/arranging",
    "module/names",
    "forms/blanks",
    "arrange/labels",
    "xml/schema",
    "text/it",
  ].map((file) => `make/${file}`),
);
const { History, insert, MODULE, remove, Source, setAttributes, setText, sourceOf, tag } = page;

const MODULES = new URL("../../modules/", import.meta.url);
const bundled = readdirSync(MODULES, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => [name, readFileSync(new URL(`${name}/${MODULE}`, MODULES), "utf8")]);

const WORDS = ["7", "", "a & b", '<"it\'s">', "]]>", "--", "two\nlines", "&amp;", "שלום 🎲"];

function assertWellFormed(text, name) {
  const { status, stderr } = spawnSync("xmllint", ["--noout", "-"], { input: text });
  assert.equal(status, 0, `${name}: ${stderr}`);
}

test("a bundled module with every value set again is the same, byte for byte", () => {
  assert.ok(bundled.length > 10);
  for (const [name, text] of bundled) {
    const source = new Source(text);
    assert.ok(source.isSound, name);
    const changes = [...source.root.descendants()].flatMap((element) =>
      [...element.attributes].flatMap(([key, { value }]) =>
        setAttributes(element, { [key]: value }),
      ),
    );
    assert.equal(source.edited(changes).text, text, name);
  }
});

test("tags that do not match are noticed", () => {
  for (const text of ["", "<a>", "<a><b></a>", "<a></b>", '<a b="></a>'])
    assert.equal(new Source(text).isSound, false, text);
});

test("any edits leave well-formed XML, and undoing them all restores the bytes", () => {
  for (const [seed, [name, clean]] of bundled.entries()) {
    const pick = seededPicker(seed + 1);
    const text = seed % 2 ? clean : `\ufeff${clean.replaceAll("\n", "\r\n")}`;
    const history = new History(new Map([[MODULE, { text }]]));
    for (let step = 0; step < 40; step++) {
      const { root } = sourceOf(history.files);
      const element = pick([root, ...root.descendants()]);
      const [key, value] = [pick(["id", "title", "x"]), pick(WORDS)];
      const change = pick([
        () => setAttributes(element, { [key]: value }),
        () => setAttributes(element, { [key]: undefined }),
        () => insert(element, [tag("row", { title: value }, tag("spot"))], pick([0, undefined])),
        () => (element.parent ? remove(element) : []),
        () => (element.children.length > 0 ? [] : setText(element, value)),
      ]);
      history.advance(page.withEdits(history.files, MODULE, change), "edit");
    }
    const edited = history.files.get(MODULE).text;
    assert.notEqual(edited, text);
    assertWellFormed(edited, name);
    while (history.undoable) history.undo();
    assert.equal(history.files.get(MODULE).text, text, name);
    while (history.redoable) history.redo();
    assert.equal(history.files.get(MODULE).text, edited, name);
  }
});

test("a value is read back as it was typed, and comments and quotes stay", () => {
  const source = new Source("<a>\n\t<b  id='x' /> <!-- kept -->\n</a>");
  const titled = (title) => source.edited(setAttributes(source.at([0]), { id: title }));
  for (const words of WORDS) assert.equal(new Source(titled(words).text).at([0]).get("id"), words);
  assert.equal(titled("it's").text, "<a>\n\t<b  id='it&apos;s' /> <!-- kept -->\n</a>");
});

test("a cell of a list is changed alone, as the list was saved", () => {
  const text = '\ufeffTitle;Text\r\n"Ferry";Cross\r\n\r\nToll;Pay\r\n';
  const files = new Map([["cards.csv", { text }]]);
  const sheet = page.listSheet(files, new Source("<cards/>").root, "cards.csv", text);
  assert.deepEqual([sheet.columns, sheet.length], [["Title", "Text"], 2]);
  assert.equal(
    sheet.withCell(1, 1, "Pay; pass").get("cards.csv").text,
    '\ufeffTitle;Text\r\n"Ferry";Cross\r\n\r\nToll;"Pay; pass"\r\n',
  );
});

test("every sentence of the schema, which the forms show, has its Italian", () => {
  const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
  const { sentences } = JSON.parse(read("server/web/make/text/schema.it.json"));
  const english = [...new Source(read("schemas/module.xsd")).root.descendants()]
    .filter(
      ({ name, parent }) =>
        name === "xs:documentation" && /element|attribute$/.test(parent.parent.name),
    )
    .map(({ text }) => text.trim().replace(/\s+/g, " "));
  assert.ok(english.length > 100);
  assert.deepEqual(
    english.filter((sentence) => !Object.hasOwn(sentences, sentence)),
    [],
  );
});

test("a column is renamed, made the count or removed, and the set and its face follow", () => {
  const text = "Name,Stock,Cost\r\nBee,8,1\r\n\r\nSlug,5,2\r\n";
  const files = new Map([
    [MODULE, { text: '<cards list="c.csv" face="c.svg" title-column="name"/>' }],
    ["c.csv", { text }],
    ["c.svg", { text: "<svg><circle/><text>{{stock}}</text><text>Pay {{cost}}</text></svg>" }],
  ]);
  const set = sourceOf(files).root;
  const sheet = page.listSheet(files, set, "c.csv", text);
  const texts = (changed) => [MODULE, "c.csv", "c.svg"].map((path) => changed.get(path).text);
  const [xml, , svg] = texts(files);
  const bare = "<svg><text>Pay {{cost}}</text></svg>";

  assert.deepEqual(texts(page.withColumnAs(set, sheet, 2, "Gold coins", false)), [
    xml,
    text.replace("Cost", "Gold coins"),
    svg.replace("cost", "gold-coins"),
  ]);
  assert.deepEqual(texts(page.withColumnAs(set, sheet, 1, "Stock", true)), [
    xml.replace("/>", ' copies-column="stock"/>'),
    text,
    bare,
  ]);
  assert.deepEqual(texts(page.withColumnAs(set, sheet, 1, "Copies", false)), [
    xml,
    text.replace("Stock", "Copies"),
    bare,
  ]);
  assert.match(texts(page.withColumnAs(set, sheet, 0, "Beast", false))[0], /title-column="beast"/);
  assert.deepEqual(texts(page.withoutColumn(set, sheet, 1)), [
    xml,
    "Name,Cost\r\nBee,1\r\n\r\nSlug,2\r\n",
    bare,
  ]);
});

test("a new track lies beside the row that is in the middle, and not on it", () => {
  const source = new Source('<module><game id="g"><seat id="a"/></game></module>');
  const row = { kind: "zone", box: { x: 450, y: 380, width: 820, height: 200 } };
  const scene = { game: source.at([0]), seats: ["a"] };
  const [step] = page.furniture(scene, [row], "track", "Track", row.box).steps;
  const track = source.edited(step(source)).at([0, 1]);
  assert.ok(Math.abs(track.number("y") - 380) > (200 + track.number("height")) / 2);
});

test("names on a crowded map wait until they have room", () => {
  const at = (kind, title, x, width) => ({ kind, title, box: { x, y: 0, width, height: width } });
  const things = [
    at("region", "Sea", 0, 900),
    at("region", "Isle of Dogs", 400, 90),
    at("spot", "Port", 900, 24),
    at("spot", "Quay", 950, 24),
  ];
  const inSight = { x: 0, y: 0, width: 4000, height: 4000 };
  const named = (scale) =>
    [...page.labelled(things, inSight, scale).keys()].map(({ title }) => title).sort();
  assert.deepEqual(named(0.25), ["Port", "Sea"]);
  assert.deepEqual(named(2), ["Isle of Dogs", "Port", "Quay", "Sea"]);
});

test("a region's name makes way for a spot, on which a piece in the region stands", () => {
  const map = new Source("<map><region points='…'><spot/></region></map>").root;
  const box = { x: 200, y: 200, width: 400, height: 400 };
  const points = [
    [0, 0],
    [400, 0],
    [400, 400],
    [0, 400],
  ].map(([x, y]) => ({ x, y }));
  const region = { kind: "region", title: "Vale", element: map.children[0], box, points };
  const small = { width: 24, height: 24 };
  const spot = {
    kind: "spot",
    id: "mill",
    title: "Mill",
    element: region.element.children[0],
    box: { ...box, ...small },
  };
  const things = [{ kind: "map", id: "map", element: map, box }, region, spot];
  // Half the spot, and half a line of 20 pixels.
  assert.ok(page.labelled(things, box, 1).get(region) >= 12 + 10);
  assert.equal(page.landing({}, things, { x: 30, y: 370, ...small }, true).values.place, "mill");
});

test("a list without a heading for its titles is still a sheet", () => {
  const text = "Titel;Text\nFerry;Cross\n";
  const sheet = page.listSheet(new Map(), new Source("<cards/>").root, "c.csv", text);
  assert.deepEqual([sheet.columns, sheet.cell(0, 1)], [["Titel", "Text"], "Cross"]);
});

test("when a row is removed or its count is 0, the steps go on naming the pieces that they meant", () => {
  const text = "title,copies\nAnt,1\nBee,0\nCat,1\nDog,1\n";
  const xml = (steps) => `<m><tokens id="t" list="t.csv"/><on>${steps}</on></m>`;
  const old = xml('<place piece="t-1"/><place piece="t-2"/><move pieces="t-2 t-3"/>');
  const files = new Map([
    [MODULE, { text: old }],
    ["t.csv", { text }],
  ]);
  const without = (row) =>
    page
      .sheetOf(files, sourceOf(files).at([0]))
      .withoutRow(row, ["t-1", "t-2", "t-3"])
      .get(MODULE).text;
  assert.equal(without(1), old);
  assert.equal(without(2), xml('<place piece="t-1"/><move pieces="t-2"/>'));

  const sheet = page.sheetOf(files, sourceOf(files).at([0]));
  const counted = (row, count) =>
    sheet.withCell(row, 1, count, ["t-1", "t-2", "t-3"]).get("t.csv").text;
  assert.equal(counted(0, "2"), text.replace("Ant,1", "Ant,2"));
  assert.equal(
    counted(1, "4"),
    "title,copies,id\nAnt,1,t-1\nBee,4,t-row-2\nCat,1,t-2\nDog,1,t-3\n",
  );
  assert.match(counted(0, "0"), /Cat,1,t-2\nDog,1,t-3/);
});

test("a new label and step begin with the list's number, and a field offers only what fits it", () => {
  const xml = '<module><system><tokens list="t.csv" width="60"><on/></tokens></system></module>';
  const files = new Map([["t.csv", { text: "title,face,Type,Strength\nAnt,a.png,Foot,3\n" }]]);
  const { root } = new Source(xml);
  const set = root.first("system").children[0];
  const known = {
    root,
    pieces: [],
    seats: ["a"],
    paths: [MODULE, "t.csv", "a.png"],
    columns: (each) => page.propertyColumns(files, each),
  };
  const schema = new page.Schema(
    readFileSync(new URL("../../schemas/module.xsd", import.meta.url), "utf8"),
  );
  const blank = (parent, name, type) =>
    new Source(page.blankElement(schema, known, parent, { name, type }, "")).root;
  assert.equal(blank(set, "label", "label").get("text"), "{strength}");
  assert.equal(blank(set.children[0], "set", "set-step").get("value"), "strength + 1");
  assert.deepEqual(page.completionsFor(known, set, "back", ["path"]), ["a.png"]);
  const winners = page.completionsFor(known, set, "winner", ["reference"]);
  assert.deepEqual(page.completed("{@s", winners, true), ["{@seat}"]);
});

test("a track or zone that every seat gets lies once for each, and apart", () => {
  const places = (xml, count) => page.placesForSeats(new Source(xml).root, count);
  const apart = (list, size) =>
    list
      .split(" ")
      .slice(1)
      .map((at, index) => at - list.split(" ")[index] > size);
  assert.deepEqual(apart(places('<track x="5" y="9" height="70"/>', 3).y, 70), [true, true]);
  assert.deepEqual(apart(places('<row x="5" y="9" width="300"/>', 2).x, 300), [true]);
  assert.deepEqual(places('<row x="5 400" y="9"/>', 1), { x: "5", y: "9" });
});

test("a name of the schema has the Italian of its own sense", () => {
  const { it } = page;
  assert.deepEqual(
    [
      it.choice("up", "facing"),
      it.choice("up", "rounding"),
      it.element("turn", "turn"),
      it.element("turn", "turn-step"),
      it.attribute("back", "go-step"),
    ],
    ["a faccia in su", "per eccesso", "Turno", "Ruota", "Indietro"],
  );
  const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
  const schema = new page.Schema(read("schemas/module.xsd"));
  const known = { elements: [], attributes: [], choices: [] };
  for (const { name, type } of schema.declarations()) {
    known.elements.push(`${type} ${name}`);
    for (const rule of schema.ruleOfType(type).attributes) {
      known.attributes.push(`${type} ${rule.name}`);
      known.choices.push(...rule.choices.map((choice) => `${rule.types[0]} ${choice}`));
    }
  }
  const glossary = JSON.parse(read("server/web/make/text/schema.it.json"));
  for (const [part, keys] of Object.entries(known)) {
    const words = glossary[part];
    const lacking = keys.filter((key) => !words[key] && !words[key.split(" ")[1]]);
    const idle = Object.keys(words).filter((key) => key.includes(" ") && !keys.includes(key));
    assert.deepEqual({ lacking, idle }, { lacking: [], idle: [] });
  }
});
