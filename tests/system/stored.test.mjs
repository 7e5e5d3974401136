// What earlier releases stored. Each folder of stored/ was written by a release and never changes.
import assert from "node:assert/strict";
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Client, catchUp, comeBack, join as joinTable } from "./support/client.mjs";
import { postgresFor } from "./support/cluster.mjs";
import { serverFor } from "./support/fixtures.mjs";
import { bearing, requestSave } from "./support/http.mjs";
import { printed, printedJson } from "./support/modtool.mjs";
import { ROOT, scratchFolder } from "./support/server.mjs";

const STORED = join(ROOT, "tests/system/stored");

/** Later releases may add to a view, but change nothing in it. */
function assertHolds(now, then, path = "view") {
  if (then === null || typeof then !== "object") return assert.equal(now, then, path);
  if (Array.isArray(then)) assert.equal(now.length, then.length, path);
  for (const key of Object.keys(then)) assertHolds(now?.[key], then[key], `${path}.${key}`);
}

for (const release of readdirSync(STORED).filter((name) => /^\d+$/.test(name))) {
  const sample = (name) => join(STORED, release, name);

  test(`a module of release ${release} opens`, () => {
    assert.equal(printedJson("inspect", sample("labyrinth.fogmod")).games[0].decks[0].cards, 120);
  });

  test(`a save of release ${release} passes the audit`, () => {
    assert.match(printed("audit", sample("finished.fogsave")), /Everything checks/);
  });

  test(`a data folder of release ${release} opens from its snapshot, and play goes on`, async (t) => {
    const data = scratchFolder();
    cpSync(sample("fogtable.db"), join(data, "fogtable.db"));
    const server = await serverFor(t, { data, modules: scratchFolder() });
    const guests = JSON.parse(readFileSync(sample("guests.json"), "utf8"));
    const party = await comeBack(server, guests);
    for (const [i, { view }] of guests.everyone.entries()) {
      assertHolds(party.everyone[i].view, view);
      assert.deepEqual(Object.keys(party.everyone[i].view.pieces), Object.keys(view.pieces));
    }
    assert.doesNotMatch(server.log(), /replaying all/);
    const held = party.us.view.hand.length;
    await party.us.act({ action: "draw", deck: "draw" }, "first");
    assert.equal(party.us.view.hand.length, held, "that id was used before");
    await party.us.act({ action: "draw", deck: "draw" });
    assert.equal(party.us.view.hand.length, held + 1);
  });

  if (!existsSync(sample("transcript.jsonl"))) continue;
  test(`the messages of release ${release} get the answers that they got then`, async (t) => {
    const data = scratchFolder();
    cpSync(sample("fogtable.db"), join(data, "fogtable.db"));
    const server = await serverFor(t, { data, modules: scratchFolder() });
    let client;
    for (const line of readFileSync(sample("transcript.jsonl"), "utf8").trim().split("\n")) {
      const { table, send, answer } = JSON.parse(line);
      if (send.type === "join") client = await Client.connect(server, { id: table });
      assertHolds(await client.send(send), answer, send.action ?? send.type);
    }
  });
}

const withPieces = (name) => join(STORED, "3-pieces", name);

test("saves with traits and with Lua pass the audit", () => {
  for (const name of ["traits.fogsave", "rules.fogsave"]) {
    assert.doesNotMatch(printed("audit", withPieces(name)), /recovered/);
  }
});

test("so does a save that lacks the keys of its eleven commands", () => {
  assert.match(printed("audit", withPieces("traits-without-keys.fogsave")), /recovered: 11\n/);
});

// The navy has waited 191 days, and then hit its frigate four times, for 2 of its 9 points each.
// The snapshot lies between the second hit and the third. The sloop, with 10, is masked.
test("a table with traits opens in mid-game, undoes past its snapshot, and plays on", async (t) => {
  const data = scratchFolder();
  cpSync(withPieces("fogtable.db"), join(data, "fogtable.db"));
  const server = await serverFor(t, { data, modules: scratchFolder() });
  const guests = JSON.parse(readFileSync(withPieces("guests.json"), "utf8"));
  const { navy, pirates, table, everyone } = await comeBack(server, guests);
  for (const [i, { view }] of guests.everyone.entries()) {
    assertHolds(everyone[i].view, view);
    assert.deepEqual(Object.keys(everyone[i].view.pieces), Object.keys(view.pieces));
  }
  assert.doesNotMatch(server.log(), /replaying all/);

  const find = (id, { view }) => Object.entries(view.pieces).find(([, seen]) => seen.id === id);
  const hull = (id, client) => find(id, client)?.[1].look.find((part) => part.text).text;
  for (const expected of ["3", "5", "7", "9"]) {
    await navy.act({ action: "undo" });
    assert.equal(hull("frigate", navy), expected);
  }
  await navy.act({ action: "undo" });
  await navy.act({ action: "use", key: "wait" });
  assert.equal(navy.view.log.at(-1).text, "Day 191");
  await pirates.act({ action: "use", key: "hit", piece: Number(find("sloop", pirates)[0]) });
  await catchUp(everyone);
  assert.deepEqual([hull("sloop", pirates), hull("sloop", navy)], ["8", undefined]);

  for (const player of [navy, pirates]) await player.act({ action: "finish" });
  const save = join(scratchFolder(), "game.fogsave");
  writeFileSync(save, (await requestSave(server, table, navy.key)).bytes);
  assert.doesNotMatch(printed("audit", save), /recovered/);
});

const inFormat2 = (name) => join(STORED, "4-language", name);

test("a module of format 2 opens, and its save passes the audit", () => {
  assert.equal(printedJson("inspect", inFormat2("every-step.fogmod")).id, "every-step");
  assert.match(printed("audit", inFormat2("finished.fogsave")), /Everything checks/);
});

// Before the snapshot, the second phase began, a's block of strength 4 was hit and turned, and a
// voted yes. After it the block was hit again.
test("a table with owners, a phase and an open vote opens in mid-game, and plays on", async (t) => {
  const data = scratchFolder();
  cpSync(inFormat2("fogtable.db"), join(data, "fogtable.db"));
  const server = await serverFor(t, { data, modules: scratchFolder() });
  const guests = JSON.parse(readFileSync(inFormat2("guests.json"), "utf8"));
  const { a, b, everyone } = await comeBack(server, guests);
  for (const [i, { view }] of guests.everyone.entries()) assertHolds(everyone[i].view, view);
  assert.doesNotMatch(server.log(), /replaying all/);

  const [handle, block] = Object.entries(a.view.pieces).find(([, seen]) => seen.id === "a-3");
  assert.equal(block.look.find((part) => part.text).text, "2 at 180");
  const { owner, id, angle } = b.view.pieces[handle];
  assert.deepEqual([owner, id, angle, b.view.phase], ["a", undefined, undefined, "battle"]);
  await b.act({ action: "choose", answer: "no" });
  assert.equal(b.view.tracks.unrest, 1);
});

const withFiles = (name) => join(STORED, "5-files", name);

test("a save without its module passes the audit with it", () => {
  const module = join(STORED, "3/labyrinth.fogmod");
  assert.match(
    printed("audit", withFiles("finished.fogsave"), "--with", module),
    /Everything checks/,
  );
});

async function playOnWithFiles(server) {
  const guests = JSON.parse(readFileSync(withFiles("guests.json"), "utf8"));
  const { us, everyone, table } = await comeBack(server, guests);
  for (const [i, { view }] of guests.everyone.entries()) assertHolds(everyone[i].view, view);
  assert.doesNotMatch(server.log(), /replaying all/);
  const history = await bearing(server, us.key, `/api/tables/${table.id}/history?from=-1`);
  assert.equal(history.json.total, guests.total);
  for (const id of ["first", "second"]) await us.act({ action: "draw", deck: "draw" }, id);
  assert.equal(us.view.hand.length, 9 + 2, "the first of those ids was used before");

  const { vault } = (
    await bearing(server, null, "/api/saves", readFileSync(withFiles("sealed.fogsave")))
  ).json;
  let way;
  for (const code of guests.sealed.codes)
    way = (await bearing(server, null, `/api/saves/${vault}`, { code })).json;
  assert.deepEqual(
    (await joinTable(server, way, { invite: way.invite })).view.hand,
    guests.sealed.hand,
  );
}

test("a data folder with its files opens, and loads a sealed save that has no module", async (t) => {
  const data = scratchFolder();
  for (const name of ["fogtable.db", "files"])
    cpSync(withFiles(name), join(data, name), { recursive: true });
  await playOnWithFiles(await serverFor(t, { data, modules: scratchFolder() }));
});

test("so does a PostgreSQL store of the second format", async (t) => {
  const database = (await postgresFor(t)).database();
  database.query(`\\i ${withFiles("postgres-2.sql")}`);
  const server = await database.serve(t, { modules: scratchFolder() });
  await playOnWithFiles(server);
  await server.stop();
});
