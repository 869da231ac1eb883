// What the session and a run need to know of the SDK's items and usage.

import type { AgentInputItem, RunContext } from "@openai/agents-core";
import type { Json } from "../common.js";
import type { EntriesOptions } from "../generated/methods.js";
import type { Usage } from "../generated/types.js";
import type { Conversation } from "../handles.js";

export const format = "openai-agents-js";

/** The items of the log, without the half-answers that a crash or an error has left. */
export async function readItems(chat: Conversation, which: EntriesOptions = {}): Promise<AgentInputItem[]> {
  const entries = await chat.entries({ ...which, format });
  const isCutOff = ({ partial, stopReason }: Json) =>
    partial && (stopReason === "error" || stopReason === "interrupted");
  return entries.filter((entry) => !isCutOff(entry)).map(({ message }) => message);
}

export function isReply({ role, type }: Json): boolean {
  return role === "assistant" || type === "reasoning" || Boolean(type?.endsWith("_call"));
}

/** The same for an item in each of the forms that the runner gives it. */
export function keyOf({ type, callId, name, content }: Json): string {
  return JSON.stringify(callId ? [type, callId] : [type, name, content]);
}

/** What a run has been billed so far. */
export function billed({ usage }: RunContext<unknown>): Usage {
  const sum = (details: Record<string, number>[] | undefined, key: string) =>
    (details ?? []).reduce((tokens, one) => tokens + (one[key] ?? 0), 0);
  return {
    inputTokens: usage.inputTokens,
    outputTokens: usage.outputTokens,
    cacheReadTokens: sum(usage.inputTokensDetails, "cached_tokens"),
    cacheWriteTokens: sum(usage.inputTokensDetails, "cache_write_tokens"),
    reasoningTokens: sum(usage.outputTokensDetails, "reasoning_tokens"),
  };
}

export function billedSince(run: RunContext<unknown>, earlier: Usage): Usage | undefined {
  const since = ([key, tokens]: [string, number]) => [key, Math.max(0, tokens - (earlier[key as keyof Usage] ?? 0))];
  const bill = Object.entries(billed(run)).map(since);
  return bill.some(([, tokens]) => tokens) ? Object.fromEntries(bill) : undefined;
}
