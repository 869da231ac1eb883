// Loading and saving the AI SDK's `UIMessage`s. Nothing of the SDK is imported: the caller's own message type is kept.

import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { checkApprovals, isBehind } from "./ai-sdk-approvals.js";
import type { CallOptions, Json } from "./common.js";
import { TurnstoreError } from "./errors.js";
import type { ConversationInfo, Entry } from "./generated/types.js";
import { type Conversation, checkConversation } from "./handles.js";
import { checkJson } from "./json.js";
import { reopening } from "./reopening.js";

const format = "ai-sdk";
/** The id that the store gives a converted message. It holds the place of its first entry among those read, from 1. */
const CONVERTED_ID = /^message-(\d+)-\d+$/;
const MOST_RACES = 100;
/** The handles whose conversation had messages when it was last loaded or saved. If it is missing, it was deleted. */
const seenWithMessages = new WeakSet<Conversation>();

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
export async function loadMessages<Message extends StoredUIMessage = StoredUIMessage>(
  chat: Conversation,
  options: LoadOptions = {},
): Promise<Message[]> {
  checkConversation("loadMessages", chat);
  const messages: Message[] = await chat.messages({ ...options, format });
  if (messages.length > 0) seenWithMessages.add(chat);
  else seenWithMessages.delete(chat);
  if (typeof options.last !== "number" || !messages.some(({ id }) => CONVERTED_ID.test(id))) return messages;
  // Such an id names the same message every time only if it counts from the conversation's start.
  return (await chat.messages({ format, signal: options.signal })).slice(-messages.length);
}

/** Saves one message or several, all or none. A known id is updated in its place, and a new one is appended. */
export async function saveMessages<Message extends StoredUIMessage>(
  chat: Conversation,
  messages: Message | readonly Message[],
  { truncate, signal }: SaveOptions = {},
): Promise<void> {
  checkConversation("saveMessages", chat);
  const given: readonly Message[] = [messages].flat() as Message[];
  given.forEach(checkId);
  await saveAtOneRevision(chat, given, { truncate, signal });
  if (given.length > 0) seenWithMessages.add(chat);
}

interface Save extends SaveOptions {
  /** For the server's own reply: says whether the conversation is still the one that it answers. */
  replyTo?: (info: ConversationInfo | undefined) => boolean;
}

/** Writes only if the log is still as it was read, and otherwise reads it again. */
async function saveAtOneRevision(chat: Conversation, given: readonly StoredUIMessage[], options: Save): Promise<void> {
  let info = await ifFound(chat.info({ signal: options.signal }));
  for (let races = 0; options.replyTo?.(info) ?? true; races++) {
    try {
      return await save(chat, given, info?.revision ?? 0, options);
    } catch (error) {
      if (!(error instanceof TurnstoreError && error.code === "conflict") || races === MOST_RACES) throw error;
      const revision = info?.revision;
      info = await ifFound(chat.info({ signal: options.signal }));
      if (info?.revision === revision) throw error;
    }
  }
}

async function save(chat: Conversation, given: readonly StoredUIMessage[], expect: number, options: Save) {
  const { truncate, signal, replyTo } = options;
  const stored = await findStored(chat, given, signal);
  const old = ({ id }: StoredUIMessage) => stored.get(id)?.message;
  const last = given.at(-1);
  if (last && !replyTo) await checkApprovals(chat, last, old(last));
  // A stream that was aborted before its first word leaves a reply without content, which the SDK would refuse.
  const changed = given.filter(
    (message) => !isBlankReply(message) && !isSame(message, old(message)) && !isBehind(message, old(message)),
  );
  const final = truncate ? stored.get(given.at(-1)?.id ?? "") : undefined;
  let lastSeq = final?.lastSeq;
  for (const { id } of changed) {
    const found = stored.get(id);
    if (!found || found.entry.format === format) continue;
    // Its first entry takes the place of them all, which would change the ids of the converted messages after it.
    if (found !== final && !found.isLast) {
      const advice = "so it can change only as the last one: save it with truncate";
      throw new TurnstoreError(
        "invalid",
        `saveMessages: message "${id}" is stored as ${found.entry.format}, ${advice}`,
      );
    }
    lastSeq = found.entry.seq;
  }
  if (changed.length === 0 && lastSeq === undefined) return;

  const write = () =>
    chat.batch(
      (step) => [
        ...(lastSeq === undefined ? [] : [step.truncate(lastSeq)]),
        ...changed.map((message) => {
          return step.update(stored.get(message.id)?.entry.id ?? message.id, message, { format, create: true });
        }),
      ],
      { expect, signal },
    );
  await reopening(chat, write);
}

/**
 * Options for `toUIMessageStream` that save the reply after each step and at the end, even of an aborted stream.
 * If the last of `originalMessages` is the assistant's, the reply continues it. A conversation that is deleted
 * meanwhile stays deleted.
 */
export function persistReply<Message extends StoredUIMessage>(
  chat: Conversation,
  originalMessages: Message[],
): ReplyPersistence<Message> {
  checkConversation("persistReply", chat);
  const existed = originalMessages.length > 0 && seenWithMessages.has(chat);
  let answered = ifFound(chat.info());
  answered.catch(() => {}); // The first save throws it.
  const onEnd = async ({ responseMessage }: { responseMessage: Message }) => {
    checkId(responseMessage, 0);
    const first = await answered;
    const replyTo = (now?: ConversationInfo) => (first ? isDeepStrictEqual(first.createdAt, now?.createdAt) : !existed);
    await saveAtOneRevision(chat, [responseMessage], { replyTo });
    if (!first && !existed) answered = Promise.resolve(await ifFound(chat.info()));
  };
  return { originalMessages, generateMessageId: () => randomUUID(), onStepEnd: onEnd, onEnd };
}

interface Stored {
  message: Json;
  /** Its entry or, of the several that a converted message may be made of, the first. */
  entry: Entry;
  /** The seq of its last entry. */
  lastSeq: number;
  /** Whether it is a converted message that no other follows, not even an opaque one. */
  isLast?: boolean;
}

/** What the conversation has of these messages, by the ids inside them, which need not be those of their entries. */
async function findStored(chat: Conversation, given: readonly StoredUIMessage[], signal: CallOptions["signal"]) {
  const only = given.length === 1 ? given[0] : undefined;
  if (only && !CONVERTED_ID.test(only.id)) {
    // Where the last exchange was saved under its own ids, one message costs two look-ups however long the log is.
    const [named, newest] = await Promise.all([ifFound(chat.entry(only.id)), chat.entries({ last: 2, signal })]);
    const found = byInnerId(named ? [named, ...newest] : newest);
    const isSavedHere = (entry: Entry) => entry.format !== format || entry.id === entry.message.id;
    if (found.has(only.id) || newest.every(isSavedHere)) return found;
  }
  const entries = await chat.entries({ signal });
  const found = byInnerId(entries);
  if (entries.some((entry) => entry.format !== format)) {
    addConverted(found, entries, await loadMessages(chat, { signal }));
  }
  return found;
}

function byInnerId(entries: Entry[]): Map<string, Stored> {
  const own = entries.filter((entry) => entry.format === format);
  return new Map(own.map((entry) => [entry.message.id, { message: entry.message, entry, lastSeq: entry.seq }]));
}

function addConverted(found: Map<string, Stored>, entries: Entry[], messages: StoredUIMessage[]): void {
  const firstEntries = messages.map(
    ({ id }) => found.get(id)?.entry ?? entries[Number(CONVERTED_ID.exec(id)?.[1]) - 1],
  );
  for (const [index, message] of messages.entries()) {
    const [entry, next] = [firstEntries[index], firstEntries[index + 1]];
    if (!entry || found.has(message.id)) continue;
    const lastSeq = Math.max(entry.seq, next ? next.seq - 1 : (entries.at(-1)?.seq ?? 0));
    const isLast = !next && !entries.some((later) => later.seq > entry.seq && later.format === "opaque");
    found.set(message.id, { message, entry, lastSeq, isLast });
  }
}

async function ifFound<T>(reading: Promise<T>): Promise<T | undefined> {
  try {
    return await reading;
  } catch (error) {
    if (error instanceof TurnstoreError && error.code === "not_found") return undefined;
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
