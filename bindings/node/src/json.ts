// `JSON.stringify` turns NaN into null and a Map into {}, and names no place when it throws. So values are checked first.

import { isBytesField, withBase64 } from "./bytes.js";
import { TurnstoreError } from "./errors.js";

// The store has the exact limits. These only keep the walk itself short, and off the end of the stack.
const DEEPEST = 256;
const LARGEST = 300 * 2 ** 20;

/**
 * Gives a value ready for `JSON.stringify`, or refuses one that JSON cannot carry, by its path. As usual, `toJSON` is
 * used and undefined fields are left out.
 */
export function checkJson(root: unknown, rootPath: string): unknown {
  let hasBytes = false;
  const ancestors: object[] = [];
  const keys: (string | number)[] = [];
  let size = 0;

  function refuse(what: string): never {
    throw new TurnstoreError("invalid", `${rootPath}${keys.map(pathStep).join("")} is ${what}, which is not JSON`);
  }

  function visit(value: unknown): void {
    size += typeof value === "string" ? value.length + 2 : 2;
    if (size > LARGEST) throw new TurnstoreError("too_large", `${rootPath} is past the limit of 256 MiB a write`);
    if (typeof value === "string" || typeof value === "boolean" || value === null) return;
    if (typeof value === "object") visitObject(value);
    else if (typeof value !== "number") refuse(value === undefined ? "undefined" : `a ${typeof value}`);
    else if (!Number.isFinite(value)) refuse(String(value));
  }

  function visitObject(object: object): void {
    if (ancestors.includes(object)) refuse("a circular reference");
    if (object instanceof Uint8Array && isBytesField(keys)) {
      hasBytes = true;
      return;
    }
    if (ArrayBuffer.isView(object)) refuse("binary data (encode it as base64)");
    if (object instanceof Date && Number.isNaN(object.getTime())) refuse("an invalid Date");
    if (ancestors.length === DEEPEST) {
      throw new TurnstoreError("too_large", `${rootPath} is nested deeper than 128 levels`);
    }
    ancestors.push(object);
    if ("toJSON" in object && typeof object.toJSON === "function") {
      visit(object.toJSON());
    } else if (Array.isArray(object)) {
      for (const [index, item] of object.entries()) visitChild(index, item);
    } else if (kindOf(object) === "Object") {
      for (const [key, item] of Object.entries(object)) if (item !== undefined) visitChild(key, item);
    } else {
      refuse(`an object of type ${kindOf(object)}`);
    }
    ancestors.pop();
  }

  function visitChild(key: string | number, value: unknown): void {
    keys.push(key);
    visit(value);
    keys.pop();
  }

  visit(root);
  return hasBytes ? withBase64(root) : root;
}

/** `Object` for plain objects and instances of ordinary classes, else the built-in type's name. */
export function kindOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

export function pathStep(key: string | number): string {
  return typeof key === "string" && /^[A-Za-z_$][\w$]*$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
}
