// HTTPS from a certificate and a key.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { copyFileSync, readFileSync } from "node:fs";
import { connect as connectPlainly } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { connect } from "node:tls";
import { sitDown } from "./support/client.mjs";
import { range, serverFor } from "./support/fixtures.mjs";
import { bearing, request } from "./support/http.mjs";
import { DRAW, fidgetAt, PLAIN_DECK, playTurn } from "./support/labyrinth.mjs";
import { BUILD, SERVER, scratchFolder } from "./support/server.mjs";
import { AUTHORITY, newCertificate } from "./support/tls.mjs";

const secureServer = async (t, flags) => ({ ...(await serverFor(t, { flags })), ca: AUTHORITY });

async function nameOn({ port, ca }) {
  const socket = connect({ host: "127.0.0.1", port, ca });
  await once(socket, "secureConnect");
  const { subject } = socket.getPeerCertificate();
  socket.destroy();
  return subject.CN;
}

async function untilLogged(server, pattern) {
  while (!pattern.test(server.log())) await pause(10);
}

test("a turn is played over HTTPS, and the greeting and the links say so", async (t) => {
  const server = await secureServer(t, newCertificate().flags);
  assert.match(server.log(), /^Fogtable is at https:.*\nThe operator's page is at https:/);
  await assert.rejects(request({ port: server.port }, "/healthz"));
  const party = await sitDown(server, PLAIN_DECK);
  assert.ok(party.table.watch.url.startsWith(`https://127.0.0.1:${server.port}/t/`));
  await playTurn(party);
  assert.equal(party.us.view.turn, 2);
});

test("what is larger than a TLS record passes whole, both ways", async (t) => {
  const server = await secureServer(t, newCertificate().flags);
  const { bytes } = await request(server, "/app.js");
  assert.ok(bytes.equals(readFileSync(join(BUILD, "server/app.js"))));
  const upload = await bearing(server, server.token, "/api/operator/modules", randomBytes(8 << 20));
  assert.equal(upload.status, 400);
  const { us } = await sitDown(server, PLAIN_DECK);
  const padded = (id) => JSON.stringify({ type: "act", id, ...DRAW }) + " ".repeat(40_000);
  const answers = await Promise.all(range(50).map((id) => us.sendRaw(padded(id))));
  assert.deepEqual(
    answers.map(({ type, id }) => `${type} ${id}`),
    range(50).map((id) => `ack ${id}`),
  );
});

test("a socket that is slowed down loses nothing that TLS has already read", async (t) => {
  const server = await secureServer(t, [...newCertificate().flags, "--max-rate", "100"]);
  const { us, table } = await sitDown(server, PLAIN_DECK);
  const fidget = await fidgetAt(server, table);
  const answers = await Promise.all(range(600).map((n) => us.attempt(fidget(n))));
  assert.equal(answers.filter(({ type }) => type === "ack").length, 600);
});

test("a handshake that stalls is closed, and gives its address's place back", async (t) => {
  const limits = ["--patience", "1", "--max-connections", "1"];
  const server = await secureServer(t, [...newCertificate().flags, ...limits]);
  const stalled = connectPlainly(server.port, "127.0.0.1").on("error", () => {});
  stalled.write(Buffer.from([22, 3, 1]));
  await new Promise((done) => stalled.on("close", done).resume());
  assert.equal((await request(server, "/healthz")).status, 200);
});

test("a renewed pair is taken up without a restart, and half of one is not", async (t) => {
  const [old, renewed] = [newCertificate("old", "rsa"), newCertificate("renewed")];
  const server = await secureServer(t, old.flags);
  const party = await sitDown(server, PLAIN_DECK);
  copyFileSync(renewed.cert, old.cert);
  assert.equal(await nameOn(server), "old");
  await untilLogged(server, /the old certificate stays in use: the key .* does not belong/);
  copyFileSync(renewed.key, old.key);
  assert.equal(await nameOn(server), "renewed");
  process.kill(server.pid, "SIGHUP");
  await untilLogged(server, /was read again[\s\S]*was read again/);
  await playTurn(party);
  assert.equal(party.us.view.turn, 2);
});

test("a pair that is unfit ends the start, and the message names the file", () => {
  const [{ cert, key }, other] = [newCertificate(), newCertificate()];
  const locked = `${key}.locked`;
  execFileSync("openssl", ["pkey", "-in", key, "-aes128", "-passout", "pass:open", "-out", locked]);
  for (const [pair, status, complaint] of [
    [[cert, other.key], 1, /the key .*key\.pem does not belong to the first certificate in/],
    [[key, cert], 1, /key\.pem holds no usable certificate/],
    [[cert, cert], 1, /cert\.pem holds no usable key/],
    [[cert, locked], 1, /locked holds no usable key; .*without a passphrase/],
    [[`${cert}.gone`, key], 1, /cannot read the certificate .*gone: No such file/],
    [[cert], 2, /--tls-cert and --tls-key go together/],
  ]) {
    const flags = pair.flatMap((path, i) => [["--tls-cert", "--tls-key"][i], path]);
    flags.push("--listen", "127.0.0.1:0", "--data", scratchFolder());
    const ending = spawnSync(SERVER, flags, { encoding: "utf8", timeout: 60_000 });
    assert.match(ending.stderr, complaint);
    assert.equal(ending.status, status);
  }
});
