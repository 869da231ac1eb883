// An OpenAI Agents SDK run whose history is in turnstore. A scripted model stands in for a real one.

import { Agent, run, setTracingDisabled } from "@openai/agents";
import { assistantMessage, modelResponder, ScriptedModel } from "@openai/agents-core/testing";
import { open } from "turnstore";
import { TurnstoreSession } from "turnstore/openai-agents";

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

// Inside a turn, another run on this conversation waits for this one, in any process.
const second = await chat.turn((turn) => run(agent, "Who am I?", { session: new TurnstoreSession(turn) }));
console.log(second.finalOutput);
