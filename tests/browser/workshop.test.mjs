import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { assertConforms } from "../system/support/schema.mjs";
import { MODTOOL, ROOT, scratchFolder } from "../system/support/server.mjs";
import { HOST } from "./support/browsers.mjs";
import { openClub } from "./support/club.mjs";
import { settled, tab } from "./support/editor.mjs";
import { button, counts, eventually, handCards } from "./support/player.mjs";

const club = openClub({}, { host: "127.0.0.1" });

/** Runs shell commands of which the last serves a module, and opens the page that it prints. */
async function serve(t, commands, host = "127.0.0.1") {
  const cwd = scratchFolder();
  const shell = { cwd, env: { ...process.env, PATH: `${dirname(MODTOOL)}:${process.env.PATH}` } };
  for (const command of commands.slice(0, -1))
    execFileSync("sh", ["-c", command], { ...shell, stdio: "pipe" });
  const server = spawn("sh", ["-c", `exec ${commands.at(-1)} --listen 127.0.0.1:0`], shell);
  t.after(() => server.kill());
  const { port, pathname } = await new Promise((done) =>
    server.stdout.on("data", (text) => {
      const [address] = /http:\/\/\S+/.exec(text) ?? [];
      if (address) done(new URL(address));
    }),
  );
  const page = await club.visitor();
  club.adopt(port);
  await page.goto(`http://${host}:${port}${pathname}`);
  const read = (file) => readFileSync(join(cwd, file), "utf8");
  const edit = (file, from, to) => writeFileSync(join(cwd, file), read(file).replace(from, to));
  return { page, edit, read };
}

test("the tutorial's module is played in frames, follows a save and shows a mistake", async (t) => {
  const tutorial = readFileSync(join(ROOT, "docs/tutorial.md"), "utf8");
  const commands = [...tutorial.matchAll(/```sh\n\s*(.+)\n/g)].map(([, command]) => command);
  const { page, edit } = await serve(t, commands);
  const [first, second] = [0, 1].map((index) => page.frameLocator(`iframe >> nth=${index}`));
  const deck = (frame) => frame.locator(".zone.pile").first();
  const left = async () => Number(await deck(first).locator(".count").textContent());
  await handCards(first).first().waitFor();
  const [held, count] = [await handCards(first).count(), await left()];

  await deck(first).click();
  await button(first, "Draw a card").click();
  await counts(handCards(first), held + 1);
  await deck(second)
    .getByText(`${count - 1}`)
    .waitFor();
  await eventually(async () => assert.equal(await handCards(second).count(), held));

  edit("my-game/cards.csv", "12", "22");
  await deck(first)
    .getByText(`${count + 10}`)
    .waitFor();

  edit("my-game/cards.csv", "18", "many");
  await page
    .getByRole("alert")
    .getByText(/cards\.csv:3/)
    .waitFor();
  await eventually(async () => assert.equal(await left(), count + 10));
  assertConforms(
    "workshop",
    await page.evaluate(async () => (await fetch("/api/workshop")).json()),
  );
  edit("my-game/cards.csv", "many", "19");
  await page.getByRole("alert").waitFor({ state: "detached" });
  await deck(first)
    .getByText(`${count + 11}`)
    .waitFor();
});

test("the tutorial's command scores and tells the log, and a misspelt name gets a guess", async (t) => {
  const tutorial = readFileSync(join(ROOT, "docs/tutorial.md"), "utf8");
  const commands = [...tutorial.matchAll(/```sh\n\s*(.+)\n/g)].map(([, command]) => command);
  const [, command] = /```xml\n([^`]*)```/.exec(tutorial);
  const { page, edit } = await serve(t, commands);
  const first = page.frameLocator("iframe >> nth=0");
  await handCards(first).first().waitFor();

  edit("my-game/module.xml", /<on command="play".*/, command.replace("score + 1", "scor + 1"));
  await page.getByRole("alert").getByText('did you mean "score"?').waitFor();
  edit("my-game/module.xml", "scor + 1", "score + 1");
  edit("my-game/module.xml", 'default="3"', 'default="4"');
  await counts(handCards(first), 4);
  await handCards(first).last().click();
  await button(first, "Play").click();
  await first
    .getByText(/North plays (Ambush|Supply), and now has 1\./)
    .first()
    .waitFor({ state: "attached" });
});

test("an edit in the page changes one line of the folder, and a text editor's shows in the page", async (t) => {
  const { page, edit, read } = await serve(t, [
    "modtool new war --template hex",
    "modtool serve war",
  ]);
  const before = read("war/module.xml");
  await tab(page, "Table");
  await button(page, "Dice, Row").click();
  await page.keyboard.press("Shift+ArrowDown");
  await settled(page);
  assert.equal(read("war/module.xml"), before.replace(/(<row id="dice".*) y="610"/, '$1 y="620"'));
  assert.notEqual(read("war/module.xml"), before);

  edit("war/module.xml", '<row id="dice"', '<row id="dice" title="Bones"');
  await button(page, "Bones, Row").waitFor();
});

test("a fault of the rules at the test table leads to its line", async (t) => {
  const { page } = await serve(t, [
    "modtool new row --template abstract",
    "sed -i 's/place(seat, move.name)/plaice(seat, move.name)/' row/rules.lua",
    "modtool serve row",
  ]);
  await page.frameLocator("iframe >> nth=0").getByRole("button", { name: /a1/ }).click();
  await page.getByRole("button", { name: /^rules\.lua:\d+ .*plaice/ }).click();
  await page.locator(".cm-activeLine", { hasText: "plaice(seat" }).waitFor();
});

test("a visitor from another machine gets the test table, and no editor", async (t) => {
  const { page } = await serve(t, ["modtool new war --template hex", "modtool serve war"], HOST);
  await page.frameLocator("iframe >> nth=1").locator(".world").waitFor();
  assert.equal(await page.getByRole("navigation", { name: "Views" }).count(), 0);
  assert.equal(await page.evaluate(async () => (await fetch("/api/drafts/folder")).ok), false);
});
