// The tools, and a stand-in for the model. With a key: export const model = anthropic("claude-sonnet-5");

import { simulateReadableStream, tool } from "ai";
import { MockLanguageModelV4 } from "ai/test";
import { z } from "zod";

export const tools = {
  refund: tool({
    description: "Refunds an order.",
    inputSchema: z.object({ order: z.number() }),
    execute: ({ order }) => `Order ${order} is refunded.`,
  }),
};
export const toolApproval = { refund: "user-approval" };

let answers = 0;

/** Calls the tool for "refund", talks at length for "story", and repeats anything else. */
function answer(prompt) {
  const [last] = prompt.at(-1).content;
  if (/refund/i.test(last.text)) {
    return [{ type: "tool-call", toolCallId: `call_${Date.now()}`, toolName: "refund", input: '{"order":42}' }];
  }
  const story = Array.from({ length: 1000 }, (_, sheep) => `${sheep + 1} sheep.`).join(" ");
  const text = last.output?.value ?? (/story/i.test(last.text) ? story : `Answer ${++answers} to: ${last.text}`);
  const words = text.split(/(?<= )/).map((delta) => ({ type: "text-delta", id: "text", delta }));
  return [{ type: "text-start", id: "text" }, ...words, { type: "text-end", id: "text" }];
}

export const model = new MockLanguageModelV4({
  doStream: async ({ prompt }) => {
    const chunks = answer(prompt);
    const usage = { inputTokens: { total: prompt.length * 10 }, outputTokens: { total: chunks.length } };
    const unified = chunks[0].type === "tool-call" ? "tool-calls" : "stop";
    chunks.push({ type: "finish", finishReason: { unified }, usage });
    return { stream: simulateReadableStream({ chunks, chunkDelayInMs: 30 }) };
  },
});
