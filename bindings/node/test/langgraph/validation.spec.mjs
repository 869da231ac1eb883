// LangGraph's own suite for savers, on each database. It runs in Vitest.

import { deltaChannelHistoryTests, validate } from "@langchain/langgraph-checkpoint-validation";
import { open } from "turnstore";
import { TurnstoreSaver } from "turnstore/langgraph";
import { afterAll } from "vitest";
import { newSchema } from "../support.mjs";

for (const [name, location] of Object.entries({ SQLite: ":memory:", PostgreSQL: newSchema() })) {
  const store = await open(location, { durability: "normal" });
  let count = 0;
  const initializer = {
    checkpointerName: `turnstore on ${name}`,
    createCheckpointer: () => new TurnstoreSaver(store.namespace(String(count++))),
  };
  validate(initializer);
  deltaChannelHistoryTests(initializer);
  afterAll(() => store.close());
}
