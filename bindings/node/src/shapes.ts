// Between JavaScript's values and the store's JSON. Only what a schema describes is renamed, never the caller's own JSON.

import { TurnstoreError } from "./errors.js";
import { namedShapes, operations } from "./generated/catalog.js";
import { checkJson, kindOf, pathStep } from "./json.js";

/** What converting needs of a schema: a scalar (null), a type's name, a list, a map, or fields by their wire names. */
export type Shape = null | string | { list: Shape } | { map: Shape } | { fields: Record<string, Shape> };

/** The end of the path of an argument that names something. Mending it could make two names one. */
const NAMING =
  /\b(ids?|name|key|tag|transient|channel|account|platform|chatId|contact|worker|agent|prefix|conversations?)(\[\d+\])?$/;

const camelNames = new Map<string, string>();

export function camelCase(wireName: string): string {
  let name = camelNames.get(wireName);
  if (name === undefined) {
    name = wireName.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
    camelNames.set(wireName, name);
  }
  return name;
}

/** The names of the operations and their options. */
const NAMES = new Set(
  Object.values(operations)
    .flatMap((catalog) => Object.values(catalog))
    .flatMap(({ name, fields }) => [name, ...Object.keys(fields)])
    .concat(Object.keys((namedShapes.StoreOptions as { fields: object }).fields)),
);

/** Spells the names in one of the store's messages as JavaScript has them. What is quoted is the caller's own. */
export function camelCaseNames(message: string): string {
  return message.replace(/"(?:[^"\\]|\\.)*"|\w+/g, (word) => (NAMES.has(word) ? camelCase(word) : word));
}

/** Makes a caller's value ready for `JSON.stringify`. A value of the wrong type is left for the store to refuse. */
export function encode(value: unknown, shape: Shape, path: string): unknown {
  if (shape === "Seconds" && value === Number.POSITIVE_INFINITY) return Number.MAX_VALUE;
  if (shape === "Bytes") return toBase64(value, path);
  // The store reads any provider's usage, whatever its fields are called.
  if (typeof shape === "string" && shape in namedShapes && shape !== "Usage")
    return encode(value, namedShapes[shape] ?? null, path);
  // Messages keep half of an emoji as it is. Other text is UTF-8, which cannot.
  if (shape !== "Json" && typeof value === "string") {
    if (value.isWellFormed()) return value;
    if (NAMING.test(path)) throw new TurnstoreError("invalid", `${path} holds half of a surrogate pair`);
    return value.toWellFormed();
  }
  if (typeof shape === "object" && shape !== null) {
    if ("list" in shape && Array.isArray(value)) {
      return Array.from(value, (item, index) => encode(item, shape.list, path + pathStep(index)));
    }
    if ("map" in shape && isObject(value)) {
      return mapFields(value, (key, item) => [key, encode(item, shape.map, path + pathStep(key))]);
    }
    if ("fields" in shape && isObject(value)) return encodeFields(value, shape.fields, `${path}.`);
  }
  return checkJson(value, path);
}

function toBase64(value: unknown, path: string): string {
  if (ArrayBuffer.isView(value))
    return Buffer.from(value.buffer, value.byteOffset, value.byteLength).toString("base64");
  if (kindOf(value) === "ArrayBuffer") return Buffer.from(value as ArrayBuffer).toString("base64");
  throw new TurnstoreError("invalid", `${path} is not bytes: give a Uint8Array, a Buffer or an ArrayBuffer`);
}

/** The type is no enumerable property, so the result equals a plain Buffer of the same bytes. */
function toMedia({ data, media_type }: { data: string; media_type: string }): Buffer {
  return Object.defineProperty(Buffer.from(data, "base64"), "mediaType", { value: media_type });
}

export function encodeFields(object: object, fields: Record<string, Shape>, prefix: string): Record<string, unknown> {
  const wireNames = Object.keys(fields);
  return mapFields(object, (name, value) => {
    const wireName = wireNames.find((candidate) => camelCase(candidate) === name);
    if (wireName === undefined) {
      const known = wireNames.length > 0 ? `use one of ${wireNames.map(camelCase).join(", ")}` : "there are no options";
      throw new TurnstoreError("invalid", `${prefix}${name} is unknown: ${known}`);
    }
    return [wireName, encode(value, fields[wireName] ?? null, prefix + name)];
  });
}

/** Gives parsed JSON camelCase names and Dates. */
export function decode(value: unknown, shape: Shape): unknown {
  if (value === null || shape === null) return value;
  if (shape === "Time") return new Date(value as string);
  if (shape === "Media") return toMedia(value as Parameters<typeof toMedia>[0]);
  if (shape === "Nothing") return undefined;
  if (typeof shape === "string") return decode(value, namedShapes[shape] ?? null);
  if ("list" in shape) return Array.isArray(value) ? value.map((item) => decode(item, shape.list)) : value;
  if (!isObject(value)) return value;
  if ("map" in shape) return mapFields(value, (key, item) => [key, decode(item, shape.map)]);
  return mapFields(value, (key, item) => [camelCase(key), decode(item, shape.fields[key] ?? null)]);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return kindOf(value) === "Object";
}

function mapFields(object: object, map: (key: string, value: unknown) => [string, unknown]): Record<string, unknown> {
  const given = Object.entries(object).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given.map(([key, value]) => map(key, value)));
}
