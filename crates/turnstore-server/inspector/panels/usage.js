// What the models billed, from the store's ledger: in one conversation by reply, and in the namespace by day.

import { get, inConversation, nullIfMissing } from "../lib/api.js";
import { empty, h, section } from "../lib/dom.js";
import { count } from "../lib/format.js";
import { keepCurrent, keepListCurrent } from "../lib/live.js";
import { here, to, toRequestOf, watch } from "../lib/place.js";
import { byModel, chart, colourByModel, figures, modelName, stripesByCache } from "./chart.js";

/** @import { StoreEvent, UsageRow } from "../lib/types.js" */

const PAGE = 40;
const DAY = 24 * 60 * 60 * 1000;
const PERIODS = [
  ["7", "7 days"],
  ["", "30 days"],
  ["90", "90 days"],
  ["all", "All time"],
];

/** @param {StoreEvent} event */
export function mayBeBilled({ kind, data }) {
  return !data.partial && /^(message|summary|compaction|conversation)/.test(kind);
}

function noUsage() {
  return empty("No usage on record", "Store replies with ", h("code", {}, "append_reply"), " to see what each cost.");
}

/**
 * @param {string} id
 * @param {AbortSignal} signal
 */
export function usagePanel(id, signal) {
  /** @type {(query: Record<string, string | number>) => Promise<UsageRow[]>} */
  const usage = async (query) => (await get(inConversation(id, "usage"), query, signal).catch(nullIfMissing)) ?? [];
  /** Looks further back until it has more than `limit`, or all. @param {number} limit */
  const latestReplies = async (limit) => {
    const [last] = await get(inConversation(id, "transcript"), { last: 1, media: "ref" }, signal);
    for (let span = 4 * limit; ; span *= 4) {
      const after = (last?.seq ?? 0) - span;
      const replies = await usage(after > 0 ? { by: "reply", after } : { by: "reply" });
      if (after <= 0 || replies.length > limit) return replies.reverse().slice(0, limit + 1);
    }
  };
  return keepListCurrent(h("div"), signal, PAGE, {
    load: (limit) => Promise.all([usage({ by: "model" }), latestReplies(limit), limit]),
    concerns: (event) => event.conversation === id && mayBeBilled(event),
    render: ([models, replies, limit], more) => {
      if (models.length === 0) return noUsage();
      const name = (/** @type {UsageRow} */ { seq }) => (seq ? h("a", toRequestOf(seq), `#${seq}`) : "Other calls");
      return [
        figures(models),
        byModel(models),
        section(
          "By reply, newest first",
          chart("Reply", replies.slice(0, limit), name, stripesByCache),
          replies.length > limit && more,
          h("p", { class: "faint" }, "A number leads to the reply's request, and to where it left the cache."),
        ),
      ];
    },
  });
}

/** @param {AbortSignal} signal */
export function usagePage(signal) {
  const periods = PERIODS.map(([days, label]) => h("a", { "data-days": days, ...to({ days }) }, label));
  const report = h("div");
  watch(["days"], signal, (signal) => {
    for (const link of periods) link.ariaCurrent = String(link.dataset.days === here("days"));
    const days = here("days") === "all" ? Infinity : Math.abs(Math.trunc(Number(here("days")))) || 30;
    keepCurrent(report, signal, {
      /** @returns {Promise<UsageRow[][]>} */
      load: () => {
        const since = new Date(Math.max(0, Math.floor(Date.now() / DAY) - days + 1) * DAY).toISOString();
        return Promise.all([["model"], ["day", "model"]].map((by) => get("usage", { by, since }, signal)));
      },
      concerns: mayBeBilled,
      render: ([models, rows]) => {
        if (models.length === 0) return noUsage();
        const newestFirst = rows.toSorted((a, b) => (b.day ?? "").localeCompare(a.day ?? ""));
        const name = (/** @type {UsageRow} */ row, /** @type {number} */ at) => [
          h("span", { class: row.day === newestFirst[at - 1]?.day ? "day repeated" : "day" }, row.day),
          modelName(row, models),
        ];
        const used = count(new Set(rows.map(({ day }) => day)).size, "day");
        return [
          figures(models),
          byModel(models),
          section(
            "By day and model",
            chart("Day", newestFirst, name, colourByModel(models)),
            h("p", { class: "faint" }, `There were calls on ${used}. Days are in UTC.`),
          ),
        ];
      },
    });
  });
  return h("div", { class: "usage" }, h("div", { class: "filters" }, periods), report);
}
