// The callback form of a turn or a delivery, which ends it whatever happens.

import type { Work } from "./common.js";
import type { Delivery, Turn } from "./handles.js";
import { describeError } from "./operation.js";

export interface Ending {
  /** The signal that it was claimed with. */
  signal: AbortSignal | undefined;
  succeed(): Promise<unknown>;
  fail(error: string): Promise<unknown>;
}

export async function runHeld<Held extends Turn | Delivery, Result>(
  held: Held,
  work: Work<Held, Result>,
  { signal, succeed, fail }: Ending,
): Promise<Result> {
  const isStillHeld = async () => {
    // The work may have ended it without awaiting that.
    await held.caller.idle();
    return !held.hasEnded;
  };
  try {
    const result = await work(held);
    if (await isStillHeld()) await succeed();
    return result;
  } catch (error) {
    if (await isStillHeld()) {
      const ending = isAbortBy(signal, error) ? held.release() : fail(describeError(error));
      // The work's error says more than this one, and a lease that is not ended runs out.
      await ending.catch(() => {});
    }
    throw error;
  }
}

/** `fetch` throws a signal's reason, and Node's own functions give it as the cause. */
function isAbortBy(signal: AbortSignal | undefined, error: unknown): boolean {
  if (!signal?.aborted) return false;
  return error === signal.reason || (error instanceof Error && error.cause === signal.reason);
}
