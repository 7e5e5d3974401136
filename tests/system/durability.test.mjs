import assert from "node:assert/strict";
import { test } from "node:test";
import {
  answerToJoin,
  Client,
  catchUp,
  comeBack,
  Disconnected,
  join,
  sitDown,
  viewsOf,
} from "./support/client.mjs";
import { breakDisk, query, range, serverFor } from "./support/fixtures.mjs";
import { createTable, postTable, request, untilOpenTables } from "./support/http.mjs";
import { DRAW, fidgetAt, HAND_SIZE, PLAIN_DECK, playTurn } from "./support/labyrinth.mjs";
import { scratchFolder } from "./support/server.mjs";

test("after kill -9 in mid-game every view is as it was, and the game goes on", async (t) => {
  const first = await serverFor(t);
  const before = await sitDown(first);
  await playTurn(before);
  await before.us.act(DRAW, "before the crash");
  await catchUp(before.everyone);
  await first.kill();

  const party = await comeBack(await serverFor(t, { data: first.data, port: first.port }), before);
  assert.deepEqual(viewsOf(party), viewsOf(before));
  await party.us.act(DRAW, "before the crash");
  assert.equal(party.us.view.hand.length, HAND_SIZE + 1);
  for (let turn = 2; turn <= 6 && party.us.view.status === "playing"; turn++) await playTurn(party);
  assert.equal(party.watcher.view.status, "over");
});

test("a backup of a running server holds the same deck, in the same order", async (t) => {
  const server = await serverFor(t);
  const original = await sitDown(server, PLAIN_DECK);
  const data = scratchFolder();
  query(server.data, `VACUUM INTO '${data}/fogtable.db'`);
  const restored = await comeBack(await serverFor(t, { data }), original);

  for (const { us } of [original, restored]) await Promise.all(range(100).map(() => us.act(DRAW)));
  assert.equal(restored.us.view.hand.length, HAND_SIZE + 100);
  assert.deepEqual(restored.us.view.hand, original.us.view.hand);
});

/** Six rounds of kill -9, after which the decks are used up. `shift` moves the moments of the kills. */
async function crashUnderLoad(t, shift) {
  const [TABLES, ROUNDS, DRAWS] = [12, 6, 8];
  let server = await serverFor(t);
  let parties = await Promise.all(range(TABLES).map(() => sitDown(server, PLAIN_DECK)));
  const playersOf = (party) => [party.jihadist, party.us];

  for (const round of range(ROUNDS)) {
    const ids = range(DRAWS).map((n) => round * DRAWS + n);
    let acksUntilCrash = 1 + 29 * round + (shift % 40);
    const drawUntilCrash = async (player) => {
      for (const id of ids) {
        await player.act(DRAW, id);
        if (--acksUntilCrash === 0) await server.kill();
      }
    };
    const before = parties.flatMap(playersOf);
    for (const { reason } of await Promise.allSettled(before.map(drawUntilCrash))) {
      if (reason && !(reason instanceof Disconnected)) throw reason;
    }

    server = await serverFor(t, { data: server.data });
    parties = await Promise.all(parties.map((party) => comeBack(server, party)));
    await Promise.all(
      parties.flatMap(playersOf).map(async (player, i) => {
        const seen = before[i].view.hand;
        assert.deepEqual(player.view.hand.slice(0, seen.length), seen);
        await Promise.all(ids.map((id) => player.act(DRAW, id)));
        assert.equal(player.view.hand.length, HAND_SIZE + (round + 1) * DRAWS);
      }),
    );
  }
  for (const { jihadist, us } of parties) {
    const cards = new Set([...jihadist.view.hand, ...us.view.hand]);
    assert.equal(cards.size, 2 * (HAND_SIZE + ROUNDS * DRAWS));
  }
  await server.stop();
}

test("crashes under load lose no acknowledged action and apply none twice", async (t) => {
  const crashes = Number(process.env.FOGTABLE_CRASHES ?? 6);
  for (let shift = 0; 6 * shift < crashes; shift++) await crashUnderLoad(t, shift);
});

test("while the disk fails all actions are refused, and then play resumes", async (t) => {
  const server = await serverFor(t);
  const party = await sitDown(server);
  const { us, everyone } = party;
  const views = viewsOf(party);
  const discard = { action: "discard", piece: us.hand[0].handle };

  const mendDisk = breakDisk(server);
  // The second discard could be refused by the rules, and the repeated draw acknowledged, only on
  // the strength of actions that never reach the disk.
  const burst = [
    [DRAW, 1],
    [DRAW, 1],
    [discard, 2],
    [discard, 3],
  ];
  const answers = await Promise.all(burst.map(([action, id]) => us.attempt(action, id)));
  assert.deepEqual(
    answers.map(({ id, code }) => [id, code]),
    burst.map(([, id]) => [id, "unavailable"]),
  );
  assert.equal((await postTable(server, PLAIN_DECK)).status, 503);
  await catchUp(everyone);
  assert.deepEqual(viewsOf(party), views);
  assert.deepEqual(viewsOf(await comeBack(server, party)), views);

  mendDisk();
  await us.act(DRAW, 1);
  assert.equal(us.view.hand.length, HAND_SIZE + 1);
  await catchUp(everyone);
  await server.kill();
  assert.match(server.log(), /cannot write the journal[\s\S]*can be written again/);
  const after = await comeBack(await serverFor(t, { data: server.data }), party);
  assert.deepEqual(viewsOf(after), viewsOf(party));
});

test("a join that could not be saved takes no seat", async (t) => {
  const server = await serverFor(t);
  const table = await createTable(server);
  const message = { type: "join", invite: table.seats.us.invite };
  const [client, rival] = await Promise.all(range(2).map(() => Client.connect(server, table)));

  const mendDisk = breakDisk(server);
  const [described, ...answers] = await Promise.all([
    request(server, `/api/tables/${table.id}`),
    client.send(message),
    rival.send(message),
  ]);
  assert.deepEqual(described.json.taken ?? [], []);
  for (const { code } of answers) assert.equal(code, "unavailable");

  mendDisk();
  assert.equal((await client.attempt({ action: "start" })).code, "forbidden");
  assert.equal((await client.send(message)).seat, "us");
});

test("a table that nobody is at leaves memory, and comes back the same", async (t) => {
  const server = await serverFor(t, { flags: ["--idle", "0"] });
  const party = await sitDown(server);
  await playTurn(party);
  assert.equal((await request(server, "/healthz")).json.open_tables, 1);
  await Promise.all(party.everyone.map((client) => client.close()));
  await untilOpenTables(server, 0);
  assert.deepEqual(viewsOf(await comeBack(server, party)), viewsOf(party));
});

/** A table of 450 actions, whose server has stopped. */
async function longGame(t) {
  const server = await serverFor(t);
  const party = await sitDown(server);
  const fidget = await fidgetAt(server, party.table);
  await party.us.act(DRAW, "early");
  await Promise.all(range(450).map((n) => party.us.act(fidget(n))));
  await catchUp(party.everyone);
  await server.stop();
  return { party, data: server.data };
}

test("a long game opens from its snapshot, and still knows its earliest action", async (t) => {
  const { party, data } = await longGame(t);
  query(data, "UPDATE entries SET events = x'ffff' WHERE position <= 400");
  const after = await comeBack(await serverFor(t, { data }), party);
  await after.us.act(DRAW, "early");
  assert.deepEqual(viewsOf(after), viewsOf(party));
});

test("17,000 actions survive a kill, and none is applied again, even with a damaged ledger", async (t) => {
  const server = await serverFor(t);
  const party = await sitDown(server);
  const fidget = await fidgetAt(server, party.table);
  const ids = range(17_000);
  await Promise.all(ids.map((n) => party.us.act(fidget(n), n)));
  await catchUp(party.everyone);
  await server.kill();
  const count = (table) => query(server.data, `SELECT count(*) AS n FROM ${table}`)[0].n;
  assert.ok(count("entries") > 0 && count("fresh") > 0 && count("ledgers") === 1);

  for (const damage of ["fingerprints", "substr(fingerprints, 4)"]) {
    query(server.data, `UPDATE ledgers SET fingerprints = ${damage}`);
    const again = await serverFor(t, { data: server.data });
    const after = await comeBack(again, party);
    await Promise.all(ids.filter((n) => n % 10 === 9).map((n) => after.us.act(DRAW, n)));
    assert.deepEqual(viewsOf(after), viewsOf(party));
    await again.stop();
  }
});

test("with a damaged snapshot the journal alone gives the same table", async (t) => {
  const { party, data } = await longGame(t);
  query(data, "UPDATE snapshots SET state = substr(state, 1, length(state) / 2)");
  const server = await serverFor(t, { data });
  const after = await comeBack(server, party);
  await after.us.act(DRAW, "early");
  assert.deepEqual(viewsOf(after), viewsOf(party));
  await server.stop();
  assert.match(server.log(), /snapshot is damaged/);
});

test("a damaged table is reported, and the others are served", async (t) => {
  const first = await serverFor(t);
  const [damaged, gapped, sound] = await Promise.all(range(3).map(() => sitDown(first)));
  await first.stop();
  query(first.data, `UPDATE entries SET events = x'ffff' WHERE table_id = '${damaged.table.id}'`);
  query(first.data, `DELETE FROM entries WHERE table_id = '${gapped.table.id}' AND position = 1`);

  const server = await serverFor(t, { data: first.data });
  for (const { table, us } of [damaged, gapped]) {
    assert.equal((await answerToJoin(server, table, { key: us.key })).code, "unavailable");
    assert.equal((await request(server, `/api/tables/${table.id}`)).status, 503);
  }
  await (await join(server, sound.table, { key: sound.us.key })).act(DRAW);
  await server.stop();
  assert.match(server.log(), new RegExp(`${damaged.table.id}: entry 1 of its journal is damaged`));
  assert.match(server.log(), new RegExp(`${gapped.table.id}: entry 1 of its journal is missing`));
});

test("SIGTERM under load ends cleanly and keeps what was acknowledged", async (t) => {
  const first = await serverFor(t);
  const party = await sitDown(first, PLAIN_DECK);
  const draws = range(100).map((id) => party.us.act(DRAW, id));
  const settled = Promise.allSettled(draws);
  await draws[0];
  await first.stop();
  const acknowledged = (await settled).filter(({ status }) => status === "fulfilled").length;

  const { us } = await comeBack(await serverFor(t, { data: first.data }), party);
  assert.ok(us.view.hand.length >= HAND_SIZE + acknowledged);
  await Promise.all(range(100).map((id) => us.act(DRAW, id)));
  assert.equal(us.view.hand.length, HAND_SIZE + 100);
});
