// Following events, a page at a time.

import type { EventsOptions } from "./generated/methods.js";
import type { Event, EventPage } from "./generated/types.js";

/** Where to start: after a cursor, at the newest so many (0 for only what happens from now on), or else at the oldest. */
export type FollowOptions = Pick<EventsOptions, "after" | "last" | "signal">;

interface Source {
  events(options: EventsOptions): Promise<EventPage>;
}

export function follow(source: Source, options: FollowOptions = {}): AsyncGenerator<Event, void> {
  // Read at once, so that "from now on" means this call and not the loop's first step, which also reports a failure.
  const first = source.events(options);
  first.catch(() => {});
  return pages(source, first, options.signal);
}

async function* pages(source: Source, first: Promise<EventPage>, signal: FollowOptions["signal"]) {
  let page = await first;
  while (true) {
    yield* page.items;
    page = await source.events({ after: page.cursor, wait: Number.POSITIVE_INFINITY, signal });
  }
}
