// A store that fails or is lost, a wrong clock, and the end of memory.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { comeBack, sitDown, viewsOf } from "./support/client.mjs";
import { breakDisk, query, serverFor } from "./support/fixtures.mjs";
import { bearing, createTable, request, untilStatus } from "./support/http.mjs";
import { DRAW, PLAIN_DECK } from "./support/labyrinth.mjs";
import {
  BUILD,
  IS_SANITIZED,
  MODULES,
  SERVER,
  scratchFolder,
  startServer,
} from "./support/server.mjs";

const run = (data, ...flags) =>
  spawnSync(SERVER, ["--listen", "127.0.0.1:0", "--modules", MODULES, "--data", data, ...flags], {
    encoding: "utf8",
    timeout: 20_000,
  });

const contents = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => {
    const { size, mtimeMs } = statSync(join(folder, name));
    return [name, size, mtimeMs];
  });

function assertRefusedUntouched(data, pattern, ...flags) {
  const before = contents(data);
  const { status, stderr } = run(data, ...flags);
  assert.match(stderr, pattern);
  assert.equal(status, 1);
  assert.deepEqual(contents(data), before);
}

test("/readyz follows the disk with nobody playing, and /healthz stays", async (t) => {
  const server = await serverFor(t);
  assert.equal((await request(server, "/readyz")).status, 200);
  const mendDisk = breakDisk(server);
  await untilStatus(server, "/readyz", 503);
  assert.equal((await request(server, "/healthz")).status, 200);
  mendDisk();
  await untilStatus(server, "/readyz", 200);
  await createTable(server);
});

test("a folder whose database is emptied or gone is refused, and left as it is", async (t) => {
  const server = await serverFor(t);
  await sitDown(server);
  await server.kill();
  const database = join(server.data, "fogtable.db");
  writeFileSync(database, "");
  assertRefusedUntouched(server.data, /fogtable\.db is empty, but its log fogtable\.db-wal/);
  rmSync(database);
  assertRefusedUntouched(server.data, /fogtable\.db is missing, but its log/);
  rmSync(`${database}-wal`);
  writeFileSync(database, "");
  assertRefusedUntouched(server.data, /fogtable\.db is empty, but the folder has been in use/);
  rmSync(database);
  await createTable(await serverFor(t, { data: server.data }));
});

test("a backup under another name is pointed out, and --restore takes only a whole one", async (t) => {
  const server = await serverFor(t);
  const party = await sitDown(server, PLAIN_DECK);
  const { bytes } = await bearing(server, server.token, "/api/operator/backup");
  const data = scratchFolder();
  const [backup, renamed] = [join(data, "fogtable-2026-03-01.db"), join(data, "club 100%?.bak")];

  writeFileSync(renamed, bytes);
  assertRefusedUntouched(data, /seems to be a backup.*--restore .*club 100%\?\.bak/);
  rmSync(renamed);
  writeFileSync(backup, bytes.subarray(0, bytes.length / 2));
  assertRefusedUntouched(data, /--restore .*fogtable-2026-03-01\.db/);
  assertRefusedUntouched(data, /not a whole one/, "--restore", backup);
  writeFileSync(backup, bytes);
  assert.match(run(data, "--restore", backup).stdout, /Tables restored: 1\./);
  assert.deepEqual(readFileSync(backup), bytes);
  assertRefusedUntouched(data, /it has a database/, "--restore", backup);
  const restored = await comeBack(await serverFor(t, { data, modules: scratchFolder() }), party);
  assert.deepEqual(viewsOf(restored), viewsOf(await comeBack(server, party)));
  await restored.us.act(DRAW);

  const copy = scratchFolder();
  query(server.data, `VACUUM INTO '${copy}/fogtable.db'`);
  const { stderr } = run(scratchFolder(), "--restore", join(copy, "fogtable.db"));
  assert.match(stderr, /lacks its modules' files/);
  cpSync(join(server.data, "files"), join(copy, "files"), { recursive: true });
  const copied = await serverFor(t, { data: copy, modules: scratchFolder() });
  await (await comeBack(copied, party)).us.act(DRAW);
});

/** A folder with one table, and a way to count its tables after a run on a later day. */
async function agingTable(t) {
  const first = await serverFor(t);
  await createTable(first);
  await first.stop();
  const modules = scratchFolder();
  return async (day) => {
    const env = {
      LD_PRELOAD: join(BUILD, "tests/system/shifted_clock.so"),
      ASAN_OPTIONS: "verify_asan_link_order=0",
      FOGTABLE_DAYS_AHEAD: `${day}`,
    };
    const flags = ["--expire", "100d"];
    const server = await serverFor(t, { data: first.data, modules, env, flags });
    await server.stop();
    return { count: query(first.data, "SELECT id FROM tables").length, log: server.errors() };
  };
}

test("after the clock leaps a year ahead, --expire waits its whole period", async (t) => {
  const onDay = await agingTable(t);
  assert.match((await onDay(365)).log, /the clock is 365\.0 days further/);
  for (const day of [365, 385, 405, 425, 445, 464]) assert.equal((await onDay(day)).count, 1);
  assert.equal((await onDay(466)).count, 0);
});

test("a leap that is taken back costs nothing, and days that the server is off count", async (t) => {
  const onDay = await agingTable(t);
  for (const day of [0, 365, 0, 20, 40, 60, 80, 99]) assert.equal((await onDay(day)).count, 1);
  assert.equal((await onDay(101)).count, 0);
});

test("a server without memory says so as it ends", { skip: IS_SANITIZED }, async () => {
  const server = await startServer({ flags: ["--log", "json"] });
  execFileSync("prlimit", [`--pid=${server.pid}`, "--data=1", "--core=0"]);
  const body = Buffer.alloc(1 << 20);
  await assert.rejects(request(server, "/api/saves", { method: "POST", body }));
  await assert.rejects(server.stop(), /SIGABRT/);
  const { level, msg } = JSON.parse(server.errors().trim().split("\n").at(-1));
  assert.deepEqual([level, /^out of memory/.test(msg)], ["error", true]);
});
