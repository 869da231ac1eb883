// A `SessionStore` for the Claude Agent SDK.

import "./addon.js";
import type {
  SessionKey,
  SessionStore,
  SessionStoreEntry,
  SessionSummaryEntry,
} from "@anthropic-ai/claude-agent-sdk" with { "resolution-mode": "import" };
import { TurnstoreError } from "./errors.js";
import type { ClaudeSession } from "./generated/types.js";
import { Store, Turn } from "./handles.js";

// The Python SDK's summaries have other keys.
const sdk = "typescript";

/**
 * Keeps each session in the conversation with its id. Given a turn, the writes to its session are fenced.
 *
 * @example
 * query({ prompt: "Where is my order?", options: { sessionStore: new TurnstoreSessionStore(store) } });
 */
export class TurnstoreSessionStore implements SessionStore {
  readonly #store: Store;
  readonly #writer: Store | Turn;

  constructor(store: Store | Turn) {
    if (!(store instanceof Store || store instanceof Turn)) {
      throw new TurnstoreError("invalid", "TurnstoreSessionStore takes an open store or a turn");
    }
    this.#writer = store;
    this.#store = store instanceof Turn ? store.store : store;
  }

  async append({ projectKey, sessionId, subpath }: SessionKey, entries: SessionStoreEntry[]): Promise<void> {
    await this.#writer.appendClaudeLines(projectKey, sessionId, entries, { subpath });
  }

  async load({ projectKey, sessionId, subpath }: SessionKey): Promise<SessionStoreEntry[] | null> {
    return (await this.#store.claudeLines(projectKey, sessionId, { subpath }))?.lines ?? null;
  }

  async listSessions(projectKey: string): Promise<{ sessionId: string; mtime: number }[]> {
    const sessions = await this.#store.claudeSessions(projectKey);
    return sessions.map(({ session, updatedAt }) => ({ sessionId: session, mtime: updatedAt.getTime() }));
  }

  async listSessionSummaries(projectKey: string): Promise<SessionSummaryEntry[]> {
    const summaries = [];
    for (const session of await this.#store.claudeSessions(projectKey, { sdk })) {
      summaries.push(await this.#summary(projectKey, session));
    }
    return summaries;
  }

  async delete({ projectKey, sessionId, subpath }: SessionKey): Promise<void> {
    await this.#store.deleteClaudeSession(projectKey, sessionId, { subpath });
  }

  async listSubkeys({ projectKey, sessionId }: Omit<SessionKey, "subpath">): Promise<string[]> {
    const sessions = await this.#store.claudeSessions(projectKey, { session: sessionId });
    return sessions.flatMap((session) => session.subpaths);
  }

  /** Folds in the lines that came since the last listing, so that appends need not wait for each other. */
  async #summary(projectKey: string, session: ClaudeSession): Promise<SessionSummaryEntry> {
    const { session: sessionId, summaryCursor: after } = session;
    const stored = { sessionId, mtime: session.updatedAt.getTime(), data: session.summary ?? {} };
    const added = after < session.cursor && (await this.#store.claudeLines(projectKey, sessionId, { after }));
    if (!added) return stored;
    // The SDK is an ES module, which Node 20 cannot require.
    const { foldSessionSummary } = await import("@anthropic-ai/claude-agent-sdk");
    const summary = foldSessionSummary(stored, { projectKey, sessionId }, added.lines);
    await this.#store.setClaudeSummary(projectKey, sessionId, sdk, summary.data, added.cursor);
    return summary;
  }
}
