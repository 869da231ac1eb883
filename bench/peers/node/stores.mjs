// The stores that are compared from Node. Each gives `append`, `last` and `close`.

import { randomUUID } from "node:crypto";
import { AIMessage, HumanMessage } from "@langchain/core/messages";
import { emptyCheckpoint } from "@langchain/langgraph-checkpoint";
import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";
import { LibSQLStore } from "@mastra/libsql";
import { open } from "turnstore";

async function turnstore(path, options) {
  const store = await open(path, options);
  return {
    append: (id, messages) => store.conversation(id).append(messages),
    last: (id, count) => store.conversation(id).messages({ last: count }),
    close: () => store.close(),
  };
}

async function mastra(path) {
  const store = new LibSQLStore({ id: "peer", url: `file:${path}` });
  await store.init();
  const [memory, threads] = [await store.getStore("memory"), new Set()];
  return {
    async append(threadId, given) {
      const shared = { resourceId: "user", createdAt: new Date() };
      if (!threads.has(threadId)) {
        threads.add(threadId);
        await memory.saveThread({ thread: { id: threadId, title: "", updatedAt: shared.createdAt, ...shared } });
      }
      const stored = ({ role, content }) => {
        const parts = [{ type: "text", text: content }];
        return { id: randomUUID(), threadId, role, content: { format: 2, parts }, ...shared };
      };
      await memory.saveMessages({ messages: given.map(stored) });
    },
    async last(threadId, perPage) {
      const orderBy = { field: "createdAt", direction: "DESC" };
      return (await memory.listMessages({ threadId, perPage, orderBy })).messages;
    },
    close: () => store.close(),
  };
}

/** Without a graph. A checkpoint holds the whole history, and as within one run a write does not read it first. */
function langGraph(path) {
  const [saver, histories] = [SqliteSaver.fromConnString(path), new Map()];
  const config = (id) => ({ configurable: { thread_id: id, checkpoint_ns: "" } });
  return {
    async append(id, given) {
      const added = given.map(({ role, content }) => new (role === "user" ? HumanMessage : AIMessage)(content));
      const messages = [...(histories.get(id) ?? []), ...added];
      histories.set(id, messages);
      await saver.put(config(id), { ...emptyCheckpoint(), channel_values: { messages } }, {});
    },
    last: async (id, count) => (await saver.get(config(id))).channel_values.messages.slice(-count),
    close: () => saver.db.close(),
  };
}

/** Each has its defaults, but for the second. Only the first syncs each commit. */
export const STORES = {
  turnstore,
  'turnstore, durability "normal"': (path) => turnstore(path, { durability: "normal" }),
  "Mastra LibSQLStore": mastra,
  "LangGraph SqliteSaver": langGraph,
};
