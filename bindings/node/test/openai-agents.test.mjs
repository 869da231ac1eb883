// The session on the SDK's real runner, with a scripted model.

import assert from "node:assert/strict";
import { Agent, MemorySession, OpenAIResponsesModel, RunState, run, setTracingDisabled, tool } from "@openai/agents";
import { assistantMessage, functionCall, modelResponder, ScriptedModel } from "@openai/agents-core/testing";
import { TurnstoreSession } from "turnstore/openai-agents";
import { z } from "zod";
import { assistant, onEachDatabase, refused, user } from "./support.mjs";

setTracingDisabled(true);

const asJson = (value) => JSON.parse(JSON.stringify(value));
const says = (text) => [assistantMessage(text)];
const calls = (name, callId = "call_1") => [functionCall(name, {}, { callId })];
const kinds = (items) => items.map((item) => item.role ?? item.type);

function lookup(options = {}) {
  return tool({ name: "lookup", description: "", parameters: z.object({}), execute: () => "shipped", ...options });
}

function agentWith(steps, options = {}) {
  return new Agent({ name: "Support", model: new ScriptedModel(steps), tools: [lookup()], ...options });
}

/** Plays a scenario on the SDK's own session too, and expects the same history. */
async function likeMemorySession(chat, scenario) {
  const [ours, reference] = [new TurnstoreSession(chat), new MemorySession()];
  await scenario(reference);
  await scenario(ours);
  const items = await ours.getItems();
  assert.deepEqual(items, asJson(await reference.getItems()));
  return items;
}

onEachDatabase("a run, then a streamed one that sees it", async ({ chat }) => {
  await likeMemorySession(chat, async (session) => {
    const agent = agentWith([calls("lookup"), says("It has shipped."), says("Tomorrow.")]);
    await run(agent, "Where is my order?", { session });
    const streamed = await run(agent, "When does it come?", { session, stream: true });
    for await (const _ of streamed);
    await streamed.completed;
    const sent = kinds(agent.model.lastCall.request.input);
    assert.deepEqual(sent, ["user", "function_call", "function_call_result", "assistant", "user"]);
  });
});

onEachDatabase("a handoff", async ({ chat }) => {
  const items = await likeMemorySession(chat, async (session) => {
    const billing = agentWith([says("Refunded.")], { name: "Billing" });
    await run(agentWith([calls("transfer_to_Billing")], { handoffs: [billing] }), "Refund me", { session });
  });
  assert.equal(items.length, 4);
});

onEachDatabase("limits, pop, clear, mutations and compaction", async ({ chat }) => {
  const [call] = calls("lookup");
  await likeMemorySession(chat, async (session) => {
    assert.equal(await session.popItem(), undefined);
    await session.addItems([user("Gone")]);
    await session.clearSession();
    await session.addItems([]);
    await session.addItems([user("Again"), call, user("Again"), call, user("Last")]);
    assert.deepEqual([await session.getItems(0), await session.getItems(-1)], [[], []]);
    assert.deepEqual(await session.getItems(1), [user("Last")]);
    assert.deepEqual(await session.popItem(), user("Last"));
    const replacement = { ...call, arguments: '{"order":7}' };
    await session.applyHistoryMutations({
      mutations: [{ type: "replace_function_call", callId: "call_1", replacement }],
    });
  });

  const session = new TurnstoreSession(chat);
  const compaction = { type: "compaction", encrypted_content: "sealed" };
  await run(agentWith([[compaction, ...says("Short.")]]), "Go on", { session });
  assert.deepEqual(kinds(await session.getItems()), ["compaction", "assistant"]);
});

onEachDatabase("a history transaction applies once, or not at all", async ({ chat }) => {
  const items = await likeMemorySession(chat, async (session) => {
    const apply = (operationId, transaction) => session.applyHistoryTransaction({ operationId, transaction });
    const append = (...items) => ({ type: "append_items", items });
    const replace = (expectedSuffix, replacement) => ({ type: "replace_suffix", expectedSuffix, replacement });
    await Promise.all([apply("a", append(user("1"), user("2"))), apply("a", append(user("1"), user("2")))]);
    await assert.rejects(apply("a", append(user("other"))));
    await assert.rejects(apply(" ", append(user("other"))));
    await assert.rejects(apply("b", replace([user("1")], [])));
    await assert.rejects(apply("b", replace(undefined, [])));
    await apply("b", replace([{ content: "2", role: "user" }], [user("3")]));
    await apply("b", replace([user("2")], [user("3")]));
    await apply("c", replace([], [user("4")]));
    await apply("d", append());
    await assert.rejects(apply("d", append(user("other"))));
  });
  assert.deepEqual(items, [user("1"), user("3"), user("4")]);
});

onEachDatabase("the runner keeps a tool's work through a transaction when a guardrail trips", async ({ chat }) => {
  const items = await likeMemorySession(chat, async (session) => {
    const apply = session.applyHistoryTransaction.bind(session);
    let transactions = 0;
    session.applyHistoryTransaction = (args) => apply(args).then(() => transactions++);
    const outputGuardrails = [{ name: "never", execute: async () => ({ tripwireTriggered: true, outputInfo: null }) }];
    await assert.rejects(run(agentWith([calls("lookup"), says("Secret")], { outputGuardrails }), "Hi", { session }));
    assert.equal(transactions, 1);
  });
  assert.deepEqual(kinds(items), ["user", "function_call", "function_call_result"]);
});

onEachDatabase("an approval suspends the turn, and the run goes on from its stored state", async ({ chat }) => {
  const agent = agentWith([calls("lookup"), says("Done.")], { tools: [lookup({ needsApproval: true })] });
  await chat.turn(async (turn) => {
    const result = await run(agent, "Look it up", { session: new TurnstoreSession(turn) });
    await turn.setState("run", result.state.toString());
    await turn.suspend();
  });
  await chat.resume(true);
  await chat.turn(async (turn) => {
    assert.equal(turn.pendingCalls[0].name, "lookup");
    const state = await RunState.fromString(agent, (await turn.getState("run")).value);
    state.approve(state.getInterruptions()[0]);
    assert.equal((await run(agent, state, { session: new TurnstoreSession(turn) })).finalOutput, "Done.");
  });
  assert.deepEqual(kinds(await chat.messages()), ["user", "function_call", "function_call_result", "assistant"]);
});

onEachDatabase("runs inside turns do not interleave, and a cancelled one cannot write", async ({ chat }) => {
  const counts = modelResponder(({ request }) => says(`Saw ${request.input.length}`));
  const ask = (agent, text) =>
    chat.turn(user(text), { format: "openai-agents-js" }, (turn) =>
      run(agent, [], { session: new TurnstoreSession(turn) }),
    );
  const results = await Promise.all(["a", "b", "c"].map((text) => ask(agentWith([counts]), text)));
  assert.deepEqual(results.map((result) => result.finalOutput).sort(), ["Saw 1", "Saw 3", "Saw 5"]);

  const cancels = modelResponder(() => chat.cancel().then(() => says("Late")));
  await refused(ask(agentWith([cancels]), "d"), "lease_lost");
  assert.deepEqual((await chat.messages()).at(-1), user("d"));
});

onEachDatabase("a history in another format reaches the model as items", async ({ chat }) => {
  const call = { id: "call_0", type: "function", function: { name: "lookup", arguments: "{}" } };
  const result = { role: "tool", tool_call_id: "call_0", content: "shipped" };
  await chat.append([user("Hi"), { ...assistant("Looking."), tool_calls: [call] }, result]);
  const agent = agentWith([says("Yes.")]);
  await run(agent, "Sure?", { session: new TurnstoreSession(chat) });
  const sent = kinds(agent.model.lastCall.request.input);
  assert.deepEqual(sent, ["user", "assistant", "function_call", "function_call_result", "user"]);
});

/** The SDK's own model for OpenAI, on a client that gives these outputs and keeps the requests. */
function responsesModel(outputs, requests) {
  const create = async (request) => {
    requests.push(asJson(request));
    return { id: "resp_1", status: "completed", output: outputs.shift() };
  };
  return new OpenAIResponsesModel({ responses: { create } }, "gpt-5");
}

onEachDatabase(
  "the runner's items make the request that the SDK makes, and one for another provider",
  async ({ chat }) => {
    const image = "data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==";
    const thinks = (id) => ({ type: "reasoning", id, summary: [], encrypted_content: `sealed ${id}` });
    const call = { type: "function_call", id: "fc_1", call_id: "call_1", name: "lookup", arguments: "{}" };
    const search = {
      type: "web_search_call",
      id: "ws_1",
      status: "completed",
      action: { type: "search", query: "it" },
    };
    const content = [{ type: "output_text", text: "It has shipped.", annotations: [] }];
    const answer = { type: "message", id: "msg_1", status: "completed", ...assistant(content) };
    const requests = [];
    const model = responsesModel([[thinks("rs_1"), call], [thinks("rs_2"), search, answer], [answer]], requests);

    const [agent, session] = [agentWith([], { model }), new TurnstoreSession(chat)];
    await run(
      agent,
      [
        user([
          { type: "input_text", text: "Where is this?" },
          { type: "input_image", image },
        ]),
      ],
      { session },
    );
    await run(agent, "Thanks", { session });
    await session.popItem();

    const { request, repairs, leftOut } = await chat.context("openai-responses", { model: "gpt-5" });
    const expected = requests.at(-1).input;
    // The runner stores a call without its id, and so the reasoning before it goes without one too.
    delete expected[1].id;
    delete expected[3].status;
    assert.deepEqual([request.input, repairs, leftOut], [expected, [], []]);

    const { messages } = (await chat.context("anthropic", { model: "claude-sonnet-4" })).request;
    const blocks = messages.map(({ content }) => (Array.isArray(content) ? content.map(({ type }) => type) : content));
    assert.deepEqual(blocks, [["text", "image"], ["tool_use"], ["tool_result"], ["text", "text"], "Thanks"]);
  },
);

onEachDatabase("a session says what it takes in place of an id or a store", async ({ chat }) => {
  const make = async (given) => new TurnstoreSession(given);
  await refused(make("support-42"), "invalid", "TurnstoreSession takes store.conversation(id) or a turn, not String");
  await refused(make(chat.store), "invalid", "not Store");
  await refused(make(), "invalid", "not undefined");
});

onEachDatabase("a run reopens a conversation that was swept", async ({ chat }) => {
  await chat.append(user("Hi"));
  await chat.timeOut();
  await run(agentWith([says("Yes.")]), "Still there?", { session: new TurnstoreSession(chat) });
  assert.deepEqual(kinds(await chat.messages()), ["user", "user", "assistant"]);
});
