// Clients that take more than their share, on a server under a cap on memory.
import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, join, sitDown } from "./support/client.mjs";
import { cappedServer, range } from "./support/fixtures.mjs";
import { bearing, createTable, postTable, request } from "./support/http.mjs";
import { PLAIN_DECK } from "./support/labyrinth.mjs";
import { writeModule } from "./support/modtool.mjs";
import { png } from "./support/pictures.mjs";
import { scratchFolder } from "./support/server.mjs";
import { dial, posting, written } from "./support/siege.mjs";

test("one address makes only so many tables, and another is not held back by it", async (t) => {
  const server = await cappedServer(t, { flags: ["--max-tables", "2"] });
  await Promise.all(range(2).map(() => createTable(server)));
  const { status, json } = await postTable(server, PLAIN_DECK);
  assert.deepEqual([status, json.error.includes("2 tables an hour")], [429, true]);
  const other = { method: "POST", body: JSON.stringify(PLAIN_DECK), localAddress: "127.0.0.2" };
  assert.equal((await request(server, "/api/tables", other)).status, 201);
});

test("one address holds only so many sockets, and gets back those that it closes", async (t) => {
  const server = await cappedServer(t, { flags: ["--max-sockets", "3"] });
  const { table, watcher } = await sitDown(server);
  const watch = () => join(server, table, { key: watcher.key });
  await assert.rejects(watch(), /429/);
  assert.match((await request(server, `/t/${table.id}/ws`)).json.error, /3 WebSockets/);
  await (await Client.connect(server, table, { localAddress: "127.0.0.2" })).catchUp();
  await watcher.close();
  for (let isIn = false; !isIn; ) {
    isIn = await watch().catch((error) => assert.match(error.message, /429/));
  }
});

test("one address holds only so many plain connections, and its sockets are not among them", async (t) => {
  const server = await cappedServer(t, { flags: ["--max-connections", "2"] });
  const table = await createTable(server);
  const from = { localAddress: "127.0.0.2" };
  for (const _ of range(3)) await (await Client.connect(server, table, from)).catchUp();
  const held = [await dial(server, from.localAddress), await dial(server, from.localAddress)];
  assert.match(
    await (await dial(server, from.localAddress)).answer,
    /^HTTP\/1.1 429.*2 connections/s,
  );
  assert.equal((await request(server, "/healthz")).status, 200);
  for (const line of held) line.destroy();
  while ((await request(server, "/healthz", from).catch(() => ({}))).status !== 200);
});

test("one address makes only so many requests, its handshakes among them", async (t) => {
  const server = await cappedServer(t, { flags: ["--max-requests", "3"] });
  const table = await createTable(server);
  await (await Client.connect(server, table)).catchUp();
  assert.equal((await request(server, "/")).status, 200);
  const { status, json } = await request(server, "/");
  assert.deepEqual([status, json.error.includes("3 requests a minute")], [429, true]);
  await assert.rejects(Client.connect(server, table), /429/);
  assert.equal((await request(server, "/", { localAddress: "127.0.0.2" })).status, 200);
});

test("a flood of ping frames ends its socket, and a few are answered", async (t) => {
  const server = await cappedServer(t, { flags: ["--max-rate", "200"] });
  const { us, jihadist } = await sitDown(server);
  for (const _ of range(20)) {
    us.socket.ping();
    await once(us.socket, "pong");
  }
  for (const _ of range(5000)) jihadist.socket.ping(Buffer.alloc(125));
  await jihadist.closed;
  await us.act({ action: "chat", text: "still here" });
});

test("a client that asks before it sends a body is told to go on, or why not", async (t) => {
  const server = await cappedServer(t);
  const ask = async (path, length) => {
    const line = await dial(server);
    line.write(posting(path, length).replace("\r\n", "\r\nExpect: 100-continue\r\n"));
    return { line, first: `${(await once(line, "data"))[0]}` };
  };
  const body = JSON.stringify(PLAIN_DECK);
  const { line, first } = await ask("/api/tables", body.length);
  assert.equal(first, "HTTP/1.1 100 Continue\r\n\r\n");
  line.write(body);
  assert.match(await line.answer, /\r\n\r\nHTTP\/1.1 201/);
  assert.match((await ask("/api/tables", 1 << 20)).first, /^HTTP\/1.1 413/);
  assert.match((await ask("/api/operator/modules", 1 << 20)).first, /^HTTP\/1.1 401/);
});

test("a socket that is over its rate waits, is answered in full, and holds up no other", async (t) => {
  const server = await cappedServer(t, { flags: ["--max-rate", "50"] });
  const { us, jihadist } = await sitDown(server);
  const text = "x".repeat(400);
  const ids = range(200);
  const answers = await Promise.all(ids.map((id) => us.act({ action: "chat", text }, id)));
  assert.deepEqual(
    answers.map(({ id }) => id),
    ids,
  );
  await jihadist.catchUp();
  assert.equal(jihadist.frames.filter((frame) => frame.includes(text)).length, ids.length);
});

test("a flooder is not read", async (t) => {
  const server = await cappedServer(t, { flags: ["--max-rate", "1"] });
  const table = await createTable(server);
  const flooder = await Client.connect(server, table);
  const ping = JSON.stringify({ type: "ping", padding: "x".repeat(900) });
  for (const _ of range(2000)) flooder.socket.send(ping);
  let answers = 0;
  flooder.socket.removeAllListeners("message").on("message", () => answers++);
  await once(flooder.socket, "message");
  for (const _ of range(100)) await (await Client.connect(server, table)).catchUp();
  assert.ok(answers < 500, `${answers} answers`);
  flooder.socket.terminate();
});

test("requests that trickle are ended, however long they would go on", async (t) => {
  const server = await cappedServer(t, { flags: ["--patience", "1"] });
  const trickle = async (start, earlier) => {
    const line = await dial(server);
    if (earlier) await Promise.all([written(line, earlier), once(line, "data")]);
    await written(line, start);
    for (; !line.destroyed; await sleep(50)) line.write("x");
    return line.answer;
  };
  const get = "GET /healthz HTTP/1.1\r\nHost: x\r\n";
  const [silent, headers, second, body] = await Promise.all([
    dial(server).then((line) => line.answer),
    trickle(`${get}Accept: `),
    trickle(`${get}Accept: `, `${get}\r\n`),
    trickle(posting("/api/tables", 60_000)),
  ]);
  assert.deepEqual([silent, headers], ["", ""]);
  assert.deepEqual(second.match(/HTTP\/1.1 \d+/g), ["HTTP/1.1 200"]);
  assert.match(body, /^HTTP\/1.1 408.*too slowly/s);
});

test("large uploads and saves wait while their share or all buffers are full, and all else is served", async (t) => {
  const modules = scratchFolder();
  writeModule(
    "big",
    {
      "module.xml": `<module xmlns="urn:fogtable:module:1" id="big" version="1" cover="a.png">
      <system/><game id="g"><seat id="a"/></game></module>`,
      "a.png": Buffer.concat([png(9, 9), Buffer.alloc(2 << 20)]),
    },
    modules,
  );
  const server = await cappedServer(t, { modules, flags: ["--max-buffers", "3"] });
  const { table, a } = await sitDown(server, { module: "big" });
  const download = () => bearing(server, a.key, `/api/tables/${table.id}/save?sealed=1`);
  const upload = () => bearing(server, "", "/api/saves", Buffer.alloc(2 << 20));

  const stalled = [];
  const stall = async (address, size) => {
    stalled.push(await dial(server, address));
    await written(stalled.at(-1), posting("/api/saves", 9 << 20) + "x".repeat(size));
  };
  const held = async () => /buffer_bytes (\d+)/.exec((await request(server, "/metrics")).text)[1];

  await stall("127.0.0.2", 8 << 20);
  while ((await held()) < 8 << 20);
  const more = { method: "POST", body: Buffer.alloc(2 << 20), localAddress: "127.0.0.2" };
  assert.equal((await request(server, "/api/saves", more)).status, 503);
  assert.equal((await download()).status, 200);
  const whole = await bearing(server, "", "/api/saves", Buffer.alloc(9 << 20));
  assert.equal(whole.status, 400, "one upload may be larger than all buffers");

  for (const last of [3, 4, 5]) await stall(`127.0.0.${last}`, 1 << 20);
  while ((await download()).status !== 503);
  const { status, json } = await upload();
  assert.deepEqual([status, /busy with other large files/.test(json.error)], [503, true]);
  const { id } = await createTable(server, { module: "big" });
  const { hash } = (await request(server, `/api/tables/${id}`)).json.module;
  assert.equal((await request(server, `/m/${hash}/a.png`)).status, 200, "it needs no buffer");

  for (const line of stalled) line.destroy();
  while ((await download()).status !== 200);
  while ((await upload()).status !== 400);
});

test("no key, invitation or token gets into the log or a referrer", async (t) => {
  const server = await cappedServer(t);
  const greeting = server.log();
  const { table, us } = await sitDown(server);
  const secrets = [us.key, table.seats.us.invite, table.watch.invite, server.token];
  for (const secret of secrets) {
    await (await Client.connect(server, table)).sendRaw(`{"type":"join","key":"${secret}`);
    for (const path of ["/", `/t/${table.id}`, `/api/tables/${table.id}/save`, `/no?${secret}`]) {
      const { headers } = await bearing(server, secret, path);
      assert.equal(headers["referrer-policy"], "no-referrer");
    }
  }
  await server.stop();
  const log = server.log().slice(greeting.length);
  assert.deepEqual(
    secrets.filter((secret) => log.includes(secret)),
    [],
  );
});
