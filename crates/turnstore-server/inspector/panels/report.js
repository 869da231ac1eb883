// A request's account: where its tokens go, what was repaired, what was left out, and what is sent.

import { action, firstOf, folded, h, section } from "../lib/dom.js";
import { clock, gist, json, number, percent } from "../lib/format.js";
import { prose } from "../lib/markdown.js";
import { toConversation } from "../lib/place.js";
import { seqLink } from "../views/message.js";

/** @import { Change, Context, Passage, Recalled } from "../lib/types.js" */

/** @type {Record<string, string>} */
const SHARES = {
  system: "System prompt",
  tools: "Tool definitions",
  pins: "Pins",
  summary: "Summary",
  user: "User",
  assistant: "Assistant",
  reasoning: "Reasoning",
  calls: "Tool calls",
  results: "Tool results",
  media: "Images and files",
  notes: "Notes",
  recall: "Recall",
};

/**
 * @param {Context} context
 * @param {number} budget Or 0 for none.
 */
export function requestReport(context, budget) {
  // A provider's rule can also leave something out.
  const unrepaired =
    context.left_out.length > 0 ? "Nothing." : "Nothing: the history obeys this provider's rules as it is.";
  return [
    tokens(context, budget),
    changes("Repaired", context.repairs, unrepaired),
    changes("Left out", context.left_out, "Nothing: every message fits."),
    context.recalled && recalled(context.recalled),
    sent(context.request),
  ];
}

/**
 * @param {Context} context
 * @param {number} budget
 */
function tokens({ tokens, estimated, breakdown, compaction_due }, budget) {
  const shares = Object.entries(breakdown).filter(([, size]) => size > 0);
  const stripes = shares.map(([name, size]) =>
    h("span", { "data-share": name, "--size": size, title: `${SHARES[name] ?? name}: ${number(size)}` }),
  );
  const legend = shares.map(([name, size]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("i", { "data-share": name }), SHARES[name] ?? name),
      h("td", {}, number(size)),
      h("td", { class: "faint" }, percent(size / tokens)),
    ),
  );
  return h(
    "section",
    { class: "tokens" },
    h(
      "p",
      { class: "total" },
      h("strong", {}, number(tokens)),
      estimated ? " tokens, estimated" : " tokens",
      h("span", {}, budget ? `${percent(tokens / budget)} of the budget` : "no budget"),
    ),
    h("div", { class: "stripes", role: "img", "aria-label": "Where the tokens go" }, stripes),
    h("table", { class: "legend" }, h("tbody", {}, legend)),
    compaction_due && h("p", { class: "faint" }, "Compaction is due: the history is outgrowing the budget."),
  );
}

/**
 * @param {string} title
 * @param {Change[]} all
 * @param {string} none
 */
function changes(title, all, none) {
  const row = (/** @type {Change} */ change) =>
    h(
      "li",
      {},
      h("code", { title: "The rule" }, change.rule),
      h("span", {}, change.detail),
      h("span", { class: "seq" }, place(change)),
    );
  return section(
    title,
    all.length > 0 ? h("ul", { class: "changes" }, firstOf(all, row)) : h("p", { class: "faint" }, none),
  );
}

/**
 * Links to the messages that a change concerns.
 * @param {Change} change
 */
function place({ seq, last_seq, seqs }) {
  const links = () => (seqs ?? []).flatMap((seq) => [seqLink(seq), " "]);
  if (seqs?.length) return seqs.length > 3 ? folded(`${number(seqs.length)} messages`, links) : links();
  return seq === null ? [] : last_seq && last_seq > seq ? [seqLink(seq), "–", seqLink(last_seq)] : [seqLink(seq)];
}

/** @param {Recalled} recalled */
function recalled({ passages, warning }) {
  const passage = (/** @type {Passage} */ { conversation, seq, role, sender, created_at, text }) => {
    const source = h("a", toConversation(conversation, seq), `${conversation} #${seq}`);
    const header = h("header", {}, source, h("code", {}, sender ?? role), clock(created_at));
    return h("div", { class: "card" }, header, prose(text));
  };
  return section(
    "Recalled",
    warning && h("p", { class: "error" }, warning),
    passages.length > 0
      ? firstOf(passages, passage)
      : h("p", { class: "faint" }, "Nothing bears on the latest message."),
  );
}

/** @param {Record<string, unknown>} request */
function sent(request) {
  const pairs = Object.entries(request).flatMap(([key, value]) => [value].flat().map((item) => ({ key, item })));
  const items = firstOf(pairs, (/** @type {{ key: string, item: any }} */ { key, item }) => {
    const kind = String(item?.role ?? (key === "input" ? item?.type : key));
    return folded([h("code", {}, kind), h("span", {}, gist(item))], () => json(item));
  });
  const copy = action("Copy JSON", async () => {
    if (!isSecureContext) throw new Error("The browser allows copying only over HTTPS or on localhost.");
    await navigator.clipboard.writeText(JSON.stringify(request, null, 2));
  });
  copy.classList.add("quiet");
  return h("section", {}, h("h3", {}, "What is sent", copy), h("div", { class: "items" }, items));
}
