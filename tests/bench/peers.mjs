// Fogtable, boardgame.io, Colyseus and a bare relay, one after the other on the same work.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { BUILD } from "../system/support/server.mjs";
import { syncTime } from "./figures.mjs";

const FOLDER = fileURLToPath(new URL("peers", import.meta.url));
const run = (...words) =>
  execFileSync(words[0], words.slice(1), {
    cwd: FOLDER,
    stdio: ["ignore", "pipe", "inherit"],
    timeout: 300_000,
  });

// Thousands of sockets need more descriptors than a shell allows at first.
const trial = (...words) =>
  JSON.parse(
    run(
      "sh",
      "-c",
      'ulimit -n "$(ulimit -Hn)"; exec "$@"',
      "sh",
      process.execPath,
      "trial.mjs",
      ...words,
    ),
  );
const ofAll = (...words) =>
  ["fogtable", "boardgame", "colyseus"].map((name) => trial(name, ...words));

/** Three rounds in turn, so that a busy moment of the machine does not fall on one of them. */
function medianWork(...names) {
  const rounds = [1, 2, 3].map(() => names.map((name) => trial(name, "work")));
  return names.map((_, i) => rounds.map((round) => round[i]).sort((a, b) => a.cpu - b.cpu)[1]);
}

export function benchPeers(report) {
  if (!existsSync(`${FOLDER}/node_modules`))
    run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund");

  const [ours, boardgame, delta, colyseus, relay] = medianWork(
    "fogtable",
    "boardgame",
    "boardgameDelta",
    "colyseus",
    "relay",
  );
  for (const [name, peer] of Object.entries({
    "boardgame.io": boardgame,
    "boardgame.io with deltaState": delta,
    Colyseus: colyseus,
    "a bare relay": relay,
  })) {
    report(`actions a second of server CPU, to ${name}`, 1e6 / ours.cpu, 1e6 / peer.cpu, "actions");
  }
  report("bytes sent for an action, to boardgame.io", ours.bytes, boardgame.bytes, "bytes");
  report(
    "bytes sent for an action, to boardgame.io with deltaState",
    ours.bytes,
    delta.bytes,
    "bytes",
  );

  const rate = Math.round(Math.min(boardgame.rate, colyseus.rate) / 2);
  const [own, ...delays] = ofAll("delay", rate).map(({ p99 }) => p99);
  const what = `99th percentile of delay at ${rate} actions a second, to the better peer plus one sync`;
  report(what, own, Math.min(...delays) + syncTime(BUILD), "ms");

  const [small, ...large] = ofAll("memory");
  const best = (figure) => [small[figure], Math.min(...large.map((peer) => peer[figure]))];
  report("memory for an open table, to the better peer", ...best("each"), "KB");
  report("idle memory, to the better peer", ...best("idle"), "KB");
  report("start to first answer, to the better peer", ...best("startMs"), "ms");

  const [few, many] = [500, 5000].map((pawns) => trial("fogtable", "crowd", pawns).cpu);
  report("CPU for a move among 5,000 pieces, to 500", many, few, "µs");
}
