// Bundles the page: `node build.mjs OUTDIR` writes the files that the server embeds, and
// web.d, which tells the build system when to run this again.
import { copyFile, mkdir, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const COPIED = ["index.html", "icon.svg"];

const script = fileURLToPath(import.meta.url);
const source = dirname(script);

if (process.argv.length !== 3) {
  console.error("usage: node build.mjs OUTDIR");
  process.exit(2);
}
const output = resolve(process.argv[2]);
await mkdir(output, { recursive: true });

const { metafile } = await build({
  absWorkingDir: source,
  entryPoints: [
    { in: "main.tsx", out: "app" },
    { in: "styles/index.css", out: "app" },
    { in: "make/main.tsx", out: "make" },
    { in: "styles/make/index.css", out: "make" },
    { in: "text/it/modtool.ts", out: "modtool-it" },
  ],
  outdir: output,
  bundle: true,
  loader: { ".xsd": "text" },
  minify: true,
  metafile: true,
  format: "esm",
  target: ["es2022", "chrome105", "firefox110", "safari16"],
  logLevel: "warning",
}).catch(() => process.exit(1));

await Promise.all(COPIED.map((name) => copyFile(join(source, name), join(output, name))));

const forMake = (path) => path.replace(/[ #]/g, "\\$&").replaceAll("$", "$$$$");
const inputs = [...Object.keys(metafile.inputs), ...COPIED, script, "../../tsconfig.json"];
const prerequisites = inputs.map((path) => forMake(resolve(source, path))).join(" \\\n  ");
await writeFile(join(output, "web.d"), `${forMake(join(output, "app.js"))}: ${prerequisites}\n`);
