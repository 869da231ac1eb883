// The next request: what a model would be sent, with the options that the user gives.

import { ApiError, call, get, inConversation, nullIfMissing } from "../lib/api.js";
import { empty, fill, h } from "../lib/dom.js";
import { count } from "../lib/format.js";
import { failure, keepCurrent } from "../lib/live.js";
import { watch } from "../lib/place.js";
import { chosenOptions, loadDefaults, loadOptions, optionsForm } from "./options.js";
import { requestReport } from "./report.js";

/** @import { Context } from "../lib/types.js" */

/** Without a budget a request holds every message, so past this many the user is asked first. */
const MOST_UNASKED = 10_000;

/**
 * @param {string} id
 * @param {AbortSignal} signal
 * @param {(context: Context | null) => void} annotate Told what the request does to the messages.
 */
export function requestPanel(id, signal, annotate) {
  const panel = h("div");
  const report = h("div", { class: "report" });
  const tools = h("textarea", { rows: 3, placeholder: "None. They are not stored: paste their JSON to count them." });
  let refresh = () => {};
  tools.addEventListener("change", () => refresh());

  /** @type {(query: Record<string, string>, signal: AbortSignal) => void} */
  const showReport = (query, signal) => {
    let isAsked = Boolean(query.budget || query.last);
    const buildWhole = () => {
      isAsked = true;
      refresh();
    };
    /** Gives the request, or else the number of messages. @returns {Promise<Context | number>} */
    const load = async () => {
      const size = isAsked ? 0 : ((await get(inConversation(id), {}, signal).catch(nullIfMissing))?.message_count ?? 0);
      if (size > MOST_UNASKED) return Number(size);
      const body = tools.value.trim() ? `{"tools": ${tools.value}}` : undefined;
      return call("POST", inConversation(id, "context"), query, signal, body).catch(unlessEmpty);
    };
    signal.addEventListener("abort", () => annotate(null));
    refresh = keepCurrent(report, signal, {
      load,
      // The pins of a contact or of the namespace belong to no conversation.
      concerns: (event) => event.conversation === id || event.kind.startsWith("pin."),
      failed: () => annotate(null),
      render: (answer) => {
        annotate(typeof answer === "number" ? null : answer);
        if (typeof answer !== "number") return requestReport(answer, Number(query.budget));
        if (answer === 0)
          return empty("No request yet", "It needs a message. Input that no turn has taken is under Queues.");
        const whole = h("button", { type: "button", onclick: buildWhole }, "Build it whole");
        return empty(
          `It has ${count(answer, "message")}`,
          h("p", {}, "Give the budget that your program uses."),
          whole,
        );
      },
    });
  };

  const start = () =>
    loadOptions().then(
      async (options) => {
        const defaults = await loadDefaults(id, options, signal);
        if (signal.aborted) return;
        const toolsField = h("label", { class: "wide" }, "Tool definitions", tools);
        fill(panel, optionsForm(options, defaults, toolsField, signal), report);
        watch(
          options.map(({ name }) => name),
          signal,
          (signal) => showReport(chosenOptions(options, defaults), signal),
        );
      },
      (error) => fill(panel, failure(error, start)),
    );
  start();
  return panel;
}

/**
 * A conversation with nothing in it yet is no failure.
 * @param {unknown} error
 */
function unlessEmpty(error) {
  if (error instanceof ApiError && (error.code === "not_found" || /nothing to send/.test(error.message))) return 0;
  throw error;
}
