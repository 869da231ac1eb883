// From a method's arguments to those of its operation.

import { inspect } from "node:util";
import { TurnstoreError } from "./errors.js";
import { pathStep } from "./json.js";
import { camelCase, encodeFields, isObject, type Shape } from "./shapes.js";
import type { SummarizerOption } from "./summarizer.js";

/** Ends the walk of a filter that holds itself, which is refused later. */
const FILTER_DEPTH = 8;

/** An entry of the generated catalog. Its names are the store's, in snake_case. */
export interface Operation {
  name: string;
  /** The arguments that come before the options. */
  positional: string[];
  fields: Record<string, Shape>;
  result: Shape;
  /** Whether its last positional argument is text that may be left out, with the options in its place. */
  textIsOptional?: boolean;
  /** Whether it only reads, so that its options choose what it gives. */
  reads?: boolean;
  /** Whether the handle's later calls wait for it. */
  ordered?: boolean;
  /** Whether it can be part of a batch. */
  step?: boolean;
  /** Whether it takes a summarizer in place of the store's. */
  summarizes?: boolean;
  gives?: "turn" | "delivery" | "reply";
}

export interface Arguments {
  /** By their wire names. */
  args: Record<string, unknown>;
  signal: AbortSignal | undefined;
  summarizer: SummarizerOption | undefined;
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
  if (operation.reads) checkFilters(named, method);
  const summarizer = operation.summarizes ? (named.summarizer as SummarizerOption | undefined) : undefined;
  if (operation.summarizes) delete named.summarizer;
  for (const [index, name] of operation.positional.entries()) {
    const value = values[index];
    if (value === undefined) continue;
    named[camelCase(name)] = operation.textIsOptional && value instanceof Error ? describeError(value) : value;
  }
  return { args: encodeFields(named, operation.fields, `${method}: `), signal: readSignal(signal, method), summarizer };
}

/** Left out as undefined usually is, a filter by user would give every user's conversations. */
function checkFilters(options: Record<string, unknown>, method: string): void {
  function refuse(path: string, value: unknown): never {
    throw new TurnstoreError("invalid", `${method}: ${path} is ${value}: give it a value, or leave the filter out`);
  }
  function checkFields(filter: unknown, path: string, depth: number): void {
    for (const [key, value] of isObject(filter) && depth > 0 ? Object.entries(filter) : []) {
      if (value === undefined) refuse(path + pathStep(key), value);
      checkFields(value, path + pathStep(key), depth - 1);
    }
  }
  for (const name of ["contact", "conversations"]) {
    if (name in options && (options[name] === undefined || options[name] === null)) refuse(name, options[name]);
  }
  for (const name of ["metadata", "annotated"]) checkFields(options[name], name, FILTER_DEPTH);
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
