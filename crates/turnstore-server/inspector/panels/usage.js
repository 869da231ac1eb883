// What each reply was billed, and how much of its request the provider's cache held.

import { get, inConversation } from "../lib/api.js";
import { empty, h, section } from "../lib/dom.js";
import { count, number, percent } from "../lib/format.js";
import { keepCurrent } from "../lib/live.js";
import { to } from "../lib/place.js";

/** @import { Entry, Usage } from "../lib/types.js" */
/** @typedef {Usage & { seq: number }} Reply */

const MESSAGES_READ = 400;
const MOST_REPLIES = 80;

/**
 * @param {string} id
 * @param {AbortSignal} signal
 */
export function usagePanel(id, signal) {
  const panel = h("div");
  keepCurrent(panel, signal, {
    load: async () => {
      /** @type {Entry[]} */
      const entries = await get(inConversation(id, "transcript"), { last: MESSAGES_READ }, signal);
      return entries.flatMap(({ seq, usage }) => (usage ? [{ seq, ...usage }] : [])).slice(-MOST_REPLIES);
    },
    concerns: (event) => event.conversation === id && event.kind.startsWith("message"),
    render: (replies) =>
      replies.length > 0
        ? charts(replies)
        : empty("No usage on record", "Store replies with ", h("code", {}, "append_reply"), " to see what each cost."),
  });
  return panel;
}

/** @param {Reply[]} replies */
function charts(replies) {
  const total = (/** @type {keyof Usage} */ field) => replies.reduce((sum, reply) => sum + reply[field], 0);
  const figure = (/** @type {string} */ value, /** @type {string} */ label) =>
    h("div", {}, h("strong", {}, value), label);
  const hitRate = (/** @type {Reply} */ reply) => reply.cache_read_tokens / (reply.input_tokens || 1);
  const uncached = (/** @type {Reply} */ reply) =>
    Math.max(0, reply.input_tokens - reply.cache_read_tokens - reply.cache_write_tokens);
  return [
    h(
      "div",
      { class: "figures" },
      figure(number(total("input_tokens")), "tokens in"),
      figure(number(total("output_tokens")), "tokens out"),
      figure(percent(total("cache_read_tokens") / (total("input_tokens") || 1)), "from the cache"),
    ),
    h(
      "p",
      { class: "faint" },
      `Over the last ${count(replies.length, "billed response")}. A bar leads to its message.`,
    ),
    chart("Input tokens", replies, number, [
      ["cached", "Read from the cache", (reply) => reply.cache_read_tokens],
      ["written", "Written to it", (reply) => reply.cache_write_tokens],
      ["uncached", "Neither", uncached],
    ]),
    chart("Cache hits", replies, percent, [["cached", "Share of the input", hitRate]], 1),
    chart("Output tokens", replies, number, [["assistant", "Output", (reply) => reply.output_tokens]]),
  ];
}

/**
 * A stacked bar for each reply.
 * @param {string} title
 * @param {Reply[]} replies
 * @param {(value: number) => string} spell
 * @param {[share: string, label: string, size: (reply: Reply) => number][]} series
 * @param {number} [least] The least that the top of the scale stands for.
 */
function chart(title, replies, spell, series, least = 1) {
  const height = (/** @type {Reply} */ reply) => series.reduce((sum, [, , size]) => sum + size(reply), 0);
  const top = Math.max(least, ...replies.map(height));
  const bars = replies.map((reply) => {
    const text = [`#${reply.seq}`, ...series.map(([, label, size]) => `${label}: ${spell(size(reply))}`)].join("\n");
    const parts = series.map(([share, , size]) => h("span", { "data-share": share, "--size": size(reply) / top }));
    return h("a", { title: text, "aria-label": text, ...to({ seq: reply.seq }) }, parts);
  });
  const keys = series.map(([share, label]) => h("span", {}, h("i", { "data-share": share }), label));
  const scale = h("div", { class: "scale" }, h("span", {}, spell(top)), h("span", {}, spell(0)));
  return section(
    title,
    h("div", { class: "chart" }, scale, h("div", { class: "bars" }, bars)),
    series.length > 1 && h("div", { class: "keys" }, keys),
  );
}
