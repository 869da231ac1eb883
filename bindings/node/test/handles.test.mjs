// What the handles add to the operations: defaults, a worker's loop, a summarizer for one call, and errors' names.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { open } from "turnstore";
import { assistant, refused, user } from "./support.mjs";

test("a handle has defaults, and its writes stay in order with its turn's", async () => {
  const store = await open(":memory:");
  const chat = store.conversation("a", { format: "anthropic", reopen: true });
  await chat.turn(user("Hi"), (turn) => void turn.using({ format: "opaque" }).append({ kept: true }));
  await chat.conclude();
  await chat.append(assistant("Hello"));
  assert.deepEqual(
    (await chat.entries()).map(({ format }) => format),
    ["anthropic", "opaque", "anthropic"],
  );
  assert.throws(() => store.conversation("a", { format: "claude" }), { code: "invalid", message: /is no format/ });
});

test("a worker's loop ends with the queue, and a call can bring its summarizer", async () => {
  const store = await open(":memory:");
  for (const id of ["a", "b"]) await store.conversation(id).send(user(`Where is ${id}?`));
  const summarizers = [({ messageCount }) => `${messageCount} message`, "extractive"];
  for await (const turn of store.nextTurns()) {
    await turn.run(async () => turn.deliver((await turn.conclude({ summarizer: summarizers.shift() })).summary.text));
  }
  const sent = [];
  for await (const delivery of store.nextDeliveries()) await delivery.run(() => sent.push(delivery.payload));
  assert.equal(sent[0], "1 message");
  assert.match(sent[1], /Where is b/);
});

test("following brings entries from a cursor as text", async () => {
  const chat = (await open(":memory:")).conversation("a");
  await chat.emit("app.typing");
  const events = chat.follow({ after: String((await chat.events({ last: 0 })).cursor), entries: true });
  for (const message of [user("Hi"), assistant("Hello")]) {
    await chat.append(message);
    assert.deepEqual((await events.next()).value.entries[0].message, message);
  }
  await events.return();
});

test("an error spells names as JavaScript does, and still ends a hopeless turn", async () => {
  const store = await open(":memory:");
  const chat = store.conversation("a");
  await refused(chat.turn(null, { ifBusy: "if_busy" }), "invalid", 'turn: ifBusy: "if_busy" is no choice');
  await chat.send(user("Hi"));
  const build = (turn) => turn.context("anthropic", { lastImages: -1 });
  await refused(store.nextTurn(build), "invalid", "lastImages: must be a whole number of 0 or more, not -1");
  assert.equal((await chat.turns()).items[0].state, "dead");
});

test("the types have each kind of event that the manual lists", () => {
  const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
  const types = read("../src/event-kinds.ts");
  const rows = read("../../../docs/events.md")
    .split("## Kinds")[1]
    .matchAll(/^\| (`.*?) \|/gm);
  const names = [...rows].flatMap(([, kinds]) => kinds.match(/\w+/g));
  assert(names.length > 50);
  assert.deepEqual(
    names.filter((name) => !types.includes(`"${name}"`)),
    [],
  );
});
