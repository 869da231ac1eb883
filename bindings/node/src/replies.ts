// Following a reply, and hearing that a reply or a turn was stopped.

import type { Json } from "./common.js";
import { TurnstoreError } from "./errors.js";
import type { ReplyChunksOptions } from "./generated/methods.js";
import type { ReplyPage } from "./generated/types.js";

const wait = Number.POSITIVE_INFINITY;

/** `reply` is the id of the reply to follow instead, which may have just ended. */
export type FollowReplyOptions = Pick<ReplyChunksOptions, "reply" | "signal">;

interface Source {
  replyChunks(options: ReplyChunksOptions): Promise<ReplyPage | null>;
}

interface Stoppable {
  stopped(options: { wait: number }): Promise<string | null>;
}

export function followReply(source: Source, { reply, signal }: FollowReplyOptions = {}): AsyncGenerator<Json, void> {
  // Read at once, so that it is the reply in progress at this call.
  const first = source.replyChunks({ reply, signal });
  first.catch(() => {});
  // A generator's own `return` would wait for the next chunk.
  const closing = new AbortController();
  const chunks = pages(source, first, closing.signal, signal ?? undefined);
  const close = chunks.return.bind(chunks);
  chunks.return = (value) => {
    closing.abort();
    return close(value);
  };
  return chunks;
}

async function* pages(source: Source, first: Promise<ReplyPage | null>, closed: AbortSignal, given?: AbortSignal) {
  const signal = given ? AbortSignal.any([given, closed]) : closed;
  try {
    for (let page = await first; page; ) {
      yield* page.chunks;
      if (page.ending) return;
      page = await source.replyChunks({ reply: page.id, after: page.cursor, wait, signal });
    }
  } catch (error) {
    if (!closed.aborted) throw error;
  }
}

/** Aborts when `held` is stopped. It looks for that until `held` has ended. */
export function stopSignal(what: string, held: Stoppable): AbortSignal {
  const controller = new AbortController();
  // The SDKs know an abort by this name.
  const abort = (why: string) => controller.abort(new DOMException(`the ${what} was stopped: ${why}`, "AbortError"));
  const watch = (): Promise<void> =>
    held.stopped({ wait }).then(
      (why) => void (why === null || abort(why)),
      (error) => {
        // The database may be back before the lease ends.
        const mayPass = error instanceof TurnstoreError && !error.message.includes("closed");
        if (mayPass) setTimeout(watch, 1000).unref();
        else abort(error.message);
      },
    );
  watch();
  return controller.signal;
}
