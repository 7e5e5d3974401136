// The libFuzzer targets and their first inputs. FOGTABLE_FUZZ_SECONDS makes each run that long.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sealedSeeds, vassalExpressionSeeds, vassalSeeds } from "../../tests/fuzz/seeds.mjs";
import { filesIn, ROOT } from "./runner.mjs";

const STORED = "tests/system/stored/1";
const read = (path) => readFileSync(join(ROOT, path));
const lines = (...actions) => actions.map((action) => JSON.stringify(action)).join("\n");

const SEEDS = {
  archive: () => [read(`${STORED}/labyrinth.fogmod`)],
  formula: () => [
    "0count(a = 'b') + pad(1, 2) > -3 and not matches(upper([x y]), 'a.*|b+')",
    "1{replace(part('abc', 1, 2), 'b', letters(random(1, 99)))} {{ {get('@turn') / find('a', 'b')}",
    "2if(turn >= 1 or count(hand) != 2, max(t % 3, players), 4 * (5 - 6))",
  ],
  list: () => filesIn("modules", /\.csv$/).map(read),
  message: () => [
    lines(
      { action: "draw", deck: "draw", count: 3, end: "bottom" },
      { action: "move", piece: 12, to: "table", x: 5, y: 9, face: "down" },
      { action: "batch", actions: [{ action: "discard", piece: 3 }] },
      { action: "look", zone: "draw", count: 2 },
      { action: "chat", text: "/roll 2d6+1" },
      { action: "sketch", points: [1, 2, 3, 4] },
      { action: "propose", what: "undo" },
      { action: "answer", agree: true },
    ),
  ],
  module: () =>
    ["modules", "pieces"].flatMap((page) =>
      String(read(`docs/${page}.md`)).match(/^<module [\s\S]*?^<\/module>/gm),
    ),
  notation: () => [
    "0e4 e5 Nf3 O-O e8=Q",
    "111-15 22-18 15x22",
    "2@0/ B1\\ A2+",
    "3a1-d4 g4",
    "4ab+1",
    "5defend-red-1@600,500",
  ],
  save: () => [execFileSync("unzip", ["-p", join(ROOT, STORED, "finished.fogsave"), "table.json"])],
  sealed: sealedSeeds,
  vassal: vassalSeeds,
  "vassal-expression": vassalExpressionSeeds,
};

export function fuzzChecks(build) {
  const seconds = process.env.FOGTABLE_FUZZ_SECONDS;
  return Object.entries(SEEDS).map(([target, seeds]) => {
    const corpus = join(ROOT, build, "corpus", target);
    if (!seconds) rmSync(corpus, { recursive: true, force: true });
    mkdirSync(corpus, { recursive: true });
    for (const [i, seed] of seeds().entries()) writeFileSync(join(corpus, `seed-${i}`), seed);
    const length = seconds
      ? [`-max_total_time=${seconds}`]
      : ["-seed=1", "-runs=2000", "-max_total_time=4"];
    return {
      name: `fuzz ${target}`,
      command: [
        `${build}/tests/fuzz/fuzz`,
        ...length,
        "-timeout=60",
        `-artifact_prefix=${build}/${target}-`,
        corpus,
      ],
      env: { FOGTABLE_FUZZ: target },
      patience: seconds && (Number(seconds) + 120) * 1000,
    };
  });
}
