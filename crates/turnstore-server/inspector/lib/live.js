// Keeping the page current: one stream of the namespace's events, and the parts of the page that follow it.

import { ApiError, hasCode, send } from "./api.js";
import { empty, fill, h, messageOf, rememberOpen } from "./dom.js";

/** @import { Child } from "./dom.js" */
/** @import { StoreEvent } from "./types.js" */

/** The milliseconds before something is loaded again without an event. */
export const RETRY = 2000;

/** @type {Set<(event: StoreEvent | null) => void>} */
const listeners = new Set();

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * Hears each event. Null means that some may have been missed.
 * @param {AbortSignal} signal
 * @param {(event: StoreEvent | null) => void} listener
 */
export function listen(signal, listener) {
  listeners.add(listener);
  signal.addEventListener("abort", () => listeners.delete(listener));
}

/** @param {StoreEvent | null} event */
function tell(event) {
  for (const listener of listeners) listener(event);
}

/**
 * Follows the events until the signal ends it, and goes on from where it was after a break.
 * @param {AbortSignal} signal
 * @param {(connected: boolean) => void} report
 */
export async function follow(signal, report) {
  let cursor = "";
  while (!signal.aborted) {
    // A browser allows a server six connections, so tabs in the background give theirs up.
    const shown = new AbortController();
    document.addEventListener("visibilitychange", () => shown.abort(), { signal: shown.signal });
    try {
      if (!document.hidden) {
        const until = AbortSignal.any([signal, shown.signal]);
        const response = await send("GET", "events/stream", { entries: false, after: cursor }, until);
        report(true);
        if (!cursor) tell(null);
        for await (const fields of frames(response)) {
          cursor = fields.get("id") ?? cursor;
          const data = fields.get("data");
          if (data && !fields.has("event")) tell(JSON.parse(data));
        }
      }
    } catch (error) {
      if (error instanceof ApiError && error.code !== "unavailable") cursor = "";
    }
    shown.abort();
    report(false);
    await pause(1000);
  }
}

/** @param {Response} response */
async function* frames(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const whole = (rest + chunk.value).split("\n\n");
    rest = whole.pop() ?? "";
    for (const frame of whole) {
      yield new Map(frame.split("\n").map((line) => [line.split(":", 1)[0], line.slice(line.indexOf(":") + 2)]));
    }
  }
}

/**
 * Gives a function that asks for `work`. Runs never overlap, and what is asked during one or just after makes one more.
 * @param {() => Promise<void>} work
 * @param {number} gap The milliseconds between runs.
 */
export function coalesced(work, gap) {
  let wanted = false;
  let running = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    while (wanted) {
      wanted = false;
      await work();
      await pause(gap);
    }
    running = false;
  };
}

/**
 * @param {unknown} error
 * @param {() => void} retry
 */
export function failure(error, retry) {
  const isBudget = hasCode(error, "over_budget");
  const again = !isBudget && h("button", { type: "button", onclick: retry }, "Try again");
  const note = empty(isBudget ? "The budget is too small" : "That did not work", h("p", {}, messageOf(error)), again);
  note.classList.add("failure");
  return note;
}

/**
 * Whether the same request may work in a moment. A body that is cut off gives no `ApiError`.
 * @param {unknown} error
 */
export function mayPass(error) {
  return !(error instanceof ApiError) || error.code === "unavailable";
}

/**
 * @template T
 * @typedef {object} View
 * @property {() => Promise<T>} load
 * @property {(data: T) => Child | Child[]} render
 * @property {(event: StoreEvent) => boolean} concerns
 * @property {(data: T) => boolean} [isTimed] Whether it can change with no event, as when a lease runs out.
 * @property {() => void} [failed]
 */

/**
 * Shows what `load` gives, and loads again after each event that concerns it. Gives a function that does so now.
 * @template T
 * @param {HTMLElement} element
 * @param {AbortSignal} signal
 * @param {View<T>} view
 */
export function keepCurrent(element, signal, view) {
  let shown = "";
  let timer = 0;
  const refresh = coalesced(async () => {
    clearTimeout(timer);
    if (signal.aborted) return;
    element.ariaBusy = "true";
    try {
      const data = await view.load();
      if (signal.aborted) return;
      const text = JSON.stringify(data);
      if (text !== shown) keepingPlace(element, () => fill(element, view.render(data)));
      shown = text;
      if (view.isTimed?.(data)) timer = setTimeout(refresh, RETRY);
    } catch (error) {
      if (signal.aborted) return;
      shown = "";
      view.failed?.();
      fill(element, failure(error, refresh));
      if (mayPass(error)) timer = setTimeout(refresh, RETRY);
    }
    element.ariaBusy = null;
  }, 400);
  listen(signal, (event) => (!event || view.concerns(event)) && refresh());
  refresh();
  return refresh;
}

/**
 * Like `keepCurrent`, for the start of a list. `render` is given the button for more, to show where there is more.
 * @template T
 * @param {HTMLElement} element
 * @param {AbortSignal} signal
 * @param {number} page
 * @param {Omit<View<T>, "load" | "render"> & {
 *   load(limit: number): Promise<T>, render(data: T, more: HTMLElement): Child | Child[] }} view
 */
export function keepListCurrent(element, signal, page, view) {
  let limit = page;
  const onclick = () => {
    limit *= 2;
    refresh();
  };
  const more = h("button", { type: "button", class: "more", onclick }, "Show more");
  const load = () => view.load(limit);
  const refresh = keepCurrent(element, signal, { ...view, load, render: (data) => view.render(data, more) });
  return element;
}

/**
 * Redraws an element, and leaves the same sections open and the same link in focus.
 * @param {Element} element
 * @param {() => void} redraw
 */
function keepingPlace(element, redraw) {
  const reopen = rememberOpen(element);
  const focused = element.contains(document.activeElement) && document.activeElement?.getAttribute("data-to");
  redraw();
  reopen(element);
  const links = focused ? [...element.querySelectorAll("a")] : [];
  links.find((link) => link.dataset.to === focused)?.focus({ preventScroll: true });
}
