// The types that the generated methods share.

/** Any JSON value. Like the result of `JSON.parse`, it is for the caller to give it a type. */
// biome-ignore lint/suspicious/noExplicitAny: payloads and requests must pass to and from the providers' SDKs without casts.
export type Json = any;

/** The bytes of an image, a recording or a file. */
export type Media = Uint8Array<ArrayBuffer> & {
  /** The type to serve it with. What a browser would run, such as HTML or SVG, is `text/plain`. */
  readonly mediaType: string;
};

/** What every call takes. */
export interface CallOptions {
  /** Ends a wait, and rejects with the signal's reason. An ordinary write that has begun is left to finish. */
  signal?: AbortSignal | null | undefined;
}

/** What to do with a turn or a delivery while it is held. */
export type Work<Held, Result> = (held: Held) => Result | PromiseLike<Result>;

declare const result: unique symbol;

/** A write that has not run, and gives a `Result` in a batch. */
export interface BatchStep<Result = unknown> {
  readonly [result]: Result;
}
