// What a phone fetches on its first visit to a table of any module:
//   node tests/bench/visit.mjs FILE.fogmod [--list] [--picture FILE.png] [--set KEY=VALUE]...
import { copyFileSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { parseArgs } from "node:util";
import { HOST, launchChromium } from "../browser/support/browsers.mjs";
import { button } from "../browser/support/player.mjs";
import { createTable, request } from "../system/support/http.mjs";
import { scratchFolder, startServer } from "../system/support/server.mjs";
import { connect } from "./load.mjs";

const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  isMobile: true,
  hasTouch: true,
};
const QUIET_MS = 1500;

/** Notes each request with the bytes of its answer, headers included. The socket is one of them. */
async function watch(page) {
  const transfers = new Map();
  let changed = performance.now();
  const note = (id, change) => {
    if (transfers.has(id) || change.url?.match(/^(http|ws)/))
      transfers.set(id, { bytes: 0, ...transfers.get(id), ...change });
    changed = performance.now();
  };
  const meter = await page.context().newCDPSession(page);
  meter.on("Network.requestWillBeSent", ({ requestId, request }) =>
    note(requestId, { url: request.url, isOpen: true }),
  );
  meter.on("Network.loadingFinished", ({ requestId, encodedDataLength }) =>
    note(requestId, { bytes: encodedDataLength, isOpen: false }),
  );
  meter.on("Network.loadingFailed", ({ requestId }) => note(requestId, { isOpen: false }));
  meter.on("Network.webSocketCreated", ({ requestId, url }) => note(requestId, { url }));
  meter.on("Network.webSocketFrameReceived", ({ requestId, response }) => {
    transfers.get(requestId).bytes += Buffer.byteLength(response.payloadData);
  });
  await meter.send("Network.enable");
  return async () => {
    const all = () => [...transfers.values()];
    while (performance.now() - changed < QUIET_MS || all().some(({ isOpen }) => isOpen))
      await pause(100);
    return all().filter(({ bytes }) => bytes > 0); // The others came from the cache.
  };
}

/** The phone takes the last free seat, and waits until the table is drawn and nothing more comes. */
async function visit(file, options, picture) {
  const modules = scratchFolder();
  copyFileSync(file, join(modules, basename(file)));
  const [server, browser] = await Promise.all([startServer({ modules }), launchChromium()]);
  try {
    const [{ id }] = (await request(server, "/api/modules")).json.modules;
    const table = await createTable(server, { module: id, options });
    const [mine, ...others] = Object.values(table.seats);
    for (const { invite } of others) await connect(server, table, { invite });
    const page = await browser.newPage(PHONE);
    page.setDefaultTimeout(20_000);
    const whenQuiet = await watch(page);
    await page.goto(mine.url.replace("127.0.0.1", HOST));
    await button(page, "Take the seat").click();
    await page.locator(".world").first().waitFor({ state: "attached" });
    const transfers = await whenQuiet();
    if (picture) await page.screenshot({ path: picture });
    return transfers;
  } finally {
    await browser.close();
    await server.stop();
  }
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    list: { type: "boolean" },
    picture: { type: "string" },
    set: { type: "string", multiple: true, default: [] },
  },
});
const options = Object.fromEntries(values.set.map((setting) => setting.split("=")));
const transfers = await visit(positionals[0], options, values.picture);
for (const { url, bytes } of values.list ? transfers : [])
  console.log(`${bytes}`.padStart(9), new URL(url).pathname.replace(/^\/m\/\w+\//, ""));
const megabytes = transfers.reduce((sum, { bytes }) => sum + bytes, 0) / 1e6;
console.log(`${transfers.length} requests, ${megabytes.toFixed(3)} MB`);
