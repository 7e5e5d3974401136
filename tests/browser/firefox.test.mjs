import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { startServer } from "../system/support/server.mjs";
import { HOST, launchFirefox } from "./support/browsers.mjs";

const PATIENCE_MS = 60_000;
const POLL_MS = 50;

// In Firefox 140 the page's security policy stops waitForFunction, and with it a locator's click.
const click = async (page, button) => (await page.waitForSelector(button)).click();

async function shows(page, selector, text) {
  const read = () => page.evaluate((where) => document.querySelector(where)?.textContent, selector);
  for (let tries = PATIENCE_MS / POLL_MS; !(await read())?.includes(text); tries--) {
    assert.ok(tries > 0, `${selector} never shows "${text}"`);
    await pause(POLL_MS);
  }
}

/** Firefox slows the frames of a window in the background, for which a locator would wait. */
async function middle(page, selector) {
  const { x, y, width, height } = await (await page.waitForSelector(selector)).boundingBox();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

test("in Firefox two windows make a table, sit down and play a turn", async (t) => {
  const [server, browser] = await Promise.all([startServer(), launchFirefox()]);
  t.after(() => Promise.all([browser.close(), server.stop()]));
  const faults = [];
  const open = async (url) => {
    const page = await (await browser.createBrowserContext()).newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => faults.push(error));
    await page.goto(url);
    return page;
  };
  const origin = `http://${HOST}:${server.port}`;

  const ann = await open(origin);
  assert.equal(await ann.evaluate(() => isSecureContext), false);
  await click(ann, 'button[aria-label="Play Labyrinth"]');
  await click(ann, "button:enabled::-p-text(Take the seat)");
  await ann.waitForSelector(".waiting-room");
  const link = await ann.evaluate(() => {
    const [{ id, invites }] = Object.entries(localStorage)
      .filter(([key]) => key.startsWith("fogtable.table.") && !key.includes("/"))
      .map(([, table]) => JSON.parse(table));
    return `/t/${id}#seat=us&invite=${invites.us}`;
  });
  const bob = await open(origin + link);
  await click(bob, "button:enabled::-p-text(Take the seat)");

  const from = await middle(ann, ".hand-card:last-child");
  const card = await ann.$eval(".hand-card:last-child", (element) => element.ariaLabel);
  await ann.mouse.move(...from);
  await ann.mouse.down();
  await ann.mouse.move(...(await middle(ann, '.zone[data-zone="discard"]')), { steps: 4 });
  await ann.mouse.up();
  await shows(bob, ".log", card);
  await bob.waitForSelector(".cursor");

  for (const page of [ann, bob]) {
    for (const button of [".steps .primary", "dialog .primary"]) {
      await page.mouse.click(...(await middle(page, button)));
    }
  }
  for (const page of [ann, bob]) await shows(page, ".progress", "Turn 2");
  assert.deepEqual(faults, []);
});
