// Checked by tsc against the packed package, and never run. Each `@ts-expect-error` fails if the types allow its line.

import { type Agent, run } from "@openai/agents";
import { createUIMessageStream, toUIMessageStream, type UIMessage } from "ai";
import type OpenAI from "openai";
import { type Appended, type Entry, open, type Turn, TurnstoreError } from "turnstore";
import { loadMessages, persistReply, saveMessages } from "turnstore/ai-sdk";
import { TurnstoreSession } from "turnstore/openai-agents";

export async function core(signal: AbortSignal): Promise<unknown[]> {
  await using store = await open("app.db", { durability: "normal", poolSize: 4 });
  await open("a.db", { summarizer: async ({ messages }) => ({ text: messages[0]?.text ?? "" }) });
  await open("b.db", { summarizer: "extractive" });
  const chat = store.conversation("support-42");
  const entries: Entry[] = await chat.entries({ last: 2, signal });
  const createdAt: Date | undefined = entries[0]?.createdAt;
  const turn: Turn = await chat.turn(entries[0]?.message);
  const attempt: number = await chat.turn({ role: "user" }, { ifBusy: "refuse" }, (turn) => turn.attempt);
  const channel: string | null = await store.nextDelivery({ wait: 5 }, async (delivery) => delivery.channel);
  const results: [Appended, number] = await chat.batch((step) => [step.append([]), step.setState("a", 1)]);
  for await (const event of store.follow({ after: 0 })) event.createdAt.getTime();
  await turn.fail(new Error("no"), { retry: false });

  // @ts-expect-error: nothing may be ready.
  (await store.nextTurn()).id;
  // @ts-expect-error: options are camelCase.
  await chat.turn(null, { if_busy: "refuse" });
  // @ts-expect-error: there is no such format.
  await chat.append([], { format: "openai" });
  // @ts-expect-error: a read is no step.
  await chat.batch((step) => [step.messages()]);
  // @ts-expect-error: there is no such code.
  new TurnstoreError("lost", "");
  return [createdAt, attempt, channel, results];
}

export async function typed(turn: Turn, openai: OpenAI): Promise<number | undefined> {
  await openai.chat.completions.create({ model: "m", ...(await turn.context("openai-chat")).kwargs });
  await openai.responses.create({ model: "m", ...(await turn.context("openai-responses", { budget: 9 })).kwargs });
  await turn.conclude({ summarizer: ({ messages }) => `${messages.length} messages` });
  // @ts-expect-error: a filter is an object.
  await turn.store.list({ metadata: "ada" });
  // @ts-expect-error: Anthropic's request has messages.
  (await turn.context("anthropic")).request.input;
  for await (const event of turn.follow({ after: "7", entries: true })) {
    // @ts-expect-error: there is no such kind.
    if (event.kind === "message.appended") continue;
    if (event.kind === "messages.appended") return event.data.last_seq;
  }
}

export async function adapters(turn: Turn, agent: Agent, stream: ReadableStream): Promise<void> {
  await run(agent, "Hi", { session: new TurnstoreSession(turn) });
  const history = await loadMessages<UIMessage<{ seen: boolean }>>(turn);
  await saveMessages(turn, history);
  toUIMessageStream({ stream, ...persistReply(turn, history) });
  createUIMessageStream({ execute() {}, ...persistReply(turn, history) });
}
