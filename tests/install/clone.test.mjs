// A clone of the last commit outside the checkout, and what Meson installs from it.
import assert from "node:assert/strict";
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT, scratchFolder, startServer } from "../system/support/server.mjs";
import { assertPlaysLabyrinth, assertWorksFrom, output } from "./support/installed.mjs";

test("a clone serves with ./run, and what it installs outlives it", async (t) => {
  const [clone, prefix] = [join(scratchFolder(), "a clone"), join(scratchFolder(), "a prefix")];
  output("git", ["clone", "--quiet", "--depth=1", pathToFileURL(ROOT).href, clone]);
  // With these it needs no network, and without optimising it builds in a fraction of the time.
  output("cp", ["-a", join(ROOT, "node_modules"), clone]);
  const env = { CFLAGS: "-O0 -g0" };

  const program = join(clone, "run");
  const server = await startServer({ program, cwd: clone, env, data: null, modules: null });
  await assertPlaysLabyrinth(server);
  await server.stop();
  assert.ok(existsSync(join(clone, "data/fogtable.db")));

  output("meson", ["configure", "build", "--prefix", prefix], { cwd: clone });
  output("meson", ["install", "-C", "build"], { cwd: clone });
  rmSync(clone, { recursive: true });
  await assertWorksFrom(t, prefix);
});
