// A route on `respond`, and the SDK's own client in front of it, with no socket between them.

import { Chat } from "@ai-sdk/react";
import { DefaultChatTransport, isStepCount, streamText } from "ai";
import { MockLanguageModelV4 } from "ai/test";
import { loadMessages, respond, resumeStream } from "turnstore/ai-sdk";

const usage = { inputTokens: { total: 10, cacheRead: 4 }, outputTokens: { total: 3 } };
export const finish = (unified) => ({ type: "finish", finishReason: { unified }, usage });
export const begins = (delta) => [
  { type: "text-start", id: "t" },
  { type: "text-delta", id: "t", delta },
];
export const says = (text) => [...begins(text), { type: "text-end", id: "t" }, finish("stop")];
export const calls = (toolName, input, toolCallId = "call_1") => [
  { type: "tool-call", toolCallId, toolName, input: JSON.stringify(input) },
  finish("tool-calls"),
];

/** A model that plays one list of parts for each call. It waits at a promise among them, or until it is aborted. */
export function modelOf(...steps) {
  async function* play(parts, signal) {
    const aborted = new Promise((resolve) => signal?.addEventListener("abort", resolve));
    for (const part of parts) {
      if (part instanceof Promise) await Promise.race([part, aborted]);
      else yield part;
      signal?.throwIfAborted();
    }
  }
  const doStream = async ({ abortSignal }) => ({ stream: ReadableStream.from(play(steps.shift(), abortSignal)) });
  return new MockLanguageModelV4({ doStream });
}

export const never = new Promise(() => {});

export function route(chat, body, { toolApproval, ...options }) {
  const { model, tools } = options;
  return respond(chat, body, options, (prompt) =>
    streamText({ ...prompt, model, tools, toolApproval, stopWhen: isStepCount(5), onError() {} }),
  );
}

/** A browser tab that has just loaded the chat. `sees(text)` waits until it shows that text. */
export async function openTab(chat, options) {
  const fetch = (_, { body }) => (body ? route(chat, JSON.parse(body), options) : resumeStream(chat));
  const tab = new Chat({
    id: chat.id,
    messages: await loadMessages(chat),
    transport: new DefaultChatTransport({ fetch }),
  });
  tab.sees = (text) =>
    new Promise((resolve) => {
      const look = () => JSON.stringify(tab.messages).includes(text) && resolve();
      tab["~registerMessagesCallback"](look);
      look();
    });
  tab.decide = async (approved, reason) => {
    const waiting = tab.lastMessage.parts.find(({ state }) => state === "approval-requested");
    await tab.addToolApprovalResponse({ id: waiting.approval.id, approved, reason });
    await tab.sendMessage();
  };
  return tab;
}

export const textsOf = (messages) => messages.map(({ parts }) => parts.map(({ text }) => text ?? "").join(""));
export const texts = async (chat) => textsOf(await loadMessages(chat));
/** All that the model got in its last call, as text. */
export const lastPrompt = (model) => JSON.stringify(model.doStreamCalls.at(-1).prompt);
