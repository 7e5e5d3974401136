// `node embed.mjs FOLDER OUTPUT.c` writes the `template_files` and `workbook_script` of draft.h,
// unless they are unchanged.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [folder, output] = process.argv.slice(2);

const literal = (bytes) => `"${Array.from(bytes, (byte) => `\\${byte.toString(8)}`).join("")}"`;

function rowsBelow(within) {
  return readdirSync(join(folder, within), { withFileTypes: true }).flatMap((entry) => {
    const path = join(within, entry.name);
    if (entry.isDirectory()) return rowsBelow(path);
    const content = readFileSync(join(folder, path));
    return `    {${JSON.stringify(path)}, {${literal(content)}, ${content.length}}},\n`;
  });
}

const source = `#include "modtool/new/draft.h"

const ArchiveEntry template_files[] = {
${rowsBelow("").sort().join("")}    {0},
};

const char workbook_script[] = ${literal(readFileSync(new URL("workbook.py", import.meta.url)))};
`;
if (!existsSync(output) || readFileSync(output, "utf8") !== source) writeFileSync(output, source);
