// A session for the OpenAI Agents SDK. Only its types are imported, so either of its builds can use this one.

import type {
  AgentInputItem,
  SessionHistoryRewriteArgs,
  SessionHistoryRewriteAwareSession,
  SessionHistoryTransactionArgs,
  SessionHistoryTransactionAwareSession,
} from "@openai/agents-core";
import { TurnstoreError } from "./errors.js";
import { type Conversation, checkConversation } from "./handles.js";
import { reopening } from "./reopening.js";

const format = "openai-agents-js";

/**
 * Keeps a run's history in a conversation. Given a turn, its writes are fenced.
 *
 * @example
 * await run(agent, "Where is my order?", { session: new TurnstoreSession(store.conversation("support-42")) });
 */
export class TurnstoreSession implements SessionHistoryTransactionAwareSession, SessionHistoryRewriteAwareSession {
  readonly #chat: Conversation;

  constructor(chat: Conversation) {
    checkConversation("TurnstoreSession", chat);
    this.#chat = chat;
  }

  async getSessionId(): Promise<string> {
    return this.#chat.conversationId;
  }

  /** The items as they were stored, oldest first. Messages in other formats are converted. */
  async getItems(limit?: number): Promise<AgentInputItem[]> {
    if (limit === undefined || limit === Number.POSITIVE_INFINITY) return await this.#chat.messages({ format });
    if (limit <= 0) return [];
    // One message of another format may be several items.
    return (await this.#chat.messages({ format, last: limit })).slice(-limit);
  }

  async addItems(items: AgentInputItem[]): Promise<void> {
    if (items.length > 0) await reopening(this.#chat, () => this.#chat.append(items, { format }));
  }

  async popItem(): Promise<AgentInputItem | undefined> {
    return (await this.#chat.pop()) ?? undefined;
  }

  async clearSession(): Promise<void> {
    await this.#chat.clear();
  }

  /** In one transaction, where the runner would clear the session and then fill it. */
  async replaceHistoryWithCompaction(items: AgentInputItem[]): Promise<void> {
    await reopening(this.#chat, () => this.#chat.replace(items, { format }));
  }

  /** Commits the change together with its id. A repeat does nothing, and a mismatch is a `conflict`. */
  async applyHistoryTransaction({ operationId: key, transaction }: SessionHistoryTransactionArgs): Promise<void> {
    if (!key?.trim()) throw new TurnstoreError("invalid", "a history transaction needs an operationId");
    if (transaction.type === "append_items") {
      await reopening(this.#chat, () => this.#chat.append(transaction.items, { format, key }));
    } else if (transaction.type === "replace_suffix" && Array.isArray(transaction.expectedSuffix)) {
      const options = { format, key, suffix: transaction.expectedSuffix } as const;
      await reopening(this.#chat, () => this.#chat.replace(transaction.replacement, options));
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
