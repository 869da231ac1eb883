// A worker answers what arrives in the inbox, a sender empties the outbox, and a third loop watches.

import { open } from "turnstore";

const store = await open(":memory:");
const shutdown = new AbortController();
const { signal } = shutdown;

async function answer(turn) {
  const text = `You asked "${turn.inputs[0].content}" It ships today.`;
  await turn.append({ role: "assistant", content: text });
  // It goes out only if the turn commits.
  await turn.deliver({ text });
}

function send(delivery) {
  console.log(`To ${delivery.conversationId}: ${delivery.payload.text}`);
}

async function untilShutdown(step) {
  while (!signal.aborted) {
    // A failed attempt is on record, and is tried again.
    await step().catch((error) => signal.aborted || console.error(error));
  }
}

const loops = [
  untilShutdown(() => store.nextTurn({ wait: 60, signal }, answer)),
  untilShutdown(() => store.nextDelivery({ wait: 60, signal }, send)),
];

const chat = store.conversation("support-42");
await chat.send({ role: "user", content: "Where is my order?" }, { id: "telegram-8812" });
for await (const event of chat.follow()) {
  console.log(event.kind);
  if (event.kind === "delivery.sent") break;
}

shutdown.abort();
await Promise.all(loops);
await store.close();
