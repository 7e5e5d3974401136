import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { catchUp, freshView, join, sitDown } from "./support/client.mjs";
import { range, serverFor, sharedServer } from "./support/fixtures.mjs";
import { createTable, request } from "./support/http.mjs";
import {
  cardsToldTo,
  DRAW,
  END_TURN,
  HAND_SIZE,
  PLAIN_DECK,
  playTurn,
} from "./support/labyrinth.mjs";
import { randomAction, seededPicker } from "./support/random-play.mjs";

describe("playing over the socket", () => {
  const server = sharedServer();

  async function assertViewsAreFresh({ table, everyone }) {
    await catchUp(everyone);
    for (const client of everyone) {
      assert.deepEqual(client.view, await freshView(server, table, client));
    }
  }

  test("the table is dealt when its last seat is taken", async () => {
    const table = await createTable(server);
    const described = async () => (await request(server, `/api/tables/${table.id}`)).json;
    const first = await join(server, table, { invite: table.seats.us.invite, name: "<b>Zoë</b>" });
    assert.deepEqual([first.seat, first.view.status, first.view.hand], ["us", "waiting", []]);
    const waiting = await described();
    assert.deepEqual([waiting.id, waiting.status, waiting.taken], [table.id, "waiting", ["us"]]);

    const entropy = "5a".repeat(32);
    const last = await join(server, table, { invite: table.seats.jihadist.invite, entropy });
    assert.equal(last.frames.length, 1);
    await first.catchUp();
    for (const { view } of [first, last]) {
      assert.deepEqual([view.status, view.turn, view.hand.length], ["playing", 1, HAND_SIZE]);
      assert.equal(view.zones.draw.count, 121 - 2 * HAND_SIZE);
      assert.equal(view.commitment, waiting.commitment);
      assert.deepEqual([view.seats.us.name, view.seats.jihadist.entropy], ["<b>Zoë</b>", entropy]);
    }
    const playing = await described();
    assert.deepEqual([playing.turn_number, playing.taken], [1, ["jihadist", "us"]]);
  });

  test("a turn ends once both seats have said so, and kept cards stay", async () => {
    const { jihadist, us } = await sitDown(server);
    const kept = us.view.hand;
    await us.act(END_TURN);
    assert.equal(us.view.turn, 1);
    await jihadist.act(END_TURN);
    await us.catchUp();
    assert.deepEqual([us.view.turn, us.view.hand.length], [2, 2 * HAND_SIZE]);
    assert.ok(kept.every((card) => us.view.hand.includes(card)));
  });

  test("a whole game with the Dummy ends with the turn for which it was dealt", async () => {
    const party = await sitDown(server);
    const { watcher } = party;
    let turnsPlayed = 0;
    let dummyTurn;
    while (watcher.view.status === "playing") {
      assert.equal(watcher.view.turn, ++turnsPlayed);
      assert.equal(watcher.view.secret, null);
      if (watcher.view.log.some(({ say }) => say === "special")) dummyTurn ??= turnsPlayed;
      await playTurn(party);
      await assertViewsAreFresh(party);
    }
    // The Dummy lies below 60 cards, and 120 cards fill six deals of 18.
    assert.ok(turnsPlayed >= 4);
    assert.equal(turnsPlayed, dummyTurn ?? 6);
    assert.equal(cardsToldTo(watcher).size, 2 * HAND_SIZE * turnsPlayed);
    assert.match(watcher.view.secret, /^[0-9a-f]{64}$/);
    assert.equal((await party.us.attempt(DRAW)).code, "rules");
  });

  test("two plain decks last twelve turns", async () => {
    const party = await sitDown(server, { ...PLAIN_DECK, options: { fog: "none", decks: 2 } });
    let turnsPlayed = 0;
    for (; party.watcher.view.status === "playing"; turnsPlayed++) await playTurn(party);
    // Six deals leave 12 cards. The seventh takes 6 of the 108 discards, and 102 fill five more.
    assert.equal(turnsPlayed, 12);
    await assertViewsAreFresh(party);
  });

  test("every connection of a seat follows the game", async () => {
    const party = await sitDown(server);
    const phone = await join(server, party.table, { key: party.us.key });
    await phone.act(DRAW);
    await party.us.act(DRAW);
    await phone.catchUp();
    assert.equal(phone.view.hand.length, HAND_SIZE + 2);
    assert.deepEqual(phone.view, party.us.view);
  });

  test("sixty tables at once each play their own game", async () => {
    const parties = await Promise.all(range(60).map(() => sitDown(server, PLAIN_DECK)));
    await Promise.all(
      parties.map(async (party, i) => {
        await Promise.all(range(i).map((id) => party.us.act(DRAW, id)));
        await assertViewsAreFresh(party);
        assert.equal(party.watcher.view.zones["hand:us"].count, HAND_SIZE + i);
      }),
    );
    assert.equal(new Set(parties.map(({ jihadist }) => jihadist.view.hand.join())).size, 60);
    assert.equal(new Set(parties.map(({ us }) => us.view.commitment)).size, 60);
  });

  test("in random play of every bundled game, a patched view equals a fresh one", async () => {
    const { modules } = (await request(server, "/api/modules")).json;
    const wishes = modules.flatMap(({ id, games }) =>
      games.map((game) => ({ module: id, game: game.id })),
    );
    const pick = seededPicker(1);
    const applied = new Set();
    for (const wish of wishes) {
      const party = await sitDown(server, wish);
      const [watcher, ...players] = party.everyone;
      const layout = (await request(server, `/api/tables/${party.table.id}`)).json;
      for (
        let step = 1;
        step <= (layout.rules ? 10 : 200) && watcher.view.status === "playing";
        step++
      ) {
        const player = pick(players);
        await player.catchUp();
        const action = randomAction(pick, layout, player.view);
        if ((await player.attempt(action)).type === "ack") applied.add(action.action);
        if (step % 100 === 0) await assertViewsAreFresh(party);
      }
      for (const player of players) await player.attempt({ action: "finish" });
      await assertViewsAreFresh(party);
      assert.equal(watcher.view.status, "over", wish.module);
    }
    assert.ok(applied.size >= 15, `only these were ever allowed: ${[...applied]}`);
  });
});

test("one person can start every bundled game without rules, whatever its number of players", async (t) => {
  const server = await serverFor(t);
  for (const { id: module, games } of (await request(server, "/api/modules")).json.modules) {
    for (const { id: game, options } of games.filter(({ timing }) => !timing)) {
      const most = options.find(({ id }) => id === "players")?.max;
      for (const chosen of most ? [{}, { players: most }] : [{}]) {
        const table = await createTable(server, { module, game, options: chosen });
        const alone = await join(server, table, { invite: Object.values(table.seats)[0].invite });
        if (alone.view.status === "waiting") await alone.act({ action: "start" });
        assert.equal(alone.view.status, "playing", `${module} ${game}`);
      }
    }
  }
});
