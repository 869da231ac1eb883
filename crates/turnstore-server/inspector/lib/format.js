// Numbers, times and JSON, for people.

import { h } from "./dom.js";

/** More than this much text in one piece is shown on request, since laying it out takes a while. */
export const LONG_TEXT = 20_000;

const relative = new Intl.RelativeTimeFormat("en", { style: "narrow" });

/** @param {number} value */
export function number(value) {
  return value.toLocaleString("en");
}

/**
 * @param {number} value
 * @param {string} noun
 */
export function count(value, noun) {
  return `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
}

/** @param {number} share */
export function percent(share) {
  return share > 0 && share < 0.005 ? "<1%" : `${Math.round(share * 100)}%`;
}

/** @param {number} milliseconds */
export function duration(milliseconds) {
  const seconds = milliseconds / 1000;
  if (seconds < 1) return `${Math.round(milliseconds)} ms`;
  if (seconds < 90) return `${seconds.toFixed(1)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** @param {string} time */
function fromNow(time) {
  const minutes = (Date.parse(time) - Date.now()) / 60_000;
  if (Math.abs(minutes) < 1) return "now";
  if (Math.abs(minutes) < 60) return relative.format(Math.trunc(minutes), "minute");
  if (Math.abs(minutes) < 24 * 60) return relative.format(Math.trunc(minutes / 60), "hour");
  return relative.format(Math.trunc(minutes / (24 * 60)), "day");
}

/**
 * Such as `5m ago`. `updateAges` keeps it true.
 * @param {string} time
 */
export function ago(time) {
  return h("time", { class: "ago", datetime: time, title: new Date(time).toLocaleString() }, fromNow(time));
}

export function updateAges() {
  for (const time of document.querySelectorAll("time.ago")) {
    time.textContent = fromNow(time.getAttribute("datetime") ?? "");
  }
}

const clockTime = new Intl.DateTimeFormat(undefined, { timeStyle: "medium" });
const dateAndTime = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {string} time */
export function clock(time) {
  const date = new Date(time);
  const isToday = date.toDateString() === new Date().toDateString();
  return h("time", { datetime: time, title: time }, (isToday ? clockTime : dateAndTime).format(date));
}

/**
 * Text in a fixed-width block. Past `LONG_TEXT` the rest waits behind a button.
 * @param {string} text
 */
export function verbatim(text) {
  const block = h("pre", { tabindex: 0 }, text.slice(0, LONG_TEXT));
  if (text.length > LONG_TEXT) {
    const label = `Show all ${count(text.length, "character")}`;
    block.append("\n", h("button", { type: "button", onclick: () => block.replaceChildren(text) }, label));
  }
  return block;
}

/**
 * Parses JSON so that numbers too long for JavaScript are written back as they came, where the browser can.
 * @param {string} text
 * @returns {any}
 */
export function parseExactly(text) {
  const { rawJSON } = /** @type {{ rawJSON?: (text: string) => unknown }} */ (JSON);
  /** @type {(key: string, value: unknown, context?: { source?: string }) => unknown} */
  const keep = (_key, value, context) =>
    typeof value === "number" && rawJSON && context?.source ? rawJSON(context.source) : value;
  return JSON.parse(text, keep);
}

/** @param {unknown} value */
export function json(value) {
  return verbatim(JSON.stringify(value, null, 2));
}

/**
 * Text that may be JSON: indented if it is and would not fit a line, and otherwise as it stands.
 * @param {string} text
 */
export function maybeJson(text) {
  try {
    return text.length > 80 && /^\s*[[{]/.test(text) ? json(parseExactly(text)) : verbatim(text);
  } catch {
    return verbatim(text);
  }
}
