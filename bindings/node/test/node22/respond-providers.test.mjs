// What the SDK's real provider packages send for the prompt that `respond` builds. Their `fetch` only records it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createAnthropic } from "@ai-sdk/anthropic";
import { createGoogle } from "@ai-sdk/google";
import { createOpenAI } from "@ai-sdk/openai";
import { open } from "turnstore";
import { route } from "./use-chat.mjs";

const PNG =
  "iVBORw0KGgoAAAANSUhEUgAAABAAAAAQCAIAAACQkWg2AAAAFklEQVR42mM4ISdHEmIY1TCqYfhqAADkYgQQ6ZuA8QAAAABJRU5ErkJggg==";
const lookup = {
  type: "tool-lookup",
  toolCallId: "call_1",
  state: "output-available",
  input: {},
  output: { shot: PNG },
};

/** The body that follows a stored answer with these parts. */
async function bodyAfter(parts, createProvider, modelId) {
  const store = await open(":memory:");
  const chat = store.conversation("chat");
  await chat.pin("system", "Be brief.");
  const picture = { type: "file", mediaType: "image/png", url: `data:image/png;base64,${PNG}` };
  await chat.append(
    [
      { id: "u1", role: "user", parts: [picture] },
      { id: "a1", role: "assistant", parts },
    ],
    { format: "ai-sdk" },
  );
  let body;
  const fetch = async (_, request) => {
    body = JSON.parse(request.body);
    return new Response("", { headers: { "content-type": "text/event-stream" } });
  };
  const model = createProvider({ apiKey: "none", baseURL: "http://127.0.0.1:1", fetch })(modelId);
  const message = { id: "u2", role: "user", parts: [{ type: "text", text: "And?" }] };
  await (await route(chat, { message }, { model, budget: 50_000 })).text();
  await store.close();
  return body;
}

const thinks = (providerMetadata) => ({ type: "reasoning", text: "I should look.", providerMetadata });
const claudes = [thinks({ anthropic: { signature: "c2lnbmVk" } }), lookup];

test("Claude gets its thinking, the screenshot as an image, and cache markers", async () => {
  const { system, messages } = await bodyAfter(claudes, createAnthropic, "claude-sonnet-4-5");
  assert.deepEqual(system, [{ type: "text", text: "Be brief.", cache_control: { type: "ephemeral" } }]);
  assert.equal(messages[0].content[0].source.data, PNG);
  assert.deepEqual(messages[1].content[0], { type: "thinking", thinking: "I should look.", signature: "c2lnbmVk" });
  const [result, question] = messages[2].content;
  assert.deepEqual([result.content.at(-1).type, question.cache_control], ["image", { type: "ephemeral" }]);
});

test("Gemini gets its signature, and none of Claude's", async () => {
  const signed = { ...lookup, callProviderMetadata: { google: { thoughtSignature: "Z2VtaW5p" } } };
  const own = await bodyAfter([signed], createGoogle, "gemini-3-pro-preview");
  assert.equal(own.contents[1].parts[0].thoughtSignature, "Z2VtaW5p");
  assert.doesNotMatch(
    JSON.stringify(await bodyAfter(claudes, createGoogle, "gemini-3-pro-preview")),
    /c2lnbmVk|should look/,
  );
});

test("OpenAI gets its encrypted reasoning, and no item that it must look up", async () => {
  const sealed = thinks({ openai: { itemId: "rs_1", reasoningEncryptedContent: "gAAAAsealed" } });
  const said = { type: "text", text: "Found.", providerMetadata: { openai: { itemId: "msg_1" } } };
  const { input } = await bodyAfter([sealed, lookup, said], createOpenAI, "gpt-5");
  assert.equal(input.find(({ type }) => type === "reasoning").encrypted_content, "gAAAAsealed");
  assert.doesNotMatch(JSON.stringify(input), /item_reference/);
});
