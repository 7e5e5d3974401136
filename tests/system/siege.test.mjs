// A game goes on while other clients misbehave. FOGTABLE_SIEGE_SECONDS makes each kind last that long.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { sitDown } from "./support/client.mjs";
import { serverFor } from "./support/fixtures.mjs";
import { untilOpenTables } from "./support/http.mjs";
import { IS_SANITIZED } from "./support/server.mjs";
import { BESIEGERS, besiege, peakMegabytes } from "./support/siege.mjs";

const SECONDS = Number(process.env.FOGTABLE_SIEGE_SECONDS ?? 0);
const BUFFERS = 8;
const MOST_GROWTH = 48; // megabytes

for (const kind of BESIEGERS)
  test(`clients that ${kind} stop no other game, take little memory and leave nothing`, async (t) => {
    const server = await serverFor(t, { flags: ["--idle", "0", "--max-buffers", `${BUFFERS}`] });
    const { us, watcher } = await sitDown(server);
    const before = peakMegabytes(server);
    let [isOver, said] = [false, 0];
    const play = async () => {
      for (; !isOver; await sleep(10)) await us.act({ action: "chat", text: `line ${++said}` });
    };
    await Promise.all([play(), besiege(server, kind, SECONDS).finally(() => (isOver = true))]);

    await watcher.catchUp();
    assert.equal(watcher.frames.filter((frame) => /"line \d+"/.test(frame)).length, said);
    await untilOpenTables(server, 1);
    const growth = peakMegabytes(server) - before;
    t.diagnostic(`the server grew by ${Math.round(growth)} MB`);
    // A sanitizer keeps what is freed, and reports leaks when the server ends.
    if (!IS_SANITIZED) assert.ok(growth < MOST_GROWTH, `the server grew by ${growth} MB`);
  });
