import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { copyOf, printed, printedJson, sourceOf } from "./modtool.mjs";
import { PLAIN_MODTOOL } from "./server.mjs";

/** Whether to check the move counts that take minutes. */
export const DEEP = process.env.FOGTABLE_DEEP === "1";

/** One game of a module's folder, played through modtool. */
class Referee {
  constructor(module, game, options = {}, folder = sourceOf(module)) {
    Object.assign(this, { module, game, options, folder });
  }

  #words(moves) {
    const settings = Object.entries(this.options).flatMap(([key, value]) => [
      "--set",
      `${key}=${value}`,
    ]);
    return [this.folder, "--game", this.game, ...settings, "--moves", moves];
  }

  with(options) {
    return new Referee(this.module, this.game, { ...this.options, ...options }, this.folder);
  }

  /** The game with one of its files rewritten, in a copy of the module. */
  edited(file, change) {
    const folder = this.folder === sourceOf(this.module) ? copyOf(this.module) : this.folder;
    writeFileSync(join(folder, file), change(readFileSync(join(folder, file), "utf8")));
    return new Referee(this.module, this.game, this.options, folder);
  }

  /** The game with more Lua, which finds the game's own in `rules`. */
  amended(lua) {
    const scripts = new RegExp(`(<game id="${this.game}"[^]*?<rules script="[^"]*)`);
    const copy = this.edited("module.xml", (xml) => xml.replace(scripts, "$1 amendment.lua"));
    const script = `local rules = select(-1, ...)\n${lua}\nreturn rules\n`;
    writeFileSync(join(copy.folder, "amendment.lua"), script);
    return copy;
  }

  /** The game from another position: `{"ID": "CELL CELL"}`, with a star for a piece's side 1. */
  arranged(pieces, lua = "") {
    const placings = Object.entries(pieces).flatMap(([id, cells]) =>
      cells.split(" ").map((cell) => {
        const side = cell.endsWith("*") ? 1 : 0;
        return `place("${id}", "${cell.replace("*", "")}", { side = ${side} })`;
      }),
    );
    return this.amended(`
      local setup = rules.setup or function() end
      function rules.setup(position)
        setup(position)
        local zones = look().zones
        for _, zone in ipairs({ "board", "bag" }) do
          for _, piece in ipairs(zones[zone] or {}) do
            if piece.id ~= "rotor" then move(piece, "box") end
          end
        end
        ${lua}
        ${placings.join("\n")}
      end`);
  }

  play(moves) {
    return printedJson("play", ...this.#words(moves));
  }

  /** The sanitizers see the shallow counts. They would make the deep ones take a minute. */
  perft(depth, moves = "") {
    const words = ["perft", ...this.#words(moves), "--depth", `${depth}`];
    return Number(depth > 2 ? execFileSync(PLAIN_MODTOOL, words) : printed(...words));
  }

  /** Checks the move counts from depth 1 on. */
  assertCounts(counts) {
    assert.deepEqual(
      counts.map((_, index) => this.perft(index + 1)),
      counts,
    );
  }

  /** Checks that the moves lead to `playing`, to `drawn`, or to a win for that seat. */
  assertOutcome(moves, outcome) {
    const played = this.play(moves);
    const found = played.status === "won" ? played.winner : played.status;
    assert.equal(found, outcome, `${moves}: ${JSON.stringify(played)}`);
    return played;
  }

  /** Checks that the last of the moves is refused, and why. */
  assertRefused(moves, why) {
    const played = this.assertOutcome(moves, "illegal");
    assert.equal(played.illegal_at, moves.split(" ").length, JSON.stringify(played));
    assert.match(played.reason, why);
  }
}

export const referee = (module, game) => new Referee(module, game);

/** The moves of two seats in turn, each going round its own list. */
export function inTurns(count, ...lists) {
  const cycles = lists.map((list) => list.split(" "));
  const moveAt = (_, index) => {
    const cycle = cycles[index % 2];
    return cycle[Math.floor(index / 2) % cycle.length];
  };
  return Array.from({ length: count }, moveAt).join(" ");
}
