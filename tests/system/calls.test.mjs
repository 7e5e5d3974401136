// Signalling for calls: who hears what, its bounds, and the operator's STUN and TURN servers.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createHmac } from "node:crypto";
import { once } from "node:events";
import { test } from "node:test";
import { catchUp, join, sitDown } from "./support/client.mjs";
import { query, serverFor } from "./support/fixtures.mjs";
import { SERVER } from "./support/server.mjs";

const FOUR = { module: "pandemic", options: { players: 4 } };
const ENTRIES = "SELECT count(*) FROM entries";
const latest = (client) => client.heard("call").at(-1);
const seatsIn = ({ callers }) => callers.map(({ seat }) => seat).sort();

/** Four seats, of which the first three are in the call, and a watcher who has tried to be. */
async function calling(t, flags = []) {
  const server = await serverFor(t, { flags });
  const { table, everyone } = await sitDown(server, FOUR, { live: true });
  const [watcher, ann, bob, cy, absent] = everyone;
  const say = async (client, signal) => {
    client.signal(signal);
    await client.catchUp();
    await catchUp(everyone);
  };
  for (const client of [watcher, ann, bob, cy]) await say(client, { kind: "call" });
  return { server, table, say, watcher, ann, bob, cy, absent };
}

test("seats hear who is in the call, a dial reaches one caller, and nothing is stored", async (t) => {
  const { server, say, watcher, ann, bob, cy, absent } = await calling(t);
  const entries = query(server.data, ENTRIES);
  assert.deepEqual(seatsIn(latest(absent)), [ann.seat, bob.seat, cy.seat].sort());
  assert.deepEqual(Object.keys(latest(absent)), ["type", "callers"]);
  assert.deepEqual(latest(ann).ice, []);

  await say(ann, { kind: "call", muted: true, video: true });
  assert.deepEqual(
    latest(bob).callers.find(({ seat }) => seat === ann.seat),
    { id: latest(ann).you, seat: ann.seat, muted: true, video: true },
  );

  const to = latest(bob).you;
  for (const client of [watcher, absent, bob, ann])
    await say(client, { kind: "dial", to, data: "hello" });
  for (const odd of [
    { to },
    { to, data: {} },
    { data: "" },
    { to: null, data: "" },
    { to: 1, data: "" },
  ]) {
    await say(ann, { kind: "dial", ...odd });
  }
  assert.deepEqual(bob.heard("dial"), [{ type: "dial", from: latest(ann).you, data: "hello" }]);
  for (const client of [watcher, ann, cy, absent]) assert.deepEqual(client.heard("dial"), []);
  assert.deepEqual(watcher.heard("call"), []);

  assert.deepEqual(query(server.data, ENTRIES), entries);
});

test("a caller leaves by hanging up, by closing, and by calling from elsewhere", async (t) => {
  const { server, table, say, ann, bob, cy } = await calling(t);
  await say(bob, { kind: "hang-up" });
  assert.deepEqual(seatsIn(latest(ann)), [ann.seat, cy.seat].sort());

  const phone = await join(server, table, { key: ann.key, live: true });
  await phone.catchUp();
  assert.deepEqual(latest(phone).callers, latest(ann).callers);
  await say(phone, { kind: "call" });
  assert.equal(ann.heard("displaced").length, 1);
  assert.equal(latest(ann).you, undefined);
  assert.deepEqual(seatsIn(latest(cy)), [ann.seat, cy.seat].sort());

  phone.close();
  while (latest(cy).callers.length > 1) await once(cy.socket, "message");
  assert.deepEqual(seatsIn(latest(cy)), [cy.seat]);
});

test("dialling is bounded in size, bytes and number, and hanging up always works", async (t) => {
  const { say, ann, bob, cy } = await calling(t);
  const dial = (whom, size) => ({ kind: "dial", to: latest(whom).you, data: "x".repeat(size) });
  await say(ann, dial(bob, 32769));
  assert.equal(bob.heard("dial").length, 0);

  for (let n = 0; n < 40; n++) ann.signal(dial(bob, 32768));
  for (let n = 0; n < 2000; n++) bob.signal(dial(cy, 1));
  await ann.catchUp();
  await say(bob, { kind: "hang-up" });
  // The allowance, 8 of these or 400 of those, may have been renewed once meanwhile.
  assert.ok(bob.heard("dial").length >= 8 && bob.heard("dial").length <= 16);
  assert.ok(cy.heard("dial").length >= 399 && cy.heard("dial").length <= 800);
  assert.deepEqual(seatsIn(latest(cy)), [ann.seat, cy.seat].sort());
});

test("only callers get the operator's servers, with credentials that lapse", async (t) => {
  const urls = ["turn:127.0.0.1:3478", "turns:[::1]:5349?transport=tcp"];
  const flags = ["--stun", "stun:127.0.0.1", "--turn", urls[0], "--turn", urls[1]];
  const start = Math.floor(Date.now() / 1000);
  const { watcher, ann, absent } = await calling(t, [...flags, "--turn-secret", "sesame"]);
  const { username } = latest(ann).ice[1];
  const credential = createHmac("sha1", "sesame").update(username).digest("base64");
  assert.deepEqual(latest(ann).ice, [{ urls: ["stun:127.0.0.1"] }, { urls, username, credential }]);
  assert.ok(username - 3600 >= start - 1 && username - 3600 <= Date.now() / 1000);
  assert.doesNotMatch(ann.frames.join(), /sesame/);
  for (const client of [watcher, absent]) assert.doesNotMatch(client.frames.join(), /stun:|turn:1/);
});

test("a malformed address of an outside server is a wrong call", () => {
  for (const flags of [
    ["--stun", "localhost"],
    ["--turn", "turn://localhost", "--turn-secret", "sesame"],
    ["--turn", "turn:localhost"],
    ["--turn-secret", "sesame"],
    ["--webhook", "localhost/sesame"],
  ]) {
    const { status, stderr } = spawnSync(SERVER, flags, { encoding: "utf8", timeout: 60_000 });
    assert.equal(status, 2);
    assert.ok(stderr.includes(flags[0]) && !stderr.includes("sesame"), stderr);
  }
});
