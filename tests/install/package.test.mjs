// The Debian package, unpacked outside the checkout.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BUILD, MODULES, ROOT, SERVER, scratchFolder } from "../system/support/server.mjs";
import { assertWorksFrom, output } from "./support/installed.mjs";

const file = output(join(ROOT, "scripts/package.sh"), [BUILD, scratchFolder()]).trim();
const root = scratchFolder();
output("dpkg-deb", ["--extract", file, root]);
const field = (name) => output("dpkg-deb", ["--field", file, name]).trim();

test("lintian finds no error", () => {
  const { status, stdout, stderr } = spawnSync("lintian", ["--fail-on", "error", file]);
  assert.equal(status, 0, `${stdout}${stderr}`);
});

test("it has the program's version, and names what the programs load as they run", () => {
  assert.equal(`fogtable ${field("Version")}\n`, output(SERVER, ["--version"]));
  assert.match(field("Depends"), /libwebsockets-evlib-uv/);
  assert.match(field("Recommends"), /libcurl4.*libpq5/);
});

test("it has every file that an operator or an author needs", () => {
  const forEachProgram = (name) => [
    `usr/share/man/man1/${name}.1.gz`,
    `usr/share/bash-completion/completions/${name}.bash`,
    `usr/share/zsh/vendor-completions/_${name}`,
    `usr/share/fish/vendor_completions.d/${name}.fish`,
  ];
  const modules = readdirSync(MODULES).filter((name) => name.endsWith(".fogmod"));
  const wanted = [
    ...["fogtable", "modtool"].flatMap(forEachProgram),
    ...modules.map((name) => `usr/share/fogtable/modules/${name}`),
    "usr/share/fogtable/schemas/module.xsd",
    "usr/share/fogtable/schemas/protocol.schema.json",
    "usr/share/doc/fogtable/docs/operating.md",
    "usr/share/doc/fogtable/deploy/haproxy.cfg",
    "usr/lib/sysusers.d/fogtable.conf",
    "etc/fogtable/fogtable.conf",
  ];
  assert.deepEqual(
    wanted.filter((path) => !existsSync(join(root, path))),
    [],
  );
  assert.match(output("dpkg-deb", ["--contents", file]), /systemd\/system\/fogtable\.service/);
});

test("its programs play a turn, import, borrow a system and serve a workshop", (t) =>
  assertWorksFrom(t, join(root, "usr")));
