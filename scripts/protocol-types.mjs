// Writes server/web/protocol.ts from the protocol's schema. With --check, only says whether it is current.
import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const SCHEMA = new URL("../schemas/protocol.schema.json", import.meta.url);
const TYPES = new URL("../server/web/protocol.ts", import.meta.url);
const COMMAND = "node scripts/protocol-types.mjs";

/**
 * The compiler cannot read an `anyOf` that only narrows the fields beside it. What the server sends
 * keeps all its fields; what a client sends becomes one object for each choice of them.
 */
function spellOutChoices(_key, node) {
  if (!node?.properties || !node.anyOf) return node;
  const { anyOf, ...object } = node;
  if (object.additionalProperties === false) return object;
  const chosen = anyOf.flatMap(({ required }) => required);
  const choice = ({ required }) => ({
    type: "object",
    required: [...object.required, ...required],
    properties: Object.fromEntries(
      Object.entries(object.properties).filter(
        ([name]) => required.includes(name) || !chosen.includes(name),
      ),
    ),
  });
  return { anyOf: anyOf.map(choice) };
}

const schema = JSON.parse(readFileSync(SCHEMA, "utf8"), spellOutChoices);
// Only what the root leads to is compiled.
const anyOf = Object.keys(schema.definitions).map((name) => ({ $ref: `#/definitions/${name}` }));
const types = await compile({ definitions: schema.definitions, anyOf }, "Protocol", {
  additionalProperties: false,
  bannerComment: `// Generated from schemas/protocol.schema.json by \`${COMMAND}\`. Do not edit.`,
  ignoreMinAndMaxItems: true,
  style: { printWidth: 100, bracketSpacing: true },
});

if (!process.argv.includes("--check")) {
  writeFileSync(TYPES, types);
} else if (readFileSync(TYPES, "utf8") !== types) {
  console.error(`server/web/protocol.ts differs from the schema. Run: ${COMMAND}`);
  process.exitCode = 1;
}
