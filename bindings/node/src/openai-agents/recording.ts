// Storing a run as it goes. The SDK's runner gives a session nothing until the run has ended.

import { isDeepStrictEqual } from "node:util";
import type { AgentInputItem, RunContext, RunItem } from "@openai/agents-core";
import type { Json } from "../common.js";
import { operations } from "../generated/catalog.js";
import type { Replied, Usage } from "../generated/types.js";
import type { Reply, Turn } from "../handles.js";
import { billed, billedSince, format, isReply, keyOf } from "./items.js";

export class Recording {
  /** The model of the last request. */
  model: string | undefined;
  /** The step that has just streamed. Without a stream, only its calls are known before its tools run. */
  step: AgentInputItem[] = [];
  readonly #turn: Turn;
  readonly #reply: Reply;
  readonly #run: RunContext<unknown>;
  #billed: Usage;
  /** The keys of the run's items that are in their places in the log. */
  readonly #stored: string[];
  /** What was stored before a tool ran, and may yet have to make room for the rest of its step. */
  #early: { id: string; item: AgentInputItem }[] = [];

  constructor(turn: Turn, reply: Reply, run: RunContext<unknown>, stored: string[]) {
    [this.#turn, this.#reply, this.#run, this.#stored] = [turn, reply, run, stored];
    this.#billed = billed(run);
  }

  /** The runner does not await its hooks, so this blocks until the call is stored. If it throws, the tool does not run. */
  beforeTool(call: AgentInputItem): void {
    const isKnown = (item: AgentInputItem) => keyOf(item) === keyOf(call);
    if (this.#early.some(({ item }) => isKnown(item)) || (this.#early.length === 0 && this.#isResumed(call))) return;
    const items = this.step.some(isKnown) ? this.step : [call];
    const { ids } = this.#reply.invokeBlocking(operations.reply.save, [undefined, this.#saving(items)]) as Replied;
    this.#early.push(...items.map((item, place) => ({ id: ids[place] as string, item })));
  }

  /** Whether these items hold every call that was stored early, as they do unless a handoff's filter took one out. */
  holdsEarly(items: AgentInputItem[]): boolean {
    const keys = items.map(keyOf);
    return this.#early.every(({ item }) => !("callId" in item) || keys.includes(keyOf(item)));
  }

  /** Stores the items that have come since the last time, in their order. */
  async add(given: AgentInputItem[]): Promise<void> {
    const isLost = ({ item }: { item: Json }) => item.callId && !given.some((other) => keyOf(other) === keyOf(item));
    const early = this.#early.splice(0);
    const items = [...early.filter(isLost).map(({ item }) => item), ...given];
    const moved = early.flatMap(({ id, item }, place) =>
      items[place] && !isDeepStrictEqual(asJson(item), asJson(items[place])) ? [{ id, item: items[place] }] : [],
    );
    if (moved.length > 0) {
      // In one write, so that no crash finds a call replaced and not yet stored again.
      const rest = items.slice(early.length);
      await this.#turn.batch((step) => [
        ...moved.map(({ id, item }) => step.update(id, item)),
        step.append(rest, { format }),
      ]);
    } else {
      const step = Math.max(early.length, items.findLastIndex(isReply) + 1);
      if (step > early.length) await this.#reply.save(this.#saving(items.slice(early.length, step)));
      if (step < items.length) await this.#turn.append(items.slice(step), { format });
    }
    this.#stored.push(...items.map(keyOf));
    this.step = [];
  }

  /** Stores those of a run's items that the log lacks. */
  async complete(newItems: RunItem[]): Promise<void> {
    const stored = [...this.#stored];
    const isNew = (item: AgentInputItem) => {
      const place = stored.indexOf(keyOf(item));
      return place < 0 || !stored.splice(place, 1);
    };
    await this.add(itemsOf(newItems).filter(isNew));
  }

  /** Stores the tokens that no message has, such as those of an answer that a guardrail has blocked. */
  async storeBill(): Promise<void> {
    if (billedSince(this.#run, this.#billed)) await this.#reply.save(this.#saving([]));
  }

  #isResumed(call: Json): boolean {
    const result = keyOf({ type: `${call.type}_result`, callId: call.callId });
    return this.#stored.includes(keyOf(call)) && !this.#stored.includes(result);
  }

  #saving(message: AgentInputItem[]) {
    const usage = billedSince(this.#run, this.#billed);
    this.#billed = billed(this.#run);
    return { message, usage, model: this.model };
  }
}

export function itemsOf(newItems: RunItem[]): AgentInputItem[] {
  const made = newItems.filter(({ type }) => type !== "tool_approval_item" && type !== "input_item");
  return made.map(({ rawItem }) => rawItem as AgentInputItem);
}

function asJson(value: unknown): Json {
  return JSON.parse(JSON.stringify(value));
}
