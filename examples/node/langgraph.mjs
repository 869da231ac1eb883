// A LangGraph graph on turnstore: calls that overlap, and time travel.

import { AIMessage } from "@langchain/core/messages";
import { MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { open } from "turnstore";
import { contextMessages, inTurn, TurnstoreSaver, TurnstoreStore } from "turnstore/langgraph";

async function reply(state, config) {
  const messages = await contextMessages(state.messages, config, {
    model: "anthropic:claude-sonnet-5",
    budget: 32_000,
  });
  // With a key: return { messages: [await model.invoke(messages)] };
  return { messages: [new AIMessage(`That was message ${messages.length}.`)] };
}

const store = await open(":memory:");
const graph = new StateGraph(MessagesAnnotation)
  .addNode("reply", reply)
  .addEdge(START, "reply")
  .compile({ checkpointer: new TurnstoreSaver(store), store: new TurnstoreStore(store) });
const thread = { configurable: { thread_id: "support-42" } };

const ask = (content, config = thread) =>
  inTurn(graph, config, (held) => held.invoke({ messages: [{ role: "user", content }] }, config));

await Promise.all([ask("Where is my order?"), ask("Hello?")]);
const earlier = (await graph.getState(thread)).config;
await ask("It is number 24.");
await ask("It is number 42.", earlier);

// The thread is an ordinary conversation, in which time travel shows as versions.
for (const { role, message, version, versionCount } of await store.conversation("support-42").entries()) {
  console.log(`${role} (${version} of ${versionCount}): ${message.data.content}`);
}
await store.close();
