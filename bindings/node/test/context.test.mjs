import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import { open } from "turnstore";
import { assistant, user } from "./support.mjs";

async function withChat(body) {
  const store = await open(":memory:");
  const chat = store.conversation("c");
  await chat.append([user('Is "model": é?'), assistant("No."), user("Why?")]);
  await body(chat).finally(() => store.close());
}

const parsed = (bytes) => new Response(bytes).json();

test("a body is the request with more fields, each key once", () =>
  withChat(async (chat) => {
    for (const profile of ["openai-chat", "anthropic", "gemini", "bedrock"]) {
      const context = await chat.context(profile);
      const [plain, whole] = [context.body(), context.body({ model: "m", stream: true, stop: undefined })];
      assert.deepEqual(await parsed(plain), context.request);
      assert.deepEqual(await parsed(whole), { ...context.request, model: "m", stream: true });
    }
    const context = await chat.context("openai-chat");
    assert.equal(context.body({ messages: [] }).toString(), '{"messages":[]}');
    assert.throws(() => context.body({ temperature: Number.NaN }), /temperature/);
    context.kwargs.messages.pop();
    assert.equal((await parsed(context.body())).messages.length, 2);
  }));

test("a context that has not been read is a whole object", () =>
  withChat(async (chat) => {
    const read = { ...(await chat.context("gemini")) };
    assert.equal(read.kwargs.contents.length, 3);
    for (const clone of [structuredClone, Object.freeze, (it) => JSON.parse(JSON.stringify(it))]) {
      assert.deepEqual(clone(await chat.context("gemini")), read);
    }
    const context = await chat.context("gemini");
    assert.equal(inspect(context), inspect(read));
    context.request = { contents: [] };
    assert.deepEqual(await parsed(context.body()), { contents: [] });
  }));
