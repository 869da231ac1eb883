// Bringing in the history of other stores.

import { fileURLToPath } from "node:url";
import type { CallOptions, Json } from "./common.js";
import type * as types from "./generated/types.js";
import { type NativeHandle, native, settle } from "./native.js";
import { decode, encode } from "./shapes.js";

/** How to import. */
export interface ImportHistoryOptions extends Omit<types.ImportOptions, "path"> {
  /** Called about ten times a second. If it throws, the import stops and the error goes on. */
  progress?: (progress: types.Progress) => void;
  /** Stops the import, which then gives its report with `stopped` set. What was imported stays. */
  signal?: CallOptions["signal"];
}

export async function importInto(store: NativeHandle, path: string | URL, given: ImportHistoryOptions) {
  const { progress: onProgress, signal, ...rest } = given;
  signal?.throwIfAborted();
  const options = { ...rest, path: path instanceof URL ? fileURLToPath(path) : path };
  const settings = JSON.stringify(encode(options, "ImportOptions", "importHistory: options"));

  let failure: { error: unknown } | undefined;
  const goOn = (progress: string): boolean => {
    try {
      onProgress?.(decode(JSON.parse(progress), "Progress") as types.Progress);
    } catch (error) {
      failure ??= { error };
    }
    return !failure && !signal?.aborted;
  };
  const report = await settle(() => store.import(settings, goOn));
  if (failure) throw failure.error;
  return decode(JSON.parse(report), "ImportReport") as types.ImportReport;
}

/**
 * Converts messages as another product holds them, for `appendEntries`.
 * @param records One record or an array of them, oldest first: the lines of a log, or the messages of a store.
 */
export async function convertMessages(from: types.Source, records: Json): Promise<types.NewEntry[]> {
  const text = JSON.stringify(encode(records, "Json", "convertMessages: records"));
  const entries = await settle(() => native.convertMessages(String(from), text));
  return decode(JSON.parse(entries), { list: "NewEntry" }) as types.NewEntry[];
}
