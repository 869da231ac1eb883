// The AWS SDK has Bedrock's media and redacted reasoning as bytes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "turnstore";

const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

test("bytes are stored as base64, and are bytes again in kwargs", async () => {
  const store = await open(":memory:");
  const chat = store.conversation("a");
  const image = (bytes) => ({ role: "user", content: [{ image: { format: "png", source: { bytes } } }] });
  const sealed = { reasoningContent: { redactedContent: new TextEncoder().encode("EsealedThought") } };
  const call = { toolUse: { toolUseId: "t1", name: "f", input: { source: { bytes: "AAAA" } } } };
  const message = { role: "assistant", content: [sealed, call] };

  await chat.append(image(Buffer.from(PIXEL, "base64")), { format: "bedrock" });
  await chat.appendReply({ $metadata: {}, output: { message }, usage: { inputTokens: 9, outputTokens: 2 } });
  const { request, kwargs } = await chat.context("bedrock", { model: "us.anthropic.claude-sonnet-4-5-v1:0" });

  assert.deepEqual(request.messages[0], image(PIXEL));
  assert.deepEqual(kwargs.messages.slice(0, 2), [image(new Uint8Array(Buffer.from(PIXEL, "base64"))), message]);

  const reply = await chat.reply();
  reply.write({ contentBlockDelta: { contentBlockIndex: 0, delta: sealed } });
  reply.write({ messageStop: { stopReason: "end_turn" } });
  await reply.finish();
  assert.deepEqual((await chat.messages()).at(-1).content, request.messages[1].content.slice(0, 1));
  await store.close();
});
