// `./run test [PART...]`: builds, runs the checks on all cores, and counts the cases.
import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { fuzzChecks } from "./fuzz.mjs";
import { lintChecks } from "./lint.mjs";
import { ROOT, runChecks } from "./runner.mjs";
import { cmockaChecks, nodeChecks } from "./suites.mjs";

const PLAIN = { folder: "build", options: [] };
const SANITIZED = {
  folder: "build/sanitized",
  options: ["-Db_sanitize=address,undefined", "-Db_lundef=false", "-Doptimization=1"],
};
const FUZZED = {
  folder: "build/fuzz",
  // The loops over empty lists add 0 to NULL.
  options: [
    ...SANITIZED.options,
    "-Dc_args=-fsanitize=fuzzer-no-link -fno-sanitize=pointer-overflow",
  ],
  env: { CC: "clang", TARGET: "tests/fuzz/fuzz" },
};

/** A sanitizer's memory cannot be capped or measured, so the tests that do so run without one too. */
function systemChecks(folder) {
  const ofMemory = nodeChecks("tests/system", PLAIN.folder)
    .filter(({ name }) => /\/(guards|limits|siege)\.test/.test(name))
    .map((check) => ({ ...check, name: `${PLAIN.folder}: ${check.name}` }));
  return [...nodeChecks("tests/system", folder), ...ofMemory];
}

// The slowest come first, so that no core is left with a long tail.
const PARTS = {
  install: { build: PLAIN, checks: (folder) => nodeChecks("tests/install", folder) },
  browser: { build: PLAIN, checks: (folder) => nodeChecks("tests/browser", folder) },
  sanitized: { build: SANITIZED, checks: cmockaChecks },
  system: { build: SANITIZED, alsoNeeds: PLAIN, checks: systemChecks },
  fuzz: { build: FUZZED, checks: fuzzChecks },
  unit: { build: PLAIN, checks: cmockaChecks },
  web: { build: PLAIN, checks: (folder) => nodeChecks("tests/web", folder) },
  lint: { build: PLAIN, checks: lintChecks },
};

/** The opponent's suites play many whole games, which takes as long as all the others together. */
const QUICK = {
  build: PLAIN,
  checks: (folder) => [
    ...cmockaChecks(folder).filter(({ name }) => !name.endsWith("opponent")),
    ...PARTS.web.checks(folder),
  ],
};
const CHOICES = { quick: QUICK, ...PARTS };

function finish({ passed, failed }) {
  console.log(`${passed} passed, ${failed} failed`);
  process.exitCode = failed > 0 || passed === 0 ? 1 : 0;
}

function builds({ folder, options, env }) {
  console.log(`Building ${folder}`);
  const settings = {
    cwd: ROOT,
    encoding: "utf8",
    maxBuffer: 1 << 28,
    env: { ...process.env, ...env },
  };
  const { status, stdout, stderr } = spawnSync("scripts/build.sh", [folder, ...options], settings);
  if (status !== 0) console.log(`${stdout}${stderr}FAIL  the build of ${folder}`);
  return status === 0;
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = names.find((name) => !Object.hasOwn(CHOICES, name));
if (unknown !== undefined) {
  console.error(`There is no part "${unknown}". Choose from: ${Object.keys(CHOICES).join(" ")}`);
  process.exit(2);
}

const parts = names.map((name) => CHOICES[name]);
const needed = [PLAIN, SANITIZED, FUZZED].filter((build) =>
  parts.some((part) => part.build === build || part.alsoNeeds === build),
);
if (needed.every(builds)) {
  const checks = parts.flatMap((part) => part.checks(part.build.folder));
  finish(await runChecks(checks, Math.max(1, Math.min(cpus().length, 8))));
} else {
  finish({ passed: 0, failed: 1 });
}
