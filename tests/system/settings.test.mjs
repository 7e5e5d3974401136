// Flags, variables and the settings file, and where things are when none of them says.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { serverFor } from "./support/fixtures.mjs";
import { postTable, request } from "./support/http.mjs";
import { MODULES, ROOT, SERVER, scratchFolder } from "./support/server.mjs";

function fileWith(content, path = join(scratchFolder(), "fogtable.conf")) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

function complaints(flags, env = {}) {
  const settings = { encoding: "utf8", timeout: 60_000, env: { ...process.env, ...env } };
  const { status, stderr } = spawnSync(SERVER, flags, { ...settings, cwd: scratchFolder() });
  assert.equal(status, 2, stderr);
  return stderr;
}

const printed = (...flags) => execFileSync(SERVER, flags, { encoding: "utf8" });

async function tablesAllowed(server) {
  let count = 0;
  while (count < 9 && (await postTable(server, { module: "trax" })).status === 201) count++;
  return count;
}

test("a flag wins over the environment, and that over the file", async (t) => {
  const flags = ["--config", fileWith("max-tables = 1\n")];
  const env = { FOGTABLE_MAX_TABLES: "2" };
  assert.equal(await tablesAllowed(await serverFor(t, { flags })), 1);
  assert.equal(await tablesAllowed(await serverFor(t, { flags, env })), 2);
  flags.push("--max-tables", "3");
  assert.equal(await tablesAllowed(await serverFor(t, { flags, env })), 3);
});

test("the user's file is found, and read however an editor has saved it", async (t) => {
  const text = '\ufeff# Club\r\n\r\n\tMAX_TABLES\u00a0= "2"  # for now\r\nlan = no';
  for (const encoding of ["utf8", "utf16le"]) {
    const XDG_CONFIG_HOME = scratchFolder();
    fileWith(Buffer.from(text, encoding), join(XDG_CONFIG_HOME, "fogtable/fogtable.conf"));
    const env = { XDG_CONFIG_HOME, FOGTABLE_CONFIG: "" };
    assert.equal(await tablesAllowed(await serverFor(t, { env })), 2);
  }
});

test("a path in the file starts from the file's folder", async (t) => {
  const file = fileWith("data = club tables\n");
  await serverFor(t, { data: null, flags: ["--config", file] });
  assert.ok(existsSync(join(dirname(file), "club tables/fogtable.db")));
});

test("every fault of a file is told with its line and its remedy", () => {
  const file = fileWith(
    'lisen = 127.0.0.1:0\nidle 5\nexpire = soon\n\nlog = text\nlog = json\nnew-token = yes\ndata = "a\nlan = perhaps\n',
  );
  const said = complaints(["--config", file]).replaceAll(file, "FILE");
  assert.match(said, /FILE:1: error: .*did you mean "listen"\?/);
  assert.match(said, /FILE:2: error: .*"name = value"/);
  assert.match(said, /FILE:3: error: expire takes .*90d, not "soon"/);
  assert.match(said, /FILE:6: error: log is set twice/);
  assert.match(said, /FILE:7: error: new-token .*as a flag/);
  assert.match(said, /FILE:8: error: data has stray quotes/);
  assert.match(said, /FILE:9: error: lan takes yes or no/);
  assert.match(complaints(["--config", `${file}.missing`]), /conf\.missing: No such file/);
  assert.match(complaints([], { FOGTABLE_IDLE: "soon" }), /FOGTABLE_IDLE takes a number/);
});

test("no complaint repeats a secret", () => {
  const url = "postgres://ann:hunter2@127.0.0.1/tables?sslmode=disable";
  const said = [
    complaints(["--store", `x${url}`]),
    complaints([`--stoer=${url}`]),
    complaints([url]),
    ...["hunter2/", "@hunter2"].map((odd) => complaints(["--store", url.replace("hunter2", odd)])),
    complaints(["--turn-secret", "hunter2"]),
    complaints([], { FOGTABLE_STORE: `x${url}`, FOGTABLE_WEBHOOK: "hunter2" }),
    complaints(["--config", fileWith(`${url}\nstore: ${url}\nturn-secret = "hunter2\nhunter2=`)]),
  ];
  assert.doesNotMatch(said.join(), /hunter2/);
});

test("tables are kept in the usual place, unless the folder has data or modules", async (t) => {
  async function assertKeptIn(folder, env, cwd = scratchFolder()) {
    const clean = { STATE_DIRECTORY: "", XDG_DATA_HOME: "", HOME: scratchFolder(), ...env };
    const server = await serverFor(t, { data: null, modules: null, env: clean, cwd });
    assert.ok(existsSync(join(folder, "fogtable.db")), folder);
    return (await request(server, "/api/modules")).json.modules.map(({ id }) => id);
  }
  const [HOME, XDG_DATA_HOME, STATE_DIRECTORY, here] = [1, 2, 3, 4].map(() => scratchFolder());
  const bundled = await assertKeptIn(join(HOME, ".local/share/fogtable"), { HOME });
  assert.ok(bundled.includes("labyrinth"));
  await assertKeptIn(join(XDG_DATA_HOME, "fogtable"), { XDG_DATA_HOME });
  await assertKeptIn(STATE_DIRECTORY, { XDG_DATA_HOME, STATE_DIRECTORY });
  mkdirSync(join(here, "modules"));
  symlinkSync(join(MODULES, "trax.fogmod"), join(here, "modules/trax.fogmod"));
  assert.deepEqual(await assertKeptIn(join(here, "data"), {}, here), ["trax"]);
});

test("the manual, the docs and every completion have each flag of the help", () => {
  const flags = printed("--help").match(/(?<=^ {2}--)[\w-]+/gm);
  assert.ok(flags.length > 20);
  const texts = {
    manual: readFileSync(join(ROOT, "server/fogtable.1"), "utf8").replaceAll("\\-", "-"),
    docs: readFileSync(join(ROOT, "docs/server.md"), "utf8"),
    bash: printed("--completion", "bash"),
    zsh: printed("--completion", "zsh"),
    fish: printed("--completion", "fish").replaceAll("-l ", "--"),
  };
  for (const [name, text] of Object.entries(texts)) {
    const missing = flags.filter((flag) => !new RegExp(`--${flag}(?![\\w-])`).test(text));
    assert.deepEqual(missing, [], name);
  }
  const complete = (words) =>
    execFileSync("bash", {
      input: `${texts.bash}\nCOMP_WORDS=(${words}); COMP_CWORD=2; _fogtable; echo "\${COMPREPLY[@]}"`,
    }).toString();
  assert.equal(complete("fogtable --new-token --exp"), "--expire\n");
  assert.equal(complete("fogtable --log j"), "json\n");
});

test("the template is a settings file that sets nothing", async (t) => {
  const template = printed("--config-template");
  assert.match(template, /^#max-tables = /m);
  assert.equal(
    await tablesAllowed(await serverFor(t, { flags: ["--config", fileWith(template)] })),
    9,
  );
});
