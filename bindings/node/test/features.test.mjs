// The generated methods of the other features, and summarizers.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { open } from "turnstore";
import { assistant, inChild, onEachDatabase, refused, user } from "./support.mjs";

async function chatWith(summarizer) {
  const chat = (await open(":memory:", { summarizer })).conversation("chat");
  await chat.append([user("Where is my order?"), assistant("It ships today.")]);
  return chat;
}

onEachDatabase("a context has pins and notes, and its receipt spends them", async ({ chat }) => {
  await chat.pin("system", "Be brief.");
  await chat.append(user("Hi"));
  await chat.note("The user is in a hurry.");
  const tools = [{ name: "look_up", input_schema: { type: "object", properties: { order_id: { type: "string" } } } }];
  const { kwargs, receipt, leftOut, suggestedTimeout } = await chat.context("anthropic", { tools });
  assert.deepEqual([kwargs.system, kwargs.tools, leftOut], ["Be brief.", tools, []]);
  assert(JSON.stringify(kwargs.messages).includes("in a hurry") && suggestedTimeout > 0);

  const reply = {
    type: "message",
    ...assistant([{ type: "text", text: "Hello" }]),
    usage: { input_tokens: 9, output_tokens: 2 },
  };
  await chat.appendReply(reply, { receipt });
  assert.deepEqual([await chat.notes(), (await chat.entries()).at(-1).usage.inputTokens], [[], 9]);
  await refused(chat.context("anthropic", { budget: 1 }), "over_budget");
});

test("an async summarizer gets the conversation, may use its handle, and gives both summaries", async () => {
  const chat = await chatWith(async ({ conversationId, messages, owner, isLast }) => {
    assert(isLast && messages[0].createdAt instanceof Date);
    await chat.setState("summarized", true);
    return { text: `${conversationId}: ${messages[1].text}`, private: { ownerActionItems: owner.to_do } };
  });
  await chat.conclude({ owner: { to_do: ["Ship it"] } });
  assert.equal((await chat.summary()).text, "chat: It ships today.");
  assert.deepEqual((await chat.privateSummary()).ownerActionItems, ["Ship it"]);
  await refused(chat.append(user("More")), "ended");
});

test("a summarizer may give plain text", async () => {
  assert.equal((await (await chatWith(() => "Cut \ud83d")).summarize()).text, "Cut \ufffd");
});

test("a summarizer's failure is reported, and the conversation still concludes", async () => {
  const failures = [
    [() => assert.fail("the model is down"), "unavailable", "the model is down"],
    [() => Promise.reject(429), "unavailable", "429"],
    [async () => {}, "invalid", "the summarizer's result is undefined"],
    [() => ({ summary: "a" }), "invalid", "use one of text, private"],
    [() => ({ text: 1 }), "invalid", "the summarizer's result: text"],
  ];
  for (const [summarizer, code, cause] of failures) {
    const chat = await chatWith(summarizer);
    await refused(chat.summarize(), code, cause);
    await chat.conclude();
    assert.equal((await chat.info()).status, "concluded");
  }
});

test("a signal stops waiting for a summarizer", async () => {
  const controller = new AbortController();
  const chat = await chatWith(() => new Promise(() => controller.abort()));
  await assert.rejects(chat.conclude({ signal: controller.signal }), { name: "AbortError" });
  assert.equal((await chat.info()).status, "active");
});

test("a summarizer does not keep the process alive", async () => {
  const source = `
    const store = await (await import("turnstore")).open(location, { summarizer: async () => "Short" });
    await store.conversation("chat").append({ role: "user", content: "Hi" });
    console.log((await store.conversation("chat").summarize()).text);`;
  assert.equal(await inChild(":memory:", source), "Short");
});

test("the built-in summarizers are chosen by name", async () => {
  assert.match((await (await chatWith("extractive")).summarize()).text, /ships today/);

  let asked;
  const server = createServer(async (request, response) => {
    asked = JSON.parse(await text(request));
    response.end(JSON.stringify({ choices: [{ message: assistant("Short"), finish_reason: "stop" }] }));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const baseUrl = `http://127.0.0.1:${server.address().port}`;
  const chat = await chatWith({ openai: { model: "small", baseUrl, apiKey: "", settings: { top_p: 0.5 } } });
  assert.equal((await chat.summarize()).text, "Short");
  assert.deepEqual([asked.model, asked.top_p], ["small", 0.5]);
  server.close();
});

onEachDatabase("a file goes in and out as bytes", async ({ chat }) => {
  const pdf = Buffer.concat([Buffer.from("%PDF-1.4"), Buffer.alloc(5000, 200)]);
  const withFile = (url) => user([{ type: "file", file: { filename: "a.pdf", file_data: url } }]);
  const upload = await chat.upload(new Uint8Array([0, ...pdf]).subarray(1));
  await chat.append(withFile(upload.url));
  assert.deepEqual(await chat.messages(), [withFile(`data:application/pdf;base64,${pdf.toString("base64")}`)]);
  assert.deepEqual(await chat.messages({ media: "ref" }), [withFile(upload.url)]);
  const media = await chat.media(upload.ref);
  assert.deepEqual([media, media.mediaType], [pdf, "application/pdf"]);
  await assert.rejects(chat.upload("a.pdf"), { code: "invalid" });
});
