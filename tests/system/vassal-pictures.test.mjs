// The pictures and shapes of VASSAL modules.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { png } from "./support/pictures.mjs";
import { scratchFolder } from "./support/server.mjs";
import {
  board,
  buildFile,
  ctrl,
  fileOf,
  imported,
  label,
  map,
  part,
  picker,
  play,
  slot,
  stack,
  trait,
  vmod,
} from "./support/vassal.mjs";

const read = (folder, name) => readFileSync(join(folder, name), "utf8");
const showing = (image, traits = []) => [map("Map", stack(9, 9, slot("Unit", traits, { image })))];
const svg = (attributes, content = "") =>
  `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" ${attributes}>${content}</svg>`;

/** The attributes of each such element of module.xml. */
const elements = (folder, name) =>
  [...read(folder, "module.xml").matchAll(new RegExp(`<${name} [^>]*`, "g"))].map(([element]) =>
    Object.fromEntries([...element.matchAll(/(\S+)="([^"]*)"/g)].map((pair) => pair.slice(1))),
  );

/** The size of the only piece, whose picture must have come across. */
function sizeIn(folder) {
  assert.doesNotMatch(read(folder, "IMPORT.md"), /stand-in/);
  const [{ width, height }] = elements(folder, "piece");
  return [Number(width), Number(height)];
}

const sizeOf = (name, content) =>
  sizeIn(imported(vmod(showing(name), { [`images/${name}`]: content })));

test("an SVG has 96 pixels to the inch", () => {
  for (const size of [
    'width="90pt" height="120pt" viewBox="0 0 12 16"',
    'width="31.75mm" height="4.2333cm"',
    'width="1.25in" height="10pc"',
    'width="100%" height="50%" viewBox="0,0,120,320"',
    'viewBox="5 5 120 160"',
  ])
    assert.deepEqual(sizeOf("x.svg", svg(size)), [120, 160], size);
});

test("an SVG's own entities are spelt out, and those from other files are empty", () => {
  const outside = fileOf("outside.txt", "private");
  const drawing = `<!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg"><!ENTITY word "Guard">
    <!ENTITY far SYSTEM "${outside}">]>
    <svg xmlns="&ns;" width="120" height="160"><text>&word;&far;</text></svg>`;
  const folder = imported(vmod(showing("x.svg"), { "images/x.svg": drawing }));
  assert.deepEqual(sizeIn(folder), [120, 160]);
  assert.match(read(folder, "images/x.svg"), /<text>Guard<\/text>/);
});

test("an SVG takes in the art that it links to, and what is missing is reported", () => {
  const art = png(3, 3, [1, 2, 3]);
  const folder = imported(
    vmod(showing("x.svg"), {
      "images/x.svg": svg(
        'width="9" height="9"',
        `<g id="g"/><image xlink:href="../old/my%20art.png"/><use xlink:href="shapes.svg#g"/>
         <rect style="fill:url('paint.svg#red')"/><image href="gone.png"/>`,
      ),
      "images/my art.png": art,
      "images/shapes.svg": svg("", '<circle id="g" fill="url(#own)"/><use href="x.svg#g"/>'),
      "images/paint.svg": svg("", '<linearGradient id="red"/>'),
    }),
  );
  const made = read(folder, "images/x.svg");
  assert.ok(made.includes(`"data:image/png;base64,${art.toString("base64")}"`));
  assert.match(made, /<use xlink:href="#([^"]+)"\/>[\s\S]*<circle [^>]*id="\1"/);
  assert.match(made, /url\('#([^']+)'\)[\s\S]*<linearGradient [^>]*id="\1"/);
  assert.equal(made.match(/id="g"/g).length, 1);
  assert.doesNotMatch(made, /\.svg|\.png/);
  assert.match(read(folder, "IMPORT.md"), /links to.*\(1\)\n {2}- x.svg: `gone.png`/);
});

test("an SVG that shows itself is imported", () => {
  const mirror = svg('width="9" height="8"', '<image href="x.svg"/>'.repeat(3));
  assert.deepEqual(sizeOf("x.svg", mirror), [9, 8]);
});

/** A grey JPEG of 16 by 8, whose EXIF data says which way is up. */
function jpeg(orientation) {
  const segment = (mark, hex) =>
    `ff${mark}${(hex.length / 2 + 2).toString(16).padStart(4, 0)}${hex}`;
  const oneCode = `01${"00".repeat(16)}`;
  const exif = `4578696600004d4d002a000000080001011200030000000100${orientation}000000000000`;
  return Buffer.from(
    [
      "ffd8",
      segment("e1", exif),
      segment("db", `00${"01".repeat(64)}`),
      segment("c0", "080008001001011100"),
      segment("c4", `00${oneCode}`),
      segment("c4", `10${oneCode}`),
      segment("da", "010100003f00"),
      "0fffd9",
    ].join(""),
    "hex",
  );
}

test("a JPEG lies as it is stored, whatever its EXIF data says", () => {
  for (const orientation of ["03", "06"]) {
    const folder = imported(vmod(showing("x.jpg"), { "images/x.jpg": jpeg(orientation) }));
    assert.deepEqual(sizeIn(folder), [16, 8]);
    assert.doesNotMatch(read(folder, "images/x.jpg"), /Exif/);
  }
});

test("a BMP is read, unless it is cut short", () => {
  const bitmap = Buffer.alloc(54 + 16 * 7, 90).fill(0, 0, 54);
  bitmap.write("BM");
  for (const [at, value] of Object.entries({ 2: bitmap.length, 10: 54, 14: 40, 18: 5, 22: 7 }))
    bitmap.writeUInt32LE(value, Number(at));
  bitmap.writeUInt16LE(1, 26);
  bitmap.writeUInt16LE(24, 28);
  assert.deepEqual(sizeOf("x.bmp", bitmap), [5, 7]);
  const cut = imported(vmod(showing("x.bmp"), { "images/x.bmp": bitmap.subarray(0, 100) }));
  assert.match(read(cut, "IMPORT.md"), /cannot be read/);
});

test("a name in another case is found, in a zip or a folder, unless one fits exactly", () => {
  const files = { "Images/e\u0301cu.PNG": png(12, 16), "Images/other.png": png(1, 1) };
  assert.deepEqual(sizeIn(imported(vmod(showing("Écu.png"), files))), [12, 16]);
  const exact = { ...files, "images/Écu.png": png(5, 6) };
  assert.deepEqual(sizeIn(imported(vmod(showing("Écu.png"), exact))), [5, 6]);

  const folder = scratchFolder();
  mkdirSync(join(folder, "Images"));
  const all = { ...files, "Images/Board.png": png(9, 9), buildFile: buildFile(...showing("Écu")) };
  for (const [path, content] of Object.entries(all)) writeFileSync(join(folder, path), content);
  assert.deepEqual(sizeIn(imported(folder)), [12, 16]);
});

test("VASSAL's own pictures are drawn anew, at their sizes", () => {
  for (const name of ["moved", "moved.gif", "/images/moved.gif"]) {
    const folder = imported(vmod(showing("/images/die.gif", [trait("markmoved", name, 0, 0)])));
    assert.deepEqual(sizeIn(folder), [16, 16]);
    const [{ width, height }] = elements(folder, "layer");
    assert.deepEqual([width, height], ["9", "48"]);
  }
});

test("a label shows its pictures on either side of its words", () => {
  const html = '<html><img src="b.png" width="10" height="12">First<IMG SRC=back.png></html>';
  const folder = imported(vmod(showing("a.png", [label(html)])));
  const [left, right] = elements(folder, "layer");
  const [words] = elements(folder, "label");
  assert.deepEqual(
    [left.file, left.width, left.height, words.text, right.file, right.width],
    ["images/b.png", "10", "12", "First", "images/back.png", "40"],
  );
  assert.equal(Number(left.x) + 5, Number(words.x));
  assert.ok(Number(right.x) - 20 > Number(words.x));
  assert.match(read(folder, "IMPORT.md"), /\| Text label \| 1 \| 0 \| 0 \|/);
});

test("a label's picture that is chosen during play is reported", () => {
  const labels = ['<html><img src="$Flag$.png">', '{Up ? "<html><img src=b.png>" : ""}'];
  const folder = imported(vmod(showing("a.png", labels.map(label))));
  assert.deepEqual(elements(folder, "layer"), []);
  assert.match(read(folder, "IMPORT.md"), /\| Text label \| 0 \| 2 \| 0 \|[\s\S]*its pictures/);
});

function buttonOf(...fields) {
  const folder = imported(
    vmod(showing("a.png", [trait("button", ctrl("D"), ...fields), trait("delete", "", ctrl("D"))])),
  );
  return elements(folder, "hotspot");
}
const polygon = (...points) =>
  buttonOf(0, 0, 0, 0, "", false, false, 1, points.length / 2, ...points);

test("a button covers its polygon, or without a size the whole piece", () => {
  const whole = [{ key: "ctrl+D", width: "40", height: "40" }];
  assert.deepEqual(polygon(0, 0, 60, 0, 0, 60), [{ key: "ctrl+D", points: "0,0 60,0 0,60" }]);
  assert.deepEqual(buttonOf(0, 0, 0, 0), whole);
});

test("oblique rows slant either way, and a stack finds its hex by name", async (t) => {
  // Column 4 is raw row 2 at this height, and column 1 is raw row 1.
  for (const [stagger, scout, guard] of [
    [true, "0505", "0203"],
    [false, "0502", "0203"],
  ]) {
    const grid = part(
      "module.map.boardPicker.board.HexGrid",
      { dx: 60, dy: 70, x0: 30, y0: 35 },
      part("module.map.boardPicker.board.mapgrid.ObliqueHexGridNumbering", { stagger }),
    );
    const sign = [label("$LocationName$")];
    const table = await play(t, [
      map(
        "Map",
        picker(board("Board", grid)),
        stack(90, 140, slot("Guard", sign)),
        part(
          "module.map.SetupStack",
          { useGridLocation: true, location: scout },
          slot("Scout", sign),
        ),
      ),
    ]);
    assert.deepEqual([table.words("scout"), table.words("guard")], [scout, guard]);
    assert.deepEqual(table.at("scout"), [270, 175]);
  }
});
