// Writes the API's types and its table of routes from the spec. With --check, it fails if they are out of date.

import { readFileSync, writeFileSync } from "node:fs";
import process from "node:process";
import openapiTS, { astToString } from "openapi-typescript";
import { parse } from "yaml";

const file = (path) => `${import.meta.dirname}/${path}`;
const spec = parse(readFileSync(file("../../api/openapi.yaml"), "utf8"), {
  reviver: (_, value) => (value?.["x-extensible-enum"] ? openEnum(value) : value),
});
const resolve = (node) => (node.$ref ? node.$ref.split("/").slice(1).reduce((parent, name) => parent[name], spec) : node);

/** An editor suggests the known values, and the type takes any string. */
function openEnum({ "x-extensible-enum": known, description, nullable }) {
  return { description, nullable, anyOf: [{ type: "string", enum: known }, { allOf: [{ type: "string" }, { type: "object", additionalProperties: true, "x-any-string": true }] }] };
}

/** Pages and streams are left out. */
function answersInJSON({ responses }) {
  const successes = Object.entries(responses).filter(([status]) => status.startsWith("2"));
  return successes.every(([, response]) => "application/json" in (resolve(response).content ?? { "application/json": {} }));
}

function routeTable(name, includesPath) {
  const lines = Object.entries(spec.paths).flatMap(([path, item]) =>
    Object.entries(item)
      .filter(([, operation]) => includesPath(path) && operation.operationId && answersInJSON(operation))
      .map(([method, { operationId, summary }]) => `  /** ${summary} */\n  ${operationId}: "${method.toUpperCase()} ${path}",\n`),
  );
  return `export const ${name} = {\n${lines.join("")}};\n`;
}

const isOperators = (path) => path.startsWith("/admin");

const { factory } = (await import("typescript")).default;
const transform = (schema) => (schema["x-any-string"] ? factory.createTypeLiteralNode([]) : undefined);
const outputs = {
  "src/schema.ts": astToString(await openapiTS(spec, { defaultNonNullable: false, transform })),
  "src/routes.ts": `${routeTable("routes", (path) => !isOperators(path))}\n${routeTable("operatorRoutes", isOperators)}`,
};

for (const [path, code] of Object.entries(outputs)) {
  const text = `// Code generated from api/openapi.yaml by "npm run generate". DO NOT EDIT.\n\n${code}`;
  if (!process.argv.includes("--check")) writeFileSync(file(path), text);
  else if (readFileSync(file(path), "utf8") !== text) throw new Error(`${path} is out of date. Run: npm run generate`);
}
