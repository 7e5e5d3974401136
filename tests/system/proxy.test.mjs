// Behind a proxy and under a path. Each address of 127.0.0.0/8 stands for another machine.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { Agent } from "node:http";
import { connect } from "node:net";
import { test } from "node:test";
import { freePort, startHaproxy } from "../../scripts/cluster/programs.mjs";
import { Client, sitDown } from "./support/client.mjs";
import { serverFor } from "./support/fixtures.mjs";
import { createTable, request } from "./support/http.mjs";
import { PLAIN_DECK, playTurn } from "./support/labyrinth.mjs";
import { SERVER } from "./support/server.mjs";

const TRUST = ["--trust-proxy", "127.0.0.1"];
const body = JSON.stringify({ module: "trax" });

const order = (server, localAddress, headers) =>
  request(server, "/api/tables", { method: "POST", body, headers, localAddress });
const speakingFor = (client) => ({ "x-forwarded-for": client });

test("behind HAProxy each client has limits of its own, whatever it claims", async (t) => {
  const server = await serverFor(t, {
    flags: [...TRUST, "--max-tables", "1", "--max-sockets", "1"],
  });
  const proxy = await startHaproxy(await freePort(), [server.port]);
  t.after(() => proxy.stop());
  const { json: table } = await order(proxy, "127.0.0.2");
  assert.equal((await order(proxy, "127.0.0.2", speakingFor("192.0.2.1"))).status, 429);
  assert.equal((await order(proxy, "127.0.0.3")).status, 201);

  await Client.connect(proxy, table, { localAddress: "127.0.0.2" });
  await assert.rejects(Client.connect(proxy, table, { localAddress: "127.0.0.2" }), /429/);
  await Client.connect(proxy, table, { localAddress: "127.0.0.3" });
});

test("the headers of a peer that is not named are ignored", async (t) => {
  const forged = {
    "x-forwarded-for": "192.0.2.1",
    "x-forwarded-host": "forged.test",
    "x-forwarded-proto": "https",
    "x-forwarded-prefix": "/forged",
  };
  for (const trust of [[], TRUST]) {
    const server = await serverFor(t, { flags: [...trust, "--max-tables", "1"] });
    const { json } = await order(server, "127.0.0.2", forged);
    assert.ok(json.watch.url.startsWith(`${server.url}/t/`), json.watch.url);
    assert.equal((await order(server, "127.0.0.2", speakingFor("192.0.2.2"))).status, 429);
    const origin = "https://forged.test";
    assert.equal((await order(server, "127.0.0.3", { ...forged, origin })).status, 403);
  }
});

test("the client is the last hop that is no named proxy", async (t) => {
  const flags = ["--trust-proxy", "127.0.0.0/30,10.0.0.0/9", "--max-tables", "1"];
  const server = await serverFor(t, { flags });
  for (const [peer, hops, status] of [
    ["127.0.0.1", "192.0.2.1", 201],
    ["127.0.0.3", "192.0.2.9, 192.0.2.1, 10.127.0.1", 429],
    ["127.0.0.1", ["192.0.2.9", "192.0.2.1:4711"], 429],
    ["127.0.0.1", "::ffff:192.0.2.1", 429],
    ["127.0.0.1", "192.0.2.1, 10.128.0.1", 201],
    ["127.0.0.4", "192.0.2.1", 201],
    ["127.0.0.1", "2001:db8::1", 201],
    ["127.0.0.1", "[2001:db8::2]:4711", 429],
    ["127.0.0.2", "192.0.2.7, unknown", 201],
    ["127.0.0.2", ",", 429],
  ]) {
    assert.equal((await order(server, peer, speakingFor(hops))).status, status, `${hops}`);
  }
});

test("the default limits hold for the clients of a proxy on loopback", async (t) => {
  const server = await serverFor(t, { flags: TRUST });
  const post = (headers) => request(server, "/api/tables", { method: "POST", body: "{}", headers });
  for (let i = 0; i < 300; i++) assert.equal((await post(speakingFor("192.0.2.1"))).status, 400);
  assert.equal((await post(speakingFor("192.0.2.1"))).status, 429);
  assert.equal((await post(speakingFor("192.0.2.2"))).status, 400);
});

test("a proxy's connection counts for a client only while it carries their request", async (t) => {
  const server = await serverFor(t, { flags: [...TRUST, "--max-connections", "1"] });
  const agent = new Agent({ keepAlive: true });
  t.after(() => agent.destroy());
  const ask = async (client) =>
    (await request(server, "/healthz", { agent, headers: speakingFor(client) })).status;
  const slow = connect(server.port, "127.0.0.1");
  await once(slow, "connect");
  slow.write(
    "POST /api/tables HTTP/1.1\r\nX-Forwarded-For: 192.0.2.1\r\nContent-Length: 9\r\n\r\n",
  );
  while ((await ask("192.0.2.1")) !== 429);
  assert.deepEqual([await ask("192.0.2.2"), await ask("192.0.2.2")], [200, 200]);
  slow.destroy();
  while ((await ask("192.0.2.1")) !== 200);
});

test("a named proxy gives the scheme, the host and the path of links", async (t) => {
  const server = await serverFor(t, { flags: TRUST });
  const headers = {
    origin: "https://club.test",
    "x-forwarded-host": "club.test",
    "x-forwarded-proto": "https",
    "x-forwarded-prefix": "/our/games/",
  };
  const { json: table } = await order(server, undefined, headers);
  assert.ok(table.watch.url.startsWith("https://club.test/our/games/t/"), table.watch.url);
  await Client.connect(server, table, { headers });
  assert.match((await request(server, "/", { headers })).text, /src="\/our\/games\/app\.js"/);
  for (const prefix of ['/"><b>', "//other.test", "/a/../b", "games"]) {
    const { text } = await request(server, "/", { headers: { "x-forwarded-prefix": prefix } });
    assert.match(text, /src="\/app\.js"/, prefix);
  }
});

test("under --base-path a turn is played, and a path without it is answered too", async (t) => {
  const bare = await serverFor(t, { flags: ["--base-path", "games/"] });
  const server = { ...bare, base: "/games" };
  assert.ok(bare.log().includes(`${bare.url}/games/operator#token=`));
  const party = await sitDown(server, PLAIN_DECK);
  await playTurn(party);
  assert.equal(party.us.view.turn, 2);
  for (const { watch } of [party.table, await createTable(bare)])
    assert.ok(watch.url.startsWith(`${bare.url}/games/t/`), watch.url);
  assert.match((await request(server, "")).text, /href="\/games\/app\.css"/);
  assert.equal((await request(bare, "/gameshealthz")).status, 404);
});

test("a path or a range that cannot work is a wrong call", () => {
  for (const flags of [
    ["--base-path", "/my games"],
    ["--base-path", "/api"],
    ["--trust-proxy", "proxy.test"],
    ["--trust-proxy", "10.0.0.0/33"],
  ]) {
    const { status, stderr } = spawnSync(SERVER, flags, { encoding: "utf8", timeout: 60_000 });
    assert.ok(stderr.includes(`${flags[0]} takes`), stderr);
    assert.equal(status, 2);
  }
});
