// Loading and saving the AI SDK's `UIMessage`s. The caller's own message type is kept.

import type { CallOptions } from "../common.js";
import { TurnstoreError } from "../errors.js";
import { type Conversation, checkConversation } from "../handles.js";
import { checkJson } from "../json.js";
import { checkApprovals, isBehind } from "./saved-approvals.js";
import { findStored, format, ifFound, isBlankReply, isSame, type StoredUIMessage } from "./stored.js";

const MOST_RACES = 100;
/** For a handle, the id of the entry that it last loaded or saved. No reply is stored once that is gone. */
export const lastSeen = new WeakMap<Conversation, string | undefined>();

export interface LoadOptions extends CallOptions {
  /** Only the newest so many. */
  last?: number;
}

export interface SaveOptions extends CallOptions {
  /** Also removes whatever follows the last of these messages, as an edit or a regeneration needs. */
  truncate?: boolean;
}

/** Gives the conversation as `UIMessage`s, oldest first. Messages in other formats are converted. */
export async function loadMessages<Message extends StoredUIMessage = StoredUIMessage>(
  chat: Conversation,
  options: LoadOptions = {},
): Promise<Message[]> {
  checkConversation("loadMessages", chat);
  const entries = await chat.entries({ ...options, format });
  const [before, newest] = [entries.at(-2), entries.at(-1)];
  // A later step that is still streaming will join the message before it, and `resumeStream` brings both as one.
  if (newest?.partial && !newest.stopReason && before?.message.role === "assistant") entries.pop();
  lastSeen.set(chat, entries.findLast(({ partial }) => !partial)?.id);
  return entries.map(({ message }) => message);
}

/** Saves one message or several, all or none. A known id is updated in its place, and a new one is appended. */
export async function saveMessages<Message extends StoredUIMessage>(
  chat: Conversation,
  messages: Message | readonly Message[],
  options: SaveOptions = {},
): Promise<void> {
  checkConversation("saveMessages", chat);
  const given: readonly Message[] = [messages].flat() as Message[];
  given.forEach(checkMessage);
  const revision = async () => (await ifFound(chat.info({ signal: options.signal })))?.revision ?? 0;
  // It writes only if the log is still as it was read, and otherwise reads it again.
  for (let races = 0, expect = await revision(); ; races++) {
    try {
      await save(chat, given, expect, options);
      break;
    } catch (error) {
      if (!(error instanceof TurnstoreError && error.code === "conflict") || races === MOST_RACES) throw error;
      const before = expect;
      expect = await revision();
      if (expect === before) throw error;
    }
  }
}

async function save(chat: Conversation, given: readonly StoredUIMessage[], expect: number, options: SaveOptions) {
  const { truncate, signal } = options;
  const ids = given.map(({ id }) => id);
  const stored = await findStored(chat, ids, signal);
  const old = ({ id }: StoredUIMessage) => stored.get(id)?.message;
  const last = given.at(-1);
  if (last) await checkApprovals(chat, last, old(last));
  const isDraft = ({ id }: StoredUIMessage) => stored.get(id)?.entry.partial && !stored.get(id)?.entry.stopReason;
  const isNews = (message: StoredUIMessage) => isDraft(message) || !isSame(message, old(message));
  const changed = given.filter((one) => !isBlankReply(one) && isNews(one) && !isBehind(one, old(one)));
  for (const { id } of changed) {
    if (!stored.has(id) && (await ifFound(chat.entry(id)))) throw stale(id);
  }
  const final = stored.get(last?.id ?? "");
  let keepTo = truncate ? final?.lastSeq : undefined;
  if (last && final && changed.includes(last) && final.lastSeq > final.entry.seq) {
    // It was converted from several entries, and the first takes the place of them all.
    const rest = truncate ? [] : await chat.entries({ after: final.entry.seq, signal });
    if (rest.every((entry) => entry.seq <= final.lastSeq && entry.format !== "opaque")) keepTo = final.entry.seq;
  }
  if (changed.length === 0 && keepTo === undefined) return;

  const entryIds = changed.map(({ id }) => stored.get(id)?.entry.id ?? id);
  await chat
    .using({ format, reopen: true })
    .batch(
      (step) => [
        ...(keepTo === undefined ? [] : [step.truncate(keepTo)]),
        ...(changed.length === 0 ? [] : [step.upsert(changed, { ids: entryIds })]),
      ],
      { expect, signal },
    );
  if (entryIds.length > 0) lastSeen.set(chat, entryIds.at(-1));
  // The store takes a removed message for a retry, and adds nothing. The route would then answer another question.
  if (truncate && last && !final && changed.includes(last) && !(await ifFound(chat.entry(last.id))))
    throw stale(last.id);
}

function stale(id: string): TurnstoreError {
  return new TurnstoreError("conflict", `saveMessages: message "${id}" has left the conversation: load it again`);
}

function checkMessage(message: StoredUIMessage, index: number): void {
  checkJson(message, `saveMessages: message ${JSON.stringify(message?.id ?? index)}`);
  if (typeof message?.id === "string" && message.id !== "") return;
  const advice = "for a reply, give the stream generateMessageId or use persistReply";
  throw new TurnstoreError("invalid", `saveMessages: messages[${index}] has no id: ${advice}`);
}
