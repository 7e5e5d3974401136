// A write or sync that fails, a stored module that is damaged, and a backup under load.
import assert from "node:assert/strict";
import { appendFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { answerToJoin, catchUp, comeBack, sitDown, viewsOf } from "./support/client.mjs";
import { query, serverFor } from "./support/fixtures.mjs";
import { bearing } from "./support/http.mjs";
import { DRAW, HAND_SIZE, PLAIN_DECK } from "./support/labyrinth.mjs";
import { BUILD, scratchFolder } from "./support/server.mjs";

test("whichever write or sync fails, the action is refused, can be sent again, and is kept once", async (t) => {
  const fault = join(scratchFolder(), "fault");
  const env = {
    LD_PRELOAD: join(BUILD, "tests/system/faulty_disk.so"),
    ASAN_OPTIONS: "verify_asan_link_order=0",
    FOGTABLE_FAULT: fault,
  };
  let server = await serverFor(t, { env });
  let party = await sitDown(server, PLAIN_DECK);
  let refusals = 0;
  for (let nth = 1; ; nth++) {
    writeFileSync(fault, Buffer.alloc(nth));
    const { type, code, reason } = await party.us.attempt(DRAW, nth);
    if (statSync(fault).size > 0) break;
    if (type === "refused") {
      assert.deepEqual([code, party.us.view.hand.length], ["unavailable", HAND_SIZE + nth - 1]);
      assert.ok(reason);
      refusals++;
    }
    await party.us.act(DRAW, nth);
    await catchUp(party.everyone);
    await server.kill();
    server = await serverFor(t, { env, data: server.data });
    const before = party;
    party = await comeBack(server, party);
    assert.deepEqual(viewsOf(party), viewsOf(before));
    assert.equal(party.us.view.hand.length, HAND_SIZE + nth);
  }
  writeFileSync(fault, "");
  assert.ok(refusals >= 3);
});

test("a table whose stored module is damaged is reported, and the others are served", async (t) => {
  const first = await serverFor(t);
  const sound = await sitDown(first, PLAIN_DECK);
  const { table, watcher } = await sitDown(first, { module: "trax" });
  await first.stop();
  const its = `SELECT module FROM tables WHERE id = '${table.id}'`;
  const [{ files }] = query(first.data, `SELECT files FROM modules WHERE hash = (${its})`);
  appendFileSync(join(first.data, "files", JSON.parse(files)["module.xml"]), "\n");

  const server = await serverFor(t, { data: first.data, modules: scratchFolder() });
  assert.equal((await answerToJoin(server, table, { key: watcher.key })).code, "unavailable");
  await (await comeBack(server, sound)).us.act(DRAW);
  await server.stop();
  assert.match(server.log(), new RegExp(`${table.id}: .*module`));
});

test("a backup that is taken under load holds all that was acknowledged before it, in order", async (t) => {
  const server = await serverFor(t);
  const party = await sitDown(server, PLAIN_DECK);
  const draw = async (count) => {
    while (count-- > 0) await party.us.act(DRAW);
  };
  await draw(20);
  const [backup] = await Promise.all([
    bearing(server, server.token, "/api/operator/backup"),
    draw(80),
  ]);
  const data = scratchFolder();
  writeFileSync(join(data, "fogtable.db"), backup.bytes);
  const { us } = await comeBack(await serverFor(t, { data }), party);
  assert.ok(us.view.hand.length >= HAND_SIZE + 20);
  while (us.view.hand.length < party.us.view.hand.length) await us.act(DRAW);
  assert.deepEqual(us.view.hand, party.us.view.hand);
});
