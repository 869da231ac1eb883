// Opening a store.

import { fileURLToPath } from "node:url";
import { Caller } from "./caller.js";
import { TurnstoreError } from "./errors.js";
import type { StoreOptions } from "./generated/types.js";
import { Store } from "./handles.js";
import { native, settle } from "./native.js";
import { encode } from "./shapes.js";
import { forNative, type Summarizer } from "./summarizer.js";

/** How to open a store. */
export interface OpenOptions extends Omit<StoreOptions, "summarizer"> {
  /** What makes the summaries of conclusions and compactions: a function, or a built-in one. There is none unless set. */
  summarizer?: Summarizer | StoreOptions["summarizer"];
}

/**
 * Opens a SQLite file, `:memory:` or a `postgres://` URL, and makes the store if there is none.
 * An idle store does not keep the process alive, so `close` is optional.
 */
export async function open(location: string | URL, options: OpenOptions = {}): Promise<Store> {
  const summarize = typeof options?.summarizer === "function" ? forNative(options.summarizer) : undefined;
  const builtIn = summarize ? { ...options, summarizer: undefined } : options;
  const settings = JSON.stringify(encode(builtIn, "StoreOptions", "open: options"));
  const place = readLocation(location);
  return new Store(new Caller(await settle(() => native.open(place, settings, summarize))));
}

function readLocation(location: unknown): string {
  if (location instanceof URL) return location.protocol === "file:" ? fileURLToPath(location) : location.href;
  if (typeof location === "string") return location;
  throw new TurnstoreError("invalid", `open: give a path, :memory: or a postgres:// URL, not ${typeof location}`);
}
