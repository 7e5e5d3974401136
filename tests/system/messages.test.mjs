import assert from "node:assert/strict";
import { once } from "node:events";
import { describe, test } from "node:test";
import WebSocket from "ws";
import { Client, catchUp, freshView, join, sitDown } from "./support/client.mjs";
import { query, range, sharedServer } from "./support/fixtures.mjs";
import { createTable } from "./support/http.mjs";
import { DRAW, fidgetAt, HAND_SIZE } from "./support/labyrinth.mjs";

const MAX_MESSAGE_SIZE = 65_536;

const act = (fields) => JSON.stringify({ type: "act", id: 1, ...fields });

describe("messages", () => {
  const server = sharedServer();
  const countEntries = () =>
    query(server.data, "SELECT (SELECT count(*) FROM entries) + count(*) AS n FROM fresh")[0].n;

  /** Nothing that `misbehave` does reaches the journal, the other seat or another table. */
  async function assertHarmless(misbehave) {
    const [party, neighbours] = [await sitDown(server), await sitDown(server)];
    const bystanders = [party.jihadist, ...neighbours.everyone];
    const heard = bystanders.map(({ frames }) => frames.length);
    const [view, entries] = [party.us.view, countEntries()];

    await misbehave(party);

    await catchUp(bystanders);
    assert.deepEqual(
      bystanders.map(({ frames }, i) => frames.slice(heard[i])),
      bystanders.map(() => ['{"type":"pong"}']),
    );
    assert.equal(countEntries(), entries);
    assert.deepEqual(await freshView(server, party.table, party.us), view);
    await party.us.act(DRAW, 1);
    assert.equal(party.us.view.hand.length, HAND_SIZE + 1);
  }

  test("malformed messages are refused", () =>
    assertHarmless(async ({ us }) => {
      const texts = [
        ...["", "{", "null", "[]", '"act"', "{}", '{"type": 1}', '{"type": "dance"}'],
        '{"type": "ping"} {"type": "ping"}',
        '{"type": "ping", "type": "act"}',
        '{"type": "ping\\u0000"}',
        "[".repeat(60_000),
        act({}),
        act({ action: ["draw"] }),
        ...[undefined, null, 1.5, {}, "i".repeat(65)].map((id) => act({ ...DRAW, id })),
      ];
      for (const text of texts) {
        assert.equal((await us.sendRaw(text)).code, "malformed", text.slice(0, 80));
      }
      const notUtf8 = Buffer.from('{"type": "\xff\xfe"}', "latin1");
      assert.equal((await us.sendRaw(notUtf8, { binary: false })).code, "malformed");
      assert.equal((await us.sendRaw(Buffer.from(act(DRAW)))).code, "malformed");
    }));

  test("actions against the rules are refused, with their id", () =>
    assertHarmless(async ({ us }) => {
      const actions = [
        { action: "dance" },
        { action: "join", name: "again" },
        { action: "draw", deck: "no-such-deck" },
        { action: "draw", deck: 5 },
        { ...DRAW, count: -1 },
        { action: "discard", piece: 2 ** 40 },
        { action: "discard", piece: us.view.hand[0] },
        { action: "move", piece: us.hand[0].handle, x: "left", y: [] },
      ];
      for (const action of actions) {
        const { type, id, code } = await us.sendRaw(act(action));
        assert.deepEqual([type, id, code], ["refused", 1, "rules"], JSON.stringify(action));
      }
    }));

  test("watchers and strangers may not act, and nobody joins twice", () =>
    assertHarmless(async ({ table, us, watcher }) => {
      const stranger = await Client.connect(server, table);
      assert.equal((await stranger.attempt(DRAW)).code, "forbidden");
      assert.equal((await stranger.sendRaw('{"type": "join", "seat": "us"}')).code, "malformed");
      assert.equal((await watcher.attempt({ ...DRAW, seat: "us", key: us.key })).code, "forbidden");
      assert.equal((await watcher.send({ type: "join", key: us.key })).code, "forbidden");
    }));

  test("an oversized message is refused, and the connection goes on", () =>
    assertHarmless(async ({ us }) => {
      const ping = '{"type": "ping"}';
      assert.equal((await us.sendRaw(ping.padEnd(MAX_MESSAGE_SIZE))).type, "pong");
      assert.equal((await us.sendRaw(ping.padEnd(MAX_MESSAGE_SIZE + 1))).code, "too-large");
      assert.equal((await us.sendRaw(act(DRAW).padEnd(8_000_000))).code, "too-large");
    }));

  test("an oversized message is refused before it has ended", () =>
    assertHarmless(async ({ us }) => {
      assert.equal((await us.sendRaw(" ".repeat(70_000), { fin: false })).code, "too-large");
      us.socket.send(act(DRAW), { fin: true });
    }));

  test("a client that never reads is dropped", () =>
    assertHarmless(async ({ table }) => {
      const deaf = new WebSocket(`ws://127.0.0.1:${server.port}/t/${table.id}/ws`);
      deaf.on("error", () => {});
      await once(deaf, "open");
      deaf.pause();
      const withLongAnswer = JSON.stringify({ id: "\u0001".repeat(64) });
      let sent = 0;
      while (!(await new Promise((done) => deaf.send(withLongAnswer, done)))) {
        assert.ok(++sent < 1_000_000, "the server kept 400 MB of answers");
      }
      deaf.terminate();
    }));

  test("a message may come in fragments, with pings between them", async () => {
    const { us } = await sitDown(server);
    for (const byte of Buffer.from(act({ ...DRAW, id: "é✓" }))) {
      us.socket.send(Buffer.of(byte), { binary: false, fin: false });
      us.socket.ping();
    }
    const { type, id } = await us.sendRaw("", { fin: true });
    assert.deepEqual([type, id], ["ack", "é✓"]);
  });

  test("actions may follow a join before it is answered", async () => {
    const table = await createTable(server);
    const client = await Client.connect(server, table);
    const answers = await Promise.all([
      client.send({ type: "join", invite: table.seats.us.invite }),
      client.sendRaw("{"),
      client.attempt({ action: "start" }),
      client.send({ type: "ping" }),
    ]);
    assert.deepEqual(
      answers.map(({ type }) => type),
      ["welcome", "refused", "ack", "pong"],
    );
  });

  test("thousands of actions sent without waiting are all answered, in order", async () => {
    const { table, us, watcher } = await sitDown(server);
    const fidget = await fidgetAt(server, table);
    const entries = countEntries();
    await Promise.all(range(3000).map((n) => us.act(fidget(n), n)));
    await watcher.catchUp();
    assert.equal(countEntries(), entries + 3000);
    assert.deepEqual(watcher.view, await freshView(server, table, watcher));
  });

  test("an action sent again is acknowledged again, and applied once", async () => {
    const { table, jihadist, us } = await sitDown(server);
    const phone = await join(server, table, { key: us.key });
    await Promise.all([us.act(DRAW, 7), us.act(DRAW, 7), phone.act(DRAW, 7)]);
    assert.deepEqual(await us.act(DRAW, 7), { type: "ack", id: 7 });
    assert.equal(us.view.hand.length, HAND_SIZE + 1);

    await us.act(DRAW, "7");
    await jihadist.act(DRAW, 7);
    assert.equal(us.view.hand.length, HAND_SIZE + 2);
    assert.equal(jihadist.view.hand.length, HAND_SIZE + 1);
  });

  test("a repeated action does not undo what came after it", async () => {
    const { table, us } = await sitDown(server);
    const fidget = await fidgetAt(server, table);
    await us.act(fidget(0));
    await us.act(fidget(0), "changes nothing");
    await us.act(fidget(1));
    await us.act(fidget(0), "changes nothing");
    assert.equal(us.view.tracks[fidget(1).track], fidget(1).value);
  });
});
