// Following events, a page at a time.

import type { EventsOptions } from "./generated/methods.js";
import type { Event, EventPage } from "./generated/types.js";

/** Where to start: after a cursor, at the newest so many (0 for only what happens from now on), or else at the oldest. */
export type FollowOptions = Pick<EventsOptions, "after" | "last" | "entries" | "signal">;

interface Source {
  events(options: EventsOptions): Promise<EventPage>;
}

export function follow(source: Source, options: FollowOptions = {}): AsyncGenerator<Event, void> {
  // Read at once, so that "from now on" means this call and not the loop's first step, which also reports a failure.
  const first = source.events(options);
  first.catch(() => {});
  // A generator's own `return` would wait for the next event.
  const closing = new AbortController();
  const events = pages(source, first, closing.signal, options);
  const close = events.return.bind(events);
  events.return = (value) => {
    closing.abort();
    return close(value);
  };
  return events;
}

async function* pages(
  source: Source,
  first: Promise<EventPage>,
  closed: AbortSignal,
  { signal: given, entries }: FollowOptions,
) {
  let page = await first;
  const signal = given ? AbortSignal.any([given, closed]) : closed;
  try {
    while (true) {
      for (const event of page.items) {
        signal.throwIfAborted();
        yield event;
      }
      page = await source.events({ after: page.cursor, wait: Number.POSITIVE_INFINITY, entries, signal });
    }
  } catch (error) {
    if (!closed.aborted) throw error;
  }
}
