// What clients that misbehave cost another table. They run in a thread of their own.
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isMainThread, Worker, workerData } from "node:worker_threads";
import { BUILD, startServer } from "../system/support/server.mjs";
import { BESIEGERS, besiege, peakMegabytes } from "../system/support/siege.mjs";
import { timeOf } from "./figures.mjs";
import { openTable } from "./load.mjs";

const SECONDS = 5;
const INTERVAL_MS = 5;
// Naming the default rate makes it hold on loopback too.
const FLAGS = ["--max-rate", "200", "--max-buffers", "32", "--idle", "0"];

/** Without a kind, the server is quiet. */
async function measure(kind) {
  const data = mkdtempSync(join(BUILD, "bench-"));
  const server = await startServer({ data, flags: FLAGS });
  try {
    const { move } = await openTable(server);
    const siege = kind
      ? once(new Worker(new URL(import.meta.url), { workerData: [server.port, kind] }), "exit")
      : sleep(SECONDS * 1000);
    const moves = [];
    const pace = setInterval(() => moves.push(timeOf(move)), INTERVAL_MS);
    await siege.finally(() => clearInterval(pace));
    const delays = (await Promise.all(moves)).sort((a, b) => a - b);
    return { ms: delays[Math.floor(delays.length * 0.99)], megabytes: peakMegabytes(server) };
  } finally {
    await server.stop();
    rmSync(data, { recursive: true, force: true });
  }
}

export async function benchSiege(report) {
  const quiet = await measure();
  for (const kind of BESIEGERS) {
    const { ms, megabytes } = await measure(kind);
    report(`another table's 99th percentile while clients ${kind}, to quiet`, ms, quiet.ms, "ms");
    report(`peak memory while clients ${kind}, to quiet`, megabytes, quiet.megabytes, "MB");
  }
}

if (!isMainThread) await besiege({ port: workerData[0] }, workerData[1], SECONDS);
