// Turns and deliveries as handles, and in their callback form.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { assistant, onEachDatabase, refused, user } from "./support.mjs";

const lastTurn = async (chat) => (await chat.turns()).items[0];

onEachDatabase("a worker's turn commits, and its delivery is acked", async ({ store, chat }) => {
  assert.equal(await store.nextTurn(() => assert.fail("nothing is ready")), null);
  await chat.send(user("Where is my order?"), { id: "telegram-8812" });
  const answer = await store.nextTurn({ lease: 300, wait: 5 }, async (turn) => {
    assert.deepEqual([turn.conversationId, turn.attempt, turn.inputs], ["chat", 1, [user("Where is my order?")]]);
    assert(turn.leaseUntil instanceof Date && turn.inputEntries[0].createdAt instanceof Date);
    await turn.append(assistant("It ships today."));
    await turn.deliver({ chat_id: 7 });
    assert.equal(await store.nextDelivery(), null);
    return 42;
  });
  assert.deepEqual([answer, (await lastTurn(chat)).state], [42, "done"]);

  const delivery = await store.nextDelivery();
  assert.deepEqual([delivery.payload, delivery.hasEnded], [{ chat_id: 7 }, false]);
  await delivery.ack({ message_id: 9 });
  assert(delivery.hasEnded);
  assert.deepEqual((await chat.outbox({ state: "sent" })).items[0].result, { message_id: 9 });
});

onEachDatabase("a callback that throws fails the attempt", async ({ store, chat }) => {
  const failure = new RangeError("the model is down \ud83d");
  const work = async (turn) => {
    await turn.deliver("never");
    throw failure;
  };
  await assert.rejects(chat.turn(user("Hi"), work), (error) => error === failure);
  assert.match((await lastTurn(chat)).error, /^RangeError: the model is down/);
  assert.equal(await store.nextDelivery(), null);
});

onEachDatabase("a commit that is refused fails the attempt", async ({ chat }) => {
  await refused(
    chat.turn((turn) => turn.draft("a", { no: "role" })),
    "invalid",
    'draft "a"',
  );
  assert.equal((await lastTurn(chat)).state, "failed");
});

onEachDatabase("a delivery's callback acks or retries", async ({ store, chat }) => {
  await chat.deliver("a", { channel: "one" });
  await chat.deliver("b", { channel: "two" });
  await chat.deliver("c", { channel: "three" });
  assert.equal(await store.nextDelivery({ channel: "one" }, (delivery) => delivery.payload), "a");
  await assert.rejects(store.nextDelivery({ channel: "two" }, () => Promise.reject({ status: 502 })));
  await store.nextDelivery({ channel: "three" }, (delivery) => delivery.reject("blocked"));
  const record = async (channel) => (await chat.outbox({ channel })).items[0];
  assert.equal((await record("one")).state, "sent");
  assert.deepEqual([(await record("two")).state, (await record("two")).error], ["waiting", "{ status: 502 }"]);
  assert.deepEqual([(await record("three")).state, (await record("three")).reason], ["dead", "blocked"]);
});

onEachDatabase("a callback may end the turn itself, even without awaiting that", async ({ chat }) => {
  await chat.turn(user("Refund me"), (turn) => void turn.suspend());
  assert.equal((await lastTurn(chat)).state, "suspended");
  await chat.resume({ approved_by: "a" });
  assert.deepEqual(await chat.turn((turn) => turn.resumedWith), { approved_by: "a" });
});

onEachDatabase("fail takes an error, options or both", async ({ store, chat }) => {
  await chat.send(user("Hi"));
  assert.equal((await (await store.nextTurn()).fail(new Error("a"), { delay: 0 })).error, "Error: a");
  assert.equal((await (await store.nextTurn()).fail({ error: "b", retry: false })).state, "dead");
});

onEachDatabase("inputs includes what was taken", async ({ store, chat }) => {
  await chat.send(user("One"));
  await store.nextTurn(async (turn) => {
    await chat.send(user("Two"));
    const taken = await turn.take({ key: "once" });
    assert.deepEqual(await turn.take({ key: "once" }), taken);
    assert.deepEqual([turn.inputs, turn.inputEntries.slice(1)], [[user("One"), user("Two")], taken]);
  });
});

onEachDatabase("a turn is busy for others, and fenced once cancelled", async ({ chat }) => {
  const turn = await chat.turn(user("Hi"));
  await refused(chat.turn(null, { ifBusy: "refuse" }), "busy");
  await chat.cancel("the user left");
  await refused(turn.append(assistant("Late")), "lease_lost");
  await refused(
    turn.run(() => {}),
    "lease_lost",
  );
});

onEachDatabase("a turn from another namespace knows its own", async ({ store }) => {
  await store.namespace("tenant").conversation("chat").send(user("Hi"));
  assert.equal(await store.nextTurn({ allNamespaces: true }, (turn) => turn.store.namespaceName), "tenant");
});

onEachDatabase("a shutdown hands the turn back at no cost of an attempt", async ({ store, chat }) => {
  await chat.send(user("Hi"));
  const shutdown = new AbortController();
  const { signal } = shutdown;
  const work = () => Promise.all([sleep(60_000, null, { signal }), shutdown.abort()]);
  await assert.rejects(store.nextTurn({ signal }, work), { name: "AbortError" });
  assert.equal(await store.nextTurn((turn) => turn.attempt), 1);
});
