// Each limit of docs/server.md, just past it: a clear refusal, under a cap on memory and time.
// guards.test.mjs has those on what one address or socket may take.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { answerToJoin, Client } from "./support/client.mjs";
import { cappedServer, MEMORY_CAP, range } from "./support/fixtures.mjs";
import { bearing, createTable } from "./support/http.mjs";
import { writeModule } from "./support/modtool.mjs";
import { crc32, png, zip } from "./support/pictures.mjs";
import { MODTOOL, scratchFolder } from "./support/server.mjs";
import { dial, posting } from "./support/siege.mjs";
import { buildFile, fileOf } from "./support/vassal.mjs";

const MB = 1 << 20;
/** Keeps a zip within the limit on its ratio. */
const ballast = randomBytes(MB);
const SECONDS = 60;

function capped(...words) {
  const command = [MEMORY_CAP, "timeout", `${SECONDS}`, MODTOOL, ...words];
  return spawnSync("prlimit", command, { encoding: "utf8" });
}

const xml = (system, game = "") =>
  `<module xmlns="urn:fogtable:module:1" id="m" version="1"><system>${system}</system>
   <game id="g"><seat id="a"/>${game}</game></module>`;
const cards = (count, face = "plain.svg") =>
  xml(`<cards id="c" count="${count}" face="${face}" back="${face}"/>`);
const moduleOf = (document, files) => writeModule("m", { "module.xml": document, ...files });
const nested = (depth) => "<g>".repeat(depth) + "</g>".repeat(depth);
const deepPicture = (depth) => `<svg xmlns="http://www.w3.org/2000/svg">${nested(depth)}</svg>`;

function sparse(path, size) {
  writeFileSync(path, "");
  truncateSync(path, size);
  return path;
}

/** The archive, with another unpacked size stated for its first entry. */
function stating(size, archive) {
  archive.writeUInt32LE(size, 22);
  archive.writeUInt32LE(size, archive.readUInt32LE(archive.length - 6) + 24);
  return archive;
}

function folderWithPicture(width, height) {
  const picture = png(1, 1);
  picture.writeUInt32BE(width, 16);
  picture.writeUInt32BE(height, 20);
  picture.writeUInt32BE(crc32(picture.subarray(12, 29)), 29);
  return dirname(fileOf("a.png", picture));
}

const out = () => ["-o", join(scratchFolder(), "out")];
const manyFiles = (count) => Object.fromEntries(range(count).map((i) => [i, ""]));

const REFUSED = {
  "a module of 256 MB and a byte": [
    () => ["check", sparse(fileOf("m.fogmod", ""), 256 * MB + 1)],
    /larger than 256 MB/,
  ],
  "a module of 20,001 files": [
    () => ["check", fileOf("m.fogmod", zip(manyFiles(20_001)))],
    /more than 20000 files/,
  ],
  "an entry that unpacks a thousandfold, to 32 MB and a byte": [
    () => ["check", fileOf("m.fogmod", zip({ "module.xml": Buffer.alloc(32 * MB + 1) }))],
    /larger than 32 MB/,
  ],
  "an entry that is larger than it says": [
    () => ["check", fileOf("m.fogmod", stating(99, zip({ "module.xml": Buffer.alloc(MB) })))],
    /damaged in the archive/,
  ],
  "XML that is 258 elements deep": [
    () => ["check", moduleOf(xml(nested(256)))],
    /more than 257 deep/,
  ],
  "an SVG that is 258 elements deep": [
    () => ["check", moduleOf(cards(1, "a.svg"), { "a.svg": deepPicture(257) })],
    /more than 257 deep/,
  ],
  "a picture of 32 MB and a byte": [
    () => {
      const folder = moduleOf(cards(1, "a.png"));
      sparse(join(folder, "a.png"), 32 * MB + 1);
      return ["check", folder];
    },
    /"a.png" cannot be read: it is larger than 32 MB/,
  ],
  "a picture of 20,000 by 20,001 pixels": [
    () => ["new", out()[1], "--from", folderWithPicture(20_000, 20_001)],
    /more than 400 million pixels/,
  ],
  "a module of 20,001 pieces": [() => ["check", moduleOf(cards(20_001))], /20000/],
  "a VASSAL module of 512 MB and a byte": [
    () => ["import", sparse(fileOf("m.vmod", ""), 512 * MB + 1), ...out()],
    /larger than 512 MB/,
  ],
  "a VASSAL module that unpacks to 1 GB and a byte": [
    () => [
      "import",
      fileOf("m.vmod", stating(1024 * MB + 1, zip({ buildFile: "x", ballast }))),
      ...out(),
    ],
    /unpacks to more than 1024 MB/,
  ],
  "a build file that is 258 elements deep": [
    () => ["import", fileOf("m.vmod", zip({ buildFile: buildFile(nested(257)) })), ...out()],
    /more than 257 deep/,
  ],
};
for (const [title, [words, reason]] of Object.entries(REFUSED))
  test(`${title} is refused`, () => {
    const { status, stderr } = capped(...words());
    assert.match(stderr, reason);
    assert.equal(status, 1);
  });

test("20,000 pieces, and an SVG that is 257 elements deep, are taken under the same cap", () => {
  const { status, stderr } = capped(
    "check",
    moduleOf(cards(20_000, "a.svg"), { "a.svg": deepPicture(256) }),
  );
  assert.equal(status, 0, stderr);
});

test("a message may have 64 KiB and a name 40 characters, and no more", async (t) => {
  const server = await cappedServer(t);
  const table = await createTable(server);
  const client = await Client.connect(server, table);
  const ping = (size) => client.sendRaw('{"type":"ping"}'.padEnd(size));
  assert.match((await ping(65_537)).reason, /at most 65536 bytes/);
  assert.equal((await ping(65_536)).type, "pong");

  const { invite } = table.seats.us;
  const refusal = await client.sendRaw(
    JSON.stringify({ type: "join", invite, name: "é".repeat(41) }),
  );
  assert.match(refusal.reason, /at most 40 characters/);
  assert.equal(
    (await answerToJoin(server, table, { invite, name: "é".repeat(40) })).type,
    "welcome",
  );
});

test("a body that is too large is refused before it is sent", async (t) => {
  const server = await cappedServer(t);
  const operator = `Authorization: Bearer ${server.token}\r\nHost:`;
  for (const [path, limit] of [
    ["/api/saves", 544 * MB],
    ["/api/operator/modules", 256 * MB],
  ]) {
    const line = await dial(server);
    line.write(posting(path, limit + 1).replace("Host:", operator));
    assert.match(await line.answer, new RegExp(`^HTTP/1.1 413.*at most ${limit} bytes`, "s"));
  }
});

test("small saves that would unpack to gigabytes are refused", async (t) => {
  const server = await cappedServer(t);
  const label = JSON.stringify({ version: 1, salt: "00".repeat(24), seats: [{ id: "a" }] });
  for (const [save, reason] of [
    [stating(256 * MB + 1, zip({ "table.json": "{}", ballast })), /larger than 256 MB/],
    [stating(MB, zip({ "table.json": "{}" })), /more than 1100 times its size/],
    [zip({ "table.json": `[${"{},".repeat(1_000_000)}0]` }), /a million lists and objects/],
    [zip({ "table.json": `[${"0,".repeat(4_000_001)}0]` }), /4 million values/],
    [zip({ "table.json": `{"journal": [${"{},".repeat(2_000_000)}{}]}` }), /2 million actions/],
    [zip({ "sealed.json": label, "sealed.bin": Buffer.alloc(MB) }), /damaged/],
  ]) {
    const { status, json } = await bearing(server, "", "/api/saves", save);
    assert.match(json.error, reason);
    assert.equal(status, 400);
  }
});

test("of 17 sealed saves that wait for their codes, one gives way", async (t) => {
  const server = await cappedServer(t);
  const vaults = [];
  for (const i of range(17)) {
    const label = JSON.stringify({ version: 1, salt: "00".repeat(24), seats: [{ id: `s${i}` }] });
    const save = zip({ "sealed.json": label, "sealed.bin": Buffer.alloc(32) });
    vaults.push((await bearing(server, "", "/api/saves", save)).json.vault);
  }
  const answers = await Promise.all(vaults.map((id) => bearing(server, "", `/api/saves/${id}`)));
  assert.deepEqual(
    answers.map(({ status }) => status),
    [404, ...Array(16).fill(200)],
  );
});
