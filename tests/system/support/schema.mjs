// Holds traffic to schemas/protocol.schema.json.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import { ROOT } from "./server.mjs";

const schema = JSON.parse(readFileSync(join(ROOT, "schemas", "protocol.schema.json"), "utf8"));
const ajv = new Ajv({ schemas: [schema], allowUnionTypes: true, keywords: ["tsType"] });

const validatorOf = (definition) => ajv.getSchema(`${schema.$id}#/definitions/${definition}`);

export const conforms = (definition, value) => validatorOf(definition)(value);

export function assertConforms(definition, value) {
  const validate = validatorOf(definition);
  if (validate(value)) return;
  const text = JSON.stringify(value).slice(0, 2000);
  assert.fail(`not a ${definition}: ${JSON.stringify(validate.errors)}\n${text}`);
}
