// The audit of games whose pieces have menus, saved with the keys of `use` or without them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import * as client from "./support/client.mjs";
import { createTable, requestSave } from "./support/http.mjs";
import { modtool, printed } from "./support/modtool.mjs";
import { scratchFolder, startServer } from "./support/server.mjs";

const MODULE = `<module xmlns="urn:fogtable:module:1" id="raid" version="1">
  <system>
    <piece id="ship" face="plain.svg" width="50" height="50">
      <property name="hull" value="9"/>
      <hotspot key="patch" width="10" height="10"/>
      <on key="patch"><set name="hull" value="hull + 1"/></on>
      <on key="rename" title="Rename" ask="Name?"><set name="name" value="@answer"/></on>
      <on key="fire" title="Fire"><set name="hull" value="hull - random(1, 6)"/></on>
    </piece>
  </system>
  <game id="g" width="900" height="600">
    <seat id="navy"/> <seat id="pirates"/>
    <map id="sea" x="450" y="300" width="900" height="600"/>
    <pile id="wrecks" x="50" y="50"/>
    <property name="wind" value=""/>
    <on key="calm" title="Calm"><set name="wind" value="0"/></on>
    <on key="gust" title="Gust"><set name="wind" value="random(1, 6)"/><report>Wind {wind}</report></on>
    <on key="dive" title="Dive" zone="wrecks"><report>Found {random(1, 6)}</report></on>
    <scenario><put piece="ship" to="sea" x="300" y="300"/></scenario>
  </game>
</module>`;

const file = join(scratchFolder(), "game.fogsave");
let credential;

const tableText = () => execFileSync("unzip", ["-p", file, "table.json"], { encoding: "utf8" });
const usesIn = (save) => save.journal.filter(({ action }) => action.action === "use");

before(async () => {
  const [source, modules] = [scratchFolder(), scratchFolder()];
  writeFileSync(join(source, "module.xml"), MODULE);
  writeFileSync(join(source, "plain.svg"), '<svg xmlns="http://www.w3.org/2000/svg"/>');
  printed("pack", source, "-o", join(modules, "raid.fogmod"));
  const server = await startServer({ modules });
  const table = await createTable(server, { module: "raid" });
  const sit = (seat) => client.join(server, table, { invite: table.seats[seat].invite });
  const [navy, pirates] = [await sit("navy"), await sit("pirates")];
  const piece = Number(Object.keys(pirates.view.pieces)[0]);
  credential = pirates.key;
  for (const use of [
    { key: "gust" },
    { key: "dive" },
    { key: "fire", piece },
    { key: "patch", piece },
    { key: "rename", piece, answer: "Gull" },
  ]) {
    await pirates.act({ action: "use", ...use });
  }
  const turn = { action: "rotate", piece, angle: 90, key: credential };
  await pirates.act({ action: "batch", key: credential, actions: [turn] });
  for (const player of [navy, pirates]) await player.act({ action: "finish" });
  writeFileSync(file, (await requestSave(server, table, navy.key)).bytes);
  await server.stop();
});

function auditAfter(alter) {
  const [folder, save] = [scratchFolder(), JSON.parse(tableText())];
  alter(save);
  writeFileSync(join(folder, "table.json"), JSON.stringify(save));
  copyFileSync(file, join(folder, "altered.fogsave"));
  execFileSync("zip", ["-q", "altered.fogsave", "table.json"], { cwd: folder });
  return modtool("audit", join(folder, "altered.fogsave"));
}

function dropKeys(uses) {
  for (const { action } of uses) delete action.key;
}

test("a save keeps the key of each command, and no seat's key", () => {
  assert.deepEqual(
    usesIn(JSON.parse(tableText())).map(({ action }) => action.key),
    ["gust", "dive", "fire", "patch", "rename"],
  );
  assert.ok(!tableText().includes(credential));
  assert.doesNotMatch(printed("audit", file), /recovered/);
});

test("missing keys are recovered from buttons, menus and hotspots, and counted", () => {
  for (const count of [5, 2]) {
    const { stdout, stderr } = auditAfter((save) => dropKeys(usesIn(save).slice(0, count)));
    assert.match(stdout, RegExp(`key was recovered: ${count}\n`), stderr);
  }
});

test("a roll that was altered in a property or in the log fails, with keys or without", () => {
  const another = (digit) => String((Number(digit) % 6) + 1);
  for (const name of ["note", "say"]) {
    for (const hasKeys of [true, false]) {
      const { status, stderr } = auditAfter((save) => {
        const event = usesIn(save)[0].events.find(({ event }) => event === name);
        event.text = event.text.replace(/\d/, another);
        if (!hasKeys) dropKeys(usesIn(save));
      });
      assert.equal(status, 1);
      assert.match(stderr, /action 3 \("use" by pirates\) is wrong/);
    }
  }
});

test("a key that was swapped for another fails", () => {
  const { stderr } = auditAfter((save) => Object.assign(usesIn(save)[0].action, { key: "calm" }));
  assert.match(stderr, /event 1 of action 3/);
});
