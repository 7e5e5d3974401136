// HTTP as a client of the server speaks it. Every JSON answer is held to the schema.
import assert from "node:assert/strict";
import { request as send } from "node:http";
import { request as sendSecurely } from "node:https";
import { setTimeout as pause } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import { assertConforms } from "./schema.mjs";

const BODIES = [
  [/^\/healthz$/, "health"],
  [/^\/readyz$/, "readiness"],
  [/^\/api\/modules$/, "modules"],
  [/^\/api\/modules\/[^/]+\/odds\.json/, "odds"],
  [/^\/api\/tables$/, "invitations"],
  [/^\/api\/tables\/[^/]+$/, "table"],
  [/^\/api\/tables\/[^/]+\/invitations$/, "invitations"],
  [/^\/api\/tables\/[^/]+\/history/, "history"],
  [/^\/api\/tables\/[^/]+\/rematch$/, "rematch"],
  [/^\/api\/tables\/[^/]+\/next$/, "nextTable"],
  [/^\/api\/wallet$/, "wallet"],
  [/^\/api\/tables\/[^/]+\/code$/, "code"],
  [/^\/api\/tables\/[^/]+\/position$/, "position"],
  [/^\/api\/club$/, "club"],
  [/^\/api\/operator$/, "operator"],
  [/^\/m\/[^/]+\/catalogue\.json$/, "catalogue"],
  [/^\/m\/[^/]+\/looks\.json$/, "looks"],
];

/** A request whose answer is neither parsed nor checked. */
export function exchange(
  server,
  path,
  { method = "GET", headers, body, chunks = [], agent = false, localAddress },
) {
  return new Promise((done, fail) => {
    const settings = {
      host: "127.0.0.1",
      port: server.port,
      path: (server.base ?? "") + path,
      ca: server.ca,
      method,
      headers,
      agent,
      localAddress,
    };
    const outgoing = (server.ca ? sendSecurely : send)(settings, (answer) => {
      const pieces = [];
      answer.on("data", (piece) => pieces.push(piece));
      answer.on("error", fail);
      answer.on("end", () => {
        const { statusCode: status, headers } = answer;
        done({ status, headers, bytes: Buffer.concat(pieces), reused: outgoing.reusedSocket });
      });
    });
    outgoing.on("error", fail);
    for (const chunk of chunks) outgoing.write(chunk);
    outgoing.end(body);
  });
}

/**
 * Resolves to {status, headers, bytes, text, json?, reused}. A `server` has a `port`, and may have a
 * `base` path and, for HTTPS, the `ca` to trust.
 */
export async function request(server, path, settings = {}) {
  const answer = await exchange(server, path, settings);
  const isPacked = answer.headers["content-encoding"] === "gzip";
  answer.text = (isPacked ? gunzipSync(answer.bytes) : answer.bytes).toString();
  const definition = answer.status >= 400 ? "error" : BODIES.find(([at]) => at.test(path))?.[1];
  if (definition && settings.method !== "HEAD") {
    assert.match(answer.headers["content-type"], /^application\/json/);
    answer.json = JSON.parse(answer.text);
    assertConforms(definition, answer.json);
  }
  return answer;
}

/** A request with a key, token or password. With a body it is a POST. Its JSON is parsed. */
export async function bearing(server, secret, path, body) {
  const answer = await request(server, path, {
    method: body === undefined ? "GET" : "POST",
    headers: secret ? { authorization: `Bearer ${encodeURIComponent(secret)}` } : {},
    body: Buffer.isBuffer(body) ? body : JSON.stringify(body),
  });
  if (answer.headers["content-type"] === "application/json") answer.json = JSON.parse(answer.text);
  return answer;
}

export function postTable(server, wish, headers = {}) {
  return request(server, "/api/tables", { method: "POST", headers, body: JSON.stringify(wish) });
}

/** Makes a table, and resolves to its invitations. */
export async function createTable(server, wish = { module: "labyrinth" }) {
  assertConforms("newTable", wish);
  const { status, json } = await postTable(server, wish);
  assert.equal(status, 201, json.error);
  return json;
}

export function requestSave(server, table, key) {
  const headers = key ? { authorization: `Bearer ${key}` } : {};
  return request(server, `/api/tables/${table.id}/save`, { headers });
}

export async function untilStatus(server, path, status) {
  while ((await request(server, path)).status !== status) await pause(50);
}

/** Asks until the server holds that many tables in memory. */
export async function untilOpenTables(server, count) {
  while ((await request(server, "/healthz")).json.open_tables !== count);
}
