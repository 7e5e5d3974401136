// Checks includes and imports: the folders of the engine, the server and the page form no circle,
// and only the engine knows its state.
import { readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { filesIn, ROOT } from "./test/runner.mjs";

const STATE = "engine/state/state.h";

/** The files that each C file of the programs includes. */
function readIncludes() {
  const files = ["engine", "server", "modtool"].flatMap((folder) => filesIn(folder, /\.[ch]$/));
  const includesOf = (file) =>
    [...readFileSync(join(ROOT, file), "utf8").matchAll(/^\s*#\s*include\s*"(.+)"/gm)].map(
      (match) => match[1],
    );
  return new Map(files.map((file) => [file, includesOf(file)]));
}

/** The files of the page that one of them imports, if only for a type. */
export function importsOf(file, text) {
  return [...text.matchAll(/\b(?:from|import)\s*\(?"(\.[^"]*)"/g)].map(([, path]) =>
    // With the slash, "../text" lies in the folder whose index it means.
    join(dirname(file), path, "/"),
  );
}

function readImports() {
  const files = filesIn("server/web", /\.tsx?$/);
  return files.map((file) => [file, importsOf(file, readFileSync(join(ROOT, file), "utf8"))]);
}

/** A path of one edge or more, or undefined. */
function pathBetween(edges, from, to, seen = new Set()) {
  for (const next of edges.get(from) ?? []) {
    if (next === to) return [from, to];
    const rest = !seen.has(next) && pathBetween(edges, next, to, seen.add(next));
    if (rest) return [from, ...rest];
  }
}

function foldersIncluded(includes) {
  const folderOf = (file) => /^(engine|server\/web|server(?!\/web\/))\/[^/]+(?=\/)/.exec(file)?.[0];
  const edges = new Map();
  for (const [file, headers] of includes) {
    const others = headers.map(folderOf).filter((other) => other && other !== folderOf(file));
    if (folderOf(file))
      edges.set(folderOf(file), [...(edges.get(folderOf(file)) ?? []), ...others]);
  }
  return edges;
}

export function faultsOf(includes) {
  const folders = foldersIncluded(includes);
  const outside = [...includes.keys()].filter((file) => !file.startsWith("engine/"));
  const say = (words, path) => (path ? [`${words}: ${path.join(" > ")}`] : []);
  return [
    ...[...folders.keys()].flatMap((one) => say("A circle", pathBetween(folders, one, one))),
    ...outside.flatMap((file) => say("The engine's state", pathBetween(includes, file, STATE))),
  ];
}

if (realpathSync(process.argv[1]) === realpathSync(join(ROOT, "scripts/floors.mjs"))) {
  const faults = faultsOf(new Map([...readIncludes(), ...readImports()]));
  for (const fault of faults) console.error(fault);
  process.exitCode = faults.length > 0 ? 1 : 0;
}
