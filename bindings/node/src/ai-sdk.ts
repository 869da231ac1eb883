// Loading and saving the AI SDK's `UIMessage`s. Nothing of the SDK is imported: the caller's own message type is kept.

import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { CallOptions, Json } from "./common.js";
import { TurnstoreError } from "./errors.js";
import type { Conversation } from "./handles.js";
import { checkJson } from "./json.js";

const format = "ai-sdk";

/** What these helpers need of a `UIMessage`. */
export interface StoredUIMessage {
  id: string;
  role: "system" | "user" | "assistant";
  parts: Json[];
}

export interface LoadOptions extends CallOptions {
  /** Only the newest so many. */
  last?: number;
}

export interface SaveOptions extends CallOptions {
  /** Also removes whatever follows the last of these messages, as an edit or a regeneration needs. */
  truncate?: boolean;
}

/** Options of `toUIMessageStream` and `createUIMessageStream`. */
export interface ReplyPersistence<Message> {
  originalMessages: Message[];
  generateMessageId(): string;
  onStepEnd(event: { responseMessage: Message }): Promise<void>;
  onEnd(event: { responseMessage: Message }): Promise<void>;
}

/** Gives the conversation as `UIMessage`s, oldest first. Messages in other formats are converted. */
export function loadMessages<Message extends StoredUIMessage = StoredUIMessage>(
  chat: Conversation,
  options: LoadOptions = {},
): Promise<Message[]> {
  return chat.messages({ ...options, format });
}

/** Saves one message or several, all or none. A known id is updated in its place, and a new one is appended. */
export async function saveMessages<Message extends StoredUIMessage>(
  chat: Conversation,
  messages: Message | readonly Message[],
  { truncate, signal }: SaveOptions = {},
): Promise<void> {
  const given: readonly Message[] = [messages].flat() as Message[];
  given.forEach(checkId);
  const stored = await findStored(chat, given, signal);
  // A stream that was aborted before its first word leaves a reply without content, which the SDK would refuse.
  const changed = given.filter(
    (message) => !isBlankReply(message) && !isSame(message, stored.get(message.id)?.message),
  );
  const lastSeq = truncate ? stored.get(given.at(-1)?.id ?? "")?.seq : undefined;
  if (changed.length === 0 && lastSeq === undefined) return;

  await chat.batch(
    (step) => [
      ...(lastSeq === undefined ? [] : [step.truncate(lastSeq)]),
      ...changed.map((message) => {
        return step.update(stored.get(message.id)?.id ?? message.id, message, { format, create: true });
      }),
    ],
    { signal },
  );
}

/**
 * Options for `toUIMessageStream` that save the reply after each step and at the end, even of an aborted stream.
 * If the last of `originalMessages` is the assistant's, the reply continues it.
 */
export function persistReply<Message extends StoredUIMessage>(
  chat: Conversation,
  originalMessages: Message[],
): ReplyPersistence<Message> {
  const save = ({ responseMessage }: { responseMessage: Message }) => saveMessages(chat, responseMessage);
  return { originalMessages, generateMessageId: () => randomUUID(), onStepEnd: save, onEnd: save };
}

interface Stored {
  message: Json;
  /** The entry's id and seq, which a converted message does not have. */
  id?: string;
  seq?: number;
}

/** What the conversation has of these messages, by the ids inside them, which need not be those of their entries. */
async function findStored(chat: Conversation, given: readonly StoredUIMessage[], signal: CallOptions["signal"]) {
  const found = new Map<string, Stored>();
  const only = given.length === 1 ? given[0] : undefined;
  // One message costs two look-ups however long the conversation is. Several are compared with all of it.
  const entries = await chat.entries({ last: only && 1, signal });
  if (only) entries.unshift(...(await entryIfAny(chat, only.id)));
  if (!only && entries.some((entry) => entry.format !== format)) {
    for (const message of await loadMessages(chat, { signal })) found.set(message.id, { message });
  }
  for (const entry of entries) if (entry.format === format) found.set(entry.message.id, entry);
  return found;
}

async function entryIfAny(chat: Conversation, id: string) {
  try {
    return [await chat.entry(id)];
  } catch (error) {
    if (error instanceof TurnstoreError && error.code === "not_found") return [];
    throw error;
  }
}

function checkId(message: StoredUIMessage, index: number): void {
  if (typeof message?.id === "string" && message.id !== "") return;
  const advice = "for a reply, give the stream generateMessageId or use persistReply";
  throw new TurnstoreError("invalid", `saveMessages: messages[${index}] has no id: ${advice}`);
}

function isBlankReply({ role, parts }: StoredUIMessage): boolean {
  return role === "assistant" && Array.isArray(parts) && parts.every((part) => part?.type === "step-start");
}

/** As JSON, since the SDK's objects have undefined fields that a stored message does not. */
function isSame(message: StoredUIMessage, stored: Json): boolean {
  if (stored === undefined) return false;
  checkJson(message, `saveMessages: message ${JSON.stringify(message.id)}`);
  return isDeepStrictEqual(JSON.parse(JSON.stringify(message)), stored);
}
