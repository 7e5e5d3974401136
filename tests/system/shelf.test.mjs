// Modules with many pictures: how their files are kept, served, saved and erased.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { describe, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import { comeBack, join, sitDown, viewsOf } from "./support/client.mjs";
import { postgresFor } from "./support/cluster.mjs";
import { query, range, serverFor } from "./support/fixtures.mjs";
import { heavyModule, heavyPicture } from "./support/heavy.mjs";
import { bearing, postTable, request } from "./support/http.mjs";
import { modtool, printed } from "./support/modtool.mjs";
import { ROOT, scratchFolder } from "./support/server.mjs";

const MIB = 1 << 20;
const DRAW = { action: "draw", deck: "draw" };
const picturesOf = (names, size = MIB) =>
  Object.fromEntries(names.map((name) => [`${name}.png`, heavyPicture(name, size)]));
const FIRST = picturesOf(["cover", "kept", "dropped"]);
const SECOND = picturesOf(["cover", "kept", "added"]);

const bare = (t, settings) => serverFor(t, { modules: scratchFolder(), ...settings });
const fetched = (server, hash, path, headers) => request(server, `/m/${hash}/${path}`, { headers });

async function upload(server, module, token = server.token) {
  const { status, json } = await bearing(server, token, "/api/operator/modules", module);
  assert.equal(status, 201, json.error);
  return json.hash;
}

function largeFiles(data) {
  const folder = joinPath(data, "files");
  const sizeOf = (name) => statSync(joinPath(folder, name), { throwIfNoEntry: false })?.size;
  return readdirSync(folder, { recursive: true }).filter((name) => sizeOf(name) >= MIB).length;
}

async function until(holds) {
  for (const end = Date.now() + 90_000; !(await holds()); await pause(200)) {
    assert.ok(Date.now() < end, `never: ${holds}`);
  }
}

async function assertServes(server, hash, pictures) {
  for (const [path, bytes] of Object.entries(pictures)) {
    assert.ok((await fetched(server, hash, path)).bytes.equals(bytes), path);
  }
}

function onDisk(name, bytes, folder = scratchFolder()) {
  writeFileSync(joinPath(folder, name), bytes);
  return joinPath(folder, name);
}

describe("a shelf", { concurrency: true }, () => {
  test("a picture comes whole or in ranges, and text compressed for those who take it", async (t) => {
    const server = await bare(t);
    const hash = await upload(server, heavyModule("m", { ...FIRST, ...picturesOf(range(40), 9) }));
    const whole = FIRST["kept.png"];
    const size = whole.length;
    for (const [asked, start, end] of [
      ["0-0", 0, 1],
      ["70000-200000", 70000, 200001],
      [`${size - 5}-`, size - 5, size],
      ["-100", size - 100, size],
      ["5-99999999999999999999999", 5, size],
    ]) {
      const { status, headers, bytes } = await fetched(server, hash, "kept.png", {
        range: `bytes=${asked}`,
      });
      assert.deepEqual(
        [status, headers["content-range"]],
        [206, `bytes ${start}-${end - 1}/${size}`],
      );
      assert.ok(bytes.equals(whole.subarray(start, end)), asked);
    }
    for (const ignored of ["bytes=9-3", "bytes=0-1,5-6", "bytes=-", "pages=1-2"]) {
      const { status, bytes } = await fetched(server, hash, "kept.png", { range: ignored });
      assert.deepEqual([status, bytes.equals(whole)], [200, true], ignored);
    }
    const beyond = await request(server, `/m/${hash}/kept.png`, {
      method: "HEAD",
      headers: { range: `bytes=${size}-` },
    });
    assert.deepEqual([beyond.status, beyond.headers["content-range"]], [416, `bytes */${size}`]);

    for (const path of [`/m/${hash}/catalogue.json`, "/app.js", "/api/modules"]) {
      const plain = await request(server, path, { headers: { "accept-encoding": "gzip;q=0" } });
      const packed = await request(server, path, {
        headers: { "accept-encoding": "br, gzip" },
      });
      assert.equal(packed.headers["content-encoding"], "gzip", path);
      assert.equal(`${gunzipSync(packed.bytes)}`, plain.text);
    }
  });

  test("versions share their files, and those that nothing uses are erased", async (t) => {
    const server = await bare(t, { flags: ["--idle", "0"] });
    const first = await upload(server, heavyModule("m", FIRST));
    const party = await sitDown(server, { module: "m" });
    await upload(server, heavyModule("m", picturesOf(["cover", "fleeting"]), "2"));
    const broken = heavyModule("m", { ...picturesOf(["stray"]), "no.png": "text" });
    assert.equal(
      (await bearing(server, server.token, "/api/operator/modules", broken)).status,
      400,
    );
    const last = await upload(server, heavyModule("m", SECOND, "3"));
    await until(() => largeFiles(server.data) === 4); // cover, kept, dropped and added
    assert.equal(query(server.data, "SELECT hash FROM modules").length, 2);
    await server.kill();

    const again = await bare(t, { data: server.data });
    await (await comeBack(again, party)).a.act(DRAW);
    await assertServes(again, first, FIRST);
    await assertServes(again, last, SECOND);
    await again.stop();

    query(server.data, "DELETE FROM tables");
    const emptied = await bare(t, { data: server.data });
    await until(() => largeFiles(server.data) === 3);
    assert.equal((await fetched(emptied, first, "cover.png")).status, 404);
  });

  test("a module of the folder is read again only when it has changed, or has lost files", async (t) => {
    const modules = scratchFolder();
    const file = onDisk("m.fogmod", heavyModule("m", FIRST), modules);
    const start = async (data) => {
      const server = await serverFor(t, { data, modules });
      return { server, ...(await request(server, "/api/modules")).json.modules[0] };
    };
    const first = await start();
    const { data } = first.server;
    await first.server.stop();
    for (const name of readdirSync(joinPath(data, "files")).filter((it) => /^\w{64}$/.test(it))) {
      rmSync(joinPath(data, "files", name));
    }

    const unread = await start(data);
    assert.deepEqual([unread.hash, largeFiles(data)], [first.hash, 0]);
    assert.equal((await postTable(unread.server, { module: "m" })).status, 503);
    await unread.server.stop();
    assert.match(unread.server.log(), /lost files; restart/);

    const mended = await start(data);
    rmSync(file);
    await sitDown(mended.server, { module: "m" });
    await assertServes(mended.server, first.hash, FIRST);
    await mended.server.stop();

    writeFileSync(file, heavyModule("m", SECOND, "2"));
    assert.equal((await start(data)).version, "2");
  });

  test("a backup is one file with everything, and so is a backup of what it restored", async (t) => {
    let server = await bare(t);
    const { token } = server;
    const pictures = { ...FIRST, "parts.png": heavyPicture("parts", 2 * MIB).subarray(0, MIB) };
    const old = await upload(server, heavyModule("m", pictures));
    const party = await sitDown(server, { module: "m" });
    await party.a.act(DRAW);
    const views = viewsOf(await comeBack(server, party));
    const latest = await upload(server, heavyModule("m", SECOND, "2"));
    for (const _ of range(2)) {
      const data = scratchFolder();
      onDisk("fogtable.db", (await bearing(server, token, "/api/operator/backup")).bytes, data);
      server = await bare(t, { data });
      await assertServes(server, latest, SECOND);
    }
    assert.deepEqual(viewsOf(await comeBack(server, party)), views);
    await assertServes(server, old, pictures);
  });

  test("a database without its files says so, and goes on once the module is back", async (t) => {
    const home = await bare(t);
    const hash = await upload(home, heavyModule("m", FIRST));
    const party = await sitDown(home, { module: "m" });
    await home.stop();
    rmSync(joinPath(home.data, "files"), { recursive: true });
    const server = await bare(t, { data: home.data });
    await until(() => /is missing or damaged; put the folder "files" back/.test(server.log()));
    await upload(server, heavyModule("m", FIRST), home.token);
    await (await comeBack(server, party)).a.act(DRAW);
    await assertServes(server, hash, FIRST);
  });

  test("modules that format 3 kept whole are unpacked at the first start", async (t) => {
    const data = scratchFolder();
    cpSync(joinPath(ROOT, "tests/system/stored/3/fogtable.db"), joinPath(data, "fogtable.db"));
    const [{ hash }] = query(data, "SELECT hash FROM modules");
    const server = await bare(t, { data });
    assert.deepEqual(query(data, "SELECT hash FROM modules WHERE length(archive) > 0"), []);
    const packed = joinPath(ROOT, "tests/system/stored/3/labyrinth.fogmod");
    const back = execFileSync("unzip", ["-p", packed, "back.svg"]);
    await assertServes(server, hash, { "back.svg": back });
  });

  test("the saves of a module of 40 MiB load elsewhere, sealed or open", async (t) => {
    const [home, away] = await Promise.all([bare(t), bare(t)]);
    const pictures = picturesOf(range(10), 4 * MIB);
    const hash = await upload(home, heavyModule("m", pictures));
    const { table, a, b } = await sitDown(home, { module: "m" });
    await a.act(DRAW);
    const ask = (client, path) => bearing(home, client.key, `/api/tables/${table.id}/${path}`);
    const load = (bytes, server = away) => bearing(server, null, "/api/saves", bytes);

    const [sealed, light] = [await ask(a, "save?sealed=1"), await ask(a, "save?sealed=1&module=0")];
    assert.ok(sealed.bytes.length < 41 * MIB && light.bytes.length < MIB / 8);
    assert.match((await load(light.bytes)).json.error, /lacks that version of "m"/);
    for (const { bytes } of [sealed, light]) {
      const { vault } = (await load(bytes)).json;
      const present = async (client) =>
        (await bearing(away, null, `/api/saves/${vault}`, (await ask(client, "code")).json)).json;
      await present(b);
      const admission = await present(a);
      const back = await join(away, admission, { invite: admission.invite });
      assert.deepEqual(back.view.hand, a.view.hand);
    }
    await assertServes(away, hash, pictures);

    for (const player of [a, b]) await player.act({ action: "finish" });
    assert.equal((await load((await ask(a, "save")).bytes, await bare(t))).status, 201);
    const bareSave = onDisk("game.fogsave", (await ask(a, "save?module=0")).bytes);
    assert.equal((await load(readFileSync(bareSave))).status, 201);
    assert.match(modtool("audit", bareSave).stderr, /leaves out its module, "m".*--with/);
    const module = onDisk("m.fogmod", heavyModule("m", pictures));
    assert.match(printed("audit", bareSave, "--with", module), /Everything checks/);
    await until(() => readdirSync(joinPath(home.data, "files/scratch")).length === 0);
  });

  test("on PostgreSQL, a server with an empty cache has every file, and unused ones go", async (t) => {
    const database = (await postgresFor(t)).database();
    const serve = () =>
      database.serve(t, { modules: scratchFolder(), env: { CACHE_DIRECTORY: scratchFolder() } });
    const files = () => Number(database.query("SELECT count(*) FROM parts WHERE position = 3"));
    const one = await serve();
    await upload(one, heavyModule("m", picturesOf(["cover", "fleeting"]), "0"));
    const first = await upload(one, heavyModule("m", FIRST));
    const party = await sitDown(one, { module: "m" });
    const last = await upload(one, heavyModule("m", SECOND, "2"));
    assert.equal(files(), 5);
    await one.stop();

    database.query("UPDATE modules SET written = now() - interval '11 minutes'");
    const two = await serve();
    await until(() => files() === 4);
    await (await comeBack(two, party)).a.act(DRAW);
    await assertServes(two, first, FIRST);
    await assertServes(two, last, SECOND);
    await two.stop();
  });
});
