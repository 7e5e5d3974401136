// From an author's files to two browsers playing, by pointer and keys alone.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { png } from "../system/support/pictures.mjs";
import { hexScan, pieceSheet, workbook } from "../system/support/sources.mjs";
import { card, deck, map, mask, vmod } from "../system/support/vassal.mjs";
import { assertAccessible } from "./support/axe.mjs";
import { openClub, PHONE } from "./support/club.mjs";
import { savedText, seatFriends, settled, tab, upload } from "./support/editor.mjs";
import {
  button,
  centre,
  choose,
  counts,
  handCards,
  logs,
  mouseDrag,
  pileHolds,
  zone,
} from "./support/player.mjs";

const club = openClub({ flags: ["--drafts", "anyone"] });

const CARDS = workbook({
  Cards: [
    ["Name", "Qty", "Cost", "Text"],
    ["Ambush", 9, 2, "Take a card from a rival."],
    ["Supply & demand", 7, 1, "Draw two cards."],
  ],
});

async function begin(files) {
  const page = await club.visitor();
  await page.goto("/make");
  await upload(page, "Choose files", files);
  return page;
}

test("a spreadsheet becomes a card game with a Dummy that two play, in at most 12 clicks", async () => {
  const [page, north, south] = [
    await club.visitor(),
    await club.visitor(),
    await club.visitor(PHONE),
  ];
  let clicks = 0;
  const asked = [];
  for (const each of [page, north, south]) {
    await each.exposeFunction("countClick", () => clicks++);
    await each.addInitScript(() =>
      addEventListener("pointerdown", () => window.countClick(), true),
    );
  }
  south.on("request", (request) => asked.push(request.url()));
  const refused = [];
  page.on("response", (answer) => answer.status() >= 400 && refused.push(answer.url()));
  await page.goto("/");
  await page.getByRole("link", { name: "Make a game" }).click();
  await upload(page, "Choose files", { "cards.xlsx": CARDS });
  await button(page, "Add to the game").click();
  await button(page, "Draw pile, Deck").click();
  await button(page, "Dummy").click();
  await button(page, "Dummy").and(page.locator("[aria-pressed=true]")).waitFor();
  await settled(page);
  await page.getByRole("img", { name: "Chart of the odds with these options" }).waitFor();
  await assertAccessible(page, "the table");
  await seatFriends(page, [north, south]);
  await counts(handCards(south), 2);
  assert.ok(clicks <= 12, `${clicks} clicks`);

  // 16 cards and the Dummy, less two hands of two.
  await pileHolds(south, "draw", 13);
  await choose(handCards(north).first(), "Play");
  await counts(south.locator('.piece[data-zone="played"]'), 1);
  for (let drawn = 1; await zone(north, "draw").locator(".count").isVisible(); drawn++) {
    await choose(zone(north, "draw"), "Draw a card");
    if (drawn === 13) break; // The Dummy lay at the very bottom, and nothing replaces it.
    await counts(handCards(north), 1 + drawn);
    if (await north.locator(".log").getByText(/Dummy/).count()) break;
  }
  await logs(south, /Dummy/);
  assert.deepEqual(
    asked.filter((url) => url.includes("/make.")),
    [],
  );

  // The Dummy has brought a pile with it, which is written down once it is dragged.
  await page.keyboard.press("Escape");
  await tab(page, "Table");
  const aside = await centre(button(page, "Set aside, Pile"));
  await mouseDrag(page, aside, { x: aside.x - 300, y: aside.y });
  assert.match(await savedText(page), /aside="fog-draw-aside".*<pile id="fog-draw-aside"[^>]* x=/s);
  await button(page, "No mistakes").waitFor();
  await button(page, "Draw pile, Deck").click();
  await button(page, "Cards in each opening hand: One more").click();
  await page.getByText("North: 3 cards in hand").waitFor();
  await button(page, "Add").click();
  await button(page, "Score A track for each seat").click();
  await button(page, "Score (South), Track").waitFor();
  await tab(page, "Pieces");
  await button(page, "Banner").and(page.locator("[aria-pressed=true]")).waitFor();
  assert.deepEqual(refused, []);
});

test("a scanned map and a counter sheet become a hex wargame that two play", async () => {
  const scan = hexScan({ columns: 12, rows: 7, cell: 70, margin: 90 });
  const counters = pieceSheet({
    columns: 5,
    rows: 2,
    width: 80,
    height: 80,
    gap: 12,
    margin: 40,
    count: 9,
  });
  const page = await begin({ "valley map.png": scan.picture, "scan 2.png": counters });
  assert.equal(await page.getByLabel("What scan 2.png is").inputValue(), "counter");
  assert.equal(await page.getByLabel("What valley map.png is").inputValue(), "board");
  await assertAccessible(page, "the sorting");
  await button(page, "Add to the game").click();
  await counts(page.getByRole("button", { name: /^Place Counter/ }), 9);
  await settled(page);

  const hex = async (viewer, column, row) => {
    const { x, y, width } = await viewer.locator("img.board").boundingBox();
    const at = scan.centre(column, row);
    return { x: x + (at.x * width) / scan.width, y: y + (at.y * width) / scan.width };
  };
  const click = async (column, row, dx = 0, dy = 0) => {
    const { x, y } = await hex(page, column, row);
    await page.mouse.click(x + dx, y + dy);
  };
  await button(page, "Fit a grid").click();
  for (const [column, row] of [
    [1, 1],
    [2, 1],
    [1, 2],
    [12, 7],
  ])
    await click(column, row);
  assert.match(
    await savedText(page),
    /<grid id="grid" title="Grid" shape="hex-flat" columns="12" rows="7"/,
  );
  assert.equal(await page.getByLabel("Columns", { exact: true }).count(), 1);

  await mouseDrag(page, await centre(button(page, "Place Counter 1")), await hex(page, 3, 4));
  await button(page, "Counter 1, Piece").waitFor();
  await settled(page);
  await button(page, "Place Counter 6").click();
  await click(9, 5);
  await button(page, "Counter 6, Piece").waitFor();
  await settled(page);
  // There is only one, so a second click moves it.
  await click(10, 2, 5, -4);
  await page.keyboard.press("Escape");
  await settled(page);

  const [blue, red] = [await club.visitor(), await club.visitor(PHONE)];
  await seatFriends(page, [blue, red]);
  const piece = (viewer, name, cell) =>
    viewer.locator(`.piece[aria-label="${name}"][data-cell="${cell}"]`);
  await piece(red, "Counter 6", "1002").waitFor();
  await piece(blue, "Counter 1", "0304").waitFor();
  await mouseDrag(blue, await hex(blue, 3, 4), await hex(blue, 4, 4));
  await piece(red, "Counter 1", "0404").waitFor();

  // As blocks, the first five are North's and the other four South's.
  await page.keyboard.press("Escape");
  await tab(page, "Pieces");
  await page.getByLabel(/^Blocks/).check();
  await tab(page, "Table");
  await settled(page);
  await counts(page.getByRole("button", { name: /^Place Counter/ }), 4);
  await piece(page, "Counter 1", "0304").waitFor();
  await page.getByLabel("Who sees what").getByText("Partly hidden").waitFor();
  assert.equal(await piece(page, "Counter 6", "1002").count(), 0);
  await button(page, "South").click();
  await piece(page, "Counter 6", "1002").waitFor();
  assert.equal(await piece(page, "Counter 1", "0304").count(), 0);
});

test("a card is added to a VASSAL module, and drawn at its table", async () => {
  const game = vmod([
    map(
      "Main",
      deck("Events", {}, card("Storm", [mask]), card("Calm", [mask], { image: "b.png" })),
    ),
  ]);
  const page = await begin({ "trial.vmod": readFileSync(game) });
  await button(page, "What came across").click();
  await page.getByRole("dialog").getByRole("heading", { name: "Imported" }).waitFor();
  await page.keyboard.press("Escape");
  await tab(page, "Pieces");
  await upload(page, "Add a card from a picture", {
    "sea monster.png": png(400, 100, [0, 160, 90]),
  });
  await page.getByRole("figure", { name: "The face of Sea monster" }).waitFor();
  const { width, height } = await page.locator(".live-face .face").boundingBox();
  const kept = await page.locator(".live-face").evaluate(async (figure) => {
    const shown = figure.querySelector("img, image");
    const picture = Object.assign(new Image(), { src: shown.src ?? shown.href.baseVal });
    await picture.decode();
    return picture.width / picture.height;
  });
  assert.ok(Math.abs(kept - width / height) < 0.02, `${kept} in ${width} by ${height}`);
  await page.getByLabel("title, row 3").and(page.locator(":focus")).waitFor();
  await page.keyboard.type("Kraken");
  await page.getByRole("figure", { name: "The face of Kraken" }).waitFor();
  await assertAccessible(page, "the sheet");

  const [blue, red] = [await club.visitor(), await club.visitor(PHONE)];
  await seatFriends(page, [blue, red]);
  await pileHolds(red, "events", 3);
  for (const drawn of [1, 2, 3]) {
    await choose(zone(blue, "events"), "Draw a card");
    await counts(handCards(blue), drawn);
  }
  await handCards(blue).and(blue.getByLabel("Kraken")).waitFor();
  await zone(red, "events").locator(".count").waitFor({ state: "detached" });
});

test("arranging by pointer and keys changes only what was moved, and is undone", async () => {
  const page = await club.visitor();
  await page.goto("/make");
  await page.getByRole("button", { name: /^Hex wargame/ }).click();
  const before = await savedText(page);
  const changed = async () =>
    (await savedText(page)).split("\n").filter((line) => !before.includes(line));
  const dice = button(page, "Dice, Row");

  await dice.click();
  await page.keyboard.press("Shift+ArrowDown");
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await changed(), [
    '    <row id="dice" of="die" x="481" y="620" width="84" height="76"/>',
  ]);

  await button(page, "Blue reserve, Row").click({
    modifiers: ["Shift"],
    position: { x: 20, y: 3 },
  });
  await page.keyboard.press("Shift+ArrowDown");
  assert.equal((await changed()).length, 2);
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Escape");
  // A rough drag snaps it back into line with its neighbours.
  const { x, y } = await dice.boundingBox();
  await mouseDrag(page, { x: x + 3, y: y + 3 }, { x: x + 4, y: y - 5 });
  assert.deepEqual(await changed(), []);
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+Shift+z");

  const board = await page.locator("img.board").boundingBox();
  const at = (across, down) => [
    board.x + (across * board.width) / 960,
    board.y + (down * board.width) / 960,
  ];
  await button(page, "Draw a region").click();
  for (const corner of [
    [100, 100],
    [400, 100],
    [400, 300],
    [100, 100],
  ])
    await page.mouse.click(...at(...corner));
  await page.getByLabel("Name", { exact: true }).fill("Black <Hills>");
  await page.keyboard.press("Enter");
  await button(page, "Name a spot").click();
  await page.mouse.click(...at(340, 170));
  await page.getByLabel("Name", { exact: true }).fill("Old Mill");
  await page.keyboard.press("Enter");
  assert.match(
    await savedText(page),
    /<region id="black-hills" title="Black &lt;Hills>" points="(\d+,\d+ ?){3}">\s+<spot id="old-mill" title="Old Mill" x="3[34]\d" y="1[67]\d"\/>/,
  );
  await button(page, "No mistakes").waitFor();

  const undo = page.getByRole("button", { name: /^Undo: / });
  while (await undo.count()) await undo.click();
  assert.equal(await savedText(page), before);
});

test("forms, the sheet and the source make one game, whose position becomes a scenario", async () => {
  const page = await club.visitor();
  await page.goto("/make");
  await page.getByRole("button", { name: /^Card game A deck/ }).click();
  await tab(page, "Pieces");
  await page.getByLabel("title, row 1").fill('Ferry, "express"');
  await page.getByRole("figure", { name: 'The face of Ferry, "express"' }).waitFor();
  await button(page, "Poster").click();
  assert.match(await savedText(page, "card.svg"), /\{\{title\}\}.*\{\{text\}\}.*\{\{cost\}\}/s);
  assert.match(await savedText(page, "cards.csv"), /^"Ferry, ""express""",8,1,/m);

  await tab(page, "Rules");
  await button(page, "Add").click();
  await page.getByRole("button", { name: /^Button Runs/ }).click();
  await button(page, "Add a step").click();
  await page.getByRole("button", { name: /^Deal / }).click();
  assert.match(await savedText(page), /title="Button">\s+<deal deck="draw"\/>/);
  await page.getByRole("button", { name: /^command play/ }).click();
  await button(page, "Add a step").click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^Set / })
    .filter({ hasNotText: "aside" })
    .first()
    .click();
  const name = page.getByLabel("Name", { exact: true });
  await name.fill("sc");
  await page.locator('datalist option[value="score"]').waitFor({ state: "attached" });
  await name.fill("score");
  await page.getByLabel("Value").fill("scor + 5");
  await page.keyboard.press("Enter");
  await page.getByRole("alert").getByText('did you mean "score"?').waitFor();
  await assertAccessible(page, "the rules");
  await page.getByRole("alert").getByRole("button").click();
  await page.locator(".cm-lintRange-error", { hasText: "scor + 5" }).first().waitFor();
  // Each tab is as it was left, with the step that has the mistake open.
  await tab(page, "Rules");
  assert.equal(await page.getByLabel("Value", { exact: true }).inputValue(), "scor + 5");
  await page.getByRole("alert").getByRole("button").click();
  await page.locator(".cm-focused").waitFor();
  await page.keyboard.press("End");
  for (const _ of ' + 5"/></on>') await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("e");
  await button(page, "No mistakes").waitFor();

  await tab(page, "Play");
  const first = page.frameLocator("iframe >> nth=0");
  await handCards(first).last().click();
  await button(first, "Play").click();
  await counts(first.locator('.piece[data-zone="played"]'), 1);
  await button(first, "End turn").click();
  await logs(first, /Turn 2/);
  await button(page, "Save as a scenario").click();
  await page.getByLabel("Name", { exact: true }).fill("Head start");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Undo: Add Head start" }).waitFor();
  assert.match(await savedText(page), /<set name="score:player-1" value="5"\/>/);
  // The test table goes on from there, and its log does not tell of the usual deal.
  await first.locator(".log").getByText(/dealt/).first().waitFor({ state: "detached" });
  await logs(first, /Turn 2/);
  await tab(page, "Table");
  await button(page, "Player 2").click();
  await page.getByText(/^Player 2: \d cards in hand/).waitFor();
  await pileHolds(page, "discard", 1);

  // No font has a letter of the last private plane.
  await tab(page, "Pieces");
  await page.getByLabel("title, row 2").fill("Rune \u{10fffd}");
  await settled(page);
  await button(page, "Share").click();
  await page.getByText("Card: 63 × 88 mm").waitFor();
  await page.getByLabel("Size, in per cent", { exact: true }).fill("75");
  await page.keyboard.press("Enter");
  await page.getByText("Card: 47 × 66 mm").waitFor();
  const printing = page.waitForRequest(/print\.pdf.*scale=75/);
  for (const [label, start] of [
    ["Download the .fogmod", "PK"],
    ["PDF for A4", "%PDF"],
  ]) {
    const [file] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
    assert.ok(readFileSync(await file.path(), "latin1").startsWith(start));
  }
  await printing;
  await page
    .getByRole("alert")
    .getByText(/no font here has these letters/)
    .waitFor();
});

test("a draft outlives its server, and a second tab overwrites nothing unasked", async () => {
  const [one, two] = [await club.visitor(), await club.visitor({ ...PHONE, locale: "it" })];
  await one.goto("/make");
  await one.getByRole("button", { name: /^Empty table/ }).click();
  await settled(one);
  await two.goto(one.url());
  await button(two, "Nessun errore").waitFor();
  const rename = async (page, from, label, title) => {
    await button(page, from).first().click();
    await page.getByLabel(label, { exact: true }).fill(title);
    await page.keyboard.press("Enter");
  };

  await two.locator(".sight dd", { hasText: "Mano" }).waitFor();
  assert.ok(await two.locator(".sight").evaluate((list) => list.scrollWidth <= list.clientWidth));

  await club.kill();
  await rename(two, "My game", /^(Titolo|Title)$/, "Nebbia");
  await two.getByText("Non salvato").waitFor();
  await two.context().setOffline(true);
  await club.restart();
  await rename(one, "My game", "Title", "Fog");
  await settled(one);
  await two.context().setOffline(false);
  await button(two, "Prendi l’altra versione").waitFor();
  await button(two, "Tieni la mia").click();
  await one.getByRole("heading", { name: "Nebbia" }).waitFor();

  await button(one, "Earlier versions").click();
  await button(one, "Return to version 2").click();
  await two.getByRole("heading", { name: "Fog" }).waitFor();
});
