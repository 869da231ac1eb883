// The helpers on the real `ai` package, which needs Node 22, with a mock model.

import assert from "node:assert/strict";
import { test } from "node:test";
import { convertToModelMessages, isStepCount, streamText, tool, toUIMessageStream, validateUIMessages } from "ai";
import { convertArrayToReadableStream, MockLanguageModelV4 } from "ai/test";
import { open } from "turnstore";
import { loadMessages, persistReply, saveMessages } from "turnstore/ai-sdk";
import { z } from "zod";
import { assistant, onEachDatabase, refused, user } from "../support.mjs";

const asJson = (value) => JSON.parse(JSON.stringify(value));
const asks = (id, text) => ({ id, role: "user", parts: [{ type: "text", text }] });
const ids = async (chat) => (await loadMessages(chat)).map((message) => message.id);

const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };
const finish = (unified) => ({ type: "finish", finishReason: { unified }, usage });
const begins = (delta) => [
  { type: "text-start", id: "t" },
  { type: "text-delta", id: "t", delta },
];
const says = (text) => [...begins(text), { type: "text-end", id: "t" }, finish("stop")];
const callsLookup = [
  { type: "reasoning-start", id: "r" },
  { type: "reasoning-delta", id: "r", delta: "I should look." },
  { type: "reasoning-end", id: "r", providerMetadata: { anthropic: { signature: "signed" } } },
  { type: "tool-call", toolCallId: "call_1", toolName: "lookup", input: '{"order_id":7}' },
  finish("tool-calls"),
];
const tools = {
  lookup: tool({ inputSchema: z.object({ order_id: z.number() }), execute: () => ({ is_late: false }) }),
};

function modelOf(...steps) {
  return new MockLanguageModelV4({ doStream: steps.map((parts) => ({ stream: convertArrayToReadableStream(parts) })) });
}

/** What a chat route does. Gives the messages as the SDK had them at the end. */
async function answer(chat, message, { onChunk, ...options }) {
  await saveMessages(chat, message, { truncate: true });
  const history = await validateUIMessages({ messages: await loadMessages(chat) });
  const messages = await convertToModelMessages(history, { ignoreIncompleteToolCalls: true });
  const { stream } = streamText({ messages, tools, stopWhen: isStepCount(5), ...options });
  const persistence = persistReply(chat, history);
  let final;
  const onEnd = (event) => {
    final = event.messages;
    return persistence.onEnd(event);
  };
  for await (const chunk of toUIMessageStream({ stream, ...persistence, onEnd })) await onChunk?.(chunk);
  return final;
}

onEachDatabase("a reply with reasoning and a tool reads back as the SDK had it", async ({ chat }) => {
  const final = await answer(chat, asks("u1", "Is it late?"), { model: modelOf(callsLookup, says("No.")) });
  const loaded = await validateUIMessages({ messages: await loadMessages(chat), tools });
  assert.deepEqual(asJson(loaded), asJson(final));
  assert.deepEqual(asJson(await convertToModelMessages(loaded)), asJson(await convertToModelMessages(final)));
  assert.deepEqual(await loadMessages(chat, { last: 1 }), asJson(final.slice(1)));
});

onEachDatabase("each step is stored before the client hears of its end", async ({ chat }) => {
  const stored = [];
  const onChunk = async ({ type }) => type === "finish-step" && stored.push((await loadMessages(chat)).length);
  await answer(chat, asks("u1", "Is it late?"), { model: modelOf(callsLookup, says("No.")), onChunk });
  assert.deepEqual(stored, [2, 2]);
});

onEachDatabase("a continuation after an approval extends its message", async ({ chat }) => {
  const options = { model: modelOf(callsLookup, says("No.")), toolApproval: { lookup: "user-approval" } };
  const [, reply] = await answer(chat, asks("u1", "Is it late?"), options);
  const part = reply.parts.find(({ state }) => state === "approval-requested");
  Object.assign(part, { state: "approval-responded", approval: { ...part.approval, approved: true } });

  const final = await answer(chat, reply, options);
  assert.deepEqual(await ids(chat), ["u1", reply.id]);
  assert.deepEqual(await loadMessages(chat), asJson(final));
  assert.equal(final[1].parts.at(-1).text, "No.");
});

/** Has the model ask for a call. Gives the browser's answer to it, the route's options and the inputs that ran. */
async function askApproval(chat, input, approved = true) {
  const ran = [];
  const pay = tool({ inputSchema: z.any(), execute: (given) => ran.push(given) });
  const asking = [{ type: "tool-call", toolCallId: "call_1", toolName: "pay", input: JSON.stringify(input) }];
  const model = modelOf([...asking, finish("tool-calls")], says("Done"), says("Done"));
  const options = { model, tools: { pay }, toolApproval: { pay: "user-approval" } };
  const asked = (await answer(chat, asks("u1", "Pay"), options)).at(-1);
  const decided = structuredClone(asked);
  const part = decided.parts.at(-1);
  Object.assign(part, { state: "approval-responded", approval: { ...part.approval, approved } });
  return { asked, decided, options, ran };
}

onEachDatabase("an approval runs its tool once, however often it is posted", async ({ chat }) => {
  const { asked, decided, options, ran } = await askApproval(chat, { amount: 5 });
  const posts = await Promise.allSettled([1, 2, 3].map(() => answer(chat, decided, options)));
  assert.deepEqual(posts.map(({ reason }) => reason?.code ?? "ok").sort(), ["conflict", "conflict", "ok"]);
  await refused(answer(chat, decided, options), "conflict", "decided already");
  await refused(answer(chat, asked, options), "conflict", "decided already");
  await answer(chat, [asked, asks("u2", "From a stale tab")], options);
  assert.deepEqual(ran, [{ amount: 5 }]);
  assert.equal((await loadMessages(chat))[1].parts[1].state, "output-available");
});

test("a call whose arguments redaction changes can be denied, and never runs", async () => {
  const store = await open(":memory:", { redact: true });
  const chat = store.conversation("a");
  const { decided, options, ran } = await askApproval(chat, { password: "Zx9Qw8Er7T" });
  await refused(answer(chat, decided, options), "invalid", "redaction");
  const [, reloaded] = await loadMessages(chat);
  const part = Object.assign(reloaded.parts.at(-1), { ...decided.parts.at(-1), input: reloaded.parts.at(-1).input });
  await refused(answer(chat, reloaded, options), "invalid", "redaction");
  part.approval.approved = false;
  await answer(chat, reloaded, options);
  assert.deepEqual(ran, []);

  const harmless = await askApproval(store.conversation("b"), { amount: 5 });
  await answer(store.conversation("b"), harmless.decided, harmless.options);
  assert.deepEqual(harmless.ran, [{ amount: 5 }]);
  await store.close();
});

onEachDatabase("a save never removes an append that it did not see", async ({ store, chat }) => {
  await chat.append([user("Hi"), assistant("Hello"), assistant("Again")]);
  const [, reply] = await loadMessages(chat);
  reply.parts.push({ type: "text", text: "More" });
  const entries = chat.entries.bind(chat);
  chat.entries = async (options) => {
    const read = await entries(options);
    if (options.after === undefined || read[0]?.seq !== 3) return read;
    chat.entries = entries;
    await store.conversation(chat.id).append(user("Meanwhile"));
    return read;
  };
  await refused(saveMessages(chat, reply), "invalid", "converted from several");
  assert.deepEqual((await chat.messages()).at(-1), user("Meanwhile"));
});

for (const left of [[], ["u2"]]) {
  onEachDatabase(`a deleted chat gets no reply, with ${left.length} new messages`, async ({ store, chat }) => {
    const onChunk = async ({ type }) => {
      if (type !== "start") return;
      await store.conversation(chat.id).delete();
      for (const id of left) await saveMessages(store.conversation(chat.id), asks(id, "Anew"));
      deleted();
    };
    let deleted;
    const waiting = new Promise((resolve) => {
      deleted = resolve;
    });
    const doStream = () => waiting.then(() => ({ stream: convertArrayToReadableStream(says("Private")) }));
    await answer(chat, asks("u1", "Hi"), { model: new MockLanguageModelV4({ doStream }), onChunk });
    assert.deepEqual([await ids(chat), (await store.list()).items.length], [left, left.length]);
  });
}

/** A model that streams some parts, and then nothing until it is aborted. */
function stallsAfter(parts) {
  const doStream = async ({ abortSignal }) => {
    const start = (controller) => {
      for (const part of parts) controller.enqueue(part);
      abortSignal.addEventListener("abort", () => controller.error(abortSignal.reason));
    };
    return { stream: new ReadableStream({ start }) };
  };
  return new MockLanguageModelV4({ doStream });
}

onEachDatabase("an aborted stream keeps its partial answer, and the chat goes on", async ({ chat }) => {
  const controller = new AbortController();
  await answer(chat, asks("u1", "Is it late?"), {
    model: stallsAfter([...begins("It is"), { type: "tool-input-start", id: "call_1", toolName: "lookup" }]),
    abortSignal: controller.signal,
    onChunk: ({ type }) => type === "tool-input-start" && controller.abort(),
  });
  const model = modelOf(says("No."));
  await answer(chat, asks("u2", "Go on"), { model });
  const sent = model.doStreamCalls[0].prompt.map(({ content }) => content.map((part) => part.text));
  assert.deepEqual(sent, [["Is it late?"], ["It is"], ["Go on"]]);
});

onEachDatabase("a stream that is aborted before its first word leaves no reply", async ({ chat }) => {
  const options = { model: modelOf(says("Never")), abortSignal: AbortSignal.abort() };
  assert.equal((await answer(chat, asks("u1", "Hi"), options)).length, 2);
  assert.deepEqual(await ids(chat), ["u1"]);
});

onEachDatabase("a regeneration and an edit drop what followed", async ({ chat }) => {
  const texts = async () => (await loadMessages(chat)).map(({ parts }) => parts.at(-1).text);
  const model = modelOf(says("A"), says("B"), says("C"), says("D"));
  await answer(chat, asks("u1", "One"), { model });
  await answer(chat, asks("u2", "Two"), { model });
  await answer(chat, asks("u2", "Two"), { model });
  assert.deepEqual(await texts(), ["One", "A", "Two", "C"]);
  await answer(chat, asks("u1", "Edited"), { model });
  assert.deepEqual(await texts(), ["Edited", "D"]);
});

for (const text of ["Edited", "One"]) {
  onEachDatabase(`an answer that has not begun gives way when "One" is sent again as "${text}"`, async ({ chat }) => {
    const [isAsked, mayAnswer] = [Promise.withResolvers(), Promise.withResolvers()];
    const doStream = async () => {
      for await (const { kind } of chat.follow({ after: 0 })) if (kind === "reply.started") break;
      isAsked.resolve();
      await mayAnswer.promise;
      return { stream: convertArrayToReadableStream(says("Late")) };
    };
    const first = answer(chat, asks("u1", "One"), { model: new MockLanguageModelV4({ doStream }) });
    await isAsked.promise;
    await answer(chat, asks("u1", text), { model: modelOf(says("New")) });
    mayAnswer.resolve();
    await first;
    assert.deepEqual(
      (await loadMessages(chat)).map(({ parts }) => parts.at(-1).text),
      [text, "New"],
    );
  });
}

onEachDatabase("converted messages are regenerated, continued and edited in their places", async ({ chat }) => {
  const texts = async () => (await loadMessages(chat)).map(({ parts }) => parts.at(-1).text);
  const model = modelOf(says("C"), says("D"));
  await chat.append([user("One"), assistant("A"), user("Two"), assistant("B"), assistant("More")]);
  const [first, , second, reply] = await loadMessages(chat);
  assert.deepEqual(await loadMessages(chat, { last: 3 }), [second, reply]);
  await saveMessages(chat, asks(first.id, "First"));

  reply.parts.push({ type: "text", text: "Continued" });
  await chat.append({ seen: true }, { format: "opaque" });
  await refused(saveMessages(chat, reply), "invalid", "converted from several");
  await chat.pop();
  await saveMessages(chat, reply);
  assert.deepEqual(await texts(), ["First", "A", "Two", "Continued"]);
  await answer(chat, second, { model });
  assert.deepEqual(await texts(), ["First", "A", "Two", "C"]);
  await answer(chat, asks(first.id, "Edited"), { model });
  assert.deepEqual(await texts(), ["Edited", "D"]);
});

onEachDatabase("a turn's input is regenerated without being stored twice", async ({ chat }) => {
  for (const id of ["1", "2"]) {
    const reply = { ...asks(`a${id}`, "Hello"), role: "assistant" };
    await chat.turn(asks(`u${id}`, "Hi"), { format: "ai-sdk" }, (turn) => saveMessages(turn, reply));
  }
  await saveMessages(chat, asks("u1", "Hi"), { truncate: true });
  assert.deepEqual(await ids(chat), ["u1"]);
});

onEachDatabase("saving the whole list writes only what changed, whatever format the rest is in", async ({ chat }) => {
  await chat.append([user("Hi"), assistant("Hello")]);
  await chat.append(asks("u1", "Appended without its id"), { format: "ai-sdk" });
  const messages = [...(await validateUIMessages({ messages: await loadMessages(chat) })), asks("u2", "New")];
  messages[2].metadata = { seen: true };
  await saveMessages(chat, messages);
  const { revision } = await chat.info();
  await saveMessages(chat, messages);
  assert.deepEqual([await loadMessages(chat), (await chat.info()).revision], [asJson(messages), revision]);
  assert.deepEqual((await chat.messages())[0], user("Hi"));
});

onEachDatabase("a message without an id is refused with advice", async ({ chat }) => {
  await refused(saveMessages(chat, [asks("u1", "Hi"), asks("", "Hi")]), "invalid", "generateMessageId");
  assert.deepEqual(await ids(chat), []);
});

onEachDatabase("the SDK's messages make a request for each provider", async ({ chat }) => {
  await answer(chat, asks("u1", "Is it late?"), { model: modelOf(callsLookup, says("No.")) });
  await saveMessages(chat, asks("u2", "Thanks"));

  const { request, repairs } = await chat.context("openai-chat", { model: "gpt-5" });
  const call = { id: "call_1", type: "function", function: { name: "lookup", arguments: '{"order_id":7}' } };
  const [asked, called, ...rest] = request.messages;
  assert.deepEqual([asked, called.tool_calls, repairs], [user("Is it late?"), [call], []]);
  const result = { role: "tool", tool_call_id: "call_1", content: '{"is_late":false}' };
  assert.deepEqual(rest, [result, assistant("No."), user("Thanks")]);

  const { messages } = (await chat.context("anthropic", { model: "claude-sonnet-4" })).request;
  assert.deepEqual(messages[1].content, [
    { type: "thinking", thinking: "I should look.", signature: "signed" },
    { type: "tool_use", id: "call_1", name: "lookup", input: { order_id: 7 } },
  ]);
});

onEachDatabase("a history in another format loads as messages that the SDK accepts", async ({ chat }) => {
  const call = { id: "call_0", type: "function", function: { name: "lookup", arguments: "{}" } };
  const result = { role: "tool", tool_call_id: "call_0", content: "shipped" };
  await chat.append([user("Hi"), { ...assistant(null), tool_calls: [call] }, result, assistant("It has shipped.")]);
  const model = modelOf(says("Yes."));
  await answer(chat, asks("u1", "Sure?"), { model });
  const roles = model.doStreamCalls[0].prompt.map(({ role }) => role);
  assert.deepEqual(roles, ["user", "assistant", "tool", "assistant", "user"]);
});

onEachDatabase("the helpers say what they take in place of an id", async ({ chat }) => {
  for (const helper of [loadMessages, saveMessages, persistReply]) {
    await refused((async () => helper(chat.id, []))(), "invalid", `${helper.name} takes store.conversation(id)`);
  }
});

onEachDatabase("a message reopens a conversation that was swept", async ({ chat }) => {
  await chat.append(user("Hi"));
  await chat.timeOut();
  await saveMessages(chat, { id: "u2", role: "user", parts: [{ type: "text", text: "Still there?" }] });
  assert.equal((await loadMessages(chat)).at(-1).id, "u2");
});
