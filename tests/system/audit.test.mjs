import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import * as client from "./support/client.mjs";
import { createTable, requestSave } from "./support/http.mjs";
import { modtool, printed } from "./support/modtool.mjs";
import { MODULES, scratchFolder, startServer } from "./support/server.mjs";
import { checkAsAStranger } from "./support/stranger.mjs";

const file = join(scratchFolder(), "game.fogsave");
let seen;

const tableIn = (save) => execFileSync("unzip", ["-p", save, "table.json"], { encoding: "utf8" });

before(async () => {
  const server = await startServer();
  const table = await createTable(server, { module: "fog-deck", options: { cards: 30 } });
  const sit = (seat, digit) =>
    client.join(server, table, { invite: table.seats[seat].invite, entropy: digit.repeat(64) });
  const [one, two] = [await sit("player-1", "a"), await sit("player-2", "5")];
  await two.act({ action: "command", command: "roll-2" });
  await two.act({ action: "cut", zone: "draw" });
  await two.act({ action: "take", seat: "player-1" });
  await two.act({ action: "move", piece: two.hand[0].handle, to: "draw", at: "random" });
  for (const player of [one, two]) await player.act({ action: "finish" });
  writeFileSync(file, (await requestSave(server, table, one.key)).bytes);
  seen = { view: two.view, secrets: [one.key, two.key, table.seats["player-1"].invite] };
  await server.stop();
});

function auditAltered(alter, print = JSON.stringify) {
  const folder = scratchFolder();
  const save = JSON.parse(tableIn(file));
  const find = (action, name) => {
    const { events } = save.journal[action - 1];
    const index = events.findIndex((event) => event.event === name);
    return [events[index], index + 1];
  };
  const expected = alter(save, find);
  writeFileSync(join(folder, "table.json"), print(save));
  copyFileSync(file, join(folder, "altered.fogsave"));
  execFileSync("zip", ["-q", "altered.fogsave", "table.json"], { cwd: folder });
  const { status, stderr } = modtool("audit", join(folder, "altered.fogsave"));
  assert.equal(status, expected ? 1 : 0, stderr);
  assert.match(stderr, expected ?? /^$/);
}

test("a true save passes, with the commitment that the players saw and none of their keys", () => {
  const report = printed("audit", file);
  assert.match(report, /shuffles: 2\n {2}dice rolled: 2\n {2}cuts and blind picks: 3\n/);
  assert.ok(report.includes(seen.view.commitment));
  for (const secret of seen.secrets) assert.ok(!tableIn(file).includes(secret));
  auditAltered(() => undefined);
});

test("a save may be laid out in any way, and damage is named by its line", () => {
  const awkward = '"journal": [ \\" ], { \\';
  const print = (save) => {
    const journal = save.journal.map((entry) => ({ remark: awkward, ...entry }));
    return JSON.stringify({ [awkward]: { journal: [1] }, ...save, journal, last: true }, null, 1);
  };
  auditAltered(() => undefined, print);
  const lines = print(JSON.parse(tableIn(file))).split("\n");
  for (const word of ['"remark"', '"last"']) {
    const at = lines.findLastIndex((line) => line.includes(word));
    auditAltered(
      () => RegExp(`damaged in line ${at + 1}:`),
      () => lines.map((line, i) => (i === at ? "oops," : line)).join("\n"),
    );
  }
});

test("a stranger's checker, written from the manual, agrees", () => {
  const save = JSON.parse(tableIn(file));
  assert.deepEqual(checkAsAStranger(save), { shuffle: 2, roll: 2, cut: 1, pick: 1, depth: 1 });
  save.journal[1].events.find((event) => event.event === "order").list.reverse();
  assert.throws(() => checkAsAStranger(save));
});

test("one card changed in a shuffle is named", () => {
  auditAltered((save, find) => {
    const [{ list }, number] = find(2, "order");
    [list[4], list[9]] = [list[9], list[4]];
    const [is, must] = [save.pieces[list[4]], save.pieces[list[9]]];
    return RegExp(
      `event ${number} of action 2 .* is wrong\n  card 5 of .* is ${is}, but must be ${must}`,
    );
  });
});

test("one card changed in a deal is named", () => {
  auditAltered((save) => {
    const { events } = save.journal[1];
    const index = events.findIndex((event) => event.event === "move" && event.to === 2);
    events[index].piece = (events[index].piece + 1) % 30;
    return RegExp(`event ${index + 1} of action 2 .* is wrong`);
  });
});

test("one roll changed is named, wherever it was changed", () => {
  for (const [name, field] of [
    ["chance", "result"],
    ["pose", "side"],
  ]) {
    auditAltered((_, find) => {
      const [event, number] = find(3, name);
      event[field] = (event[field] + 1) % 6;
      return RegExp(`event ${number} of action 3 \\("command" by player-2\\) is wrong`);
    });
  }
});

test("another secret is caught, even with a commitment to match", () => {
  const secret = "12".repeat(32);
  auditAltered((save, find) => {
    save.secret = secret;
    return RegExp(
      `not the one that the table committed to.*event ${find(2, "order")[1]} of action 2`,
      "s",
    );
  });
  auditAltered((save, find) => {
    save.secret = secret;
    save.commitment = createHash("sha256").update(secret, "hex").digest("hex");
    return RegExp(`event ${find(2, "order")[1]} of action 2`);
  });
});

test("so is anything else that would change the story", () => {
  const alterations = [
    [(save) => save.pieces.reverse(), /entry 0 of "pieces"/],
    [(save) => save.journal.pop(), /before the end of the game/],
    [(save) => save.journal.splice(2, 1), /event 1 of action 3/],
    [
      (save) => Object.assign(save.journal[0].action, { entropy: "0".repeat(64) }),
      /event 1 of action 1/,
    ],
    [(save) => Object.assign(save.journal[3], { seat: 7 }), /seat that the table does not have/],
    [(save) => Object.assign(save.journal[3].events[0], { use: "x" }), /malformed/],
    [(save) => Object.assign(save.module, { hash: "0" }), /not the one with which/],
    [(save) => Object.assign(save, { version: 3 }), /needs a newer Fogtable/],
  ];
  for (const [alter, expected] of alterations) auditAltered((save) => alter(save) && expected);
});

test("what is no save is refused", () => {
  const cut = join(scratchFolder(), "cut.fogsave");
  writeFileSync(cut, readFileSync(file).subarray(0, 999));
  for (const path of [cut, join(MODULES, "labyrinth.fogmod")]) {
    const { status, stderr } = modtool("audit", path);
    assert.equal(status, 1);
    assert.match(stderr, /no saved table/);
  }
});
