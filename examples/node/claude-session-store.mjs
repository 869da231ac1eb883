// The Claude Agent SDK on turnstore. Its second query resumes the session from the store, as another host would.

import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { query } from "@anthropic-ai/claude-agent-sdk";
import { open } from "turnstore";
import { TurnstoreSessionStore } from "turnstore/claude-agent-sdk";

// Stands in for Anthropic's API. With a key, leave out this server and the options `env` and `tools`.
const api = createServer(async (request, response) => {
  if (request.method !== "POST") return response.end();
  const { model, messages } = await json(request);
  const text = `That was question ${messages.filter(({ role }) => role === "user").length}.`;
  const usage = { input_tokens: 12, output_tokens: 0 };
  const events = {
    message_start: { message: { id: `msg_${randomUUID()}`, role: "assistant", model, content: [], usage } },
    content_block_start: { index: 0, content_block: { type: "text", text: "" } },
    content_block_delta: { index: 0, delta: { type: "text_delta", text } },
    content_block_stop: { index: 0 },
    message_delta: { delta: { stop_reason: "end_turn" }, usage: { output_tokens: 5 } },
    message_stop: {},
  };
  response.setHeader("content-type", "text/event-stream");
  for (const [type, fields] of Object.entries(events)) {
    response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`);
  }
  response.end();
}).listen(0, "127.0.0.1");
await once(api, "listening");
const env = {
  PATH: process.env.PATH,
  ANTHROPIC_BASE_URL: `http://127.0.0.1:${api.address().port}`,
  ANTHROPIC_API_KEY: "none",
  CLAUDE_CONFIG_DIR: mkdtempSync(join(tmpdir(), "claude-")),
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
};

const store = await open(":memory:");
const chat = store.conversation(randomUUID()); // The SDK takes only UUIDs as session ids.

for (const prompt of ["Where is my order?", "And the invoice?"]) {
  // The turn keeps two queries on one session apart.
  await chat.turn(async (turn) => {
    const session = (await turn.messages({ last: 1 })).length > 0 ? { resume: chat.id } : { sessionId: chat.id };
    const options = { ...session, sessionStore: new TurnstoreSessionStore(turn), env, tools: [] };
    for await (const message of query({ prompt, options })) {
      if (message.type === "result" && message.is_error) throw new Error(message.result);
    }
  });
}

// The session is an ordinary conversation, for the command line, search and the inspector too.
for (const { role, content } of await chat.messages({ format: "openai-chat" })) console.log(`${role}: ${content}`);

await store.close();
api.close();
rmSync(env.CLAUDE_CONFIG_DIR, { recursive: true });
