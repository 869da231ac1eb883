// One message of a transcript, with the result of each of its calls beside the call.

import { get, inConversation } from "../lib/api.js";
import { badge, fill, folded, h, messageOf } from "../lib/dom.js";
import { clock, json, number, verbatim } from "../lib/format.js";
import { prose } from "../lib/markdown.js";
import { to, toRequestOf } from "../lib/place.js";
import { mediaView } from "./media.js";
import { ratingLine } from "./rating.js";
import { versionSwitch } from "./versions.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Block, Call, Entry, Grant, Result } from "../lib/types.js" */
/** @typedef {Map<Block, { entry: Entry, result: Result }>} Answers */

/**
 * Finds the result of each call. Real ids repeat, or are missing, so a result answers the latest message that waits for it.
 * @param {Entry[]} entries
 */
export function pairCalls(entries) {
  /** @type {Answers} */
  const answers = new Map();
  /** @type {Call[][]} */
  const steps = [];
  for (const entry of entries) {
    steps.push(entry.blocks.filter((block) => block.type === "call"));
    for (const result of entry.blocks.filter((block) => block.type === "result")) {
      const fits = (/** @type {Call} */ call) =>
        !answers.has(call) && (call.id && result.id ? call.id === result.id : call.name === result.name);
      const call = steps.findLast((calls) => calls.some(fits))?.find(fits);
      if (call) answers.set(call, { entry, result });
    }
  }
  return answers;
}

/**
 * @param {string} conversation
 * @param {Entry} entry
 * @param {Block[]} blocks Those of its blocks that are not shown beside a call.
 * @param {Answers} answers
 * @param {Grant} grant
 */
export function messageView(conversation, entry, blocks, answers, grant) {
  const { seq, role, sender, model, origin, transient, partial, stop_reason, usage } = entry;
  const raw = rawOnDemand(conversation, entry);
  const content = blocks.map((block) =>
    block.type === "call" ? callView(conversation, block, answers) : blockView(conversation, block),
  );
  return h(
    "article",
    { class: "message", "data-seq": seq, "data-role": role, "data-format": entry.format, "data-partial": partial },
    h(
      "header",
      {},
      h("strong", { class: "role" }, role),
      versionSwitch(conversation, entry),
      (sender ?? model) && h("span", { class: "who" }, sender ?? model),
      origin && badge("plain", origin),
      transient && badge("plain", `transient: ${transient}`),
      partial && (stop_reason ? badge("failed", `cut off: ${stop_reason}`) : badge("running", "draft")),
      h("span", { class: "marks" }),
      usage && h("span", { class: "billed" }, `${number(usage.input_tokens)} in · ${number(usage.output_tokens)} out`),
      clock(entry.created_at),
      role === "assistant" && h("a", { class: "to-request", ...toRequestOf(seq) }, "Request"),
      raw.button,
      seqLink(seq),
    ),
    h("div", { class: "content" }, content.length > 0 ? content : h("p", { class: "faint" }, "No content")),
    ratingLine(conversation, entry, grant),
    raw.view,
  );
}

/** @param {number} seq */
export function seqLink(seq) {
  return h("a", { class: "seq", ...to({ seq, mark: null }) }, `#${seq}`);
}

/**
 * @param {string} conversation
 * @param {Entry} entry
 */
function rawOnDemand(conversation, { id, format }) {
  const view = h("div", { class: "raw", hidden: true });
  const button = h("button", { type: "button", class: "quiet", title: format, "aria-expanded": "false" }, "JSON");
  button.addEventListener("click", async () => {
    view.hidden = !view.hidden;
    button.ariaExpanded = String(!view.hidden);
    if (view.hidden) return;
    try {
      const stored = await get(inConversation(conversation, "entries", id), { media: "ref" });
      fill(view, json(Object.fromEntries(Object.entries(stored).filter(([, value]) => value !== null))));
    } catch (error) {
      fill(view, h("p", { class: "notice" }, messageOf(error)));
    }
  });
  return { button, view };
}

/**
 * @param {string} conversation
 * @param {Block} block
 * @returns {Child}
 */
function blockView(conversation, block) {
  switch (block.type) {
    case "text":
      return prose(block.text, block.styles);
    case "reasoning":
      return folded("Reasoning", () => prose(block.text || "The provider encrypted it.", block.styles), "reasoning");
    case "media":
      return mediaView(conversation, block);
    case "result": {
      const name = h("header", {}, "Result of ", h("code", {}, block.name || block.id || "an unnamed call"));
      return h("div", { class: "call" }, name, h("div", { class: "half" }, resultContent(conversation, block)));
    }
    default:
      return verbatim(block.text);
  }
}

/**
 * @param {string} conversation
 * @param {Result} result
 */
function resultContent(conversation, { blocks }) {
  if (blocks.length === 0) return [h("p", { class: "faint" }, "Empty")];
  return blocks.map((block) => (block.type === "text" ? verbatim(block.text) : blockView(conversation, block)));
}

/**
 * @param {string} conversation
 * @param {Call} call
 * @param {Answers} answers
 */
function callView(conversation, call, answers) {
  const answer = answers.get(call);
  const name = h("code", { title: call.id }, call.name);
  const input = h("div", { class: "half" }, verbatim(call.text));
  if (!answer) return h("div", { class: "call" }, h("header", {}, name, badge("waiting", "no result")), input);

  const { entry, result } = answer;
  const raw = rawOnDemand(conversation, entry);
  const failed = result.is_error && badge("dead", "failed");
  return h(
    "div",
    { class: "call answered", "data-seq": entry.seq },
    h(
      "header",
      {},
      name,
      failed,
      versionSwitch(conversation, entry),
      h("span", { class: "marks" }),
      raw.button,
      seqLink(entry.seq),
    ),
    input,
    h("div", { class: "half result" }, resultContent(conversation, result)),
    raw.view,
  );
}
