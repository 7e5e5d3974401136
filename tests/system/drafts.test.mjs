// Drafts of modules: who may make and change one, its limits, its versions and its files.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { postgresFor } from "./support/cluster.mjs";
import { bearing, request } from "./support/http.mjs";
import { printed, printedJson, sourceOf } from "./support/modtool.mjs";
import { assertConforms } from "./support/schema.mjs";
import { MODULES, scratchFolder, startServer } from "./support/server.mjs";

const NO_MODULES = scratchFolder();
/** What a proxy adds to the request of someone on another machine. */
const STRANGER = { "x-forwarded-for": "203.0.113.7" };

const start = (flags = [], data) => startServer({ modules: NO_MODULES, flags, data });

async function serverFor(t, flags, data) {
  const server = await start(flags, data);
  t.after(() => server.stop());
  return server;
}

async function statusOfMaking(server, headers) {
  return (await request(server, "/api/drafts", { method: "POST", headers, body: "{}" })).status;
}

function bodyOf(definition, { status, json }, expected = 200) {
  assert.equal(status, expected, json?.error);
  assertConforms(definition, json);
  return json;
}

function assertRefused({ status, json }, expected, reason) {
  assert.equal(status, expected, json?.error);
  assert.match(json.error, reason);
}

function routesOf(server, { id, key }) {
  const ask = (rest, body) => bearing(server, key, `/api/drafts/${id}${rest}`, body);
  return {
    id,
    key,
    ask,
    read: async (query = "") => bodyOf("draftVersion", await ask(query)),
    change: (base, changes, label = "") => ask(`/files?base=${base}&label=${label}`, changes),
    upload: (base, path, content) =>
      ask(`/files?base=${base}&path=${encodeURIComponent(path)}`, Buffer.from(content)),
  };
}

async function newDraft(server, wish = {}) {
  return routesOf(server, bodyOf("newDraft", await bearing(server, "", "/api/drafts", wish), 201));
}

const fileOf = (server, digest, name = "file") => request(server, `/api/files/${digest}/${name}`);

describe("a server with the usual settings", () => {
  let server;
  before(async () => {
    server = await start();
  });
  after(() => server.stop());

  test("a draft opens to its own key alone", async () => {
    const [draft, other] = await Promise.all([newDraft(server), newDraft(server)]);
    const reads = ["", "/versions", "/module.fogmod", "/print.pdf"];
    const writes = ["/files?base=1", "/tools/upgrade?base=1", "/preview", "/tables", "/erase"];
    for (const key of ["", other.key, draft.id]) {
      const { ask } = routesOf(server, { id: draft.id, key });
      for (const rest of reads) assertRefused(await ask(rest), 401, /draft's key/);
      for (const rest of writes) assertRefused(await ask(rest, {}), 401, /draft's key/);
    }
    assert.equal((await draft.read()).revision, 1);
  });

  test("of two changes to one revision, one is saved and the other is a conflict", async () => {
    const draft = await newDraft(server);
    const texts = ["one", "two"];
    const answers = await Promise.all(texts.map((text) => draft.change(1, { "a.txt": { text } })));
    assert.deepEqual(answers.map(({ status }) => status).sort(), [200, 409]);
    assertRefused(await draft.upload(1, "a.txt", "late"), 409, /changed elsewhere/);
    assertRefused(await draft.ask("/files", {}), 400, /"base"/);

    const { revision, files } = await draft.read();
    assert.equal(revision, 2);
    const saved = texts[answers.findIndex(({ status }) => status === 200)];
    assert.equal((await fileOf(server, files["a.txt"])).text, saved);
  });

  test("a path that is hidden or leaves the draft is refused, with all of its change", async () => {
    const draft = await newDraft(server);
    const outside = ["../a", "a/../../b", "/a", "a\\b", ".sources/../a"];
    const odd = ["", "a/", "a//b", ".git/config", "a\tb", "x".repeat(251), `${"a/".repeat(9)}b`];
    for (const path of [...outside, ...odd]) {
      const changes = { "good.txt": { text: "x" }, [path]: { text: "x" } };
      assertRefused(await draft.change(1, changes), 400, /cannot be the name of a file/);
      assertRefused(await draft.upload(1, path, "x"), 400, /cannot be the name of a file/);
    }
    assertRefused(await draft.change(1, { a: { digest: "../a" } }), 400, /"digest"/);
    assertRefused(await draft.change(1, { a: { digest: "0".repeat(64) } }), 400, /Add it again/);
    for (const path of ["a\nb", "a\rb", "a\r\nb", "a\n"]) {
      assertRefused(await draft.change(1, { [path]: { text: "x" } }), 400, /cannot be the name/);
      assertRefused(await draft.upload(1, path, "x"), 400, /line break/);
    }
    assertRefused(await draft.change(1, {}, "a%0Ab"), 400, /line break/);
    assertRefused(await request(server, "/healthz%0Dx"), 400, /line break/);
    assert.equal((await draft.read()).revision, 1);

    const name = "art/Żółw & co; a=b+c 100%?#..txt";
    const { digests } = bodyOf("draftSaved", await draft.upload(1, name, "x"));
    assert.deepEqual(Object.keys(digests), [name]);
  });

  test("an uploaded page or drawing is served so that its script cannot run", async () => {
    const draft = await newDraft(server);
    const script = "<script>alert(1)</script>";
    const uploads = [
      ["a.html", `<!doctype html>${script}`, "application/octet-stream"],
      ["a.js", "alert(1)", "application/octet-stream"],
      ["a.svg", `<svg xmlns="http://www.w3.org/2000/svg">${script}</svg>`, "image/svg+xml"],
    ];
    for (const [n, [name, content, type]] of uploads.entries()) {
      const { digests } = bodyOf("draftSaved", await draft.upload(n + 1, name, content));
      const { text, headers } = await fileOf(server, digests[name], name);
      assert.equal(text, content);
      assert.equal(headers["content-type"], type);
      assert.equal(headers["x-content-type-options"], "nosniff");
      assert.match(headers["content-security-policy"], /default-src 'none'.*; sandbox$/);
      assert.doesNotMatch(headers["content-security-policy"], /script/);
    }
  });

  test("a draft that borrows its system from another module has a preview", async () => {
    const draft = await newDraft(server, { template: "system" });
    const { errors, module } = bodyOf("draftPreview", await draft.ask("/preview", {}));
    assert.deepEqual([errors, module.system.id], [[], "piecepack"]);
  });

  test("a drop of many files does not push out the changes before it", async () => {
    const draft = await newDraft(server);
    const labels = ["Write", "Rewrite", ...Array(40).fill("Drop")];
    for (const [n, label] of labels.entries())
      bodyOf("draftSaved", await draft.change(n + 1, { "a.txt": { text: `${n}` } }, label));
    const { versions } = bodyOf("draftVersions", await draft.ask("/versions"));
    assert.deepEqual(
      versions.slice(-3).map(({ label }) => label),
      ["Rewrite", "Write", ""],
    );
    // One more is kept if ten minutes of the clock have just come to an end.
    assert.ok([33, 34].includes(versions.length), `${versions.length}`);
  });

  test("a preview follows each version, and a table has the hash of the packed module", async () => {
    const draft = await newDraft(server, { template: "cards" });
    const preview = async () => bodyOf("draftPreview", await draft.ask("/preview", {})).module;
    const first = await preview();
    const { files } = await draft.read();
    const list = { text: "title,copies,cost,text\nFerry,50,1,Cross\n" };
    bodyOf("draftSaved", await draft.change(1, { "cards.csv": list, "unused.txt": list }));
    const second = await preview();
    assert.deepEqual([first.pieces, second.pieces], [40, 50]);
    const { json } = await request(server, `/m/${second.hash}/catalogue.json`);
    assert.deepEqual(Object.keys(json.pieces), ["cards-1"]);
    assert.equal((await request(server, `/m/${second.hash}/unused.txt`)).status, 404);

    const { id } = bodyOf("invitations", await draft.ask("/tables", {}), 201);
    const packed = join(scratchFolder(), "a.fogmod");
    writeFileSync(packed, (await draft.ask("/module.fogmod")).bytes);
    const table = await request(server, `/api/tables/${id}`);
    assert.ok(table.text.includes(printedJson("inspect", packed).hash));

    bodyOf("draftSaved", await draft.change(2, { "cards.csv": { digest: files["cards.csv"] } }));
    assert.equal((await preview()).pieces, 40);
  });

  test("the download is a module with the latest changes, unless these spoil it", async () => {
    const draft = await newDraft(server, { template: "cards", name: "ferry" });
    const { text } = await fileOf(server, (await draft.read()).files["module.xml"]);
    const edited = `${text}<!-- The ferry runs at dawn. -->\n`;
    bodyOf("draftSaved", await draft.upload(1, "module.xml", edited));

    const { status, headers, bytes } = await draft.ask("/module.fogmod");
    assert.equal(status, 200);
    assert.equal(headers["content-disposition"], "attachment");
    const [packed, folder] = ["ferry.fogmod", "ferry"].map((name) => join(scratchFolder(), name));
    writeFileSync(packed, bytes);
    printed("unpack", packed, "-o", folder);
    printed("check", folder);
    assert.equal(readFileSync(join(folder, "module.xml"), "utf8"), edited);

    assertRefused(await draft.ask("/print.pdf?scale=-o"), 400, /scale.* 5 to 400/);
    assert.equal((await draft.ask("/print.pdf?scale=50")).status, 200);

    bodyOf("draftSaved", await draft.upload(2, "module.xml", "<module"));
    assertRefused(await draft.ask("/module.fogmod"), 400, /^module\.xml:1: /);
  });
});

const isModule = (name) => existsSync(join(sourceOf(name), "module.xml"));

test("opening any bundled module as a draft and saving it changes no byte", async (t) => {
  const server = await startServer();
  t.after(() => server.stop());
  const { modules } = (await request(server, "/api/modules")).json;
  assert.equal(modules.length, readdirSync(sourceOf("")).filter(isModule).length);
  for (const { id } of modules) {
    const draft = await newDraft(server, { module: id });
    const { files } = await draft.read();
    const texts = {};
    for (const path of Object.keys(files).filter((path) => !/\.(svg|png|jpg)$/.test(path)))
      texts[path] = { text: (await fileOf(server, files[path])).text };
    assert.equal(texts["module.xml"].text, readFileSync(join(sourceOf(id), "module.xml"), "utf8"));
    bodyOf("draftSaved", await draft.change(1, texts));
    assert.deepEqual((await draft.read()).files, files);
    const built = readFileSync(join(MODULES, `${id}.fogmod`));
    assert.ok((await draft.ask("/module.fogmod")).bytes.equals(built), id);
  }
});

test("by default a stranger makes a draft only with the club's password", async (t) => {
  const server = await serverFor(t);
  assert.equal(await statusOfMaking(server, STRANGER), 403);
  assert.equal(await statusOfMaking(server, { host: "games.example" }), 403);
  assert.equal(await statusOfMaking(server, {}), 201);

  await bearing(server, server.token, "/api/operator/password", { password: "sesame" });
  assert.equal(await statusOfMaking(server, {}), 401);
  assert.equal(await statusOfMaking(server, { ...STRANGER, authorization: "Bearer barley" }), 401);
  assert.equal(await statusOfMaking(server, { ...STRANGER, authorization: "Bearer sesame" }), 201);
});

test("--drafts anyone admits strangers, up to a password, and off admits nobody", async (t) => {
  const open = await serverFor(t, ["--drafts", "anyone"]);
  const draft = await newDraft(open);
  assert.equal(await statusOfMaking(open, STRANGER), 201);
  await bearing(open, open.token, "/api/operator/password", { password: "sesame" });
  assert.equal(await statusOfMaking(open, STRANGER), 401);
  await open.stop();

  const shut = await serverFor(t, ["--drafts", "off"], open.data);
  for (const secret of ["sesame", open.token])
    assertRefused(await bearing(shut, secret, "/api/drafts", {}), 403, /not opened it/);
  assert.equal((await routesOf(shut, draft).ask("")).status, 401);
});

test("drafts are limited in size and number, and erasing one makes room", async (t) => {
  const server = await serverFor(t, ["--max-drafts", "1", "--max-draft-size", "1"]);
  const draft = await newDraft(server);
  bodyOf("draftSaved", await draft.upload(1, "a.bin", Buffer.alloc(600_000, 1)));
  assertRefused(await draft.upload(2, "b.bin", Buffer.alloc(600_000, 2)), 413, /at most 1 MB/);
  bodyOf("draftSaved", await draft.upload(2, "a.bin", Buffer.alloc(600_000, 3)));

  assertRefused(await bearing(server, "", "/api/drafts", {}), 429, /at most 1 draft/);
  assert.equal((await draft.ask("/erase", {})).status, 200);
  assertRefused(await draft.ask(""), 404, /erased/);
  assertRefused(await draft.change(0, {}), 404, /erased/);
  await newDraft(server);
});

async function assertVersionsSurvive(serve) {
  const first = await serve();
  const made = await newDraft(first);
  bodyOf("draftSaved", await made.change(1, { "notes.txt": { text: "early" } }, "Write"));
  bodyOf("draftSaved", await made.change(2, { "notes.txt": { text: "late" } }, "Rewrite"));
  bodyOf("draftSaved", await made.change(3, { "notes.txt": null }, "Remove"));
  const { module } = bodyOf("draftPreview", await made.ask("/preview", {}));
  await first.kill();

  const server = await serve(first);
  assert.equal((await request(server, `/m/${module.hash}/catalogue.json`)).status, 200);
  const draft = routesOf(server, made);
  const { versions } = bodyOf("draftVersions", await draft.ask("/versions"));
  assert.deepEqual(
    versions.map(({ revision, label }) => `${revision} ${label}`),
    ["4 Remove", "3 Rewrite", "2 Write", "1 "],
  );
  assert.equal((await draft.read()).files["notes.txt"], undefined);
  assertRefused(await draft.ask("?revision=5"), 404, /version/);

  const digest = (await draft.read("?revision=2")).files["notes.txt"];
  assert.equal((await fileOf(server, digest)).text, "early");
  bodyOf("draftSaved", await draft.change(4, { "notes.txt": { digest } }));
  assert.equal((await draft.read()).files["notes.txt"], digest);
}

test("every acknowledged version is there after kill -9, and can be brought back", (t) =>
  assertVersionsSurvive((killed) => serverFor(t, [], killed?.data)));

test("on PostgreSQL too, and from another server", async (t) => {
  const database = (await postgresFor(t)).database();
  await assertVersionsSurvive(() => database.serve(t, { modules: NO_MODULES }));
});
