// Numbers, times and JSON, for people.

import { fill, h } from "./dom.js";
import { terminalText } from "./terminal.js";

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

/**
 * How long something has gone on. `updateAges` keeps it true.
 * @param {string} time
 */
export function since(time) {
  return h("time", { class: "since", datetime: time }, duration(Math.max(0, Date.now() - Date.parse(time))));
}

export function updateAges() {
  for (const time of document.querySelectorAll("time.since")) {
    time.textContent = since(time.getAttribute("datetime") ?? "").textContent;
  }
  for (const time of document.querySelectorAll("time.ago")) {
    const text = fromNow(time.getAttribute("datetime") ?? "");
    if (time.textContent !== text) time.textContent = text;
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
 * Fills an element with text. Past `LONG_TEXT` the rest waits behind a button.
 * @param {HTMLElement} element
 * @param {string} text
 * @param {(text: string) => (Node | string)[]} draw Given all of the text, or its start.
 */
export function withLongText(element, text, draw) {
  const onclick = () => fill(element, draw(text));
  const label = `Show all ${count(text.length, "character")}`;
  const rest = text.length > LONG_TEXT && h("button", { type: "button", class: "show-all", onclick }, label);
  fill(element, draw(text.slice(0, LONG_TEXT)), rest);
  return element;
}

/**
 * Text as it stands, in a fixed-width block.
 * @param {string} text
 */
export function verbatim(text) {
  return withLongText(h("pre", { tabindex: 0 }), text, terminalText);
}

/** @param {unknown} value */
export function json(value) {
  return verbatim(JSON.stringify(value, null, 2));
}

/**
 * The first words of a wire message, in whichever provider's format.
 * @param {unknown} value
 * @returns {string}
 */
export function gist(value) {
  if (typeof value === "string") return value.slice(0, 160);
  if (!value || typeof value !== "object") return "";
  const isWords = (/** @type {string} */ key) => !/^(role|type|id|signature|data|url|status)$|_id$|type$/i.test(key);
  const fields = Object.entries(value).filter(([key]) => isWords(key));
  const words = fields.slice(0, 8).map(([, field]) => gist(field));
  return words.filter(Boolean).join(" ").slice(0, 160);
}
