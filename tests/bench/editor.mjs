// How long an edit takes to show in the editor, in a small module and in a large one.
import assert from "node:assert/strict";
import { HOST, launchChromium } from "../browser/support/browsers.mjs";
import { settled } from "../browser/support/editor.mjs";
import { button } from "../browser/support/player.mjs";
import { startServer } from "../system/support/server.mjs";
import { median } from "./median.mjs";

const [FEW, MANY] = [50, 3000];
const EDITS = 15;

/** Every piece has an element of its own, as in an imported module. */
function moduleOf(count) {
  const cards = Array.from({ length: count }, (_, n) => `<card id="c${n}" title="Card ${n}"/>`);
  return `<module xmlns="urn:fogtable:module:2" id="many" title="Many" version="1">
  <system><cards id="cards" back="plain.svg" face="plain.svg">
    ${cards.join("\n    ")}
  </cards></system>
  <game id="standard"><seats count="2"/><deck id="draw" title="Deck" of="cards" x="200" y="200"/></game>
</module>`;
}

async function openDraft(server, browser, count) {
  const post = async (path, body, headers) =>
    (
      await fetch(`${server.url}/api/drafts${path}`, {
        method: "POST",
        headers: { "content-type": "application/json", ...headers },
        body: JSON.stringify(body),
      })
    ).json();
  const { id, key, revision } = await post("", { template: "blank" });
  const files = {
    "module.xml": { text: moduleOf(count) },
    "plain.svg": { text: '<svg xmlns="http://www.w3.org/2000/svg"/>' },
  };
  const headers = { authorization: `Bearer ${key}` };
  await post(`/${id}/files?base=${revision}`, files, headers);
  assert.deepEqual((await post(`/${id}/preview`, {}, headers)).errors, []);
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(`http://${HOST}:${server.port}/make#draft=${id}&key=${key}`);
  await button(page, "Deck, Deck").click();
  return page;
}

/** Nudges the deck. Gives the time until it has moved, and until the server has checked that. */
async function timeEdits(page) {
  const [shown, checked] = [[], []];
  for (let edit = 0; edit < EDITS; edit++) {
    await settled(page);
    await page.evaluate(() => {
      const times = {};
      const when = (name, selector, holds) => {
        const element = document.querySelector(selector);
        return new Promise((done) =>
          new MutationObserver((_, observer) => {
            if (!holds(element)) return;
            times[name] = performance.now() - times.pressed;
            done(observer.disconnect());
          }).observe(element, { attributes: true }),
        );
      };
      addEventListener("keydown", () => Object.assign(times, { pressed: performance.now() }), {
        capture: true,
        once: true,
      });
      window.timed = Promise.all([
        when("shown", ".handle.picked", () => true),
        when("checked", ".checked-state", ({ ariaBusy }) => ariaBusy === "false"),
      ]).then(() => times);
    });
    await page.keyboard.press("ArrowRight");
    const times = await page.evaluate(() => window.timed);
    shown.push(times.shown);
    checked.push(times.checked);
  }
  await page.close();
  return { shown: median(shown), checked: median(checked) };
}

export async function benchEditor(report) {
  const server = await startServer({ flags: ["--drafts", "anyone"] });
  const browser = await launchChromium();
  try {
    const few = await timeEdits(await openDraft(server, browser, FEW));
    const many = await timeEdits(await openDraft(server, browser, MANY));
    const sizes = `among ${MANY} pieces, to ${FEW}`;
    report(`an edit shown ${sizes}`, many.shown, few.shown, "ms");
    report(`an edit saved and checked ${sizes}`, many.checked, few.checked, "ms");
  } finally {
    await browser.close();
    await server.stop();
  }
}
