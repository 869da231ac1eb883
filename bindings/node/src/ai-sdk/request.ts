// What a `useChat` request asks for. Of all that the browser sends, only the user's own message and a yes or no count.

import { randomUUID } from "node:crypto";
import type { Json } from "../common.js";
import { TurnstoreError } from "../errors.js";
import type { Conversation, Turn } from "../handles.js";
import { findStored, format, ifFound, isSame, type Stored, type StoredUIMessage } from "./stored.js";

/** How far back the newest message of the page's own is looked for, past those that the server added. */
const NEWEST_ENTRIES = 16;

export interface Question {
  message: StoredUIMessage;
  /** The ids of what the page shows, if it sent them. */
  shown: Set<string> | undefined;
  isRegeneration: boolean;
  /** The message that is edited or regenerated. */
  messageId: string | undefined;
}

export interface Decision {
  call: string;
  approved: boolean;
  reason: string | undefined;
}

export function readRequest(body: Json): Question | Decision[] {
  const all: Json[] | undefined = Array.isArray(body?.messages) ? body.messages : undefined;
  const { id, role, parts, metadata } = all?.at(-1) ?? body?.message ?? {};
  if (typeof id !== "string" || id === "" || !Array.isArray(parts) || parts.length === 0) {
    throw invalid("the request needs `messages` or `message`, with an id and parts, as useChat sends them");
  }
  if (role === "assistant") return readDecisions(parts);
  if (role !== "user") throw invalid("the last message must be the user's");
  const refused = parts.findIndex((part) => !/^(text|file|data-.+)$/.test(part?.type));
  if (refused >= 0) throw invalid(`part ${refused} of the user's message is not text, a file or data`);
  // Options for the provider are the server's to set.
  const own = parts.map(({ providerMetadata: _, providerReference: __, ...part }) => part);
  return {
    message: { id, role, parts: own, ...(metadata === undefined ? {} : { metadata }) },
    shown: all && new Set(all.map((message) => message?.id)),
    isRegeneration: body.trigger === "regenerate-message",
    messageId: typeof body.messageId === "string" ? body.messageId : undefined,
  };
}

function readDecisions(parts: Json[]): Decision[] {
  const decided = parts.filter((part) => part?.state === "approval-responded" && typeof part.toolCallId === "string");
  if (decided.length === 0) throw invalid("the last message is the assistant's, and answers no approval");
  return decided.map(({ toolCallId, approval }) => ({
    call: toolCallId,
    approved: approval?.approved === true,
    reason: typeof approval?.reason === "string" ? approval.reason : undefined,
  }));
}

/** Gives the stored message that a question edits or repeats, if any. A page that is behind gets a `conflict`. */
export async function checkQuestion(chat: Conversation, question: Question): Promise<Stored | undefined> {
  const { message, shown, isRegeneration, messageId } = question;
  const found = (await findStored(chat, [message.id])).get(message.id);
  if (found && found.message.role !== "user") throw invalid("only the user's own messages can be edited");
  const newest = (await chat.entries({ last: NEWEST_ENTRIES })).findLast((it) => it.format === format && !it.partial);
  if (!found) {
    const isBehind = shown && newest && !shown.has(newest.message.id);
    if (isBehind || (await ifFound(chat.entry(message.id)))) throw stale();
  } else if (isRegeneration) {
    if (!(await isUnchanged(chat, message, found))) throw stale();
  } else if (messageId !== message.id && newest && newest.seq > found.lastSeq) {
    // The same request again, after its answer.
    if (shown || (await isUnchanged(chat, message, found))) throw stale();
  }
  return found;
}

/** Ends the current path at the question: a new message, a new version of one, or the one to answer again. */
export async function storeQuestion(turn: Turn, question: Question): Promise<void> {
  const { message, isRegeneration } = question;
  const found = await checkQuestion(turn, question);
  if (!found) {
    await turn.append(message, { format, ids: [message.id] });
    // The store takes a removed message for a retry, and adds nothing.
    if (!(await ifFound(turn.entry(message.id)))) throw stale();
  } else if (!isRegeneration && !isSame(message.parts, found.message.parts)) {
    const ids = [`${message.id}~${randomUUID()}`];
    await turn.edit(found.entry.id, message, { format, ids });
  } else {
    const [answer] = await turn.entries({ after: found.lastSeq, limit: 1 });
    if (answer) await turn.regenerate(answer.id);
  }
}

async function isUnchanged(chat: Conversation, { parts }: StoredUIMessage, stored: Stored): Promise<boolean> {
  // What redaction has changed cannot be compared.
  return isSame(parts, stored.message.parts) || (await chat.hasSecret([parts]));
}

export function stale(): TurnstoreError {
  return new TurnstoreError("conflict", "the conversation has changed since this page loaded it: load it again");
}

function invalid(problem: string): TurnstoreError {
  return new TurnstoreError("invalid", problem);
}
