// The callback form of a turn or a delivery, which ends it whatever happens.

import type { Work } from "./common.js";
import type { Delivery, Turn } from "./handles.js";
import { describeError } from "./operation.js";

/** `signal` is the one that it was claimed with. */
export async function runHeld<Held extends Turn | Delivery, Result>(
  held: Held,
  work: Work<Held, Result>,
  signal: AbortSignal | undefined,
): Promise<Result> {
  let result: Result;
  try {
    result = await work(held);
  } catch (error) {
    // The work's error says more than this one, and a lease that is not ended runs out.
    await held.end(isAbortBy(signal, error) ? { interrupted: true } : { error: describeError(error) }).catch(() => {});
    throw error;
  }
  if (!held.hasEnded) await held.end();
  return result;
}

/** A worker's loop: it gives what `next` claims, until that is nothing. */
export async function* claimEach<Held>(next: () => Promise<Held | null>): AsyncGenerator<Held, void> {
  for (let held = await next(); held; held = await next()) yield held;
}

/** `fetch` throws a signal's reason, and Node's own functions give it as the cause. */
function isAbortBy(signal: AbortSignal | undefined, error: unknown): boolean {
  if (!signal?.aborted) return false;
  return error === signal.reason || (error instanceof Error && error.cause === signal.reason);
}
