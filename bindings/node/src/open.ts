// Opening a store.

import { fileURLToPath } from "node:url";
import { Caller } from "./caller.js";
import { type Embedder, embedderForNative } from "./embedder.js";
import { TurnstoreError } from "./errors.js";
import type { StoreOptions } from "./generated/types.js";
import { Store } from "./handles.js";
import { native, settle } from "./native.js";
import { encode } from "./shapes.js";
import { forNative, type Summarizer } from "./summarizer.js";

/** How to open a store. */
export interface OpenOptions extends Omit<StoreOptions, "summarizer" | "embedder"> {
  /** What makes the summaries of conclusions and compactions: a function, or a built-in one. There is none unless set. */
  summarizer?: Summarizer | StoreOptions["summarizer"];
  /** What lets recall find messages by their meaning too: a function, or an endpoint. There is none unless set. */
  embedder?: Embedder | StoreOptions["embedder"];
}

/**
 * Opens a SQLite file, `:memory:` or a `postgres://` URL, and makes the store if there is none.
 * An idle store does not keep the process alive, so `close` is optional.
 */
export async function open(location: string | URL, options: OpenOptions = {}): Promise<Store> {
  const summarize = typeof options?.summarizer === "function" ? forNative(options.summarizer) : undefined;
  const embed = typeof options?.embedder === "function" ? options.embedder : undefined;
  let builtIn = summarize ? { ...options, summarizer: undefined } : options;
  if (embed) builtIn = { ...builtIn, embedder: undefined };
  const settings = JSON.stringify(encode(builtIn, "StoreOptions", "open: options"));
  const place = readLocation(location);
  const opening = () => native.open(place, settings, summarize, embed && embedderForNative(embed), embed?.name ?? "");
  return new Store(new Caller(await settle(opening)));
}

function readLocation(location: unknown): string {
  if (location instanceof URL) return location.protocol === "file:" ? fileURLToPath(location) : location.href;
  if (typeof location === "string") return location;
  throw new TurnstoreError("invalid", `open: give a path, :memory: or a postgres:// URL, not ${typeof location}`);
}
