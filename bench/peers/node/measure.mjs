// turnstore beside Mastra's and LangGraph's stores, from Node, on messages of 800 characters.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { STORES } from "./stores.mjs";

const ROUNDS = 5;
const CONVERSATION_LENGTH = 50;
const HISTORY = 2000;

const times = (count, make) => Array.from({ length: count }, (_, number) => make(number));
const message = (number) => ({
  role: number % 2 ? "assistant" : "user",
  content: `Message ${number}. ${"Where is the parcel that I ordered? ".repeat(22)}`,
});

/** The writers each fill so many new conversations, a message at a time. A job gives the number of its steps. */
const appending = (writers, conversations) => async (store, round) => {
  async function write(writer) {
    for (let at = 0; at < conversations * CONVERSATION_LENGTH; at++) {
      await store.append(`${writers} ${round} ${writer} ${Math.floor(at / CONVERSATION_LENGTH)}`, [message(at)]);
    }
  }
  await Promise.all(times(writers, write));
  return writers * conversations * CONVERSATION_LENGTH;
};

async function reading(store, round) {
  if (round === 0) await store.append("long", times(HISTORY, message));
  for (let step = 0; step < 10; step++) {
    await store.append("long", [message(step)]);
    assert.equal((await store.last("long", 100)).length, 100);
  }
  return 10;
}

/** Runs the stores by turns, after a warm-up, and prints each one's median rate. */
async function compare(title, job, stores) {
  const rates = stores.map(() => []);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, store] of stores.entries()) {
      const start = performance.now();
      const steps = await job(store, round);
      if (round > 0) rates[index].push((1000 * steps) / (performance.now() - start));
    }
  }
  console.log(title);
  for (const [index, name] of Object.keys(STORES).entries()) {
    const median = rates[index].sort((a, b) => a - b)[Math.floor(ROUNDS / 2)];
    console.log(`  ${name.padEnd(32)} ${median.toFixed(0).padStart(6)} a second`);
  }
}

// Here, since the system's temporary folder may be in memory.
const folder = mkdtempSync("peers-");
try {
  const stores = await Promise.all(Object.values(STORES).map((open, index) => open(`${folder}/${index}.db`)));
  await compare("Appends, 1 writer", appending(1, 10), stores);
  await compare("Appends, 64 writers", appending(64, 1), stores);
  await compare(`An append and the last 100 of ${HISTORY} messages`, reading, stores);
  for (const store of stores) await store.close();
} finally {
  rmSync(folder, { recursive: true });
}
