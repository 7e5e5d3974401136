// Browsers under a sub-path, over HTTPS: behind a real HAProxy, and straight to the server.
import assert from "node:assert/strict";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { freePort, startHaproxy } from "../../scripts/cluster/programs.mjs";
import { serverFor } from "../system/support/fixtures.mjs";
import { scratchFolder } from "../system/support/server.mjs";
import { newCertificate } from "../system/support/tls.mjs";
import { DESKTOP, openClub } from "./support/club.mjs";
import { button, confirm, counts, handCards, sit } from "./support/player.mjs";

const club = openClub();

/** It takes /our/games off each path, and names the server's own address as the host. */
async function behindHaproxy(t) {
  const server = await serverFor(t, { flags: ["--trust-proxy", "127.0.0.1"] });
  const { cert, key } = newCertificate();
  appendFileSync(cert, readFileSync(key));
  const settings = join(scratchFolder(), "haproxy.cfg");
  writeFileSync(
    settings,
    `listen fogtable
      mode http
      timeout connect 30s
      timeout client 90s
      timeout server 90s
      bind "$FOGTABLE_FRONT" ssl crt ${cert}
      option forwardfor
      http-request deny unless { path_beg /our/games/ }
      http-request replace-path /our/games(.*) \\1
      http-request set-header X-Forwarded-Prefix /our/games
      http-request set-header X-Forwarded-Proto https
      http-request set-header X-Forwarded-Host %[req.hdr(host)]
      http-request set-header Host "$FOGTABLE_ONE"
      server one "$FOGTABLE_ONE"\n`,
  );
  const proxy = await startHaproxy(await freePort(), [server.port], settings);
  t.after(() => proxy.stop());
  return { port: proxy.port, token: server.token };
}

const directly = (t) =>
  serverFor(t, { flags: [...newCertificate().flags, "--base-path", "/our/games"] });

for (const [name, start] of [
  ["behind HAProxy", behindHaproxy],
  ["with the server's own certificate", directly],
]) {
  test(`a turn is played under a sub-path, ${name}`, async (t) => {
    const { port, token } = await start(t);
    const home = `${club.adopt(port).replace("http:", "https:")}/our/games/`;
    const strays = [];
    async function visitor() {
      const page = await club.visitor({ ...DESKTOP, ignoreHTTPSErrors: true });
      const check = (url) => url.startsWith(home) || url.startsWith("blob:") || strays.push(url);
      page.on("response", (answer) =>
        answer.status() < 400
          ? check(answer.url())
          : strays.push(`${answer.status()} ${answer.url()}`),
      );
      page.on("websocket", (socket) => check(socket.url().replace("wss:", "https:")));
      return page;
    }
    async function assertStaysHome(page) {
      const urls = await page
        .locator("a[href], img[src], image[href]")
        .evaluateAll((all) =>
          all.map((each) => new URL(each.getAttribute("href") ?? each.src, document.baseURI).href),
        );
      assert.ok(urls.length > 0);
      assert.deepEqual(
        urls.filter((url) => !url.startsWith(home)),
        [],
      );
    }

    const ann = await visitor();
    await ann.goto(home);
    await ann.getByRole("button", { name: "Play Labyrinth", exact: true }).waitFor();
    await assertStaysHome(ann);
    await ann.getByRole("button", { name: "Play Labyrinth", exact: true }).click();
    await ann.getByLabel("Your name").fill("Ann");
    await button(ann, "Take the seat").first().click();
    const link = await ann.getByLabel("Link for US").inputValue();
    assert.ok(link.startsWith(`${home}t/`), link);
    await assertStaysHome(ann);
    const bob = await sit(await visitor(), link, "Bob");
    await counts(handCards(ann), 9);
    await ann.reload();
    for (const page of [ann, bob]) {
      await button(page, "End turn").click();
      await confirm(page, "End turn");
    }
    for (const page of [ann, bob]) await counts(handCards(page), 18);
    await assertStaysHome(bob);

    await bob.goto(`${home}club`);
    const qr = bob.locator('img[src*="qr.svg"]').first();
    const coded = new URL(await qr.getAttribute("src"), home).searchParams.get("text");
    assert.equal(coded, `${home}club`);
    await assertStaysHome(bob);
    await bob.goto(`${home}operator#token=${token}`);
    await button(bob, "Download a backup").waitFor();
    await assertStaysHome(bob);

    const stored = await ann.evaluate(() => Object.keys(localStorage));
    assert.ok(stored.length > 0);
    assert.deepEqual(
      stored.filter((key) => !key.startsWith("fogtable%2Four%2Fgames.")),
      [],
    );
    assert.deepEqual(strays, []);
  });
}
