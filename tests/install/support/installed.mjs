// What holds for Fogtable wherever it is installed.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sitDown } from "../../system/support/client.mjs";
import { serverFor } from "../../system/support/fixtures.mjs";
import { bearing, request } from "../../system/support/http.mjs";
import { HAND_SIZE, PLAIN_DECK, playTurn } from "../../system/support/labyrinth.mjs";
import { scratchFolder } from "../../system/support/server.mjs";
import { card, deck, map, vmod } from "../../system/support/vassal.mjs";

export const output = (program, words, settings) =>
  execFileSync(program, words, { encoding: "utf8", stdio: "pipe", ...settings });

export async function assertPlaysLabyrinth(server) {
  const party = await sitDown(server, PLAIN_DECK);
  await playTurn(party);
  assert.equal(party.us.view.turn, 2);
  assert.equal(party.us.view.hand.length, HAND_SIZE);
}

const NO_FLAGS = { port: null, data: null, modules: null };

/** Calls the programs of a prefix as a new user would, from an empty folder. */
export async function assertWorksFrom(t, prefix) {
  const [cwd, HOME] = [scratchFolder(), scratchFolder()];
  const env = { HOME, XDG_DATA_HOME: "", STATE_DIRECTORY: "", FOGTABLE_LISTEN: "127.0.0.1:0" };
  const [program, modtool] = ["fogtable", "modtool"].map((name) => join(prefix, "bin", name));
  const server = await serverFor(t, { ...NO_FLAGS, program, cwd, env });
  await assertPlaysLabyrinth(server);
  assert.ok(existsSync(join(HOME, ".local/share/fogtable/fogtable.db")));

  const upload = readFileSync(vmod([map("Main", deck("Cards", {}, card("Ace")))]));
  const imported = await bearing(server, server.token, "/api/operator/imports", upload);
  assert.equal(imported.status, 201, imported.text);

  mkdirSync(join(cwd, "borrower"));
  writeFileSync(
    join(cwd, "borrower/module.xml"),
    `<module xmlns="urn:fogtable:module:1" id="borrower" version="1.0.0" title="Borrower">
      <system from="piecepack"/><game id="free" title="Free"><seat id="one"/></game></module>`,
  );
  assert.ok(JSON.parse(output(modtool, ["inspect", "borrower", "--json"], { cwd })).pieces > 0);

  output(modtool, ["new", "mine"], { cwd });
  const flags = ["serve", "mine", "--listen", "127.0.0.1:0"];
  const workshop = await serverFor(t, { ...NO_FLAGS, program: modtool, flags, cwd, env });
  const { json } = await request(workshop, "/api/modules");
  assert.deepEqual(
    json.modules.map(({ id }) => id),
    ["mine"],
  );
}
