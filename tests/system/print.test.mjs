// The PDF, rendered at ten pixels to the millimetre.
import assert from "node:assert/strict";
import { join } from "node:path";
import test from "node:test";
import { modtool, printed, writeModule } from "./support/modtool.mjs";
import { boxOf, render, run } from "./support/pdf.mjs";
import { scratchFolder } from "./support/server.mjs";

const picture = (inside) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 126 176">${inside}</svg>`;
const filled = (colour, more = "") =>
  picture(`<rect width="126" height="176" fill="${colour}"/>${more}`);
const MODULE = writeModule("m", {
  "red.svg": filled("#f00"),
  "green.svg": filled("#0f0"),
  "back.svg": filled("#00f", '<circle cx="40" cy="50" r="21.3" fill="#33f"/>'),
  "module.xml": `<module xmlns="urn:fogtable:module:1" id="m" version="1.0.0">
    <system><board id="map" image="red.svg" width="700" height="500"/>
      <cards id="c" count="10" face="red.svg" back="back.svg"/><dummy id="dummy" like="c" face="green.svg"/></system>
    <game id="g"><seat id="a"/><deck id="draw" of="c">
      <prepare><shuffle/><split parts="2"/><insert card="dummy" part="2"/><shuffle part="2"/><stack/></prepare>
      <on-draw card="dummy"><set-aside/><redraw/><end-deck after-turns="1"/></on-draw>
    </deck></game></module>`,
});

function print(...flags) {
  const pdf = join(scratchFolder(), "m.pdf");
  printed("print", MODULE, "-o", pdf, ...flags);
  return pdf;
}
const near = (actual, expected) =>
  assert.ok(Math.abs(actual - expected) <= 2, `${actual}, not ${expected}`);

test("eleven cards take two sheets, the steps one page, and a board of 350 by 250 mm two", () => {
  const info = (...flags) => run("pdfinfo", print(...flags)).toString();
  assert.match(info("--no-backs"), /Pages:\s+5\n.*\(A4\)/s);
  // With backs, the steps and the board's tiles are followed by blank ones.
  assert.match(info(), /Pages:\s+9\n/);
  assert.match(info("--paper", "letter", "--bleed", "0"), /\(letter\)/);
});

for (const [paper, bleed] of [
  ["a4", 1],
  ["letter", 0],
]) {
  test(`on ${paper}, a card has its true size and its back lies exactly behind it`, () => {
    const pdf = print("--paper", paper, "--bleed", `${bleed}`);
    const [front, back] = [render(pdf, 3), render(pdf, 4)];
    const [dummy, other, backs] = [boxOf(front, 1), boxOf(front, 0), boxOf(back, 2)];
    near(dummy.right - dummy.left, 630 + 20 * bleed);
    near(dummy.bottom - dummy.top, 880 + 20 * bleed);
    near(backs.left, back.width - dummy.right);
    near(backs.right, back.width - other.left);
    near(backs.top, dummy.top);
    near(backs.bottom, dummy.bottom);
  });
}

test("the Dummy's back is that of the other cards, pixel for pixel", () => {
  const page = render(print(), 4);
  const { left, top } = boxOf(page, 2);
  const backAt = (x) =>
    Buffer.concat(
      Array.from({ length: 880 }, (_, row) => {
        const start = 3 * ((top + 10 + row) * page.width + x);
        return page.pixels.subarray(start, start + 3 * 630);
      }),
    );
  assert.ok(backAt(left + 10).includes(Buffer.from([0x33, 0x33, 0xff])));
  assert.ok(backAt(left + 10).equals(backAt(left + 660)));
});

test("the steps are told in the order of the XML", () => {
  const text = run("pdftotext", "-layout", print(), "-").toString();
  assert.match(
    text,
    /Shuffle.*into 2 piles.*Dummy.*pile 2.*Shuffle pile 2.*Stack.*is drawn.*aside.*another card/s,
  );
});

function printOf(system, game, files = {}, ...flags) {
  const pdf = join(scratchFolder(), "m.pdf");
  const xml = `<module xmlns="urn:fogtable:module:1" id="m" version="1.0.0">
    <system>${system}</system><game id="g"><seat id="a"/>${game}</game></module>`;
  const folder = writeModule("m", { "module.xml": xml, ...files });
  const { status, stderr } = modtool("print", folder, "-o", pdf, ...flags);
  assert.equal(status, 0, stderr);
  return { pdf, stderr };
}
const pdfOf = (...what) => printOf(...what).pdf;
const textOf = (pdf, page) =>
  run("pdftotext", "-f", `${page}`, "-l", `${page}`, pdf, "-").toString();

test("the last tile of a drawn board shows its own part", () => {
  const pdf = pdfOf('<board id="b" image="b.svg" width="1000" height="200"/>', "", {
    "b.svg": `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1000 200">
      <rect width="40" height="40"/><rect x="800" y="40" width="60" height="60" fill="#f00"/></svg>`,
  });
  // Two tiles of 190 mm come before it, and the margin is 10 mm.
  const { left, right } = boxOf(render(pdf, 5), 0);
  near(left, 300);
  near(right, 600);
});

test("a grid's numbers are on its board, and a grid without a board is drawn", () => {
  const grid = `<grid id="h" title="Hexes" shape="hex-flat" columns="3" rows="2" cell="60" x="100" y="100"
    show-numbers="true"/>`;
  const board = '<board id="b" image="b.svg" width="200" height="200"/>';
  const onBoard = pdfOf(board, grid, { "b.svg": filled("#fff") });
  const bare = pdfOf('<die id="d"/>', grid);
  for (const pdf of [onBoard, bare])
    assert.equal(textOf(pdf, 1).match(/\d{4}/g).sort().join(" "), "0101 0102 0201 0202 0301 0302");
  assert.match(textOf(bare, 1), /Hexes: row 1 of 1/);
  assert.doesNotMatch(run("pdftotext", onBoard, "-").toString(), /Hexes/);
});

test("placed counters have labels and further sides, and tracks and set-up have sheets", () => {
  const pdf = pdfOf(
    `<piece id="u" title="Guard" face="red.svg" width="40" height="40"><label text="4-4"/>
      <layer file="green.svg" width="40" height="40" when="0"/></piece>`,
    `<map id="f" title="Field" x="200" y="200" width="400" height="400"/>
    <track id="t" title="Turn &amp; tide" min="1" max="4" start="2"/>
    <scenario><put piece="u" to="f" x="50" y="60"/><put piece="u" to="f" x="50" y="60"/>
      <put piece="u" to="f" x="250" y="60"/></scenario>`,
    { "red.svg": filled("#f00"), "green.svg": filled("#0f0") },
  );
  assert.equal(textOf(pdf, 1).match(/4-4/g).length, 3);
  assert.ok(boxOf(render(pdf, 2), 1).right > 0);
  assert.equal(textOf(pdf, 2).match(/4-4/g).length, 3);
  assert.match(textOf(pdf, 3), /Turn & tide: starts at 2\s+1\s+2\s+3\s+4\s*$/);
  assert.match(
    textOf(pdf, 5),
    /2 × Guard “4-4”: Field, 25 mm from the left and 30 mm from the top/,
  );
  assert.match(textOf(pdf, 5), /1 × Guard “4-4”: Field, 125 mm/);
});

const COLOURS = {
  "red.svg": filled("#f00"),
  "green.svg": filled("#0f0"),
  "blue.svg": filled("#00f"),
};
const square = (colour) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect width="1" height="1" fill="${colour}"/></svg>`;
const widthOf = (page, channel) => {
  const { left, right } = boxOf(page, channel);
  return right - left;
};

for (const [when, label] of [
  ["hits = 2", "S3"],
  ["hits > 1", "S3"],
  ["left = 1", "S1"],
]) {
  test(`the side that shows when ${when} has the label that goes with it`, () => {
    const pdf = pdfOf(
      `<piece id="u" face="red.svg" width="40" height="40"><property name="hits" value="0"/>
        <property name="left" formula="5 - hits"/><label text="S{left}"/>
        <layer file="green.svg" width="40" height="40" when="${when}"/></piece>`,
      "",
      COLOURS,
    );
    assert.deepEqual([textOf(pdf, 1).trim(), textOf(pdf, 2).trim()], ["S5", label]);
  });
}

test("a small layer is a marker, and the back of a token with a reverse is a cover", () => {
  const pdf = pdfOf(
    `<token id="t" face="red.svg" reverse="green.svg" back="blue.svg" width="60" height="60"/>
      <piece id="p" face="blank.svg" width="60" height="60">
        <property name="hit" value="false"/><label text="Name" y="-20" size="8"/>
        <label text="Hit" y="20" size="6" when="hit"/>
        <layer file="green.svg" y="20" width="20" height="10" when="hit"/></piece>`,
    "",
    {
      "red.svg": square("#f00"),
      "green.svg": square("#0f0"),
      "blue.svg": square("#00f"),
      "blank.svg": square("#fff"),
    },
    ...["--bleed", "0"],
  );
  const [front, behind] = [1, 2].map((page) => render(pdf, page));
  near(widthOf(front, 0), 300);
  near(widthOf(front, 2), 300);
  near(boxOf(behind, 1).right, behind.width - boxOf(front, 0).left);
  // The marker has another size, and shares the sheet. As on the page, its picture is stretched.
  near(widthOf(front, 1), 100);
  assert.deepEqual(textOf(pdf, 1).match(/\w+/g), ["Name", "Hit"]);
});

test("a piece larger than a page has its label and its back, and --scale brings it to one", () => {
  const mat = `<piece id="u" title="Mat" face="red.svg" back="blue.svg" width="504" height="704">
    <label text="Supply" x="-100" y="-100"/></piece>`;
  const tiled = pdfOf(mat, "", COLOURS);
  assert.match(textOf(tiled, 1), /Supply.*Mat: row 1 of 2, column 1 of 2/s);
  assert.match(textOf(tiled, 15), /Mat, back: row 2 of 2, column 2 of 2/);
  near(widthOf(render(tiled, 15), 2), 620 + 20);
  near(widthOf(render(pdfOf(mat, "", COLOURS, "--scale", "25", "--bleed", "0"), 1), 0), 630);
});

test("a picture inside a drawing prints whatever its format and stated type, or is warned of", () => {
  // One green pixel each.
  const pictures = {
    "img/png":
      "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGNg+M8AAAICAQB7CYF4AAAAAElFTkSuQmCC",
    "image/webp": "UklGRhwAAABXRUJQVlA4TA8AAAAvAAAAAAfQ/4j+ByKi/wEA",
    "image/jpeg":
      "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGNg+M8AAAICAQB7CYF4AAAAAElFTkSuQmCC",
    "image/gif": "AAAA",
  };
  const images = Object.entries(pictures).map(
    ([type, code], i) =>
      `<image x="${20 * i}" width="20" height="20" href="data:${type};base64,${code}"/>`,
  );
  const { pdf, stderr } = printOf(
    '<token id="t" face="f.svg" width="126" height="176"/>',
    "",
    { "f.svg": picture(images.join("\n")) },
    ...["--bleed", "0"],
  );
  const page = render(pdf, 1);
  const { left, right, top } = boxOf(page, 1);
  assert.ok(Math.abs(right - left - 300) < 60, `${right - left}`);
  assert.ok(page.pixels[3 * ((top + 30) * page.width + Math.round((left + right) / 2))] < 100);
  assert.match(stderr, /^f\.svg:4: warning: the picture in it is not printed/);
});

const printCard = (text, attributes = 'fill="#f00" data-box="110 160"') =>
  printOf('<cards id="c" list="c.csv" face="f.svg" back="f.svg"/>', '<deck id="d" of="c"/>', {
    "c.csv": `title,text\nT,${text}\n`,
    "f.svg": picture(`<text x="8" y="28" font-size="20" ${attributes}>{{text}}</text>`),
  });
const cardWith = (...what) => printCard(...what).pdf;

test("an emoji has its own colours, alone or among words, in a box or not", () => {
  for (const [text, attributes] of [
    ["❤️", 'data-box="110 140"'],
    ["Gain ❤️", ""],
  ])
    assert.ok(widthOf(render(cardWith(text, attributes), 1), 0) > 60, text);
});

test("letters that no font has are named, and no others", () => {
  assert.match(printCard("é一🔥\u{10FFFD}").stderr, /print as boxes: \u{10FFFD}\. Install/u);
  assert.equal(printCard("é一🔥א").stderr, "");
});

test("outside a box, a backslash and an n are a space, as a real line break is", () => {
  assert.match(textOf(cardWith("Go\\nnow", ""), 1), /Go now/);
});

test("a backslash and an n in a cell break the line", () => {
  const [typed, real] = ["Go.\\nPass.", '"Go.\nPass."'].map((text) => render(cardWith(text), 1));
  assert.ok(boxOf(real, 0).right > 0 && typed.pixels.equals(real.pixels));
});

test("a Hebrew paragraph begins at the right of its box and ends at its left", () => {
  const page = render(cardWith("אב ..."), 1);
  const all = boxOf(page, 0);
  // The card is the first of three across, and the full stops do not reach the letters' top.
  const top = boxOf(
    { ...page, pixels: page.pixels.subarray(0, 3 * page.width * (all.top + 20)) },
    0,
  );
  assert.ok(Math.abs(all.right - (85 + 590)) < 20, `${all.right}`);
  assert.ok(top.left - all.left > 60, `${top.left} and ${all.left}`);
});

test("Chinese fills each line, and no line begins with a full stop", () => {
  // Five such letters fit a line, or three after "Go ".
  const [flowed, broken] = ["Go 一二三四五六七八。", '"Go 一二三\n四五六七\n八。"'].map((text) =>
    render(cardWith(text), 1),
  );
  assert.ok(boxOf(broken, 0).right > 0 && flowed.pixels.equals(broken.pixels));
});
