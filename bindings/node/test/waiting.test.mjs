// Order, aborts, events, and the life of the process.

import assert from "node:assert/strict";
import { getEventListeners } from "node:events";
import { setImmediate as nextTick } from "node:timers/promises";
import { open } from "turnstore";
import { assistant, inChild, onEachDatabase, refused, user } from "./support.mjs";

onEachDatabase("calls that are not awaited keep their order and their arguments", async ({ chat }) => {
  const message = user("");
  const expected = [];
  for (let index = 0; index < 100; index++) {
    // A long message takes longer to prepare than the next one.
    message.content = String(index).repeat(index % 10 === 0 ? 20_000 : 1);
    expected.push({ ...message });
    chat.append(message);
  }
  const failed = refused(chat.remove("none"), "not_found");
  chat.pop();
  assert.deepEqual(await chat.messages(), expected.slice(0, -1));
  await failed;
});

onEachDatabase("close finishes the writes and ends the waits", async ({ store, chat, location }) => {
  const waiting = refused(store.nextDelivery({ wait: Infinity }), "unavailable", "closed");
  for (const text of "abc") chat.append(user(text));
  await store.close();
  await waiting;
  const again = await open(location);
  assert.equal((await again.conversation("chat").messages()).length, 3);
  await again.close();
});

onEachDatabase("many waits hold up neither each other nor their handle", async ({ store }) => {
  const waits = Array.from({ length: 20 }, () => store.nextTurn({ wait: 60 }, (turn) => turn.conversationId));
  await store.setState("ready", true);
  await Promise.all(waits.map((_, index) => store.conversation(`chat-${index}`).send(user("Hi"))));
  assert.equal(new Set(await Promise.all(waits)).size, 20);
});

onEachDatabase("a signal ends a wait with its reason", async ({ store, chat }) => {
  const held = await chat.turn();
  const { cursor: after } = await store.events({ last: 0 });
  const controller = new AbortController();
  const options = { wait: Infinity, signal: controller.signal };
  const waits = [
    store.nextTurn(options),
    store.nextDelivery(options),
    chat.turn(user("Never"), options),
    store.events({ after, ...options }),
  ];
  await store.list();
  controller.abort("shutting down");
  assert.deepEqual(await Promise.allSettled(waits), Array(4).fill({ status: "rejected", reason: "shutting down" }));
  assert.equal(getEventListeners(controller.signal, "abort").length, 0);

  await assert.rejects(chat.append(user("Never"), { signal: controller.signal }));
  assert.deepEqual(await held.messages(), []);
  await held.commit();
});

onEachDatabase("an abort that races with a claim strands nothing", async ({ store, chat }) => {
  for (let round = 0; round < 30; round++) {
    await chat.send(user("Hi"));
    const controller = new AbortController();
    const claiming = store.nextTurn({ signal: controller.signal }).catch(() => null);
    for (let tick = 0; tick < round * 5; tick++) await nextTick();
    controller.abort();
    const turn = (await claiming) ?? (await store.nextTurn({ wait: 20 }));
    assert.equal(turn.attempt, 1);
    await turn.commit();
  }
});

onEachDatabase("follow gives old events, then new ones, until it is aborted", async ({ store, chat }) => {
  await chat.append(user("One"));
  const controller = new AbortController();
  const seen = [];
  const following = async () => {
    for await (const event of chat.follow({ signal: controller.signal })) {
      seen.push(event);
      if (event.kind === "messages.appended") await chat.deliver("Two");
      if (event.kind.startsWith("delivery.")) controller.abort();
    }
  };
  await assert.rejects(following, { name: "AbortError" });
  assert.deepEqual(seen, (await store.events()).items);

  const resumed = store.follow({ after: seen.at(-2).cursor });
  assert.deepEqual((await resumed.next()).value, seen.at(-1));
  await resumed.return();
});

onEachDatabase("a process ends by itself, with its last draft written", async ({ chat, location }) => {
  const source = `
    const store = await (await import("turnstore")).open(location);
    const chat = store.conversation("chat");
    await chat.append({ role: "user", content: "Hi" });
    for await (const event of store.follow()) break;
    await chat.draft("reply", { role: "assistant", content: "It" });
    await chat.flush();
    await chat.draft("reply", { role: "assistant", content: "It ships" });`;
  await inChild(location, source);
  assert.deepEqual(await chat.messages(), [user("Hi"), assistant("It ships")]);
});

onEachDatabase("a killed worker's turn is resumed with its pending call", async ({ store, chat, location }) => {
  await chat.send(user("Refund me"));
  const source = `
    const store = await (await import("turnstore")).open(location);
    const turn = await store.nextTurn({ worker: "first" });
    const call = { id: "call_1", type: "function", function: { name: "refund", arguments: "{}" } };
    await turn.append({ role: "assistant", content: null, tool_calls: [call] });
    process.kill(process.pid, "SIGKILL");`;
  await assert.rejects(inChild(location, source), { signal: "SIGKILL" });
  await store.endLeases("first");
  await store.nextTurn((turn) => assert.deepEqual([turn.attempt, turn.pendingCalls[0].name], [2, "refund"]));
  assert.equal((await chat.turns()).items[0].state, "done");
});

onEachDatabase("a worker thread can be stopped in a wait, and the process can exit in one", async ({ location }) => {
  const source = `
    const { Worker } = await import("node:worker_threads");
    const { once } = await import("node:events");
    const store = await (await import("turnstore")).open(location);
    const worker = new Worker(\`(async () => {
      const { parentPort, workerData } = await import("node:worker_threads");
      const store = await (await import("turnstore")).open(workerData);
      store.nextDelivery({ wait: 0.3 });
      await store.conversation("chat").append({ role: "user", content: "Hi" });
      parentPort.postMessage("waiting");
    })()\`, { eval: true, workerData: location });
    await once(worker, "message");
    await worker.terminate();
    await store.nextTurn({ wait: 0.5 });
    store.nextTurn({ wait: Infinity });
    console.log(String((await store.conversation("chat").messages()).length));
    process.exit(0);`;
  assert.equal(await inChild(location, source), "1");
});

onEachDatabase("an aborted write ends at once, and leaves the others in order", async ({ chat }) => {
  const [expected, controller] = [["1", "2", "3", "4"].map(user), new AbortController()];
  let written = 0;
  for (const message of expected.slice(0, 3)) chat.append(message).then(() => written++);
  const aborted = [AbortSignal.abort(), controller.signal].map((signal) => chat.append(user("x"), { signal }));
  controller.abort();
  chat.append(expected[3]);
  await Promise.all(aborted.map((write) => assert.rejects(write, { name: "AbortError" })));
  assert.equal(written, 0);
  assert.deepEqual(await chat.messages(), expected);
});

onEachDatabase("following ends in the middle of a page or of a wait", async ({ chat }) => {
  for (const text of ["1", "2"]) await chat.append(user(text));
  const controller = new AbortController();
  const aborted = chat.follow({ signal: controller.signal });
  await aborted.next();
  controller.abort();
  await assert.rejects(aborted.next(), { name: "AbortError" });

  const closed = chat.follow({ last: 0 });
  const waiting = closed.next();
  await closed.return();
  assert.equal((await waiting).done, true);
});
