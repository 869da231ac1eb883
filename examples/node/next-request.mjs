// Stores a conversation that was cut off inside a tool call, and prints a valid next request for another provider.

import { open } from "turnstore";

const store = await open(":memory:");
const chat = store.conversation("support-42");

await chat.pin("system", "You are a support agent.");
await chat.append([
  { role: "user", content: "Where is my order?" },
  {
    role: "assistant",
    tool_calls: [{ id: "call_1", type: "function", function: { name: "lookup", arguments: "{}" } }],
  },
  { role: "user", content: "Hello?" },
]);

const context = await chat.context("anthropic", { model: "claude-sonnet-5", budget: 100_000 });
console.log(JSON.stringify(context.request));
for (const repair of context.repairs) console.log(`Repaired: ${repair.detail}`);
