import type { ErrorCode } from "./generated/types.js";

/** A failure. Its `code` is the same in every language, and its message names the cause and the place. */
export class TurnstoreError extends Error {
  /** The kind of failure. */
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }

  override get name(): string {
    return "TurnstoreError";
  }
}
