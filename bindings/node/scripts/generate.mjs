// Writes src/generated from the store's catalog of operations. Run it through scripts/generate-node.

import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { camelCase, comment, fieldsOf, members, noteNames, pascalCase, shapeOf, typeOf } from "./schema.mjs";

/** The option that a method takes as its first argument. */
const LEADING = {
  start: "id",
  fork: "id",
  turn: "input",
  resume: "value",
  ack: "result",
  fail: "error",
  retry: "error",
  cancel: "reason",
  reject: "reason",
  approve: "call",
  decline: "call",
  save: "response",
  finish: "response",
};
/** Writes that can take long, or call a summarizer that uses the same handle. Later calls do not wait for them. */
const SLOW = new Set(["compact", "conclude", "summarize", "sweep", "prune", "index", "vacuum", "erase_namespace"]);
/** Operations that take a summarizer, which may be a function and so is no argument of the store's. */
const SUMMARIZING = new Set(["compact", "conclude", "summarize"]);
/** Methods whose signatures are in src/handles.ts. */
const BY_HAND = new Set(["batch", "take", "save", "finish"]);
/** Types that need no declaration. */
const BUILT_IN = new Set(["Json", "Time", "Seconds", "Bytes", "Media"]);
/** Types that callers meet only through another, which is written by hand. */
const UNEXPORTED = new Set(["ImportOptions", "Step", "StoreOptions"]);
/** The arguments that the store takes as JSON, and only as an object. */
const OBJECTS = {
  annotate: ["metadata"],
  emit: ["data"],
  export: ["annotated"],
  list: ["metadata"],
  receive: ["metadata"],
  set_metadata: ["metadata"],
  set_scene: ["settings"],
  start: ["metadata"],
};
const RECEIVERS = ["store", "contact", "conversation", "turn", "delivery", "reply"];

const native = createRequire(import.meta.url)(`../dist/turnstore.${process.platform}-${process.arch}.node`);
const { operations, options, $defs } = JSON.parse(native.describe(), noteNames);
const types = Object.entries({ ...$defs, StoreOptions: options }).filter(([name]) => !BUILT_IN.has(name));

/** The schema of an argument as its type shows it. Its shape stays `Json`, so that no key of the caller's is renamed. */
function typedArgument(operation, name) {
  const field = operation.arguments.properties[name];
  const { description } = field;
  const isRequired = operation.arguments.required?.includes(name);
  if (OBJECTS[operation.name]?.includes(name)) return { description, type: isRequired ? "object" : ["object", "null"] };
  return name === "tools" ? { description, type: ["array", "object", "null"], items: { type: "object" } } : field;
}

function positionalOf(operation) {
  const leading = LEADING[operation.name];
  const required = operation.arguments.required ?? [];
  return required.length === 0 && operation.arguments.properties?.[leading] ? [leading] : required;
}

function hasLeading(operation) {
  return !operation.arguments.required?.length && positionalOf(operation).length > 0;
}

/** Text cannot be mistaken for options, so it may be left out in front of them. */
function textIsOptional(operation) {
  return hasLeading(operation) && shapeOf(operation.arguments.properties[LEADING[operation.name]]) === null;
}

function optionsName(operation) {
  const isOfReply = ({ receivers }) => receivers[0] === "reply";
  const isNamesake = (other) => other !== operation && other.name === operation.name && !isOfReply(other);
  const isShared = isOfReply(operation) || operations.some(isNamesake);
  const name = `${isShared ? pascalCase(operation.receivers[0]) : ""}${pascalCase(operation.name)}Options`;
  return name in $defs ? name.replace(/Options$/, "CallOptions") : name;
}

function optionsInterface(operation) {
  const positional = textIsOptional(operation) ? [] : positionalOf(operation);
  const names = Object.keys(operation.arguments.properties ?? {}).filter((name) => !positional.includes(name));
  const named = names.map((name) => [name, typedArgument(operation, name)]);
  const summarizer = `\n${comment("In place of the store's.")}summarizer?: SummarizerOption | undefined;`;
  const body =
    members({ properties: Object.fromEntries(named) }, "types.") + (SUMMARIZING.has(operation.name) ? summarizer : "");
  const heading = comment(`The options of \`${operation.name}\`.`);
  return `${heading}export interface ${optionsName(operation)} extends CallOptions {${body}}\n`;
}

/** The ways to pass what comes before the options. */
function parameterLists(operation) {
  const parameters = positionalOf(operation).map((name) => {
    const type = name === "error" ? "string | Error" : typeOf(typedArgument(operation, name), "types.");
    return `${camelCase(name)}: ${type}`;
  });
  return textIsOptional(operation) ? [parameters, []] : [parameters];
}

function documentation(operation, parameters) {
  const described = positionalOf(operation).slice(0, parameters.length);
  const tags = described.map(
    (name) => `@param ${camelCase(name)} ${operation.arguments.properties[name].description ?? ""}`,
  );
  return [operation.doc.trim(), ...tags].join("\n");
}

function signatures(operation, { asStep = false } = {}) {
  const name = camelCase(operation.name);
  const orNull = operation.gives && typeOf(operation.result).endsWith("| null") ? " | null" : "";
  const held = operation.gives && pascalCase(operation.gives);
  const result = held ? held + orNull : typeOf(operation.result, "types.").replace(/^null$/, "void");
  const options = asStep ? `Omit<${optionsName(operation)}, "key" | "signal">` : optionsName(operation);

  return parameterLists(operation).flatMap((parameters) => {
    const doc = documentation(operation, parameters);
    const mayOmit = hasLeading(operation) && !textIsOptional(operation);
    const plain = [...parameters.map((each) => (mayOmit ? each.replace(":", "?:") : each)), `options?: ${options}`];
    const direct = `${comment(doc)}${name}(${plain}): ${asStep ? "BatchStep" : "Promise"}<${result}>;`;
    if (operation.name === "context") {
      const typed = `profile: Name, options?: ${options} & { requestFormat?: null | undefined }`;
      return [
        `${comment(doc)}context<Name extends keyof Requests & types.Profile>(${typed}): Promise<ContextFor<Name>>;`,
        direct,
      ];
    }
    if (!held) return [direct];
    // These come first, since a function would also pass for a `Json` input.
    const lists = [...(mayOmit ? [[]] : []), parameters, [...parameters, `options: ${options}`]];
    const withWork = comment(`${doc}\n@param work What to do with the ${operation.gives}, as for its \`run\`.`);
    const work = `work: Work<${held}, Result>`;
    return [
      ...lists.map((list) => `${withWork}${name}<Result>(${[...list, work]}): Promise<Result${orNull}>;`),
      direct,
    ];
  });
}

function methodsFile() {
  const interfaces = RECEIVERS.map((receiver) => {
    const own = operations.filter(({ name, receivers }) => receivers.includes(receiver) && !BY_HAND.has(name));
    const body = own.flatMap((operation) => signatures(operation)).join("\n\n");
    return `/** The operations of a ${receiver}. */\nexport interface ${pascalCase(receiver)}Methods {\n${body}\n}\n`;
  });
  const steps = operations.filter(({ step }) => step).flatMap((operation) => signatures(operation, { asStep: true }));
  return [
    `import type { BatchStep, CallOptions, Json, Media, Work } from "../common.js";
     import type { Delivery, Reply, Turn } from "../handles.js";
     import type { ContextFor, Requests } from "../requests.js";
     import type { SummarizerOption } from "../summarizer.js";
     import type * as types from "./types.js";\n`,
    ...interfaces,
    `/** Describes the writes of a batch. */\nexport interface Batch {\n${steps.join("\n\n")}\n}\n`,
    ...operations.map(optionsInterface),
  ];
}

function typesFile() {
  const declarations = types.map(([name, schema]) => {
    if (name === "Event") {
      const properties = Object.fromEntries(
        Object.entries(schema.properties).filter(([field]) => !["kind", "data"].includes(field)),
      );
      return `${comment(schema.description)}export type Event = KindAndData & {${members({ ...schema, properties })}};\n`;
    }
    const isRecord = schema.properties && !schema.oneOf && !schema.anyOf;
    const declaration = isRecord ? `interface ${name} {${members(schema)}}` : `type ${name} = ${typeOf(schema)};`;
    return `${comment(schema.description)}export ${declaration}\n`;
  });
  return [
    `import type { Json } from "../common.js";\nimport type { KindAndData } from "../event-kinds.js";\n`,
    ...declarations,
  ];
}

/** The generated types that are part of the package's API. */
function exportsFile() {
  const names = types.map(([name]) => name).filter((name) => !UNEXPORTED.has(name));
  return [
    `export type { ${["Batch", ...operations.map(optionsName)].sort()} } from "./methods.js";`,
    `export type { ${names.sort()} } from "./types.js";\n`,
  ];
}

function catalogEntry(operation) {
  const { name, effect, gives, step } = operation;
  const waits = gives || operation.arguments.properties?.wait || SLOW.has(name);
  const entry = {
    name,
    positional: positionalOf(operation),
    fields: fieldsOf(operation.arguments),
    result: operation.result.type === "null" ? "Nothing" : shapeOf(operation.result),
    textIsOptional: textIsOptional(operation) || undefined,
    reads: effect === "read" || undefined,
    ordered: (effect === "write" && !waits) || undefined,
    step: step || undefined,
    summarizes: SUMMARIZING.has(name) || undefined,
    gives: gives ?? undefined,
  };
  return [camelCase(name), entry];
}

function catalogFile() {
  const entriesOf = (receiver) => operations.filter(({ receivers }) => receivers.includes(receiver)).map(catalogEntry);
  const catalog = Object.fromEntries(RECEIVERS.map((receiver) => [receiver, Object.fromEntries(entriesOf(receiver))]));
  const shapes = Object.fromEntries(types.map(([name, schema]) => [name, shapeOf(schema)]));
  return [
    `import type { Operation } from "../operation.js";\nimport type { Shape } from "../shapes.js";\n`,
    `export const operations = ${JSON.stringify(catalog)} satisfies Record<string, Record<string, Operation>>;\n`,
    `export const namedShapes: Record<string, Shape> = ${JSON.stringify(shapes)};\n`,
  ];
}

const folder = fileURLToPath(new URL("../src/generated", import.meta.url));
mkdirSync(folder, { recursive: true });
const files = { types: typesFile(), methods: methodsFile(), exports: exportsFile(), catalog: catalogFile() };
for (const [name, blocks] of Object.entries(files)) {
  const heading = "// @generated by scripts/generate-node from the store's catalog. Do not edit.\n";
  writeFileSync(join(folder, `${name}.ts`), [heading, ...blocks].join("\n"));
}
