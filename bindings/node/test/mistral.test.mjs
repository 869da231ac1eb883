// Mistral's SDK, against a server on loopback.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { Mistral } from "@mistralai/mistralai";
import { open } from "turnstore";
import { user } from "./support.mjs";

const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
const parameters = { type: "object", properties: { order_id: { type: "string" } } };
const tools = [{ type: "function", function: { name: "look_up", parameters } }];
const call = { id: "abcdefghi", type: "function", function: { name: "look_up", arguments: "{}" }, index: 0 };
const message = { role: "assistant", content: "", tool_calls: [call], prefix: false };
const response = {
  ...{ id: "r1", object: "chat.completion", model: "mistral-large-latest", created: 1 },
  choices: [{ index: 0, message, finish_reason: "tool_calls" }],
  usage: { prompt_tokens: 9, completion_tokens: 2, total_tokens: 11 },
};

test("Mistral's client sends all of kwargs, and so does one that takes them as they are", async (t) => {
  let received;
  const api = createServer(async (request, answer) => {
    received = await json(request);
    answer.setHeader("content-type", "application/json").end(JSON.stringify(response));
  }).listen(0, "127.0.0.1");
  await once(api, "listening");
  const store = await open(":memory:");
  t.after(() => store.close().then(() => api.close().closeAllConnections()));
  const client = new Mistral({ apiKey: "none", serverURL: `http://127.0.0.1:${api.address().port}` });
  const [chat, { model }] = [store.conversation("a"), response];
  const question = user([{ type: "image_url", image_url: { url: `data:image/png;base64,${PIXEL}` } }]);

  await chat.append(question);
  await chat.appendReply(await client.chat.complete({ model, ...(await chat.context("mistral")).kwargs }));
  await chat.appendResult(call.id, "shipped");
  const { kwargs } = await chat.context("mistral", { model, tools });
  await client.chat.complete({ model, ...kwargs });

  const messages = [question, message, { role: "tool", tool_call_id: call.id, content: "shipped" }];
  assert.deepEqual(received, { model, messages, tools, stream: false });
  assert.deepEqual(JSON.parse(JSON.stringify(kwargs)), { messages, tools });
});
