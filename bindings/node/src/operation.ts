// From a method's arguments to those of its operation.

import { inspect } from "node:util";
import { TurnstoreError } from "./errors.js";
import { camelCase, encodeFields, isObject, type Shape } from "./shapes.js";

/** An entry of the generated catalog. Its names are the store's, in snake_case. */
export interface Operation {
  name: string;
  /** The arguments that come before the options. */
  positional: string[];
  fields: Record<string, Shape>;
  result: Shape;
  /** Whether its last positional argument is text that may be left out, with the options in its place. */
  textIsOptional?: boolean;
  /** Whether the handle's later calls wait for it. */
  ordered?: boolean;
  /** Whether it can be part of a batch. */
  step?: boolean;
  gives?: "turn" | "delivery";
}

export interface Arguments {
  /** By their wire names. */
  args: Record<string, unknown>;
  signal: AbortSignal | undefined;
}

export function readArguments(operation: Operation, given: unknown[]): Arguments {
  const method = camelCase(operation.name);
  const count = operation.positional.length;
  const values = operation.textIsOptional && isObject(given[0]) ? [undefined, ...given] : given;
  const options = values[count] ?? {};
  if (!isObject(options) || values.slice(count + 1).some((extra) => extra !== undefined)) {
    const signature = [...operation.positional.map(camelCase), "{ options }"].join(", ");
    throw new TurnstoreError("invalid", `${method}: call it as ${method}(${signature})`);
  }

  const { signal, ...named } = options;
  for (const [index, name] of operation.positional.entries()) {
    const value = values[index];
    if (value === undefined) continue;
    named[camelCase(name)] = operation.textIsOptional && value instanceof Error ? describeError(value) : value;
  }
  return { args: encodeFields(named, operation.fields, `${method}: `), signal: readSignal(signal, method) };
}

function readSignal(signal: unknown, method: string): AbortSignal | undefined {
  if (signal === undefined || signal === null) return undefined;
  if (signal instanceof AbortSignal) return signal;
  throw new TurnstoreError("invalid", `${method}: signal is not an AbortSignal`);
}

/** Whatever was thrown, as text for a turn's or a delivery's record. */
export function describeError(error: unknown): string {
  return error instanceof Error || typeof error === "string" ? String(error) : inspect(error);
}
