import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.mjs";
import { openClub, PHONE } from "./support/club.mjs";
import { player, scan } from "./support/company.mjs";
import { button, counts, logs, titles } from "./support/player.mjs";

const club = openClub();

const TELEVISION = { viewport: { width: 1280, height: 720 } };
const NAMES = ["Ann", "Bob", "Cy"];
const ROW = 3;

const row = (phone, number) => phone.locator(`.place[data-zone="row-${number}"]`);

async function atRow(phone, number, label) {
  await row(phone, number).locator(".place-name").tap();
  await button(phone.locator(".menu"), label).tap();
}

const turnUp = (phone) => button(phone, "Turn up a card").tap();

async function place(phone, number, count) {
  await atRow(phone, number, "Place the card here");
  await counts(row(phone, number).locator("[data-piece]"), count);
}

/** Each player fills a row and takes it. `interlude` comes between a card and its place. */
async function playRound(phones, interlude) {
  for (let count = 1; count <= ROW; count++) {
    for (const [seat, phone] of phones.entries()) {
      await turnUp(phone);
      if (interlude && count === 1 && seat === 0) await interlude(phone);
      else await place(phone, seat + 1, count);
    }
  }
  await Promise.all(
    phones.map(async (phone, seat) => {
      await atRow(phone, seat + 1, "Take this row");
      await button(row(phone, seat + 1), "“Taken” marker").waitFor();
      await button(phone, "End round").tap();
    }),
  );
}

test("a shared screen and three phones play Coloretto to the end, one dropping out meanwhile", async () => {
  const screen = await club.visitor(TELEVISION);
  await screen.goto("/");
  await screen.getByLabel("List my tables on the club page").check();
  await button(screen, "Options for Coloretto").click();
  await screen.getByRole("radio", { name: "3", exact: true }).check();
  await button(screen, "Start the table").click();
  await screen.getByRole("link", { name: "Shared screen" }).click();
  const links = [];
  for (const seat of [1, 2, 3]) links.push(await scan(screen, `Player ${seat}`));
  await assertAccessible(screen);

  const phones = await Promise.all(NAMES.map(() => club.visitor(PHONE)));
  for (const [seat, phone] of phones.entries()) {
    await counts(screen.locator(".qr"), 3 - seat);
    await phone.goto(links[seat]);
    await phone.getByLabel("Your name").fill(NAMES[seat]);
    await button(phone, "Take the seat").tap();
    await player(screen, NAMES[seat]).waitFor();
  }
  const [ann, bob] = phones;
  const withheld = () => [isSecureContext, crypto.subtle, crypto.randomUUID, navigator.clipboard];
  assert.deepEqual(await ann.evaluate(withheld), [false, undefined, undefined, undefined]);
  assert.equal(await ann.locator(".world").count(), 0);

  await playRound(phones, async () => {
    await ann.locator('.place[data-zone="drawn"] [data-piece]').waitFor();
    await ann.context().setOffline(true);
    await ann.getByText("Connection lost").waitFor();
    await atRow(ann, 1, "Place the card here");
    await bob.getByRole("button", { name: /^Log/ }).tap();
    await bob.getByRole("textbox", { name: "Chat" }).fill("Still there?");
    await button(bob, "Send").tap();
    await bob.getByRole("button", { name: /^Log/ }).tap();
    await screen.getByText("Bob: Still there?").first().waitFor();
    assert.equal(await row(bob, 1).locator("[data-piece]").count(), 0);

    await ann.context().setOffline(false);
    await logs(ann, "Bob: Still there?");
    await counts(row(bob, 1).locator("[data-piece]"), 1);
    await assertAccessible(ann);
  });

  // Six colours of nine less three to start with, and thirteen extras: the fiftieth of these 64
  // cards lies under the Last Round card, and nine are turned up each round.
  for (let round = 2; round <= 6; round++) {
    await screen.locator(".progress", { hasText: `Round ${round}` }).waitFor();
    await playRound(phones);
  }
  await screen.locator(".rail-outcome", { hasText: "The last round is over." }).waitFor();
  await counts(screen.locator('.piece[data-zone^="collection"]'), 3 + 6 * 9);
  const heaps = await titles(ann.locator('.place[data-zone="collection:player-1"] [data-piece]'));
  const sizes = heaps.map((heap) => Number(heap.split(" × ")[1] ?? 1));
  assert.equal(new Set(heaps.map((heap) => heap.split(" × ")[0])).size, heaps.length);
  assert.equal(
    sizes.reduce((sum, size) => sum + size),
    1 + 6 * ROW,
  );
  await assertAccessible(screen);
  for (const phone of phones) await phone.getByText("The table kept its word").waitFor();
});

test("the club's page shows a new table by itself, and a name is all it takes to sit", async () => {
  const phone = await club.visitor(PHONE);
  await phone.goto("/club");
  assert.equal(await scan(phone, "Club"), phone.url());
  await club.table("pandemic");
  const wish = { module: "labyrinth", listed: true };
  await club.fetch("/api/tables", { method: "POST", body: JSON.stringify(wish) });

  const seat = phone.getByRole("link", { name: /Sit here: US, Labyrinth/ });
  await seat.waitFor();
  assert.equal(await phone.getByText("Pandemic").count(), 0);
  await assertAccessible(phone);
  await seat.tap();
  await phone.getByLabel("Your name").fill("<b>Di</b>");
  await assertAccessible(phone);
  await button(phone, "Take the seat").tap();
  await player(phone, "<b>Di</b> (you)").waitFor();

  await phone.goto("/club");
  await phone.getByText("<b>Di</b>").waitFor();
  await phone.getByRole("link", { name: "Back to the seat" }).tap();
  await player(phone, "<b>Di</b> (you)").waitFor();
});

test("a phone whose line has died without a word finds out on waking, and dials again", async () => {
  const { seats } = await club.table("labyrinth");
  const phone = await club.visitor(PHONE);
  const lines = [];
  await phone.routeWebSocket(/\/ws$/, (page) => {
    const line = { dead: false };
    lines.push(line);
    page.connectToServer().onMessage((text) => line.dead || page.send(text));
  });
  await phone.goto(seats[0]);
  await button(phone, "Take the seat").tap();
  await player(phone, "(you)").waitFor();

  lines[0].dead = true;
  await button(phone, "Start now").tap();
  await button(phone.getByRole("dialog"), "Start now").tap();
  await phone.evaluate(() =>
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true })),
  );
  await logs(phone, "The game began.");
  assert.equal(lines.length, 2);
});

test("on a LAN a new table is listed, and links name the address that phones can reach", async () => {
  const address = "http://192.0.2.7:8080";
  const laptop = await club.visitor();
  await laptop.route("**/api/club", async (route) => {
    const json = await (await club.fetch("/api/club")).json();
    await route.fulfill({ json: { ...json, lan: true, address } });
  });
  await laptop.goto("/");
  await button(laptop, "Play Gears of War").click();
  await button(laptop, "Take the seat").first().waitFor();
  await laptop.goto("/club");
  await laptop.getByRole("link", { name: /Sit here: Player 1, Gears of War/ }).waitFor();
  assert.equal(await scan(laptop, "Club"), `${address}/club`);
});
