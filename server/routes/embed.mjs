// `node embed.mjs OUTPUT.c FILE...` writes the `page_files` of page.h.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, extname } from "node:path";
import { gzipSync } from "node:zlib";

const TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".svg": "image/svg+xml",
};

function literal(bytes) {
  return `{"${Array.from(bytes, (byte) => `\\${byte.toString(8)}`).join("")}", ${bytes.length}}`;
}

function row(path) {
  const content = readFileSync(path);
  const tag = `"${createHash("sha256").update(content).digest("hex").slice(0, 32)}"`;
  const words = [basename(path), TYPES[extname(path)], tag].map((word) => JSON.stringify(word));
  const forms = [content, gzipSync(content, { level: 9 })].map(literal);
  return `    {${[...words, ...forms].join(", ")}},\n`;
}

const [output, ...files] = process.argv.slice(2);
const rows = files.map(row).join("");
writeFileSync(
  output,
  `#include "server/routes/page.h"\n\nconst PageFile page_files[] = {\n${rows}    {0},\n};\n`,
);
