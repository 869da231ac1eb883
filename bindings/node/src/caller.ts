// Runs one handle's operations, in the order that they were called.

import { type NativeHandle, type Outcome, settle, withCode } from "./native.js";
import type { Operation } from "./operation.js";
import { forNative, type Summarizer } from "./summarizer.js";

/** The store writes a draft within 100 ms. */
const DRAFT_DELAY_MS = 100;

export class Caller {
  readonly native: NativeHandle;
  /** The writes that are waiting or running, on any handle of the store. */
  readonly #writes: Set<Promise<unknown>>;
  readonly #order: { lastWrite?: Promise<unknown> };
  #draftTimer: NodeJS.Timeout | undefined;

  constructor(native: NativeHandle, writes = new Set<Promise<unknown>>(), order = {}) {
    this.native = native;
    this.#writes = writes;
    this.#order = order;
  }

  /** A caller for another handle of the same store. */
  beside(native: NativeHandle): Caller {
    return new Caller(native, this.#writes);
  }

  /** A caller for the same conversation with other defaults, whose calls stay in order with this one's. */
  using(defaults: object, summarizer?: Summarizer): Caller {
    try {
      const native = this.native.using(JSON.stringify(defaults), summarizer && forNative(summarizer));
      return new Caller(native, this.#writes, this.#order);
    } catch (error) {
      throw withCode(error as Error);
    }
  }

  /** Runs an operation once this handle's earlier writes are done. */
  async call(operation: Operation, args: string, signal?: AbortSignal): Promise<Outcome> {
    const earlier = this.#order.lastWrite;
    const result = this.#callAfter(earlier, operation, args, signal);
    if (operation.ordered) {
      const forget = () => this.#writes.delete(done);
      // A write that is aborted ends before those ahead of it.
      const done: Promise<unknown> = Promise.allSettled([earlier, result]).then(forget);
      this.#writes.add(done);
      this.#order.lastWrite = done;
    }
    return await result;
  }

  /** Waits for the writes of every handle, and closes the store. */
  async close(): Promise<void> {
    await Promise.all(this.#writes);
    await settle(() => this.native.close());
  }

  async #callAfter(earlier: Promise<unknown> | undefined, operation: Operation, args: string, signal?: AbortSignal) {
    signal?.throwIfAborted();
    await (earlier && signal ? untilAborted(earlier, signal) : earlier);
    signal?.throwIfAborted();
    // A write that has begun is left to finish, so one that was aborted has surely changed nothing.
    const interrupt = operation.ordered ? undefined : signal;
    const result = await settle((cancellation) => this.native.call(operation.name, args, cancellation), interrupt);
    if (operation.name === "draft") this.#stayUntilDraftIsWritten();
    return result;
  }

  /** The store's threads do not keep the process alive. A read waits for the drafts, and leaves their errors alone. */
  #stayUntilDraftIsWritten(): void {
    const read = () => this.native.call("messages", '{"last":0}').catch(() => {});
    this.#draftTimer = this.#draftTimer?.refresh() ?? setTimeout(read, DRAFT_DELAY_MS);
  }
}

function untilAborted(waiting: Promise<unknown>, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = () => {
      signal.removeEventListener("abort", end);
      resolve();
    };
    signal.addEventListener("abort", end);
    waiting.then(end, end);
  });
}
