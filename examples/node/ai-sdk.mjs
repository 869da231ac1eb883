// A chat route for the AI SDK's `useChat`, which needs Node 22. A mock model stands in for a real one.

import { convertToModelMessages, createUIMessageStreamResponse, streamText, toUIMessageStream } from "ai";
import { convertArrayToReadableStream, MockLanguageModelV4 } from "ai/test";
import { open } from "turnstore";
import { loadMessages, persistReply, saveMessages } from "turnstore/ai-sdk";

const model = new MockLanguageModelV4({
  doStream: async ({ prompt }) => ({
    stream: convertArrayToReadableStream([
      { type: "text-start", id: "text" },
      { type: "text-delta", id: "text", delta: `Messages so far: ${prompt.length}` },
      { type: "text-end", id: "text" },
      { type: "finish", finishReason: { unified: "stop" }, usage: { inputTokens: {}, outputTokens: {} } },
    ]),
  }),
});

const store = await open(":memory:");

async function route({ id, message }) {
  const chat = store.conversation(id);
  await saveMessages(chat, message, { truncate: true });
  const history = await loadMessages(chat);
  const messages = await convertToModelMessages(history, { ignoreIncompleteToolCalls: true });
  const { stream } = streamText({ model, messages });
  return createUIMessageStreamResponse({ stream: toUIMessageStream({ stream, ...persistReply(chat, history) }) });
}

for (const text of ["Hi", "Where is my order?"]) {
  const message = { id: crypto.randomUUID(), role: "user", parts: [{ type: "text", text }] };
  const response = await route({ id: "support-42", message });
  await response.text();
}

for (const { role, parts } of await loadMessages(store.conversation("support-42"))) {
  console.log(`${role}: ${parts.at(-1).text}`);
}
