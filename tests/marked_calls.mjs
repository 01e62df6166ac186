/** Reads `{ file: source }` as JSON, and writes each file's marked texts as a real parser sees them. */

import { createRequire } from "node:module";
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const client = createRequire(new URL("../web/package.json", import.meta.url));
const vite = new URL("dist/node/index.js", pathToFileURL(client.resolve("vite/package.json")));
const { parseAst, transformWithEsbuild } = await import(vite);

/** For each marking function, the places of its texts and of its holes among the arguments. */
const ARGUMENTS = new Map([
  ["_", { texts: [0], holes: 1 }],
  ["N_", { texts: [0], holes: 1 }],
  ["rich", { texts: [0], holes: 1 }],
  ["pgettext", { texts: [1], holes: 2 }],
  ["ngettext", { texts: [0, 1], holes: 3 }],
]);

const isMarked = (node) => node.type === "CallExpression" && ARGUMENTS.has(node.callee.name);
const literal = (node) => (typeof node?.value === "string" ? node.value : null);

function* calls(node, parent, inFunction) {
  if (isMarked(node)) yield describe(node, parent, inFunction);
  const inside = inFunction || node.type.includes("Function");
  for (const child of Object.values(node).flat()) {
    if (child?.type) yield* calls(child, node, inside);
  }
}

function describe(call, parent, inFunction) {
  const places = ARGUMENTS.get(call.callee.name);
  const holes = call.arguments[places.holes] ?? { properties: [] };
  return {
    name: call.callee.name,
    texts: places.texts.map((place) => literal(call.arguments[place])),
    given: holes.properties?.map((property) => property.key?.name ?? "...") ?? ["..."],
    glued: parent.type === "TemplateLiteral" || parent.operator === "+" || parent.object === call,
    in_function: inFunction,
  };
}

const found = {};
for (const [file, source] of Object.entries(await json(process.stdin))) {
  const { code } = await transformWithEsbuild(source, file, { tsconfigRaw: "{}" });
  found[file] = [...calls(parseAst(code), undefined, false)];
}
console.log(JSON.stringify(found));
