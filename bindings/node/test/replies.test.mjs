import assert from "node:assert/strict";
import { once } from "node:events";
import { assistant, inChild, onEachDatabase, refused, user } from "./support.mjs";

onEachDatabase("a reply takes a response, a message or its text so far, and can be followed", async ({ chat }) => {
  const call = { id: "c1", type: "function", function: { name: "lookup", arguments: "{}" } };
  const chunks = [];
  await chat.turn(user("When?"), async (turn) => {
    const reply = await turn.reply();
    reply.write("Looking.");
    const follower = chat.followReply();
    const { calls } = await reply.save({ choices: [{ message: { ...assistant("Looking."), tool_calls: [call] } }] });
    await turn.appendResult(calls[0].id, { ships: "today" });
    reply.write({ type: "text-delta", delta: "Today" });
    assert.throws(() => reply.write(1n), { code: "invalid" });
    await reply.finish({ message: assistant("Today."), usage: { inputTokens: 5 } });
    for await (const chunk of follower) chunks.push(chunk);
    await turn.reply((another) => another.write("Bye."));
  });
  assert.deepEqual(chunks, ["Looking.", { type: "text-delta", delta: "Today" }]);
  const texts = (await chat.messages()).map(({ content }) => content);
  assert.deepEqual(texts, ["When?", "Looking.", '{"ships":"today"}', "Today.", "Bye."]);
});

onEachDatabase("a stop from another process aborts the signals, and keeps the text", async ({ chat, location }) => {
  const turn = await chat.turn(user("A story"));
  const reply = await turn.reply();
  const aborts = [turn, reply].map(({ signal }) => once(signal, "abort"));
  await reply.writeChunks(["Once"]);
  const stop = `import { open } from "turnstore"; await (await open(location)).conversation("chat").cancel("enough");`;
  await Promise.all([inChild(location, stop), ...aborts]);
  assert.deepEqual([turn.signal.reason.name, /enough/.test(reply.signal.reason.message)], ["AbortError", true]);
  await refused(reply.finish(), "lease_lost");
  assert.equal((await chat.entries()).at(-1).stopReason, "cancelled");

  const signal = await chat.turn((next) => next.signal);
  assert.equal(signal.aborted, false);
});

onEachDatabase("a process that ends in mid-reply writes its chunks first", async ({ chat, location }) => {
  const source = `import { open } from "turnstore";
    const reply = await (await open(location)).conversation("chat").reply();
    reply.write("Once "); reply.write("upon");`;
  await inChild(location, source);
  assert.deepEqual(await chat.messages(), [assistant("Once upon")]);
});
