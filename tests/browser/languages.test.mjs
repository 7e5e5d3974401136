import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, openClub, PHONE } from "./support/club.mjs";
import { upload } from "./support/editor.mjs";
import { button } from "./support/player.mjs";

const club = openClub({ flags: ["--drafts", "anyone"] });

const textOf = (image) => image.evaluate(async ({ src }) => (await fetch(src)).text());

test("two players read one table in two languages, and their own words stay", async () => {
  const { seats } = await club.table("italian-cards", {}, "briscola");
  const [anna, bob] = [await club.visitor({ ...PHONE, locale: "it" }), await club.visitor()];
  // The module's catalogue has both names.
  for (const [page, seat, name, sit] of [
    [anna, seats[0], "Stock", "Prendi posto"],
    [bob, seats[1], "Trick", "Take the seat"],
  ]) {
    await page.goto(seat);
    await page.locator(".invitation input").first().fill(name);
    await button(page, sit).click();
  }
  await anna.getByText("Apri con una carta qualsiasi").first().waitFor();
  await anna.locator(".hand-card").last().tap();
  await bob.getByText("Play any card").first().waitFor();
  await bob.locator(".hand-card").last().click();
  const said = (page, words) =>
    page.locator(".log").getByText(words).waitFor({ state: "attached" });
  await said(anna, /^(Stock|Trick) prende: \d+ punti\.$/);
  await said(bob, /^(Stock|Trick) takes the trick, worth \d+\.$/);
});

test("the lobby's options, their refusals and a cover's words are in Italian", async () => {
  const page = await club.visitor({ ...DESKTOP, locale: "it" });
  await page.goto("/");
  const box = page.locator(".game-box", { hasText: "Mazzo nella nebbia" });
  assert.match(await textOf(box.locator("img.cover")), />SEGNALE</);
  await box.getByRole("button", { name: /^Opzioni/ }).click();
  const chart = await page.locator('.chart img[src^="data:"]').getAttribute("src");
  assert.match(decodeURIComponent(chart), />Quanti turni dura il mazzo</);
  const cards = page.getByRole("spinbutton", { name: "Carte", exact: true });
  await cards.fill("3");
  await cards.blur();
  await page
    .getByText("Per le mani iniziali servono 16 carte, ma il mazzo ne ha solo 3.")
    .waitFor();
});

test("an Italian author has an Italian template, and is told of mistakes in Italian", async () => {
  const page = await club.visitor({ ...DESKTOP, locale: "it" });
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  const hasCatalogue = () => asked.some((url) => url.endsWith("/modtool-it.js"));
  await page.goto("/make");
  await page.getByText("Gioco di carte", { exact: true }).click();
  await button(page, "Giocatore 2").waitFor();
  await button(page, "Pezzi").click();
  assert.equal(
    await page.getByLabel("testo, riga 2").inputValue(),
    "Guadagni [coin] per ogni tua bancarella.",
  );
  assert.ok(!hasCatalogue());

  await page.getByLabel("copie, riga 1").fill("card");
  await page.getByText("«copies» vale «card»; scrivi un numero intero da 0 a").waitFor();
  assert.ok(hasCatalogue());

  await page.goto("/make");
  await upload(page, "Scegli i file", { "mio.vmod": "niente" });
  await page.getByText("mio.vmod: non si può importare: non è un archivio zip").waitFor();
  await upload(page, "Scegli i file", { "carte.csv": "Nome,Testo\nAgguato x3,Pesca." });
  await button(page, "Aggiungi al gioco").click();
  await page.getByText("«Agguato x3» è una sola carta, con quel titolo").waitFor();
  await page.keyboard.press("Escape");
  await button(page, "Nord").waitFor();
});
