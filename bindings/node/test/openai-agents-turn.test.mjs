// `runInTurn` and `streamInTurn` on the SDK's real runner, with a scripted model.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  Agent,
  handoff,
  MemorySession,
  OpenAIChatCompletionsModel,
  run,
  setTracingDisabled,
  tool,
  Usage,
} from "@openai/agents";
import { removeAllTools } from "@openai/agents-core/extensions";
import { assistantMessage, functionCall, ScriptedModel } from "@openai/agents-core/testing";
import { open } from "turnstore";
import { runInTurn, streamInTurn, TurnstoreSession } from "turnstore/openai-agents";
import { z } from "zod";
import { assistant, inChild, onEachDatabase, refused, user } from "./support.mjs";

setTracingDisabled(true);

const says = (text) => [assistantMessage(text)];
const calls = (name, callId = "call_1", args = {}) => [functionCall(name, args, { callId })];
const billed = (output) => ({ output, usage: new Usage({ requests: 1, inputTokens: 50, outputTokens: 5 }) });
const kinds = (items) => items.map((item) => item.role ?? item.type);
const sent = (agent) => agent.model.calls.map(({ request }) => JSON.stringify(request.input));
const inputTokens = async (store) => (await store.usage()).map((row) => row.inputTokens);
const toolNamed = (name, options) =>
  tool({ name, description: "", parameters: z.object({}), execute: () => "shipped", ...options });
const agentWith = (steps, options) =>
  new Agent({ name: "Support", model: new ScriptedModel(steps), tools: [toolNamed("lookup")], ...options });

function inMemory(name, body, options) {
  test(name, async () => {
    const store = await open(":memory:", options);
    await body({ store, chat: store.conversation("chat") }).finally(() => store.close());
  });
}

for (const inTurn of [runInTurn, streamInTurn]) {
  onEachDatabase(`${inTurn.name} applies the budget, and stores each item once, in order`, async ({ store, chat }) => {
    const exchange = (number) => [user(`question ${number} `.repeat(20)), assistant("answer ".repeat(40))];
    const { ids } = await chat.append(Array.from({ length: 200 }, (_, number) => exchange(number)).flat());
    await chat.annotate(ids.at(-1), { rating: 1 });
    await chat.pin("task", "Help with order 42");
    await chat.note("The customer is in a hurry");
    const thinks = { type: "reasoning", content: [], providerData: { encrypted_content: "sealed" } };
    const step = [thinks, ...says("Looking."), ...calls("lookup"), ...calls("lookup", "call_2")];
    const agent = agentWith([billed(step), billed(says("Today"))]);
    const result = await inTurn(chat, agent, "Where is it?", { budget: 2000 });

    const [first, second] = sent(agent).map((input) => (text) => input.includes(text));
    assert(["order 42", "in a hurry", "Where is it?"].every(first) && !first("question 20 "));
    assert(["order 42", "shipped", "sealed"].every(second) && !second("in a hurry") && !second("interrupted"));
    assert(result.finalOutput === "Today" && result.input.length < 150);
    const [call, output] = ["function_call", "function_call_result"];
    const stored = kinds((await chat.messages()).slice(400));
    assert.deepEqual(stored, ["user", "reasoning", "assistant", call, call, output, output, "assistant"]);
    assert.deepEqual([await inputTokens(store), (await chat.entry(ids.at(-1))).metadata], [[100], { rating: 1 }]);
  });
}

onEachDatabase("each call is decided once, and one without an answer keeps waiting", async ({ store, chat }) => {
  let refunds = 0;
  const tools = [
    toolNamed("refund", { needsApproval: true, execute: () => `refund ${++refunds}` }),
    toolNamed("lookup"),
  ];
  const asking = [...calls("refund", "a"), ...calls("lookup", "free"), ...calls("refund", "b")];
  await runInTurn(chat, agentWith([billed(asking)], { tools }), "Refund both");
  await chat.approve("a");
  await refused(chat.approve("a"), "conflict");
  await chat.resume();
  assert.equal((await runInTurn(chat, agentWith([], { tools }))).interruptions.length, 1);

  await chat.decline("b", { reason: "Only one" });
  const agent = agentWith([billed(says("Done"))], { tools });
  await runInTurn(chat, agent);
  assert(["refund 1", "shipped", "Only one"].every((text) => sent(agent)[0].includes(text)));
  const three = (kind) => Array(3).fill(kind);
  const expected = ["user", ...three("function_call"), ...three("function_call_result"), "assistant"];
  assert.deepEqual([refunds, kinds(await chat.messages()), await inputTokens(store)], [1, expected, [100]]);
});

for (const [where, step] of [
  ["a tool", `[functionCall("charge", {}, { callId: "call_1" })]`],
  ["a stream", `modelStreamResponder(async function* () { yield once; await turn.followReply().next(); die(); })`],
]) {
  onEachDatabase(`a kill in ${where} is seen by the next attempt`, async ({ store, chat, location }) => {
    await chat.send(user("Charge me"));
    const source = `import { Agent, setTracingDisabled, tool } from "@openai/agents-core";
      import { functionCall, modelStreamResponder, ScriptedModel } from "@openai/agents-core/testing";
      import { open } from "turnstore";
      import { runInTurn, streamInTurn } from "turnstore/openai-agents";
      setTracingDisabled(true);
      const [die, once] = [() => process.kill(process.pid, "SIGKILL"), { type: "output_text_delta", delta: "Once" }];
      const tools = [tool({ name: "charge", description: "", parameters: { type: "object", properties: {} }, execute: die })];
      const turn = await (await open(location)).nextTurn({ worker: "doomed" });
      const agent = new Agent({ name: "Support", tools, model: new ScriptedModel([${step}]) });
      await ${where === "a tool" ? "runInTurn" : "streamInTurn"}(turn, agent);`;
    await assert.rejects(inChild(location, source), { signal: "SIGKILL" });
    await store.endLeases("doomed");
    const agent = agentWith([says("Let me check")]);
    await store.nextTurn((turn) => runInTurn(turn, agent));
    const { versionCount } = (await chat.entries()).at(-1);
    const seen = [/interrupted/.test(sent(agent)[0]), /Once/.test(sent(agent)[0]), versionCount];
    assert.deepEqual(seen, where === "a tool" ? [true, false, 1] : [false, false, 2]);
  });
}

for (const inputFilter of [undefined, removeAllTools]) {
  inMemory(`a handoff ${inputFilter ? "with" : "without"} a filter`, async ({ chat }) => {
    const billing = agentWith([says("Refunded.")], { name: "Billing" });
    const handoffs = [handoff(billing, { inputFilter })];
    await chat.pin("task", "Order 42");
    await runInTurn(chat, agentWith([calls("lookup"), calls("transfer_to_Billing", "call_2")], { handoffs }), "Refund");
    assert.deepEqual([/Order 42/.test(sent(billing)[0]), /shipped/.test(sent(billing)[0])], [true, !inputFilter]);
    assert.match(JSON.stringify(await chat.messages()), /shipped.*Refunded/);
  });
}

inMemory("what the caller's filter masks stays masked, in an interrupted call too", async ({ chat }) => {
  await chat.append([user("Pay"), ...calls("pay", "call_0", { card: "5500-0000" })], { format: "openai-agents-js" });
  await chat.pin("task", "Order 42");
  const callModelInputFilter = ({ modelData }) =>
    JSON.parse(JSON.stringify(modelData).replaceAll("5500-0000", "[card]"));
  const agent = agentWith([says("Done")]);
  await runInTurn(chat, agent, "Well?", { callModelInputFilter });
  assert.match(sent(agent)[0], /Order 42.*\[card\].*interrupted/);
});

inMemory("a session's usage reaches the ledger, and so does that of a blocked answer", async ({ store, chat }) => {
  await run(agentWith([billed(calls("lookup")), billed(says("One"))]), "Hi", { session: new TurnstoreSession(chat) });
  const outputGuardrails = [{ name: "never", execute: async () => ({ tripwireTriggered: true, outputInfo: null }) }];
  await assert.rejects(
    runInTurn(chat, agentWith([billed(says("Blocked"))], { outputGuardrails }), "More"),
    /guardrail/,
  );
  assert.deepEqual([await inputTokens(store), /Blocked/.test(JSON.stringify(await chat.messages()))], [[150], false]);
});

inMemory("a run that ends at maxTurns keeps its last results", async ({ chat }) => {
  const agent = agentWith([calls("lookup"), calls("lookup", "call_2")]);
  await assert.rejects(runInTurn(chat, agent, "Look twice", { maxTurns: 2 }), /Max turns/);
  assert.deepEqual([await chat.openCalls(), (await chat.messages()).length], [[], 5]);
});

inMemory("the result of an agent that is a tool reaches the model after its approval", async ({ chat }) => {
  const paying = { name: "Cashier", tools: [toolNamed("pay", { needsApproval: true })] };
  const cashier = agentWith([calls("pay", "inner"), says("Paid in full")], paying);
  const tools = [cashier.asTool({ toolName: "cashier", toolDescription: "Pays." })];
  const agent = agentWith([calls("cashier", "outer", { input: "Pay" }), says("Done")], { tools });
  await runInTurn(chat, agent, "Pay");
  await chat.resume({ inner: true });
  await runInTurn(chat, agent);
  assert.match(sent(agent)[1], /Paid in full/);
  assert.deepEqual(kinds(await chat.messages()), ["user", "function_call", "function_call_result", "assistant"]);
});

inMemory("a Chat Completions model gets the requests of the SDK's own session", async ({ chat }) => {
  const requests = [];
  const create = async ({ messages }) => {
    const id = `c${messages.length}`;
    const call = { id, type: "function", function: { name: "lookup", arguments: "{}" } };
    const tool_calls =
      messages.at(-1).role === "user" ? [{ ...call, extra_content: { google: { signature: id } } }] : [];
    requests.push(JSON.parse(JSON.stringify(messages)));
    return { id: `chatcmpl-${id}`, choices: [{ message: { role: "assistant", content: "Hm.", tool_calls } }] };
  };
  const model = new OpenAIChatCompletionsModel({ chat: { completions: { create } } }, "gemini-3-flash");
  const [agent, session] = [agentWith([], { model }), new MemorySession()];
  for (const text of ["One", "Two"]) await run(agent, text, { session });
  for (const text of ["One", "Two"]) await runInTurn(chat, agent, text, { budget: 9000 });
  assert.deepEqual([requests.length, requests.slice(4)], [8, requests.slice(0, 4)]);
});

test("the schema of the output counts in the budget", async () => {
  const chat = (await open(":memory:")).conversation("a");
  await chat.append(Array.from({ length: 200 }, (_, at) => (at % 2 ? assistant : user)(`word ${at} `.repeat(20))));
  const sent = [];
  for (const description of ["Bills.", "Bills. ".repeat(600)]) {
    const model = new ScriptedModel([[assistantMessage('{"total": 1}')]]);
    const outputType = z.object({ total: z.number().describe(description) });
    await runInTurn(chat, new Agent({ name: "a", model, outputType }), "Hello", { budget: 3000 });
    sent.push(model.lastCall.request.input.length);
  }
  assert.ok(sent[0] > sent[1] && sent[1] > 1, `${sent}`);
});
