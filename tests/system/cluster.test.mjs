// Two servers behind HAProxy on one PostgreSQL, while each of them fails in turn.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { freePort, startHaproxy } from "../../scripts/cluster/programs.mjs";
import { Client, Disconnected } from "./support/client.mjs";
import { postgresFor } from "./support/cluster.mjs";
import { range } from "./support/fixtures.mjs";
import { createTable, request } from "./support/http.mjs";
import { DRAW, HAND_SIZE, PLAIN_DECK } from "./support/labyrinth.mjs";

const TABLES = 100;
const DRAWS_A_ROUND = 6;

/** Plays a seat as the page does: it comes back by itself, and sends again what had no answer. */
class Player {
  acknowledged = 0;

  constructor(front, table, key) {
    Object.assign(this, { front, table, key });
  }

  async #ask(question) {
    for (; ; await pause(100)) {
      try {
        if (!this.client) {
          this.client = await Client.connect(this.front, this.table).catch(() =>
            Promise.reject(new Disconnected()),
          );
          this.#check(await this.client.send({ type: "join", key: this.key }));
          const { hand } = this.client.view;
          assert.deepEqual(
            hand.slice(0, this.hand?.length ?? 0),
            this.hand ?? [],
            "a card was lost",
          );
        }
        this.#check(await question(this.client));
        this.hand = this.client.view.hand;
        return;
      } catch (error) {
        if (!(error instanceof Disconnected)) throw error;
        this.leave();
      }
    }
  }

  #check({ type, code, reason }) {
    if (code === "unavailable") throw new Disconnected();
    assert.notEqual(type, "refused", reason);
  }

  async draw() {
    await this.#ask((client) => client.attempt(DRAW, this.acknowledged));
    this.acknowledged++;
  }

  async look() {
    this.leave();
    await this.#ask((client) => client.send({ type: "ping" }));
    return this.hand;
  }

  leave() {
    this.client?.socket.terminate();
    this.client = undefined;
  }
}

async function seatPlayers(front) {
  const table = await createTable(front, PLAIN_DECK);
  const players = [];
  for (const { invite } of Object.values(table.seats)) {
    const client = await Client.connect(front, table);
    players.push(new Player(front, table, (await client.send({ type: "join", invite })).key));
    await client.close();
  }
  return players;
}

test("100 tables lose and repeat nothing when a server dies, a server hangs, and PostgreSQL crashes", async (t) => {
  const postgres = await postgresFor(t);
  const database = postgres.database();
  const servers = await Promise.all([database.serve(t), database.serve(t)]);
  const proxy = await startHaproxy(
    await freePort(),
    servers.map(({ port }) => port),
  );
  t.after(() => proxy.stop());
  const front = { port: proxy.port, url: `http://127.0.0.1:${proxy.port}` };
  const players = (await Promise.all(range(TABLES).map(() => seatPlayers(front)))).flat();
  t.after(() => players.map((player) => player.leave()));
  const owners = () => Number(database.query("SELECT count(DISTINCT server) FROM tables"));
  assert.equal(owners(), 2);

  let rounds = 0;
  /** The fault strikes in the midst of the draws. */
  async function play(fault) {
    let [untilFault, struck] = [players.length * 2, undefined];
    await Promise.all(
      players.map(async (player) => {
        for (const _ of range(DRAWS_A_ROUND)) {
          await player.draw();
          if (--untilFault === 0) struck = fault?.();
        }
      }),
    );
    await struck;
    rounds++;
    for (const hand of await Promise.all(players.map((player) => player.look()))) {
      assert.equal(new Set(hand).size, HAND_SIZE + rounds * DRAWS_A_ROUND);
    }
  }

  async function untilBothServe() {
    const ask = ({ table }) => request(front, `/api/tables/${table.id}`);
    while (owners() < 2) await Promise.all([pause(200), ...players.slice(0, 40).map(ask)]);
  }

  await play(() => servers[0].kill());
  assert.equal(owners(), 1);
  servers[0] = await database.serve(t, { port: servers[0].port });
  await play(untilBothServe);

  await play(() => process.kill(servers[1].pid, "SIGSTOP"));
  assert.equal(owners(), 1);
  await play(async () => {
    process.kill(servers[1].pid, "SIGCONT");
    await untilBothServe();
  });

  await play(async () => {
    await postgres.crash();
    await postgres.start();
  });

  const draws = "convert_from(action, 'UTF8') LIKE '%\"draw\"%'";
  assert.equal(
    database.query(
      `SELECT count(*), count(DISTINCT (table_id, seat, action_id)) FROM entries WHERE ${draws}`,
    ),
    range(2)
      .map(() => players.length * rounds * DRAWS_A_ROUND)
      .join("|"),
  );
});
