// /metrics, and structured logs.
import assert from "node:assert/strict";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { sitDown } from "./support/client.mjs";
import { breakDisk, serverFor } from "./support/fixtures.mjs";
import { bearing, request } from "./support/http.mjs";
import { DRAW, PLAIN_DECK } from "./support/labyrinth.mjs";
import { MODULES, scratchFolder, startServer } from "./support/server.mjs";

async function metricsOf(server) {
  const { text, headers } = await request(server, "/metrics");
  assert.match(headers["content-type"], /^text\/plain; version=0\.0\.4/);
  const samples = text.split("\n").filter((line) => line && !line.startsWith("#"));
  for (const line of samples) assert.match(line, /^[a-z_]+(\{[a-z]+="[\w.+-]+"\})? [\d.e+-]+$/);
  return Object.fromEntries(
    samples.map((line) => [line.split(" ")[0], Number(line.split(" ")[1])]),
  );
}

test("the metrics count what happens, and name nothing of it", async (t) => {
  const server = await serverFor(t);
  const quiet = await metricsOf(server);
  const { us, watcher } = await sitDown(server, PLAIN_DECK);
  const before = await metricsOf(server);
  assert.equal(before.fogtable_sockets, 3);
  assert.equal(before.fogtable_open_tables, 1);
  assert.equal(before.fogtable_tables_made_total, 1);
  assert.ok(before.process_resident_memory_bytes > 1e6);

  for (let i = 0; i < 3; i++) await us.act(DRAW);
  await watcher.send({ type: "act", id: "a", ...DRAW });
  const after = await metricsOf(server);
  const grown = (name) => after[name] - before[name];
  const commits = "fogtable_commit_duration_seconds";
  assert.equal(grown("fogtable_actions_total"), 3);
  assert.equal(grown('fogtable_refusals_total{code="forbidden"}'), 1);
  assert.equal(grown(`${commits}_count`), 3);
  assert.ok(grown(`${commits}_sum`) > 0);
  const buckets = Object.keys(after)
    .filter((name) => name.startsWith(`${commits}_bucket`))
    .map((name) => after[name]);
  assert.deepEqual(
    buckets,
    [...buckets].sort((a, b) => a - b),
  );
  assert.equal(buckets.at(-1), after[`${commits}_count`]);
  assert.deepEqual(Object.keys(after), Object.keys(quiet));

  const mend = breakDisk(server);
  await us.send({ type: "act", id: "b", ...DRAW });
  mend();
  assert.equal((await metricsOf(server)).fogtable_commit_failures_total, 1);
});

test("the metrics are for this machine or the named addresses, and for the operator", async (t) => {
  const status = async (server, settings) => (await request(server, "/metrics", settings)).status;
  const usual = await serverFor(t, { flags: ["--trust-proxy", "127.0.0.1"] });
  const proxied = { "x-forwarded-for": "127.0.0.1" };
  assert.equal(await status(usual, { headers: proxied }), 401);
  assert.equal(await status(usual, { headers: { forwarded: "for=192.0.2.1" } }), 401);
  assert.equal(await status(usual, { headers: { host: "club.test" } }), 401);
  const authorization = `Bearer ${usual.token}`;
  assert.equal(await status(usual, { headers: { ...proxied, authorization } }), 200);

  const named = await serverFor(t, { flags: ["--metrics-from", "127.0.0.2"] });
  assert.equal(await status(named, { localAddress: "127.0.0.2" }), 200);
  assert.equal(await status(named, { localAddress: "127.0.0.3" }), 401);
});

const PARSERS = {
  json: JSON.parse,
  logfmt(line) {
    const field = /(\w+)=("(?:[^"\\]|\\.)*"|[^ "]+)(?: |$)/g;
    assert.equal(line.replace(field, ""), "");
    const unquoted = (value) => (value.startsWith('"') ? JSON.parse(value) : value);
    return Object.fromEntries(
      [...line.matchAll(field)].map(([, name, value]) => [name, unquoted(value)]),
    );
  },
};

for (const [format, parse] of Object.entries(PARSERS)) {
  test(`--log ${format} keeps each entry to one line, without secrets`, async () => {
    const modules = scratchFolder();
    const broken = join(modules, 'a "b"\\\n\u2028\u001bè');
    mkdirSync(broken);
    writeFileSync(join(broken, "module.xml"), "<module>");
    symlinkSync(join(MODULES, "labyrinth.fogmod"), join(modules, "labyrinth.fogmod"));
    const server = await startServer({ modules, flags: ["--log", format] });
    const { table, us } = await sitDown(server, PLAIN_DECK);
    await bearing(server, "mistyped", "/api/operator");
    await bearing(server, server.token, "/api/operator/password", { password: "sesame" });
    await server.stop();

    const entries = server
      .errors()
      .trimEnd()
      .split(/[\n\u2028]/)
      .map((line) => parse(line));
    for (const { time } of entries) assert.equal(new Date(time).toISOString(), time);
    assert.ok(entries[0].msg.startsWith(`skipping ${broken}, which is broken:\n`), entries[0].msg);
    assert.equal(entries[0].level, "warn");
    assert.deepEqual(
      entries
        .slice(1)
        .map(({ level, msg, route, client }) => [level, msg, route, client].join(" ").trim()),
      [
        "info ready",
        "info request /api/tables 127.0.0.1",
        "info not admitted /api/operator 127.0.0.1",
        "info request /api/operator/password 127.0.0.1",
        "info stopping",
      ],
    );
    for (const secret of [server.token, us.key, table.watch.invite, "mistyped", "sesame"])
      assert.ok(!server.errors().includes(secret));
  });
}
