// Pages of a long history, which are made from checkpoints.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { applyPatch, catchUp, comeBack, sitDown } from "./support/client.mjs";
import { postgresFor } from "./support/cluster.mjs";
import { query, range, serverFor } from "./support/fixtures.mjs";
import { bearing } from "./support/http.mjs";
import { PLAIN_DECK } from "./support/labyrinth.mjs";

const PAGE = 500;

/** Over 2,000 entries, of which every fifth shows to one seat alone. */
async function longGame(server) {
  const party = await sitDown(server, PLAIN_DECK);
  const { us } = party;
  await us.act({ action: "move", piece: us.hand[0].handle, x: 300, y: 300 });
  const piece = us.piecesIn("table").at(-1).handle;
  const hand = us.hand.map(({ handle }) => handle);
  const action = (n) =>
    n % 5 === 0
      ? { action: "arrange", zone: "hand:us", pieces: n % 10 ? hand : [...hand].reverse() }
      : { action: "move", piece, x: 100 + (n % 700), y: 300 };
  await Promise.all(range(2300).map((n) => us.act(action(n), n)));
  await catchUp(party.everyone);
  assert.ok(us.frames.length > party.watcher.frames.length + 400);
  assert.ok(party.watcher.frames.length < 2000);
  return party;
}

async function assertPagesAreAsSent(server, table, client, froms) {
  const messages = client.frames.map((frame) => JSON.parse(frame));
  const sent = messages.flatMap(({ patch }) => patch ?? []);
  const pageAt = async (from) =>
    (await bearing(server, client.key, `/api/tables/${table.id}/history?from=${from}`)).json;
  for (const back of froms) {
    const page = await pageAt(-back);
    const first = sent.length - back;
    assert.equal(page.total - page.from, back);
    assert.deepEqual(page.patches, sent.slice(first, first + PAGE));
    assert.deepEqual(page.view, sent.slice(0, first).reduce(applyPatch, messages[0].view));
    if (client.seat === null) assert.equal(page.total, sent.length);
  }
}

async function untilCheckpoints(positions) {
  while ((await positions()).length < 2) await pause(20);
  assert.deepEqual(await positions(), [1000, 2000]);
}

test("pages are what was sent, with checkpoints, damaged ones and none", async (t) => {
  const server = await serverFor(t);
  const party = await longGame(server);
  const { table, us, watcher } = party;
  const positions = () =>
    query(server.data, "SELECT position FROM checkpoints ORDER BY 1").map((row) => row.position);
  await untilCheckpoints(positions);
  for (const client of [us, watcher])
    await assertPagesAreAsSent(server, table, client, [1, 500, 1400]);
  await server.stop();

  const restart = async (sql) => {
    query(server.data, sql);
    const again = await serverFor(t, { data: server.data });
    await assertPagesAreAsSent(again, table, watcher, [100]);
    return again;
  };
  const damage = "SET state = CAST(state || x'00' AS BLOB) WHERE position = 2000";
  await (await restart(`UPDATE checkpoints ${damage}`)).stop();

  // As at a table from an earlier release, or from a save.
  const old = await restart("DELETE FROM checkpoints");
  await untilCheckpoints(positions);
  await comeBack(old, party);
  await old.stop();

  await restart("DELETE FROM entries WHERE position <= 2000");
});

test("pages are what was sent, on PostgreSQL", async (t) => {
  const database = (await postgresFor(t)).database();
  const server = await database.serve(t);
  const { table, us } = await longGame(server);
  const positions = () => database.query("SELECT position FROM checkpoints ORDER BY 1");
  await untilCheckpoints(() => positions().split("\n").filter(Boolean).map(Number));
  await assertPagesAreAsSent(server, table, us, [100, 1400]);
});
