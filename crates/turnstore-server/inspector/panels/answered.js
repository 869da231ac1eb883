// The request that a reply answered, and where it first differs from the one before.

import { call, hasCode, inConversation } from "../lib/api.js";
import { empty, folded, h, messageOf, section } from "../lib/dom.js";
import { duration, number, verbatim } from "../lib/format.js";
import { keepCurrent } from "../lib/live.js";
import { to, toRequestOf } from "../lib/place.js";
import { seqLink } from "../views/message.js";
import { treeEntry } from "../views/versions.js";
import { requestReport } from "./report.js";

/** @import { Context, Entry, PastRequest } from "../lib/types.js" */

/** @type {Record<string, string>} */
const SECTIONS = {
  tools: "the tool definitions",
  system: "the system prompt",
  pins: "the pins",
  summary: "the summary",
  notes: "the notes",
  recall: "the recalled passages",
  tail_pins: "the tail pins",
};

/**
 * @param {string} id
 * @param {number} seq The reply's.
 * @param {AbortSignal} signal
 * @param {(context: Context | null) => void} annotate Told what the request did to the messages.
 */
export function answeredPanel(id, seq, signal, annotate) {
  const report = h("div", { class: "report" });
  const tools = h("textarea", { rows: 3, placeholder: "Paste their JSON to see them in the request." });
  /** @returns {Promise<{ reply?: Entry, past?: PastRequest, absence?: string }>} */
  const load = async () => {
    const reply = (await treeEntry(id, seq, signal))?.entry;
    if (!reply) return { absence: `There is no message #${seq}.` };
    const body = tools.value.trim() ? `{"tools": ${tools.value}}` : undefined;
    try {
      return { reply, past: await call("POST", inConversation(id, "entries", reply.id, "request"), {}, signal, body) };
    } catch (error) {
      if (hasCode(error, "not_found")) return { absence: messageOf(error) };
      throw error;
    }
  };
  signal.addEventListener("abort", () => annotate(null));
  const refresh = keepCurrent(report, signal, {
    load,
    concerns: ({ conversation, kind }) =>
      kind.startsWith("pin.") || (conversation === id && /^(message(s.removed|\.)|compaction|conversation)/.test(kind)),
    failed: () => annotate(null),
    render: ({ reply, past, absence }) => {
      annotate(past?.context ?? null);
      if (!reply || !past) return empty("No request on record", absence);
      const options = Object.entries(past.options).map(([name, value]) => h("code", {}, `${name}=${value}`));
      return [h("p", { class: "given" }, options), comparison(past, reply), ...rebuilt(past)];
    },
  });
  tools.addEventListener("change", () => refresh());
  const next = h("a", to({ tab: "request", reply: null }), "Next request");
  const title = h("h2", {}, h("span", {}, "The request that ", seqLink(seq), " answered"), next);
  const field = () => h("div", { class: "fields" }, h("label", { class: "wide" }, "Tool definitions", tools));
  return h("div", {}, title, report, folded("Give its tool definitions", field, "options"));
}

/**
 * @param {PastRequest} past
 * @param {Entry} reply
 */
function comparison({ previous_seq, previous_at, difference }, { usage, created_at }) {
  const billed =
    usage &&
    h(
      "p",
      {},
      `${number(usage.cache_read_tokens)} of its ${number(usage.input_tokens)} input tokens came from the cache.`,
    );
  if (!previous_seq || !previous_at) {
    return section("Against the one before", billed, h("p", { class: "faint" }, "No earlier reply has a receipt."));
  }
  const gap = duration(Math.max(0, Date.parse(created_at) - Date.parse(previous_at)));
  const earlier = [h("a", toRequestOf(previous_seq), `the request of #${previous_seq}`), `, ${gap} earlier`];
  if (!difference) {
    const causes =
      "A miss then comes from a cache that expired, a prefix too short for it, or a setting outside the request.";
    const same = h("p", {}, "It only adds to ", earlier, ".");
    return section("Against the one before", billed, same, h("p", { class: "faint" }, causes));
  }
  const { section: where, seq, detail, before, after } = difference;
  const place = where
    ? ["It first differs from ", ...earlier, ...(seq ? [", at ", seqLink(seq)] : [])]
    : ["Against ", ...earlier];
  const excerpt = (/** @type {string} */ label, /** @type {string | null} */ text) =>
    text !== null && h("div", { class: "excerpt" }, label, verbatim(text));
  const found = h("p", { class: "difference" }, place, ": ", h("strong", {}, detail), ".");
  return section("Against the one before", billed, found, excerpt("Before", before), excerpt("This one", after));
}

/** @param {PastRequest} past */
function rebuilt({ context, missing, options }) {
  if (!context) {
    const why = "No copy of a request is kept, and this one's messages are no longer stored as it had them.";
    return [empty("It can no longer be rebuilt", why)];
  }
  const names = new Intl.ListFormat("en").format(missing.map((name) => SECTIONS[name] ?? name));
  const marked = missing.some((name) => name !== "tools") ? " “…” stands for text that has changed since." : "";
  return [
    missing.length > 0 && h("p", { class: "missing" }, `Counted below, but not stored: ${names}.${marked}`),
    ...requestReport(context, Number(options.budget ?? 0)),
  ];
}
