// The games that "modtool new" makes are played to their end, on a desktop and a phone.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { MODTOOL, scratchFolder } from "../system/support/server.mjs";
import { DESKTOP, openClub, PHONE } from "./support/club.mjs";
import { button, choose, counts, handCards, logs, sit } from "./support/player.mjs";

const cwd = scratchFolder();
const modules = join(cwd, "modules");
mkdirSync(modules);
for (const name of ["point-to-point", "blocks", "deck-builder", "hidden-roles"]) {
  execFileSync(MODTOOL, ["new", name, "--template", name], { cwd, stdio: "pipe" });
  execFileSync(MODTOOL, ["pack", name, "-o", join(modules, `${name}.fogmod`)], { cwd });
}
const club = openClub({ modules });

const NAMES = ["Ann", "Bob", "Cy"];

async function seated(module, options) {
  const { seats } = await club.table(module, options);
  return Promise.all(
    seats.map(async (link, at) => sit(await club.visitor(at ? PHONE : DESKTOP), link, NAMES[at])),
  );
}

const says = (page, text) => page.locator(".prompt").getByText(text);
const outcome = (page) => page.locator(".outcome").innerText();
const answer = (page, name) => button(page.getByRole("dialog"), name).click();

test("point-to-point ends soon after its Dummy, and the higher score wins", async () => {
  const pages = await seated("point-to-point");
  const [ann, bob] = pages;
  const over = ann.locator(".outcome");
  for (let turn = 1; !(await over.count()); turn++) {
    for (const page of pages) {
      await says(page, `Turn ${turn} · Headline`).waitFor();
      await choose(handCards(page).first(), "Choose this card");
    }
    await says(ann, "North plays a card").waitFor();
    await choose(handCards(ann).first(), turn === 1 ? "Campaign" : "Play the event");
    if (turn === 1) await ann.locator(".marker", { hasText: "Kingsford" }).click();
    await says(bob, "South plays a card").waitFor();
    await button(bob, "Pass").click();
    await over.or(says(ann, `Turn ${turn + 1} · Headline`)).waitFor();
  }
  const [, side, more, less] = (await outcome(bob)).match(/^(\w+) wins, (\d+) to (\d+)\.$/);
  assert.ok(Number(more) >= Number(less));
  await (side === "North" ? ann : bob).getByRole("dialog", { name: /^You w/ }).waitFor();
});

test("blocks stay hidden, and the Ford decides between equal armies", async () => {
  const [ann, bob] = await seated("blocks", { turns: 4 });
  await counts(bob.getByRole("button", { name: "Hidden piece" }), 4);
  for (const goal of ["Marsh", "The Ford"]) {
    await choose(ann.locator('.piece[aria-label^="Blue knights"]'), "March");
    await ann.locator(".marker", { hasText: goal }).click();
    await button(bob, "Pass").click();
    await button(ann, "Pass").or(ann.locator(".outcome")).waitFor();
  }
  assert.equal(await outcome(bob), "Blue wins, 19 to 16.");
  await button(bob, "See every piece").waitFor();
});

test("a deck-builder's cards are bought, and shuffled into the buyer's deck", async () => {
  const [ann, bob] = await seated("deck-builder", { rounds: 2 });
  const POINTS = { Cottage: 2, Mill: 3 };
  const COSTS = { Cottage: 2, Purse: 3, Pedlar: 3, Caravan: 4, Chest: 5, Mill: 5, Manor: 7 };
  const scores = [2, 2];
  for (const seat of [0, 1, 0, 1]) {
    const page = [ann, bob][seat];
    await button(page, "Play my hand").click();
    await counts(handCards(page), 0);
    const coins = await page.locator('.piece[data-zone="played"][aria-label="Penny"]').count();
    for (const card of await page.locator('.piece[data-zone="market"]').all()) {
      const title = await card.getAttribute("aria-label");
      if (COSTS[title] > coins) continue;
      await choose(card, "Buy");
      scores[seat] += POINTS[title] ?? 0;
      break;
    }
    await button(page, "End turn").click();
  }
  const [first, second] = scores;
  assert.equal(
    await outcome(bob),
    first > second
      ? `The first player wins, ${first} to ${second}.`
      : `The second player wins, ${second} to ${first}.`,
  );
});

test("a hidden Wrecker sinks a ship, and is caught", async () => {
  const pages = await seated("hidden-roles", { players: 3 });
  const roles = await Promise.all(pages.map((page) => handCards(page).getAttribute("aria-label")));
  const wrecker = roles.indexOf("Wrecker");
  assert.deepEqual([...roles].sort(), ["Keeper", "Keeper", "Wrecker"]);
  const vote = async (page, choice) => {
    await button(page, "Choose…").click();
    await answer(page, choice);
  };
  for (const leader of [0, 1, 2]) {
    const companion = (leader + 1) % 3;
    await button(pages[leader], "Pick a companion").click();
    await answer(pages[leader], NAMES[companion]);
    for (const seat of [leader, companion])
      await vote(pages[seat], seat === wrecker ? "Put it out" : "Tend it");
  }
  await logs(pages[1], "A ship is wrecked!");
  for (const [seat, page] of pages.entries())
    await vote(page, NAMES[seat === wrecker ? (seat + 1) % 3 : wrecker]);
  assert.equal(
    await outcome(pages[1]),
    `${NAMES[wrecker]} was the Wrecker, and is caught. The Keepers win.`,
  );
});
