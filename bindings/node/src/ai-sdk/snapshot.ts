// The message as it stands in the middle of a step. The SDK gives it only at a step's end, after the tools have run.

import type { Json } from "../common.js";
import { asSent, type StoredUIMessage } from "./stored.js";

export class Snapshot {
  readonly #earlier: StoredUIMessage;
  readonly #chunks: Json[] = [];

  /** `earlier` is the message before this step. */
  constructor(earlier: StoredUIMessage) {
    this.#earlier = earlier;
  }

  add(chunk: Json): void {
    const last = this.#chunks.at(-1);
    // The SDK copies the message for each chunk that it reads, so deltas are joined first.
    if (typeof chunk.delta === "string" && last?.type === chunk.type && last.id === chunk.id) {
      Object.assign(last, chunk, { delta: last.delta + chunk.delta });
    } else if (chunk.type !== "tool-input-delta") {
      this.#chunks.push({ ...chunk });
    }
  }

  async message(): Promise<StoredUIMessage> {
    const { readUIMessageStream, simulateReadableStream } = await import("ai");
    const stream = simulateReadableStream({ chunks: this.#chunks, initialDelayInMs: null, chunkDelayInMs: null });
    let message = asSent(this.#earlier);
    for await (message of readUIMessageStream({ message, stream }));
    return message;
  }
}
