// An OpenAI Agents SDK run whose history is in turnstore. A scripted model stands in for a real one.

import { Agent, run, setTracingDisabled } from "@openai/agents";
import { assistantMessage, modelResponder, ScriptedModel } from "@openai/agents-core/testing";
import { open } from "turnstore";
import { runInTurn, TurnstoreSession } from "turnstore/openai-agents";

setTracingDisabled(true);
const model = new ScriptedModel([
  [assistantMessage("Hello, Ada.")],
  modelResponder(({ request }) => [assistantMessage(`You said: ${request.input[0].content}`)]),
]);
const agent = new Agent({ name: "Support", model });

const store = await open(":memory:");
const chat = store.conversation("support-42");

const first = await run(agent, "My name is Ada.", { session: new TurnstoreSession(chat) });
console.log(first.finalOutput);

// In a turn, the run gets the pins, the notes and a budget, and another run on this conversation waits for it.
const second = await runInTurn(chat, agent, "Who am I?", { budget: 32_000 });
console.log(second.finalOutput);
