// One measurement of one server, in a process of its own: trial.mjs CONTENDER WHAT [NUMBER].
// It prints its figures as JSON.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { BUILD } from "../../system/support/server.mjs";
import { cpuMicroseconds, timeOf } from "../figures.mjs";
import * as contenders from "./contenders.mjs";

const [TABLES, MANY_TABLES, WARM_MS, MEASURED_MS] = [500, 2000, 2000, 5000];
// Long enough to meet what a server does only now and then, such as filing or collecting garbage.
const PACED_MS = 20_000;
const [name, what, number] = process.argv.slice(2);
const contender = { ...contenders }[name];

const sockets = [];
subscribe("net.client.socket", ({ socket }) => sockets.push(socket));
const bytesRead = () => sockets.reduce((sum, socket) => sum + socket.bytesRead, 0);

const probe = createServer().listen(0, "127.0.0.1");
await once(probe, "listening");
const { port } = probe.address();
await new Promise((done) => probe.close(done));

// The build folder is on a real disk, which the folder for temporary files may not be.
const data = mkdtempSync(join(BUILD, "bench-"));
const [program, ...words] = contender.command(String(port), data);
let server;
process.on("exit", () => {
  server?.kill("SIGKILL");
  rmSync(data, { recursive: true, force: true, maxRetries: 3 });
});

const answers = () =>
  new Promise((done) => {
    const socket = connect(port, "127.0.0.1").on("error", () => done(false));
    socket.write("OPTIONS /matchmake/ HTTP/1.1\r\nHost: localhost\r\n\r\n");
    socket.once("data", () => done(socket.destroy())).once("close", () => done(false));
  });
const startMs = await timeOf(async () => {
  const env = { ...process.env, NODE_ENV: "production" };
  server = spawn(program, words, { env, stdio: ["ignore", "ignore", "inherit"] });
  while (!(await answers())) await pause(1);
});
const kilobytes = () =>
  Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8"))[1]);

/** `act` resolves, once all three viewers have the update, to when the other seat had it. */
async function openTable(index, wish) {
  let [step, waiting, seat, heardAt, finish] = [0, new Set(), 0, 0, undefined];
  const heard = (viewer) => {
    assert.ok(waiting.delete(viewer), "an update came twice");
    if (viewer === 1 - seat) heardAt = performance.now();
    if (waiting.size === 0) finish(heardAt);
  };
  const send = await contender.open(port, index, heard, wish);
  return () =>
    new Promise((done) => {
      [waiting, seat, finish] = [new Set([0, 1, 2]), Math.floor(step / 3) % 2, done];
      send(seat, wish ? "move" : ["draw", "play", "move"][step % 3], {
        x: 1 + (++step % 900),
        y: 300,
      });
    });
}

async function openTables(count, wish) {
  const tables = [];
  while (tables.length < count) {
    const batch = Array.from({ length: Math.min(20, count) }, (_, i) =>
      openTable(tables.length + i, wish),
    );
    tables.push(...(await Promise.all(batch)));
  }
  return tables;
}

async function flatOut(tables, ms) {
  const [began, cpu, bytes] = [performance.now(), cpuMicroseconds(server), bytesRead()];
  let count = 0;
  await Promise.all(
    tables.map(async (act) => {
      for (; performance.now() - began < ms; count++) await act();
    }),
  );
  const rate = count / ((performance.now() - began) / 1000);
  return {
    rate,
    cpu: (cpuMicroseconds(server) - cpu) / count,
    bytes: (bytesRead() - bytes) / count,
  };
}

/** A late answer delays no later action, and counts from when its action was due. */
async function atRate(tables, rate, ms) {
  const [began, delays, queues] = [performance.now(), [], []];
  for (let sent = 0; sent < (rate * ms) / 1000; await pause(1)) {
    for (; began + (sent * 1000) / rate <= performance.now(); sent++) {
      const [due, index] = [began + (sent * 1000) / rate, sent % tables.length];
      queues[index] = Promise.resolve(queues[index]).then(async () =>
        delays.push((await tables[index]()) - due),
      );
    }
  }
  await Promise.all(queues);
  return { p99: delays.sort((a, b) => a - b)[Math.floor(delays.length * 0.99)] };
}

async function warmTables(count, wish) {
  const tables = await openTables(count, wish);
  await flatOut(tables, WARM_MS);
  return tables;
}

const TRIALS = {
  work: async () => flatOut(await warmTables(TABLES), MEASURED_MS),
  delay: async () => atRate(await warmTables(TABLES), Number(number), PACED_MS),
  crowd: async () =>
    flatOut(
      await warmTables(20, { module: "crowd", options: { pawns: Number(number) } }),
      MEASURED_MS,
    ),
  async memory() {
    await pause(500);
    const idle = kilobytes();
    const tables = await openTables(MANY_TABLES);
    for (let step = 0; step < 3; step++) await Promise.all(tables.map((act) => act()));
    return { startMs, idle, each: (kilobytes() - idle) / MANY_TABLES };
  },
};
console.log(JSON.stringify(await TRIALS[what]()));
process.exit();
