// Storing what `streamText` makes through a reply: its steps as they end, what they cost, and how it ended.

import { EventEmitter, once } from "node:events";
import type { Json } from "../common.js";
import { TurnstoreError } from "../errors.js";
import type { Usage } from "../generated/types.js";
import type { Reply } from "../handles.js";
import { describeError } from "../operation.js";
import { earlierParts } from "./resume.js";
import { Snapshot } from "./snapshot.js";
import { asSent, isBlankReply, type StoredUIMessage } from "./stored.js";

export class Recorder {
  /** The model's error, if the stream had one. */
  failure: string | undefined;
  readonly #reply: Reply;
  #isAborted = false;
  #model: string | undefined;
  /** What the steps cost that are not in `#usage` yet. */
  readonly #bills: Usage[] = [];
  #usage: Usage | undefined;
  #step: Snapshot;
  readonly #storedCalls = new Set<string>();
  #endedSteps = 0;
  readonly #progress = new EventEmitter().setMaxListeners(0);
  #isClosed = false;

  /** A message that is continued keeps one usage, so that starts from what the `earlier` one has. */
  constructor(reply: Reply, id: string, earlier?: StoredUIMessage, usage?: Usage | null) {
    this.#reply = reply;
    this.#usage = usage ?? undefined;
    this.#step = new Snapshot(earlier ?? { id, role: "assistant", parts: [] });
    for (const { toolCallId } of earlier?.parts ?? []) this.#storedCalls.add(toolCallId);
    if (earlier) this.#send(earlierParts(earlier));
  }

  /** Takes note of a part of `streamText`'s stream. */
  see(part: Json): void {
    if (part.type === "abort") this.#isAborted = true;
    if (part.type === "error") this.failure ??= describeError(part.error);
    if (part.type !== "finish-step") return;
    const { inputTokens, outputTokens, inputTokenDetails, outputTokenDetails } = part.usage;
    this.#model = part.response?.modelId;
    this.#bills.push({
      inputTokens: inputTokens ?? 0,
      outputTokens: outputTokens ?? 0,
      cacheReadTokens: inputTokenDetails?.cacheReadTokens ?? 0,
      cacheWriteTokens: inputTokenDetails?.cacheWriteTokens ?? 0,
      reasoningTokens: outputTokenDetails?.reasoningTokens ?? 0,
    });
  }

  /** Adds a chunk, and says whether the reply took it. One that has been stopped keeps what it had. */
  async write(chunk: Json): Promise<boolean> {
    if (!this.#send(chunk)) return false;
    this.#step.add(chunk);
    if (chunk.type !== "tool-input-available" || chunk.providerExecuted) return true;
    // After a crash in the tool, the model must hear that it was called.
    const message = asSent(await this.#step.message());
    const isStored = await unlessStopped(this.#reply.save({ id: message.id, message, usage: this.#usage }));
    this.#storedCalls.add(chunk.toolCallId);
    this.#progress.emit("progress");
    return isStored;
  }

  /** Waits until a call is in the log, or never will be. */
  async hasStored(call: string): Promise<void> {
    while (!this.#storedCalls.has(call) && !this.#isClosed) await once(this.#progress, "progress");
  }

  /** Waits until so many steps are in the log, and says whether they are. */
  async hasSteps(count: number): Promise<boolean> {
    while (this.#endedSteps < count && !this.#isClosed) await once(this.#progress, "progress");
    return !this.#isClosed;
  }

  close(): void {
    this.#isClosed = true;
    this.#progress.emit("progress");
  }

  async saveStep(message: StoredUIMessage): Promise<void> {
    this.#step = new Snapshot(message);
    const isKept = this.failure === undefined && !isBlankReply(message);
    if (isKept) await unlessStopped(this.#reply.save(this.#stored(message)));
    this.#endedSteps++;
    this.#progress.emit("progress");
  }

  /** Ends the reply as the stream ended, and says whether its message is complete. */
  async end(message: StoredUIMessage, isAborted: boolean): Promise<boolean> {
    if (this.failure !== undefined) await this.#reply.fail({ error: this.failure });
    else if (isAborted || this.#isAborted) await this.#reply.cancel();
    else {
      const stored = this.#stored(message);
      const { model, usage } = stored;
      return await unlessStopped(this.#reply.finish(isBlankReply(message) ? { model, usage } : stored));
    }
    return false;
  }

  #send(chunk: Json): boolean {
    try {
      this.#reply.write(asSent(chunk));
      return true;
    } catch (error) {
      return ignoreStop(error);
    }
  }

  #stored(message: StoredUIMessage) {
    for (const bill of this.#bills.splice(0)) {
      const sums = Object.entries(bill).map(([key, count]) => [key, count + (this.#usage?.[key as keyof Usage] ?? 0)]);
      this.#usage = Object.fromEntries(sums);
    }
    return { id: message.id, message: asSent(message), model: this.#model, usage: this.#usage };
  }
}

export function unlessStopped(writing: Promise<unknown>): Promise<boolean> {
  return writing.then(() => true, ignoreStop);
}

function ignoreStop(error: unknown): false {
  if (error instanceof TurnstoreError && error.code === "lease_lost") return false;
  throw error;
}
