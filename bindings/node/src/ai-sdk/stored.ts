// Finding a `UIMessage` in the log by the id that the page knows it by.

import { isDeepStrictEqual } from "node:util";
import type { CallOptions, Json } from "../common.js";
import { TurnstoreError } from "../errors.js";
import type { Entry } from "../generated/types.js";
import type { Conversation } from "../handles.js";

export const format = "ai-sdk";

/** What these helpers need of a `UIMessage`. */
export interface StoredUIMessage {
  id: string;
  role: "system" | "user" | "assistant";
  parts: Json[];
}

export interface Stored {
  message: Json;
  /** Its entry or, of the several that a converted message may be made of, the first. */
  entry: Entry;
  /** The seq of its last entry. */
  lastSeq: number;
}

/** What the current path has of these messages, by the ids inside them, which need not be those of their entries. */
export async function findStored(chat: Conversation, ids: readonly string[], signal?: CallOptions["signal"]) {
  const [only, ...others] = ids;
  if (only && others.length === 0) {
    // Where the last exchange was saved under its own ids, one message costs three look-ups however long the log is.
    const [first, newest] = await Promise.all([ifFound(chat.entry(only)), chat.entries({ last: 2, signal })]);
    // An edit keeps the id inside. The path's version is the first of its entries that is no older than the original.
    const inItsPlace = first ? await chat.entries({ after: first.seq - 1, limit: 1, signal }) : [];
    const own = [...inItsPlace, ...newest].filter((entry) => entry.format === format);
    const found = new Map(own.map((entry) => stored(entry, entry.seq)));
    const isSavedHere = (entry: Entry) => entry.format === format && entry.id.startsWith(entry.message.id);
    if (found.has(only) || (!first && newest.every(isSavedHere))) return found;
  }
  const [entries, [last]] = await Promise.all([chat.entries({ format, signal }), chat.entries({ last: 1, signal })]);
  const endOf = (index: number) => (entries[index + 1]?.seq ?? (last?.seq ?? 0) + 1) - 1;
  return new Map(entries.map((entry, index) => stored(entry, Math.max(entry.seq, endOf(index)))));
}

function stored(entry: Entry, lastSeq: number): [string, Stored] {
  return [entry.message.id, { message: entry.message, entry, lastSeq }];
}

export async function ifFound<T>(reading: Promise<T>): Promise<T | undefined> {
  try {
    return await reading;
  } catch (error) {
    if (error instanceof TurnstoreError && error.code === "not_found") return undefined;
    throw error;
  }
}

/** A value as the page gets it. A tool's output may hold anything that `JSON.stringify` takes. */
export function asSent<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}

/** As JSON, since the SDK's objects have undefined fields that a stored message does not. */
export function isSame(given: Json, stored: Json): boolean {
  return stored !== undefined && isDeepStrictEqual(asSent(given), stored);
}

/** A stream that ends before its first word leaves a reply without content, which the SDK would refuse. */
export function isBlankReply({ role, parts }: StoredUIMessage): boolean {
  const isBlank = (part: Json) => part?.type === "step-start" || (part?.type === "text" && part.text === "");
  return role === "assistant" && Array.isArray(parts) && parts.every(isBlank);
}
