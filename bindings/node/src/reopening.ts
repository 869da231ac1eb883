// The frameworks know of no ended conversation, so an adapter's write reopens one, as a `send` does.

import { TurnstoreError } from "./errors.js";
import type { Conversation } from "./handles.js";

export async function reopening(chat: Conversation, write: () => Promise<unknown>): Promise<void> {
  try {
    await write();
  } catch (error) {
    ignore("ended", error);
    // It is `invalid` if another writer has reopened it.
    await chat.reopen().catch((refusal) => ignore("invalid", refusal));
    await write();
  }
}

function ignore(code: TurnstoreError["code"], error: unknown): void {
  if (!(error instanceof TurnstoreError && error.code === code)) throw error;
}
