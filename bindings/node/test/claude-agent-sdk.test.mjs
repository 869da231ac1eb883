import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { forkSession, getSessionMessages, listSessions, renameSession } from "@anthropic-ai/claude-agent-sdk";
import { runSessionStoreConformance } from "@anthropic-ai/claude-agent-sdk/testing";
import { TurnstoreSessionStore } from "turnstore/claude-agent-sdk";
import { onEachDatabase, refused, user } from "./support.mjs";

onEachDatabase("the SDK's conformance suite passes", async ({ store }) => {
  const tests = [];
  const empty = () => new TurnstoreSessionStore(store.namespace(randomUUID()));
  runSessionStoreConformance(empty, { test: (_, run) => tests.push(run) });
  assert.equal(tests.length, 14);
  for (const run of tests) await run();
});

const lineOf = (sessionId, text, parent) => ({
  type: "user",
  uuid: randomUUID(),
  parentUuid: parent?.uuid ?? null,
  sessionId,
  timestamp: "2026-03-02T09:00:00.000Z",
  message: user(text),
});

onEachDatabase("the SDK lists, renames and forks a stored session", async ({ store }) => {
  const [sessionStore, sessionId] = [new TurnstoreSessionStore(store), randomUUID()];
  const options = { sessionStore, dir: "/shop" };
  await sessionStore.append({ projectKey: "-shop", sessionId }, [lineOf(sessionId, "Where is my order?")]);
  const titles = async () => (await listSessions(options)).map((session) => session.summary);
  assert.deepEqual(await titles(), ["Where is my order?"]);
  await renameSession(sessionId, "Orders", options);
  assert.deepEqual(await titles(), ["Orders"]);

  const fork = await forkSession(sessionId, options);
  assert.deepEqual((await getSessionMessages(fork.sessionId, options))[0].message, user("Where is my order?"));
  assert.deepEqual(await store.conversation(fork.sessionId).messages(), [user("Where is my order?")]);
});

onEachDatabase("a turn fences the session's writes", async ({ chat }) => {
  const [key, first] = [{ projectKey: "shop", sessionId: chat.id }, lineOf(chat.id, "One")];
  const sessions = new TurnstoreSessionStore(await chat.turn());
  await sessions.append(key, [first]);
  await chat.delete();
  await refused(sessions.append(key, [lineOf(chat.id, "Two", first)]), "lease_lost");
  assert.equal(await sessions.load(key), null);
});
