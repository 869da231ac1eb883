// A function as the store's summarizer.

import { TurnstoreError } from "./errors.js";
import type { SummarizerChoice, SummaryDraft, SummaryRequest } from "./generated/types.js";
import { describeError } from "./operation.js";
import { decode, encode } from "./shapes.js";

/**
 * Summarizes everything up to the end of a part of a conversation, as text or as a draft with a private summary.
 * It runs outside any transaction, so it may use the store.
 */
export type Summarizer = (request: SummaryRequest) => string | SummaryDraft | PromiseLike<string | SummaryDraft>;

/** A function, or a built-in summarizer. */
export type SummarizerOption = Summarizer | SummarizerChoice;

/** Wraps it to take and give JSON text, and never to throw. */
export function forNative(summarize: Summarizer): (request: string) => Promise<string> {
  return async (request) => {
    try {
      const result = await summarize(decode(JSON.parse(request), "SummaryRequest") as SummaryRequest);
      const draft = typeof result === "string" ? { text: result } : result;
      return JSON.stringify({ Ok: encode(draft, "SummaryDraft", "the summarizer's result") });
    } catch (error) {
      const failure = error instanceof TurnstoreError ? error : { code: "unavailable", message: describeError(error) };
      return JSON.stringify({ Err: { code: failure.code, message: failure.message.toWellFormed() } });
    }
  };
}
