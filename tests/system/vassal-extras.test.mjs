// Deck sorting, players' preferences and chess clocks, imported and in a module of our own.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { catchUp, comeBack } from "./support/client.mjs";
import { modtool } from "./support/modtool.mjs";
import {
  card,
  ctrl,
  deck,
  imported,
  label,
  map,
  marker,
  mask,
  named,
  part,
  play,
  report,
  slot,
  stack,
  tableOf,
  trait,
  vmod,
} from "./support/vassal.mjs";

const unit = (name, suit, cost) => card(name, [marker("Suit", suit), marker("Cost", cost), mask]);
const sorter = (menuText, sortParameters) =>
  part("module.map.deck.DeckSortKeyCommand", {
    menuText,
    sortParameters,
    reportFormat: "$deckName$ is sorted",
  });
const cards = [unit("A", "x", 10), unit("B", "y", 9), unit("C", "x", 9), unit("D", "y", 100)];
const sorted = (...sorters) => imported(vmod([map("Map", deck("Draw", {}, ...cards, ...sorters))]));

async function drawAll(table) {
  await table.act({ action: "draw", deck: "draw", count: 4 });
  return table.blue.view.hand.join("");
}

test("a deck is sorted by numbers, by words and by several properties, least on top", async (t) => {
  const folder = sorted(
    sorter("Cost", "Cost|false|true"),
    sorter("Text", "Cost|false|false"),
    sorter("Both", "Suit|true|false,Cost|false|true"),
  );
  // C lies above B at the start, and equals keep their order.
  for (const [key, order] of [
    ["cost", "cbad"],
    ["text", "adcb"],
    ["both", "bdca"],
  ]) {
    const table = await tableOf(t, folder);
    await table.press(`draw-${key}`);
    assert.equal(table.said(table.red), "Draw is sorted");
    assert.deepEqual(table.red.view.pieces, {});
    assert.equal(await drawAll(table), order);
  }
});

test("sorting leaves the Dummy where it is, and check warns of a sort by a secret", async (t) => {
  const folder = sorted(sorter("Cost", "Cost|true|true"));
  const table = await tableOf(t, folder, { "fog-draw": "dummy" });
  await table.press("draw-cost");
  await table.act({ action: "draw", deck: "draw", count: 2 });
  assert.deepEqual([table.blue.view.hand, table.red.view.zones.draw.count], [["d", "a"], 3]);

  assert.doesNotMatch(modtool("check", folder).stderr, /<sort>/);
  const file = join(folder, "module.xml");
  writeFileSync(
    file,
    readFileSync(file, "utf8")
      .replace(/public\((.*?Cost)\)/, "$1")
      .replace(' open-steps="true"', ""),
  );
  assert.match(modtool("check", folder).stderr, /everyone sees what <sort> does/);
});

const preference = (kind, name, usual, more) =>
  part(`=VASSAL.preferences.${kind}Preference`, {
    name,
    desc: `My ${name}`,
    default: usual,
    ...more,
  });

test("each seat has its own preferences, in what it sees and in what it does", async (t) => {
  const options = part(
    "module.GlobalOptions",
    {},
    preference("Boolean", "Dark", "true"),
    preference("Enum", "Size", "S", { list: "S,M,L" }),
    preference("Integer", "Step", "1"),
  );
  const sign = slot("Sign", [
    label("$Dark$ $Size$"),
    report(ctrl("R"), "{Step + 1}"),
    trait("macro", "", "Report", ctrl("R"), "", "", ""),
  ]);
  const table = await play(t, [options, map("Map", stack(50, 50, sign))]);
  const words = () =>
    [table.blue, table.red, table.watcher].map(
      (client) => table.one("sign", client).look.at(-1).text,
    );
  await table.press("prefer-dark");
  await table.act({ action: "use", key: "prefer-size", answer: "L" }, table.red);
  assert.deepEqual(words(), ["false S", "true L", "true S"]);
  const titles = async (client) => (await table.buttons(client)).map(({ title }) => title);
  assert.deepEqual(await titles(table.blue), ["My Dark: off", "My Size: S", "My Step: 1"]);
  assert.deepEqual(await titles(table.red), ["My Dark: on", "My Size: L", "My Step: 1"]);
  assert.equal(
    (await table.red.attempt({ action: "use", key: "prefer-size", answer: "XL" })).type,
    "refused",
  );

  await table.press("prefer-step", { answer: "5" });
  for (const [client, said] of [
    [table.blue, "6"],
    [table.red, "2"],
  ]) {
    await table.act({ action: "use", key: "ctrl+R", piece: table.one("sign").handle }, client);
    assert.equal(table.said(), said);
  }
});

const clock = (side, more) => part("module.chessclockcontrol.ChessClock", { side, ...more });
const control = part(
  "module.ChessClockControl",
  { nextHotkey: named("Next"), allowReset: true },
  clock("Blue"),
  clock("Red"),
);
const ticking = ({ watcher }) =>
  Object.entries(watcher.view.seats).flatMap(([id, seat]) => (seat.ticking ? id : []));

test("chess clocks count the time that each side has used", async (t) => {
  const table = await play(t, [map("Map"), control]);
  const used = () => ["blue", "red"].map((seat) => table.watcher.view.seats[seat].clock);
  assert.deepEqual([table.layout.clocks, used(), ticking(table)], ["up", [0, 0], []]);
  await table.act({ action: "clock", do: "start", seat: "red" });
  assert.deepEqual(ticking(table), ["red"]);
  await sleep(300);
  await table.press("clock-start-the-next-clock");
  assert.deepEqual(ticking(table), ["blue"]);
  assert.ok(used()[0] === 0 && used()[1] >= 290, `${used()}`);
  await table.act({ action: "clock", do: "pause" }, table.red);
  const paused = used();
  await sleep(100);
  await table.act({ action: "clock", do: "next" });
  assert.deepEqual([used(), ticking(table)], [paused, ["blue"]]);
  await table.press("clock-reset-the-clocks");
  assert.deepEqual([used(), ticking(table)], [[0, 0], []]);
});

test("a clock stands while no player is at the table", async (t) => {
  const table = await play(t, [map("Map"), control]);
  await table.act({ action: "clock" });
  for (const client of table.everyone) await client.close();
  await sleep(7000);
  const back = await comeBack(table.server, table);
  const stood = back.blue.view.seats.blue.clock;
  assert.ok(stood < 6500, `${stood}`);
  await sleep(200);
  await back.blue.act({ action: "clock", do: "pause" });
  await catchUp(back.everyone);
  assert.ok(back.red.view.seats.blue.clock > stood);
});

test("clocks with minutes count down, and gain their increment", async (t) => {
  const folder = imported(vmod([map("Map"), control]));
  const file = join(folder, "module.xml");
  writeFileSync(
    file,
    readFileSync(file, "utf8").replace("<clocks ", '<clocks minutes="2" increment="30" '),
  );
  const table = await tableOf(t, folder);
  for (const _ of [1, 2]) await table.act({ action: "clock", do: "next" });
  const { blue, red } = table.watcher.view.seats;
  assert.ok(blue.clock > 120_000 && blue.clock <= 150_000, `${blue.clock}`);
  assert.deepEqual([table.layout.clocks, red.clock, ticking(table)], ["down", 120_000, ["red"]]);

  const without = await play(t, [map("Map")]);
  assert.equal((await without.blue.attempt({ action: "clock" })).why.code, "no-such-clock");
});
