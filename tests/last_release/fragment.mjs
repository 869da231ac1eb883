// Runs a fragment of the manual, with the names that it takes for granted. Stand-ins answer for the models.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Agent, run } from "@openai/agents";
import { assistantMessage, ScriptedModel } from "@openai/agents-core/testing";
import { convertToModelMessages, createUIMessageStreamResponse, streamText, toUIMessageStream } from "ai";
import { convertArrayToReadableStream, MockLanguageModelV4 } from "ai/test";
import { convertMessages, open } from "turnstore";
import { TurnstoreSession } from "turnstore/openai-agents";

const fromUseChat = readFileSync(process.argv[2], "utf8").includes("turnstore/ai-sdk");
const text = "Where is my order?";
const store = await open(":memory:");
const chat = store.conversation("support-42");
await chat.setState("cart", []);

const chunks = [
  { type: "text-start", id: "text" },
  { type: "text-delta", id: "text", delta: "It ships today." },
  { type: "text-end", id: "text" },
  { type: "finish", finishReason: { unified: "stop" }, usage: { inputTokens: {}, outputTokens: {} } },
];
const stop = new AbortController();
// The one fragment that follows events prints each, and would never end.
const follow = chat.follow.bind(chat);
chat.follow = async function* (options) {
  for await (const event of follow(options)) return yield event;
};

Object.assign(globalThis, {
  ...{ convertToModelMessages, createUIMessageStreamResponse, streamText, toUIMessageStream },
  ...{ chat, convertMessages, open, run, store, text, TurnstoreSession },
  agent: new Agent({ name: "Support", model: new ScriptedModel([[assistantMessage("It ships today.")]]) }),
  ask: async () => ({ role: "assistant", content: "It ships today." }),
  cart: ["book"],
  cursor: 0,
  message: fromUseChat
    ? { id: "web-1", role: "user", parts: [{ type: "text", text }] }
    : { role: "user", content: text },
  model: new MockLanguageModelV4({ doStream: async () => ({ stream: convertArrayToReadableStream(chunks) }) }),
  records: [{ type: "human", data: { content: text } }],
  request: stop,
  send: console.log,
  signal: stop.signal,
});
await import(pathToFileURL(process.argv[2]));
