// Keeping the page current: one stream of the namespace's events, and the parts of the page that follow it.

import { ApiError, send } from "./api.js";
import { empty, fill, h, messageOf } from "./dom.js";

/** @import { Child } from "./dom.js" */
/** @import { StoreEvent } from "./types.js" */

/** @type {Set<(event: StoreEvent | null) => void>} */
const listeners = new Set();

/** @param {number} milliseconds */
function pause(milliseconds) {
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
  const isBudget = error instanceof ApiError && error.code === "over_budget";
  const again = !isBudget && h("button", { type: "button", onclick: retry }, "Try again");
  const note = empty(isBudget ? "The budget is too small" : "That did not work", h("p", {}, messageOf(error)), again);
  note.classList.add("failure");
  return note;
}

/**
 * Shows what `load` gives, and loads again after each event that concerns it. Gives a function that does so now.
 * @template T
 * @param {Element} element
 * @param {AbortSignal} signal
 * @param {{ load(): Promise<T>, render(data: T): Child | Child[], concerns(event: StoreEvent): boolean }} view
 */
export function keepCurrent(element, signal, view) {
  let shown = "";
  const refresh = coalesced(async () => {
    if (signal.aborted) return;
    try {
      const data = await view.load();
      const text = JSON.stringify(data);
      if (!signal.aborted && text !== shown) keepingPlace(element, () => fill(element, view.render(data)));
      shown = text;
    } catch (error) {
      shown = "";
      if (!signal.aborted) fill(element, failure(error, refresh));
    }
  }, 400);
  listen(signal, (event) => (!event || view.concerns(event)) && refresh());
  refresh();
  return refresh;
}

/**
 * Redraws an element, and leaves the same sections open and the same link in focus.
 * @param {Element} element
 * @param {() => void} redraw
 */
function keepingPlace(element, redraw) {
  const label = (/** @type {Element} */ details) => details.firstElementChild?.textContent;
  const open = new Set([...element.querySelectorAll("details[open]")].map(label));
  const focused = element.contains(document.activeElement) && document.activeElement?.getAttribute("data-to");
  redraw();
  for (const details of element.querySelectorAll("details")) details.open ||= open.has(label(details));
  const links = focused ? [...element.querySelectorAll("a")] : [];
  links.find((link) => link.dataset.to === focused)?.focus({ preventScroll: true });
}
