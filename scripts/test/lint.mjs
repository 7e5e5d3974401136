// Formatters, linters and the type check, over all code, tests included.
import { filesIn } from "./runner.mjs";

const FOLDERS = ["engine", "modtool", "modules", "scripts", "server", "tests"];

const sources = (pattern) => FOLDERS.flatMap((folder) => filesIn(folder, pattern));

/** One check of many files, or none when there are no such files. */
function over(files, name, ...command) {
  return files.length > 0 ? [{ name, command: [...command, ...files] }] : [];
}

export function lintChecks(build) {
  const tidy = ["clang-tidy", "--quiet", "-p", build];
  const scripts = ["run", ".ci/run", ...sources(/\.sh$/)];
  const python = sources(/\.py$/);
  return [
    ...FOLDERS.flatMap((folder) => over(filesIn(folder, /\.c$/), `clang-tidy ${folder}`, ...tidy)),
    ...over(sources(/\.[ch]$/), "clang-format", "clang-format", "--dry-run", "--Werror"),
    ...over(scripts, "shellcheck", "shellcheck"),
    ...over(sources(/\.lua$/), "luacheck", "luacheck", "--quiet"),
    ...over(python, "flake8", "flake8", "--max-line-length=100"),
    ...over(
      python,
      "mypy",
      "mypy",
      "--strict",
      "--ignore-missing-imports",
      `--cache-dir=${build}/mypy`,
    ),
    { name: "protocol.ts", command: [process.execPath, "scripts/protocol-types.mjs", "--check"] },
    { name: "floors", command: [process.execPath, "scripts/floors.mjs"] },
    { name: "tsc", command: ["node_modules/.bin/tsc"] },
    { name: "biome", command: ["node_modules/.bin/biome", "ci", "--error-on-warnings"] },
  ];
}
