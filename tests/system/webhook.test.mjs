// The operator's webhook, against receivers on loopback.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { join as joinPath } from "node:path";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { discord, slack } from "./support/chat-services.mjs";
import { join, sitDown } from "./support/client.mjs";
import { serverFor } from "./support/fixtures.mjs";
import { createTable } from "./support/http.mjs";
import { DRAW, END_TURN, PLAIN_DECK, playTurn } from "./support/labyrinth.mjs";
import { assertConforms } from "./support/schema.mjs";
import { BUILD, scratchFolder } from "./support/server.mjs";

/** `statusFor(n)` answers the nth post; undefined leaves it hanging. A `service` answers itself. */
async function hooked(
  t,
  { statusFor = () => 204, tls, env, service, path = service?.path ?? "/sesame" } = {},
) {
  const posts = [];
  const receiver = (tls ? https : http).createServer(tls ?? {}, async (request, response) => {
    const body = await json(request);
    if (!service) assertConforms("webhook", body);
    assert.equal(request.headers["content-type"], "application/json");
    const count = posts.push(service ? service.receive(body) : body);
    const status = service ? posts.at(-1).status : statusFor(count);
    if (status) response.writeHead(status).end();
    receiver.emit("posted");
  });
  await once(receiver.listen(0, "127.0.0.1"), "listening");
  t.after(() => {
    receiver.close();
    receiver.closeAllConnections();
  });
  const url = `${tls ? "https" : "http"}://127.0.0.1:${receiver.address().port}${path}`;
  const server = await serverFor(t, { flags: ["--webhook", url], env: { no_proxy: "*", ...env } });
  const first = async (count) => {
    while (posts.length < count) await once(receiver, "posted");
    return posts.slice(0, count);
  };
  const logged = async (pattern) => {
    while (!pattern.test(server.log())) await pause(20);
  };
  return { server, posts, first, logged };
}

const gist = ({ event, turn, seats }) => `${event} ${turn} ${seats.map(({ id }) => id)}`;

test("each turn names the seat to move, and the end names the winner", async (t) => {
  const { server, first } = await hooked(t);
  const table = await createTable(server, { module: "trax" });
  const white = await join(server, table, { invite: table.seats.white.invite, name: "Ann" });
  const black = await join(server, table, { invite: table.seats.black.invite });
  await white.act({ action: "chat", text: "Good luck" });
  await white.act({ action: "play", move: "@0/" });
  await black.act({ action: "resign" });
  const posts = await first(3);
  assert.deepEqual(posts.map(gist), ["turn 1 white", "turn 2 black", "over 2 white,black"]);
  assert.deepEqual(posts[0].seats, [{ id: "white", title: "White", name: "Ann" }]);
  assert.deepEqual(
    [posts[0].table, posts[0].module.id, posts[2].winner],
    [table.id, "trax", "white"],
  );
});

for (const [title, service] of Object.entries({ Discord: discord, Slack: slack })) {
  test(`${title} takes the posts, in which no name mentions or formats`, async (t) => {
    assert.equal(service.receive({ event: "turn", seats: [] }).status, 400);
    const { server, first } = await hooked(t, { service });
    const names = ["@everyone <!channel> <@1> &lt; \\", "**B**_o_ ||b|| `[x](http://y)` :ok:"];
    const table = await createTable(server, { module: "trax" });
    const white = await join(server, table, { invite: table.seats.white.invite, name: names[0] });
    const black = await join(server, table, { invite: table.seats.black.invite, name: names[1] });
    await white.act({ action: "play", move: "@0/" });
    await white.act({ action: "resign" });
    await black.close();
    const posts = await first(3);
    assert.deepEqual(
      posts.map(({ shown }) => shown),
      [
        `Trax waits for ${names[0]} (White).`,
        `Trax waits for ${names[1]} (Black).`,
        `Trax is over. ${names[1]} (Black) won. White resigned.`,
      ],
    );
    for (const { mentions, formats } of posts)
      assert.deepEqual([mentions, formats], [false, false]);
  });
}

test("a game that plays on waits for nobody who has left it", async (t) => {
  const { server, first } = await hooked(t);
  const wish = { module: "piecepack", game: "goofspiel", options: { players: 3 } };
  const { suns, moons, crowns } = await sitDown(server, wish);
  await moons.act({ action: "resign" });
  for (const seat of [suns, crowns]) await seat.act({ action: "play", move: "0" });
  assert.deepEqual((await first(2)).map(gist), ["turn 1 suns,moons,crowns", "turn 2 suns,crowns"]);
});

test("an address that only resembles theirs gets the usual body", async (t) => {
  const { server, first } = await hooked(t, { path: `/api/webhooks/fogtable?next=${slack.path}` });
  await sitDown(server, PLAIN_DECK);
  assert.deepEqual((await first(1)).map(gist), ["turn 1 jihadist,us"]);
});

test("twin tables, which differ in every card and key, post the same but for their ids", async (t) => {
  const { server, first } = await hooked(t);
  const hands = [];
  for (let twin = 0; twin < 2; twin++) {
    const party = await sitDown(server, PLAIN_DECK);
    hands.push(party.us.view.hand);
    await party.us.act(DRAW);
    await playTurn(party);
    for (const player of [party.us, party.jihadist]) await player.act({ action: "finish" });
  }
  assert.notDeepEqual(hands[0], hands[1]);
  const posts = (await first(6)).map(({ table, ...rest }) => rest);
  assert.deepEqual(posts.slice(0, 3), posts.slice(3));
  assert.deepEqual(posts.slice(3).map(gist), [
    "turn 1 jihadist,us",
    "turn 2 jihadist,us",
    "over 2 jihadist,us",
  ]);
});

test("a post is repeated after a passing failure, in order, but not after a refusal", async (t) => {
  const { server, first, logged } = await hooked(t, { statusFor: (n) => [503, 404][n - 1] ?? 200 });
  await playTurn(await sitDown(server, PLAIN_DECK));
  assert.deepEqual(
    (await first(3)).map(({ turn }) => turn),
    [1, 1, 2],
  );
  await logged(/404; it is dropped/);
  assert.doesNotMatch(server.log(), /sesame/);
});

test("a receiver that never answers holds up neither play nor the server's end", async (t) => {
  const { server, posts, first, logged } = await hooked(t, { statusFor: () => undefined });
  const { white, black } = await sitDown(server, { module: "checkerboard", game: "chess" });
  await first(1);
  for (let round = 0; round < 510; round++) {
    await white.act({ action: "play", move: white.view.moves[0].name });
    await white.act({ action: "undo" });
  }
  await logged(/1000 posts wait/);
  await black.act({ action: "resign" });
  assert.ok(posts.every(({ turn }) => turn === 1));
  await server.stop();
});

test("a turn that could not be saved is not posted", async (t) => {
  const fault = joinPath(scratchFolder(), "fault");
  const env = {
    LD_PRELOAD: joinPath(BUILD, "tests/system/faulty_disk.so"),
    ASAN_OPTIONS: "verify_asan_link_order=0",
    FOGTABLE_FAULT: fault,
  };
  const { server, first } = await hooked(t, { env });
  const { us, jihadist } = await sitDown(server, PLAIN_DECK);
  await us.act(END_TURN);
  writeFileSync(fault, Buffer.alloc(1));
  assert.equal((await jihadist.attempt(END_TURN)).code, "unavailable");
  for (const player of [us, jihadist]) await player.act({ action: "finish" });
  assert.deepEqual((await first(2)).map(gist), ["turn 1 jihadist,us", "over 1 jihadist,us"]);
});

test("over HTTPS the receiver's certificate must be trusted", async (t) => {
  const [key, cert] = ["key", "cert"].map((name) => joinPath(scratchFolder(), name));
  const recipe =
    "req -x509 -newkey ed25519 -nodes -subj /CN=hook -addext subjectAltName=IP:127.0.0.1";
  execFileSync("openssl", [...recipe.split(" "), "-keyout", key, "-out", cert], { stdio: "pipe" });
  const tls = { key: readFileSync(key), cert: readFileSync(cert) };

  const wary = await hooked(t, { tls });
  await sitDown(wary.server, PLAIN_DECK);
  await wary.logged(/failed \(.*certificate/);
  assert.deepEqual(wary.posts, []);

  const trusting = await hooked(t, { tls, env: { SSL_CERT_FILE: cert } });
  await sitDown(trusting.server, PLAIN_DECK);
  assert.deepEqual((await trusting.first(1)).map(gist), ["turn 1 jihadist,us"]);
});
