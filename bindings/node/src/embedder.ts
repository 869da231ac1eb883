// A function as the store's embedder.

import { describeError } from "./operation.js";

type Vectors = readonly ArrayLike<number>[];

/** Gives a vector for each text, in order. It runs outside any transaction. */
export type Embedder = (texts: string[]) => Vectors | PromiseLike<Vectors>;

/** Wraps it to take and give JSON text, and never to throw. */
export function embedderForNative(embed: Embedder): (texts: string) => Promise<string> {
  return async (texts) => {
    try {
      const vectors = await embed(JSON.parse(texts));
      return JSON.stringify({ Ok: vectors.map((vector) => Array.from(vector)) });
    } catch (error) {
      return JSON.stringify({ Err: { code: "unavailable", message: describeError(error).toWellFormed() } });
    }
  };
}
