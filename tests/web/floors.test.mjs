import assert from "node:assert/strict";
import { test } from "node:test";
import { faultsOf, importsOf } from "../../scripts/floors.mjs";

const faults = (includes) => faultsOf(new Map(Object.entries(includes)));

test("the lint finds engine folders that include each other by way of a third", () => {
  const line = { "engine/a/a.c": ["engine/b/b.h"], "engine/b/deep/b.c": ["engine/c/c.h"] };
  assert.deepEqual(faults(line), []);
  assert.equal(
    faults({ ...line, "engine/c/c.c": ["engine/a/a.h"] })[0],
    "A circle: engine/a > engine/b > engine/c > engine/a",
  );
});

test("the lint finds the engine's state behind another header", () => {
  assert.deepEqual(
    faults({ "server/x.c": ["engine/a/a.h"], "engine/a/a.h": ["engine/state/state.h"] }),
    ["The engine's state: server/x.c > engine/a/a.h > engine/state/state.h"],
  );
});

test("the lint finds server folders that include each other", () => {
  const down = { "server/call/call.c": ["server/host/peer.h"] };
  assert.deepEqual(faults(down), []);
  assert.equal(
    faults({ ...down, "server/host/peer.c": ["server/call/call.h"] })[0],
    "A circle: server/call > server/host > server/call",
  );
});

test("the lint finds folders of the page that import each other, by an index or for a type", () => {
  const page = (files) =>
    faultsOf(new Map(files.map(([file, text]) => [file, importsOf(file, text)])));
  const down = ["server/web/state/log.ts", 'import { t } from "../text";'];
  const back = ["server/web/text/en/log.ts", 'import type { Log } from "../../state/log";'];
  assert.deepEqual(page([down]), []);
  assert.equal(
    page([down, back])[0],
    "A circle: server/web/state > server/web/text > server/web/state",
  );
});
