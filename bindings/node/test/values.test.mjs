// What crosses the boundary: names, times, the caller's JSON, and what is refused.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { open } from "turnstore";
import { assistant, inFolder, onEachDatabase, refused, user } from "./support.mjs";

onEachDatabase("the store's names are camelCase, and the caller's JSON is untouched", async ({ store, chat }) => {
  const own = JSON.parse('{"created_at":"2020-01-01T00:00:00Z","camelCase":{"input_tokens":1},"__proto__":{"a_b":1}}');
  const message = { ...user("half \ud83d of an emoji, and \0"), ...own };
  const createdAt = new Date("2024-02-03T04:05:06.789Z");
  await chat.append(message, { metadata: own, createdAt });
  await chat.appendEntries([{ message: assistant("Hi"), createdAt, usage: { inputTokens: 7, outputTokens: 2 } }]);
  await chat.setMetadata(own);

  const [first, second] = await chat.entries();
  assert.deepEqual([first.message, first.metadata, first.createdAt], [message, own, createdAt]);
  assert.deepEqual([second.createdAt, second.usage.inputTokens], [createdAt, 7]);
  const [listed] = (await store.list()).items;
  assert.deepEqual([listed.messageCount, listed.metadata, listed.updatedAt instanceof Date], [2, own, true]);
});

onEachDatabase("a value that is not JSON is refused by its path", async ({ chat }) => {
  const circle = {};
  circle.self = circle;
  const values = [NaN, Infinity, 1n, () => {}, Symbol(), undefined, new Map(), new Set(), /a/, new Date(NaN)];
  for (const value of [...values, Buffer.from("a"), new ArrayBuffer(1), Promise.resolve(), new Error()]) {
    await refused(chat.append([{ ...user("Hi"), "a b": [value] }]), "invalid", 'append: messages[0]["a b"][0] is ');
  }
  await refused(chat.setState("a", circle), "invalid", "setState: value.self is a circular reference");
  await refused(chat.appendEntries([{ message: user("Hi"), metadata: 1n }]), "invalid", "entries[0].metadata is");
  await refused(chat.messages({ last: NaN }), "invalid", "messages: last is NaN");
  assert.deepEqual(await chat.messages(), []);
});

onEachDatabase("instances, toJSON and undefined fields are taken as JSON.stringify takes them", async ({ chat }) => {
  class Reply {
    role = "assistant";
    content = "Hi";
    refusal = undefined;
    extra = { at: new Date(0), link: new URL("https://example.com/") };
  }
  await chat.append(new Reply(), { format: undefined });
  assert.deepEqual(await chat.messages(), [JSON.parse(JSON.stringify(new Reply()))]);
});

onEachDatabase("limits are met from both sides", async ({ store, chat }) => {
  const nested = (depth) => JSON.parse("[".repeat(depth) + "]".repeat(depth));
  await chat.setState("deep", nested(128));
  assert.deepEqual((await chat.getState("deep")).value, nested(128));
  for (const depth of [129, 2000]) await refused(chat.setState("deep", nested(depth)), "too_large", "128 levels");
  await refused(chat.append(user("a".repeat(32 << 20))), "too_large", "32 MiB");
  await refused(chat.append(Array(1000).fill(user("a".repeat(1 << 20)))), "too_large", "256 MiB");
  await store.conversation("a".repeat(512)).append(user("Hi"));
  await refused(store.conversation("a".repeat(513)).append(user("Hi")), "too_large", "512 bytes");
});

onEachDatabase("a wrong call says what the right one is", async ({ store, chat }) => {
  await refused(chat.turn(user("Hi"), { if_busy: "refuse" }), "invalid", "ifBusy");
  await refused(chat.messages(20), "invalid", "messages({ options })");
  await refused(chat.append(user("a"), {}, {}), "invalid", "append(messages, { options })");
  await refused(chat.append(), "invalid", "messages");
  await refused(chat.messages({ last: "2" }), "invalid", "last");
  await refused(chat.messages({ signal: new AbortController() }), "invalid", "AbortSignal");
  await refused(chat.batch([chat.messages()]), "invalid", "batch((step) =>");
  await refused(chat.setState("a\ud83d", 1), "invalid", "name holds half");
  await refused(chat.append(user("a"), { ids: ["a\ud83d"] }), "invalid", "ids[0] holds half");
  await refused(chat.info(), "not_found", '"chat"');
  for (const id of [42, undefined, "\ud83d"]) assert.throws(() => store.conversation(id), { code: "invalid" });
});

onEachDatabase("a batch is atomic, and gives each step's result", async ({ chat }) => {
  const steps = (step) => [step.append(user("Hi"), { createdAt: new Date(5) }), step.send(user("More")), step.pop()];
  const results = await chat.batch(steps, { key: "once" });
  assert.deepEqual([results[0].added, results[2]], [1, user("Hi")]);
  assert.deepEqual(await chat.batch(steps, { key: "once" }), results);
  assert.equal((await chat.inbox()).length, 1);

  await refused(
    chat.batch((step) => [step.append(user("Lost")), step.remove("none")]),
    "not_found",
    "steps[1]",
  );
  assert.deepEqual(await chat.messages(), []);

  await (await chat.turn()).suspend();
  const [resumed] = await chat.batch((step) => [step.resume(true)]);
  assert(resumed.createdAt instanceof Date);
});

onEachDatabase("namespaces, start and fork", async ({ store, chat }) => {
  assert.deepEqual(await store.start("chat"), { id: "chat", existed: false });
  assert.equal((await store.start({ metadata: { a: 1 } })).existed, false);
  await chat.append(user("Hi"));
  assert.equal((await chat.fork("copy")).messageCount, 1);
  const other = store.namespace("other").conversation("chat");
  assert.deepEqual([other.store.namespaceName, await other.messages()], ["other", []]);
});

test("open takes options and a file URL", () =>
  inFolder(async (folder) => {
    const path = join(folder, "a b.db");
    await refused(open(path, { create: false }), "not_found");
    await refused(open(path, { pool_size: 1 }), "invalid", "poolSize");
    await refused(open(undefined), "invalid", "give a path");
    const store = await open(pathToFileURL(path), {
      namespace: "a",
      poolSize: 1,
      secrets: { my_key: "hunter2hunter2" },
    });
    await store.conversation("chat").append(user("It is hunter2hunter2"));
    await store[Symbol.asyncDispose]();
    await refused(store.list(), "unavailable", "closed");

    const again = await open(path, { create: false, namespace: "a" });
    const [{ content }] = await again.conversation("chat").messages();
    assert(content.includes("my_key") && !content.includes("hunter2"), content);
    await again.close();
  }));

onEachDatabase("a filter with a missing value is refused, and lists nobody's conversations", async ({ store }) => {
  await store.start({ id: "ada", metadata: { user: "ada" } });
  for (const filter of [
    { metadata: { user: undefined } },
    { metadata: { org: { id: undefined } } },
    { contact: undefined },
  ]) {
    await assert.rejects(store.list(filter), { code: "invalid", message: /is undefined/ });
  }
  assert.equal((await store.list({ cursor: undefined, metadata: undefined })).items.length, 1);
});

onEachDatabase("a provider's usage is read by update", async ({ chat }) => {
  const usage = { input_tokens: 4, output_tokens: 5, cache_read_input_tokens: 900, service_tier: "standard" };
  await chat.update("a", { role: "assistant", content: "Hi" }, { create: true, usage });
  assert.equal((await chat.entry("a")).usage.inputTokens, 904);
});
