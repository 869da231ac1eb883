// Getting the turn for a `useChat` request.

import { TurnstoreError } from "../errors.js";
import type { TurnOptions } from "../generated/methods.js";
import type { Conversation, Turn } from "../handles.js";
import { checkQuestion, type Decision, type Question, stale, storeQuestion } from "./request.js";

export type Claiming = Pick<TurnOptions, "ifBusy" | "wait" | "lease" | "maxDuration" | "worker">;

/** Gives the turn, with the question at the end of the current path. */
export async function claimForQuestion(chat: Conversation, question: Question, options?: Claiming): Promise<Turn> {
  // First without the turn too, so that a stale page neither waits nor declines what another is about to approve.
  await checkQuestion(chat, question);
  const turn = await chat.using({ reopen: true }).turn([], options);
  return await orRelease(turn, () => storeQuestion(turn, question));
}

/** Gives the turn that waited for these decisions, or none if it still waits for others. */
export async function claimForDecisions(
  chat: Conversation,
  decisions: Decision[],
  options?: Claiming,
): Promise<Turn | undefined> {
  const [waiting] = (await chat.turns({ limit: 1 })).items;
  const known = new Map(waiting?.approvals?.map(({ id, state }) => [id, state]));
  if (!waiting || !decisions.some(({ call }) => known.has(call))) throw stale();

  // An operator may have decided, or an earlier post of this page. Their decision stands.
  const open = decisions.filter(({ call }) => known.get(call) === "waiting");
  let { state } = waiting;
  for (const { call, approved, reason } of open) {
    ({ state } = await chat[approved ? "approve" : "decline"]({ call, reason, turn: waiting.id }));
  }
  if (state === "suspended" && open.length > 0) return undefined;
  if (state !== "waiting") throw stale();

  const turn = await chat.turn(undefined, { ...options, ifBusy: "refuse" }).catch((error) => {
    throw error instanceof TurnstoreError && error.code === "busy" ? stale() : error;
  });
  return await orRelease(turn, async () => {
    if (turn.id !== waiting.id) throw stale();
  });
}

async function orRelease(turn: Turn, work: () => Promise<void>): Promise<Turn> {
  try {
    await work();
    return turn;
  } catch (error) {
    await turn.commit().catch(() => {});
    throw error;
  }
}
