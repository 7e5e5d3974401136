// Public, private and sealed notes, at any table and out of a saved VASSAL game.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { catchUp, comeBack, sitDown } from "./support/client.mjs";
import { serverFor } from "./support/fixtures.mjs";
import { request } from "./support/http.mjs";
import { printed } from "./support/modtool.mjs";
import { scratchFolder } from "./support/server.mjs";
import { fileOf, imported, map, part, sequence, tableOf, vmod, vsav } from "./support/vassal.mjs";

const note = (kind, title, text, more) => ({ action: "note", kind, title, text, ...more });
const read = (client) =>
  Object.values(client.view.notes).map(({ kind, title, text }) => [kind, title, text]);
const codeOf = async (client, action) => (await client.attempt(action)).why?.code;

async function seated(t, settings) {
  const server = await serverFor(t, settings);
  const party = await sitDown(server, { module: "labyrinth" });
  const act = async (client, action) => {
    await client.act(action);
    await catchUp(party.everyone);
  };
  return { ...party, party, server, act };
}

test("every seat changes a public note, but not over a change that it has not seen", async (t) => {
  const { us, jihadist, watcher, act } = await seated(t);
  await act(us, note("public", "House rules", "One\n<b>Two</b>"));
  assert.deepEqual(read(watcher), [["public", "House rules", "One\n<b>Two</b>"]]);
  await act(jihadist, note(undefined, "Rules", "Three", { note: 1, revision: 1 }));
  assert.equal(
    await codeOf(us, note(undefined, "Rules", "Four", { note: 1, revision: 1 })),
    "note-changed",
  );
  assert.deepEqual(read(us), [["public", "Rules", "Three"]]);
  assert.equal((await watcher.attempt(note("public", "Mine", ""))).type, "refused");
  for (const bad of [note("public", " ", ""), note("public", "A", "è".repeat(2001))]) {
    assert.equal(await codeOf(us, bad), "note-fields");
  }
  await act(us, { action: "delete-note", note: 1 });
  assert.deepEqual(read(watcher), []);
});

test("the others learn nothing of private notes, however many there are", async (t) => {
  const { us, jihadist, act } = await seated(t);
  const before = structuredClone(jihadist.view);
  for (let i = 0; i < 30; i++) await act(us, note("private", "Plan", `Attack ${i}`));
  assert.equal(await codeOf(us, note("private", "Plan", "")), "too-many-notes");
  assert.deepEqual(jihadist.view, before);
  const [number] = Object.keys(us.view.notes).map(Number);
  assert.equal(await codeOf(jihadist, { action: "delete-note", note: number }), "note-gone");
  await act(jihadist, note("private", "Mine", ""));
  await act(jihadist, note("public", "Ours", ""));
  assert.deepEqual(Object.keys(jihadist.view.notes).map(Number), [1, number]);
});

test("a sealed note shows its title and the server's time, and stays as it is", async (t) => {
  const { us, jihadist, watcher, act } = await seated(t);
  await act(us, { action: "draw", deck: "draw" });
  await act(us, note("sealed", "Target", "Kabul", { minute: 5 }));
  const { minute, ...seen } = jihadist.view.notes[1];
  assert.deepEqual(seen, { kind: "sealed", seat: "us", title: "Target", revision: 1, turn: 1 });
  assert.ok(Math.abs(minute - Date.now() / 60_000) < 3);
  assert.doesNotMatch(JSON.stringify([jihadist.view, watcher.view]), /Kabul/);
  assert.equal(await codeOf(us, note(undefined, "Target", "Herat", { note: 1 })), "note-sealed");
  assert.equal(await codeOf(us, { action: "delete-note", note: 1 }), "note-sealed");
  assert.equal(await codeOf(jihadist, { action: "reveal-note", note: 1 }), "note-not-sealed");
  await act(us, { action: "propose", what: "undo" });
  await act(jihadist, { action: "answer", agree: true });
  await act(us, { action: "reveal-note", note: 1 });
  assert.deepEqual(watcher.view.notes[1], { ...seen, kind: "revealed", text: "Kabul", minute });
  assert.equal(await codeOf(us, note(undefined, "Target", "Herat", { note: 1 })), "note-sealed");
});

test("notes outlast the server, and a save with them passes the audit", async (t) => {
  const data = scratchFolder();
  const { us, party, server, act } = await seated(t, { data });
  for (const kind of ["public", "private", "sealed"]) await act(us, note(kind, kind, "Words"));
  const views = party.everyone.map(({ view }) => view.notes);
  await server.stop();
  const again = await serverFor(t, { data });
  const back = await comeBack(again, party);
  assert.deepEqual(
    back.everyone.map(({ view }) => view.notes),
    views,
  );
  for (const client of [back.us, back.jihadist]) await client.act({ action: "finish" });
  await back.us.act({ action: "reveal-note", note: 2 });
  const headers = { authorization: `Bearer ${back.us.key}` };
  const save = await fetch(`${again.url}/api/tables/${party.table.id}/save`, { headers });
  const bytes = Buffer.from(await save.arrayBuffer());
  assert.match(printed("audit", fileOf("notes.fogsave", bytes)), /Everything checks/);
  const loaded = await request(again, "/api/saves", { method: "POST", body: bytes });
  assert.equal(loaded.status, 201);
});

test("a saved VASSAL game brings its notes, each to the side that may read it", async (t) => {
  const delayed = (name, owner, hidden, text) =>
    `SNOTE\t${sequence("\t", name, owner, hidden, text, "05/01/2020 3:04 PM", "Ann")}`;
  const save = vsav(
    "NOTES\tSet up first.||Then a \\| sign.",
    `PNOTES\t${"x".repeat(3000)}|${"y".repeat(3000)}`,
    "PNOTE\tann\tMy plan",
    "PNOTE\tstranger\tLost plan",
    delayed("Bid", "bob", true, "Seven"),
    delayed("Guess", "ann", true, "North"),
    delayed("Guess", "ann", false, "North"),
    "PLAYER\tann\tAnn\tBlue",
    "PLAYER\tbob\tBob\tRed",
  );
  const setup = part("module.PredefinedSetup", { name: "Late", file: "late.vsav", useFile: true });
  const folder = imported(
    vmod([map("Map"), setup, part("module.NotesWindow")], { "late.vsav": save }),
  );
  const { blue, red } = await tableOf(t, folder);
  const common = [
    ["public", "Scenario", "Set up first.\n\nThen a | sign."],
    ["public", "Public notes", "x".repeat(3000)],
    ["public", "Public notes (2)", "y".repeat(3000)],
  ];
  const bid = ["sealed", "Bid, 05/01/2020 3:04 PM"];
  const guess = ["revealed", "Guess, 05/01/2020 3:04 PM", "North"];
  assert.deepEqual(read(blue), [
    ...common,
    [...bid, undefined],
    guess,
    ["private", "Private notes", "My plan"],
  ]);
  assert.deepEqual(read(red), [...common, [...bid, "Seven"], guess]);
  const account = readFileSync(join(folder, "IMPORT.md"), "utf8");
  assert.match(account, /note of a player who has no side \(1\)/);
  assert.doesNotMatch(account, /NotesWindow/);
  assert.deepEqual(read((await tableOf(t, folder, { scenario: "new-game" })).blue), []);
});
