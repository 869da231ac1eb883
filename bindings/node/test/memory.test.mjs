// Contacts, recall and embedders.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "turnstore";
import { onEachDatabase, user } from "./support.mjs";

const PUPPY = "I adopted a puppy";

async function chatWith(options) {
  const chat = (await open(":memory:", options)).conversation("chat");
  await chat.append(user(PUPPY));
  return chat;
}

onEachDatabase("a contact is remembered and erased", async ({ store, chat }) => {
  await store.start({ id: "old", contact: "ada" });
  await store.conversation("old").append(user(PUPPY));
  await chat.append(user("How old is my puppy?"));
  await chat.setContact("ada");
  const { recalled, request } = await chat.context("openai-chat", { budget: 1000, recall: 200, recallTool: true });
  assert.deepEqual([recalled.passages[0].conversation, recalled.byMeaning], ["old", false]);
  assert.ok(recalled.passages[0].createdAt instanceof Date);
  assert.deepEqual([request.messages[1].content, request.tools], [recalled.text, await chat.recallTool("openai-chat")]);
  assert.equal(await store.contact("ada").erase(), 2);
  assert.deepEqual((await store.contact("ada").recall("puppy")).passages, []);
});

test("an embedder is a function, and may give typed arrays", async () => {
  const embedder = async (texts) => texts.map((text) => Float32Array.of(/puppy|pet/.test(text), 0.3));
  const recalled = await (await chatWith({ embedder })).recall("Which pet?");
  assert.deepEqual([recalled.passages[0].text, recalled.byMeaning], [PUPPY, true]);
});

test("an embedder that fails or never answers leaves the words", async () => {
  const faults = [
    [{ embedder: () => Promise.reject(new Error("no GPU")) }, /no GPU/],
    [{ embedder: () => new Promise(() => {}), embedderTimeout: 0.01 }, /took more than/],
  ];
  for (const [options, cause] of faults) {
    const recalled = await (await chatWith(options)).recall("puppy");
    assert.equal(recalled.passages[0].text, PUPPY);
    assert.match(recalled.warning, cause);
  }
});
