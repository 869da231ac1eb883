// A session for the OpenAI Agents SDK. Only its types are imported, so either of its builds can use this one.

import type {
  AgentInputItem,
  RunContext,
  SessionHistoryRewriteArgs,
  SessionHistoryRewriteAwareSession,
  SessionHistoryTransactionArgs,
  SessionHistoryTransactionAwareSession,
} from "@openai/agents-core";
import { TurnstoreError } from "../errors.js";
import type { Usage } from "../generated/types.js";
import { type Conversation, checkConversation } from "../handles.js";
import { billed, billedSince, format, isReply, readItems } from "./items.js";

/**
 * Keeps a run's history in a conversation. Given a turn, its writes are fenced.
 *
 * @example
 * await run(agent, "Where is my order?", { session: new TurnstoreSession(store.conversation("support-42")) });
 */
export class TurnstoreSession implements SessionHistoryTransactionAwareSession, SessionHistoryRewriteAwareSession {
  /** Has the runner pass its context, which holds its usage. */
  readonly acceptsRunContext = true;
  readonly #chat: Conversation;
  readonly #billed = new WeakMap<RunContext<unknown>, Usage>();

  constructor(chat: Conversation) {
    checkConversation("TurnstoreSession", chat);
    this.#chat = chat.using({ format, reopen: true });
  }

  async getSessionId(): Promise<string> {
    return this.#chat.conversationId;
  }

  /** The items as they were stored, oldest first. Messages in other formats are converted. */
  async getItems(limit?: number, run?: RunContext<unknown>): Promise<AgentInputItem[]> {
    if (run && !this.#billed.has(run)) this.#billed.set(run, billed(run));
    if (limit === undefined || limit === Number.POSITIVE_INFINITY) return await readItems(this.#chat);
    if (limit <= 0) return [];
    // One message of another format may be several items.
    return (await readItems(this.#chat, { last: limit })).slice(-limit);
  }

  /** Appends the items, all or none, with what the run has been billed for them. */
  async addItems(items: AgentInputItem[], run?: RunContext<unknown>): Promise<void> {
    // A resumed run comes with the bill of its earlier steps, so without a first read its own is not known.
    const earlier = run && this.#billed.get(run);
    const [usage, lastReply] = [earlier && billedSince(run, earlier), items.findLastIndex(isReply)];
    const entries = items.map((message, place) => ({ message, usage: place === lastReply ? usage : undefined }));
    if (entries.length > 0) await this.#chat.appendEntries(entries);
    if (run && lastReply >= 0) this.#billed.set(run, billed(run));
  }

  async popItem(): Promise<AgentInputItem | undefined> {
    return (await this.#chat.pop()) ?? undefined;
  }

  async clearSession(): Promise<void> {
    await this.#chat.clear();
  }

  /** In one transaction, where the runner would clear the session and then fill it. */
  async replaceHistoryWithCompaction(items: AgentInputItem[]): Promise<void> {
    await this.#chat.replace(items, { format });
  }

  /** Commits the change together with its id. A repeat does nothing, and a mismatch is a `conflict`. */
  async applyHistoryTransaction({ operationId: key, transaction }: SessionHistoryTransactionArgs): Promise<void> {
    if (!key?.trim()) throw new TurnstoreError("invalid", "a history transaction needs an operationId");
    if (transaction.type === "append_items") {
      await this.#chat.append(transaction.items, { format, key });
    } else if (transaction.type === "replace_suffix" && Array.isArray(transaction.expectedSuffix)) {
      const options = { format, key, suffix: transaction.expectedSuffix } as const;
      await this.#chat.replace(transaction.replacement, options);
    } else {
      throw new TurnstoreError("invalid", "a history transaction is append_items, or replace_suffix with its suffix");
    }
  }

  /** Puts each replacement in the place of the first call with its id, and removes the others with that id. */
  async applyHistoryMutations({ mutations }: SessionHistoryRewriteArgs): Promise<void> {
    const replacements = new Map(mutations.map(({ callId, replacement }) => [callId, replacement]));
    const calls = (await this.#chat.entries()).filter(
      ({ message }) => message?.type === "function_call" && replacements.has(message.callId),
    );
    if (calls.length === 0) return;
    await this.#chat.batch((step) =>
      calls.map(({ id, message }) => {
        const replacement = replacements.get(message.callId);
        replacements.delete(message.callId);
        return replacement ? step.update(id, replacement) : step.remove(id);
      }),
    );
  }
}
