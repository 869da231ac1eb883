// Opening a store.

import { fileURLToPath } from "node:url";
import { Caller } from "./caller.js";
import { TurnstoreError } from "./errors.js";
import type { StoreOptions } from "./generated/types.js";
import { Store } from "./handles.js";
import { native, settle } from "./native.js";
import { encode } from "./shapes.js";

/** How to open a store. */
export type OpenOptions = StoreOptions;

/**
 * Opens a SQLite file, `:memory:` or a `postgres://` URL, and makes the store if there is none.
 * An idle store does not keep the process alive, so `close` is optional.
 */
export async function open(location: string | URL, options: OpenOptions = {}): Promise<Store> {
  const settings = JSON.stringify(encode(options, "StoreOptions", "open: options"));
  const place = readLocation(location);
  return new Store(new Caller(await settle(() => native.open(place, settings))));
}

function readLocation(location: unknown): string {
  if (location instanceof URL) return location.protocol === "file:" ? fileURLToPath(location) : location.href;
  if (typeof location === "string") return location;
  throw new TurnstoreError("invalid", `open: give a path, :memory: or a postgres:// URL, not ${typeof location}`);
}
