import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { AIMessage, AIMessageChunk, HumanMessage, RemoveMessage, ToolMessage } from "@langchain/core/messages";
import {
  Annotation,
  Command,
  InMemoryStore,
  interrupt,
  MemorySaver,
  MessagesAnnotation,
  Send,
  START,
  StateGraph,
} from "@langchain/langgraph";
import { open } from "turnstore";
import { contextMessages, inTurn, TurnstoreSaver, TurnstoreStore } from "turnstore/langgraph";
import { inFolder, onEachDatabase, refused, user } from "./support.mjs";

const THREAD = { configurable: { thread_id: "chat" } };
const State = Annotation.Root({ ...MessagesAnnotation.spec, value: Annotation() });

const echo = ({ messages }) => ({ messages: [new AIMessage(messages.at(-1).content.toUpperCase())] });
const texts = ({ messages }) => messages.map((message) => message.content);
const say = async (graph, text, config = THREAD) => texts(await graph.invoke({ messages: [user(text)] }, config));
const shown = async (chat) => (await chat.messages({ format: "openai-chat" })).map((message) => message.content);

function graphOf(checkpointer, nodes = [echo], options = {}) {
  const named = nodes.map((node, at) => [`node${at}`, node]);
  return new StateGraph(State)
    .addSequence(named)
    .addEdge(START, "node0")
    .compile({ checkpointer, ...options });
}

const everything = (store) =>
  inFolder(async (folder) => {
    await store.export(join(folder, "all.jsonl"));
    const lines = readFileSync(join(folder, "all.jsonl"), "utf8").split("\n");
    return lines.filter((line) => !line.includes('"table":"conversations"')).join("\n");
  });

/** It has a subgraph that asks about a question, and keeps only four messages. */
function eventfulGraph(saver) {
  const ask = ({ messages }) =>
    messages.at(-1).content.endsWith("?") ? { messages: [new AIMessage(interrupt("May I?"))] } : {};
  const forget = ({ messages }) => ({ messages: messages.slice(0, -4).map(({ id }) => new RemoveMessage({ id })) });
  return graphOf(saver, [graphOf(undefined, [echo, ask]), forget]);
}

async function liveEventfully(saver) {
  const graph = eventfulGraph(saver);
  await say(graph, "a".repeat(300));
  const earlier = (await graph.getState(THREAD)).config;
  await say(graph, "abandoned");
  await say(graph, "b", earlier);
  for (const text of ["c", "d?"]) await say(graph, text);
  return saver;
}

async function story(saver) {
  const states = [];
  for await (const { values, next, tasks } of eventfulGraph(saver).getStateHistory(THREAD)) {
    states.push([texts(values), next, tasks.flatMap((task) => task.interrupts.map(({ value }) => value))]);
  }
  return states;
}

for (const how of ["a run", "copyFrom"]) {
  onEachDatabase(`${how} leaves the history of LangGraph's own saver, and it goes on`, async ({ store, chat }) => {
    const [theirs, ours] = [await liveEventfully(new MemorySaver()), new TurnstoreSaver(store)];
    await (how === "a run" ? liveEventfully(ours) : ours.copyFrom(theirs));
    assert.deepEqual(await story(ours), await story(theirs));
    assert.deepEqual(await store.sweep({ idle: 0 }), []);
    const resumed = await eventfulGraph(new TurnstoreSaver(store)).invoke(new Command({ resume: "yes" }), THREAD);
    assert.deepEqual(texts(resumed), ["C", "d?", "D?", "yes"]);
    assert.deepEqual(await shown(chat), texts(resumed));
    assert.equal((await store.sweep({ idle: 0 })).length, 1);
  });
}

onEachDatabase("each message is stored once, and time travel shows as versions", async ({ store, chat }) => {
  const [graph, long] = [graphOf(new TurnstoreSaver(store)), "long ".repeat(100)];
  await say(graph, "a");
  const earlier = (await graph.getState(THREAD)).config;
  await say(graph, long);
  assert.deepEqual(await say(graph, "c", earlier), ["a", "A", "c", "C"]);
  const versions = await chat.versions((await chat.entries())[2].id);
  assert.deepEqual(
    versions.map(({ message }) => message.data.content),
    [long, "c"],
  );
  assert.equal((await everything(store)).split(long).length, 2);
});

test("space grows with the turns, and not with their square", async () => {
  const store = await open(":memory:");
  const graph = new StateGraph(State)
    .addNode("echo", graphOf(undefined))
    .addConditionalEdges(START, (state) => new Send("echo", state))
    .compile({ checkpointer: new TurnstoreSaver(store) });
  const sizes = [];
  for (let turn = 10; turn < 28; turn++) {
    await say(graph, `${turn} `.repeat(200), { ...THREAD, durability: "sync" });
    if (turn % 6 === 3) sizes.push((await everything(store)).length);
  }
  assert(sizes[2] - sizes[1] < 1.03 * (sizes[1] - sizes[0]), String(sizes));
});

onEachDatabase("any value comes back as through the serializer, and plain JSON stays plain", async ({ store }) => {
  const saver = new TurnstoreSaver(store);
  const value = [new Map([[1, new Set([2])]]), new Uint8Array([0, 255]), undefined, { __part__: "x", __serde__: 1 }];
  const messages = [
    new AIMessageChunk({ content: "", tool_call_chunks: [{ id: "1", name: "f", args: '{"a":1}', index: 0 }] }),
    new ToolMessage({ content: "Done", tool_call_id: "1", artifact: { raw: new Uint8Array([255]) } }),
  ];
  const lookalike = new HumanMessage("Hi").toJSON();
  const graph = graphOf(saver, [() => ({})]);
  await graph.invoke({ messages, value: [value, lookalike] }, THREAD);
  const { values } = await graph.getState(THREAD);
  assert.deepEqual(values.value, [value, lookalike]);
  assert.deepEqual(values.messages[0].tool_calls, messages[0].tool_calls);
  assert.deepEqual(values.messages[1].artifact, messages[1].artifact);
});

onEachDatabase("a reply's usage and annotation are kept", async ({ store, chat }) => {
  const usage_metadata = { input_tokens: 100, output_tokens: 5, total_tokens: 105 };
  const reply = () => new AIMessage({ content: "x", usage_metadata, response_metadata: { model_name: "gpt-5" } });
  const graph = graphOf(new TurnstoreSaver(store), [() => ({ messages: [reply()] })]);
  const { id } = (await graph.invoke({ messages: [user("a")] }, THREAD)).messages[1];
  await chat.update(id, (await chat.entry(id)).message, { metadata: { rating: 1 } });
  assert.deepEqual(await say(graph, "b"), ["a", "x", "b", "x"]);
  assert.deepEqual((await chat.entry(id)).metadata, { rating: 1 });
  const [{ model, inputTokens }] = await store.usage({ by: ["model"] });
  assert.deepEqual([model, inputTokens], ["gpt-5", 200]);
});

onEachDatabase("a run that is stopped, or whose thread is deleted, writes no more", async ({ store, chat }) => {
  const after = (act) => graphOf(new TurnstoreSaver(store), [(state) => act().then(() => echo(state))]);
  const config = { ...THREAD, durability: "sync" };
  const stopped = inTurn(
    after(() => chat.cancel()),
    THREAD,
    (held) => say(held, "a", config),
  );
  await refused(stopped, "lease_lost");
  assert.deepEqual(await shown(chat), ["a"]);
  await refused(
    say(
      after(() => chat.delete()),
      "b",
      config,
    ),
    "not_found",
  );
  assert.deepEqual((await store.list()).items, []);
});

for (const where of ["graph", "subgraph"]) {
  test(`a node of a ${where} gets the pins, the notes and what fits`, async () => {
    const [store, requests] = [await open(":memory:"), []];
    const model = async ({ messages }, config) => {
      const given = [{ role: "system", content: "Be brief." }, ...messages];
      const request = await contextMessages(given, config, { model: "openai:gpt-5", budget: 800 });
      requests.push(request.map(({ text }) => text).join(" "));
      return { messages: [new AIMessage("Noted")] };
    };
    const graph = graphOf(new TurnstoreSaver(store), [where === "graph" ? model : graphOf(undefined, [model])]);
    const chat = store.conversation("chat");
    await chat.pin("policy", "No refunds.");
    for (let turn = 0; turn < 6; turn++) {
      if (turn === 4) await chat.note("It is raining.");
      await say(graph, `Question ${turn}: ${"word ".repeat(200)}`);
    }
    const held = ["Be brief.", "No refunds.", "Question 5", "Question 1"].map((text) => requests[5].includes(text));
    assert.deepEqual(held, [true, true, true, false]);
    assert.deepEqual(
      requests.slice(3).map((request) => request.includes("raining")),
      [false, true, false],
    );
    assert.equal((await chat.tree()).length, 12);
  });
}

test("an approved tool gets its real arguments, or does not run", async () => {
  const [store, ran] = [await open(":memory:", { redact: true }), []];
  const model = ({ messages }) => {
    const args = { password: messages.length === 1 ? "Zx9Qw8Er7T" : "none" };
    return { messages: [new AIMessage({ content: "", tool_calls: [{ id: `c${messages.length}`, name: "f", args }] })] };
  };
  const tool = ({ messages }) => interrupt("May I?") && { value: ran.push(messages.at(-1).tool_calls[0].args) };
  const graph = graphOf(new TurnstoreSaver(store), [model, tool]);
  await say(graph, "Reset it");
  assert(!(await everything(store)).includes("Zx9Qw8Er7T"));
  await refused(graph.invoke(new Command({ resume: true }), THREAD), "invalid", "redaction has changed");
  await graph.invoke(null, THREAD);
  await say(graph, "Use none");
  await graph.invoke(new Command({ resume: true }), THREAD);
  assert.deepEqual(ran, [{ password: "none" }]);
});

onEachDatabase("the long-term store answers as LangGraph's own", async ({ store }) => {
  const embed = (text) => [text.split("tea").length - 1, text.split("coffee").length - 1, 0.1];
  const embeddings = { embedQuery: async (text) => embed(text), embedDocuments: async (all) => all.map(embed) };
  const index = { dims: 3, embeddings, fields: ["text"] };
  const [theirs, ours] = [new InMemoryStore({ index }), new TurnstoreStore(store, { index })];
  await theirs.put(["users", "ada"], "drink", { text: "tea", cups: 3 });
  await theirs.put(["users", "ada", "work"], "drink", { text: "tea coffee", cups: 1 });
  await theirs.put(["users", "adam"], "drink", { text: "coffee", cups: 2 });
  assert.equal(await ours.copyFrom(theirs), 3);
  const answers = async (each) => {
    await each.delete(["users", "adam"], "nothing");
    const found = [
      await each.search(["users"], { query: "coffee" }),
      await each.search(["users", "ada"], { query: "tea", filter: { cups: { $in: [1, 2] } } }),
      [await each.get(["users", "ada"], "drink")],
    ];
    const rounded = found.flat().map(({ score, ...item }) => [item, score?.toFixed(4)]);
    return [rounded, await each.get(["users"], "drink"), await each.listNamespaces({ maxDepth: 2 })];
  };
  assert.deepEqual(await answers(ours), await answers(theirs));
});
