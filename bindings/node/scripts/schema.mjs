// From the JSON Schema that schemars writes, to TypeScript types and to the shapes of src/shapes.ts.

const SCALARS = { string: "string", integer: "number", number: "number", boolean: "boolean", null: "null" };
const BUILT_IN = { Json: "Json", Time: "Date", Seconds: "number", Bytes: "Uint8Array | ArrayBuffer", Media: "Media" };

export const camelCase = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
export const pascalCase = (name) => camelCase(`_${name}`);

const referenced = (schema) => schema.$ref?.split("/").at(-1);
const variantsOf = (schema) => schema.oneOf ?? schema.anyOf ?? [];
const isAnyJson = (schema) => !["$ref", "type", "oneOf", "anyOf", "allOf", "const", "enum"].some((key) => schema[key]);

const [names, values] = [new Set(), new Set()];

/** A reviver for `JSON.parse` that notes the names of operations and fields, and the values of enums. */
export function noteNames(key, value) {
  if (key === "operations") for (const operation of value) names.add(operation.name);
  if (key === "properties") for (const name of Object.keys(value)) names.add(name);
  if (key === "const" || key === "enum") for (const each of [value].flat()) values.add(each);
  return value;
}

/** A doc comment. Names in backticks become camelCase, and values stay as they are in every language. */
export function comment(text) {
  if (!text) return "";
  const renamed = text.replace(/`(\w+)`/g, (all, word) =>
    names.has(word) && !values.has(word) ? camelCase(all) : all,
  );
  const lines = renamed.replaceAll("*/", "*\\/").split("\n");
  if (lines.length === 1) return `/** ${lines[0]} */\n`;
  return `/**\n${lines.map((line) => ` * ${line.trim()}`.trimEnd()).join("\n")}\n */\n`;
}

/** The fields of an object type. `prefix` goes before the names of declared types. */
export function members(schema, prefix = "") {
  const lines = Object.entries(schema.properties).map(([name, field]) => {
    const optional = schema.required?.includes(name) ? "" : "?";
    const unit = JSON.stringify(field).includes("/Seconds") ? " In seconds." : "";
    const doc = comment(`${field.description ?? ""}${unit}`.trim());
    return `\n${doc}${JSON.stringify(camelCase(name))}${optional}: ${typeOf(field, prefix)};`;
  });
  return lines.join("");
}

export function typeOf(schema, prefix = "") {
  if (isAnyJson(schema)) return "Json";
  if ("const" in schema) return JSON.stringify(schema.const);
  if (schema.enum) return union(schema.enum.map((value) => JSON.stringify(value)));
  const name = referenced(schema);
  const parts = [
    name && (BUILT_IN[name] ?? prefix + name),
    union([schema.type ?? []].flat().map((type) => SCALARS[type] ?? containerType(type, schema, prefix))),
    union(variantsOf(schema).map((variant) => typeOf(variant, prefix))),
    ...(schema.allOf ?? []).map((part) => typeOf(part, prefix)),
  ].filter(Boolean);
  return parts.length === 1 ? parts[0] : parts.map((part) => `(${part})`).join(" & ");
}

function containerType(type, schema, prefix) {
  if (schema.prefixItems) return `[${schema.prefixItems.map((item) => typeOf(item, prefix))}]`;
  if (type === "array") return `(${typeOf(schema.items ?? {}, prefix)})[]`;
  if (schema.properties) return `{${members(schema, prefix)}}`;
  return `Record<string, ${typeOf(schema.additionalProperties || {}, prefix)}>`;
}

function union(types) {
  return types.includes("Json") ? "Json" : [...new Set(types)].join(" | ");
}

export function fieldsOf(schema) {
  return Object.fromEntries(Object.entries(schema.properties ?? {}).map(([name, field]) => [name, shapeOf(field)]));
}

export function shapeOf(schema) {
  if (isAnyJson(schema)) return "Json";
  if (schema.prefixItems?.some(shapeOf)) throw new Error(`no shape for the tuple ${JSON.stringify(schema)}`);
  const shapes = [
    referenced(schema),
    schema.items && { list: shapeOf(schema.items) },
    schema.properties && { fields: fieldsOf(schema) },
    !schema.properties && schema.additionalProperties && { map: shapeOf(schema.additionalProperties) },
    ...[...variantsOf(schema), ...(schema.allOf ?? [])].map(shapeOf),
  ].filter(Boolean);
  if (shapes.length <= 1) return shapes[0] ?? null;
  // The variants of an enum share one table of fields.
  if (shapes.every((shape) => shape.fields))
    return { fields: Object.assign({}, ...shapes.map(({ fields }) => fields)) };
  throw new Error(`no shape for the union ${JSON.stringify(schema)}`);
}
