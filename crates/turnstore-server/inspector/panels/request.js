// The next request: what a model would be sent, what was repaired, what was left out and where the tokens go.

import { ApiError, inConversation, send } from "../lib/api.js";
import { action, empty, folded, h, section } from "../lib/dom.js";
import { json, number, parseExactly, percent } from "../lib/format.js";
import { keepCurrent } from "../lib/live.js";
import { adjust, here, watch } from "../lib/place.js";
import { seqLink } from "../views/message.js";

/** @import { Change, Context } from "../lib/types.js" */

const PROFILES = [
  "openai-chat",
  "openai-responses",
  "anthropic",
  "gemini",
  "bedrock",
  "mistral",
  "deepseek",
  "xai",
  "groq",
  "openrouter",
  "local",
];
/** Without any budget, a long conversation would be read whole. */
const DEFAULT_BUDGET = 100_000;
const MOST_CHANGES = 100;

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
};

/**
 * @param {string} id
 * @param {AbortSignal} signal
 * @param {(context: Context | null) => void} annotate Told what the request does to the messages.
 */
export function requestPanel(id, signal, annotate) {
  const options = PROFILES.map((name) => h("option", {}, name));
  const profile = h("select", {}, options);
  const model = h("input", { placeholder: "any" });
  const budget = h("input", { type: "number", min: 1 });
  for (const [name, input] of Object.entries({ profile, model, budget })) {
    input.addEventListener("change", () => adjust({ [name]: input.value.trim() }));
  }
  const report = h("div", { class: "report" });

  watch(["profile", "model", "budget"], signal, (signal) => {
    const query = {
      profile: here("profile") || PROFILES[0],
      model: here("model"),
      budget: here("budget") || DEFAULT_BUDGET,
    };
    [profile.value, model.value, budget.value] = [query.profile, query.model, String(query.budget)];
    signal.addEventListener("abort", () => annotate(null));
    keepCurrent(report, signal, {
      load: () => send("POST", inConversation(id, "context"), query, signal).then((reply) => reply.text(), unlessEmpty),
      concerns: (event) => event.conversation === id,
      render: (text) => {
        if (text === null) {
          annotate(null);
          return empty("No request yet", "It needs a message. Input that no turn has taken is under Queues.");
        }
        /** @type {Context} */
        const context = JSON.parse(text);
        annotate(context);
        return [
          tokens(context, Number(query.budget)),
          changes("Repaired", context.repairs, "Nothing: the history obeys this provider's rules as it is."),
          changes("Left out", context.left_out, "Nothing: every message fits."),
          sent(parseExactly(text).request),
        ];
      },
    });
  });

  const field = (/** @type {string} */ label, /** @type {HTMLElement} */ input) => h("label", {}, label, input);
  const form = h("div", { class: "fields" }, field("Profile", profile), field("Budget", budget), field("Model", model));
  return h("div", {}, form, report);
}

/**
 * A conversation with nothing in it yet is no failure.
 * @param {unknown} error
 */
function unlessEmpty(error) {
  if (error instanceof ApiError && (error.code === "not_found" || /nothing to send/.test(error.message))) return null;
  throw error;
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
      h("span", {}, `${percent(tokens / budget)} of the budget`),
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
  const rows = all.slice(0, MOST_CHANGES).map(({ rule, seq, last_seq, detail }) => {
    const place =
      seq === null ? [] : last_seq && last_seq > seq ? [seqLink(seq), "–", seqLink(last_seq)] : [seqLink(seq)];
    return h(
      "li",
      {},
      h("code", { title: "The rule" }, rule),
      h("span", {}, detail),
      h("span", { class: "seq" }, place),
    );
  });
  const unlisted = all.length - rows.length;
  return section(
    title,
    rows.length > 0 ? h("ul", { class: "changes" }, rows) : h("p", { class: "faint" }, none),
    unlisted > 0 && h("p", { class: "faint" }, `And ${number(unlisted)} more.`),
  );
}

/** @param {Record<string, unknown>} request */
function sent(request) {
  const items = Object.entries(request).flatMap(([key, value]) =>
    (Array.isArray(value) ? value : [value]).map((item) => {
      const label = [
        h("code", {}, String(item?.role ?? (key === "input" ? item?.type : key))),
        h("span", {}, gist(item)),
      ];
      return folded(label, () => json(item));
    }),
  );
  const copy = action("Copy JSON", async () => {
    if (!isSecureContext) throw new Error("The browser allows copying only over HTTPS or on localhost.");
    await navigator.clipboard.writeText(JSON.stringify(request, null, 2));
  });
  copy.classList.add("quiet");
  return h("section", {}, h("h3", {}, "What is sent", copy), h("div", { class: "items" }, items));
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
