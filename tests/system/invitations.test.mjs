import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { describe, test } from "node:test";
import { answerToJoin, Client, join, sitDown } from "./support/client.mjs";
import { range, serverFor, sharedServer } from "./support/fixtures.mjs";
import { createTable, request } from "./support/http.mjs";

const CLAIM = "a-claim-of-enough-length";

describe("invitations", () => {
  const server = sharedServer();
  const codeFor = async (table, fields) => (await answerToJoin(server, table, fields)).code;

  test("a seat's invitation works once, and its key from then on", async () => {
    const table = await createTable(server);
    const { invite } = table.seats.us;
    const { key } = await join(server, table, { invite });
    assert.equal(await codeFor(table, { invite }), "used-invite");
    assert.equal(await codeFor(table, { key: invite }), "bad-key");
    assert.equal(await codeFor(table, { invite: key }), "bad-invite");
    assert.equal((await join(server, table, { key })).seat, "us");
  });

  test("of many who use it at the same moment, one gets the seat", async () => {
    const table = await createTable(server);
    const rivals = await Promise.all(range(12).map(() => Client.connect(server, table)));
    const message = { type: "join", invite: table.seats.us.invite };
    const answers = await Promise.all(rivals.map((rival) => rival.send(message)));
    const outcomes = answers.map(({ seat, code }) => seat ?? code).sort();
    assert.deepEqual(outcomes, ["us", ...Array(11).fill("used-invite")]);
  });

  test("a preview of the link does not use it up", async () => {
    const table = await createTable(server);
    const { url, invite } = table.seats.us;
    const { pathname } = new URL(url);
    for (const path of [pathname, `${pathname}?invite=${invite}`, `/api/tables/${table.id}`]) {
      assert.equal((await request(server, path)).status, 200);
    }
    await (await Client.connect(server, table)).close();
    assert.equal((await join(server, table, { invite })).seat, "us");
  });

  test("a refused join does not use it up", async () => {
    const table = await createTable(server);
    const { invite } = table.seats.us;
    const client = await Client.connect(server, table);
    for (const fault of [
      { name: "n".repeat(41) },
      { name: 7 },
      { entropy: "xyz" },
      { claim: "s" },
    ]) {
      const answer = await client.sendRaw(JSON.stringify({ type: "join", invite, ...fault }));
      assert.equal(answer.type, "refused", JSON.stringify(fault));
    }
    assert.equal((await client.send({ type: "join", invite })).seat, "us");
  });

  test("whoever lost the welcome gets it again with the same claim, and nobody else", async () => {
    const table = await createTable(server);
    const { invite } = table.seats.us;
    const first = await join(server, table, { invite, claim: CLAIM });
    const again = await join(server, table, { invite, claim: CLAIM });
    assert.deepEqual([again.key, again.view], [first.key, first.view]);
    assert.equal(await codeFor(table, { invite, claim: `${CLAIM}!` }), "used-invite");
    assert.equal(await codeFor(table, { invite }), "used-invite");

    const other = await join(server, table, { invite: table.seats.jihadist.invite, claim: CLAIM });
    assert.notEqual(other.key, first.key);
  });

  test("the watching invitation works many times", async () => {
    const { table, watcher } = await sitDown(server);
    for (const fields of [{ invite: table.watch.invite }, { key: watcher.key }]) {
      const { seat, view } = await join(server, table, fields);
      assert.deepEqual([seat, view], [null, watcher.view]);
    }
  });

  test("keys and invitations open only their own table", async () => {
    const { table: theirs, us, watcher } = await sitDown(server);
    const table = await createTable(server);
    for (const invite of [theirs.seats.us.invite, theirs.watch.invite, ""]) {
      assert.equal(await codeFor(table, { invite }), "bad-invite");
    }
    for (const key of [us.key, watcher.key, ""]) {
      assert.equal(await codeFor(table, { key }), "bad-key");
    }
    for (const id of ["0123456789abcdef", "short", `${theirs.id}x`, "x".repeat(500)]) {
      assert.equal(await codeFor({ id }, { key: us.key }), "unknown-table");
    }
  });
});

test("used and unused invitations stay so after a crash, and none is on disk", async (t) => {
  const before = await serverFor(t);
  const table = await createTable(before);
  const { jihadist, us } = table.seats;
  const { key } = await join(before, table, { invite: us.invite, claim: CLAIM });
  await before.kill();

  const files = readdirSync(before.data, { recursive: true })
    .map((name) => `${before.data}/${name}`)
    .filter((path) => statSync(path).isFile())
    .map((path) => readFileSync(path));
  const kept = Buffer.concat([...files, Buffer.from(before.log())]);
  assert.ok(kept.includes(table.id));
  for (const secret of [key, CLAIM, us.invite, jihadist.invite, table.watch.invite]) {
    assert.ok(!kept.includes(secret));
  }

  const server = await serverFor(t, { data: before.data });
  assert.equal((await answerToJoin(server, table, { invite: us.invite })).code, "used-invite");
  assert.equal((await join(server, table, { invite: us.invite, claim: CLAIM })).key, key);
  assert.equal((await join(server, table, { invite: jihadist.invite })).view.status, "playing");
  assert.equal((await join(server, table, { invite: table.watch.invite })).seat, null);
});
