// What a suspended turn waits for: calls to approve or decline, or whatever else its program named.

import { inConversation, send } from "../lib/api.js";
import { action, badge, h } from "../lib/dom.js";
import { json, verbatim } from "../lib/format.js";

/** @import { Approval, Grant, Turn } from "../lib/types.js" */

/**
 * @param {Turn} turn
 * @param {Grant} grant
 */
export function approvalViews(turn, grant) {
  const other = turn.state === "suspended" && turn.waiting_for !== null;
  return [
    ...turn.approvals.map((approval) => approvalView(turn, approval, grant)),
    other && h("div", { class: "approval" }, h("span", { class: "faint" }, "It waits for"), json(turn.waiting_for)),
  ];
}

/**
 * @param {Turn} turn
 * @param {Approval} approval
 * @param {Grant} grant
 */
function approvalView(turn, { id, name, arguments: input, state, reason }, { read_only: readOnly }) {
  const why = h("input", { placeholder: "Reason, if any", "aria-label": "Reason", disabled: readOnly });
  // Naming the turn and the call keeps a late click from deciding another one.
  const decide = (/** @type {string} */ verdict) => () => {
    const body = JSON.stringify({ turn: turn.id, call: id, reason: why.value.trim() || undefined });
    return send("POST", inConversation(turn.conversation_id, verdict), {}, undefined, body);
  };
  const buttons = [
    action("Approve", decide("approve"), { readOnly }),
    action("Decline", decide("decline"), { readOnly }),
  ];
  const isOpen = state === "waiting" && turn.state === "suspended";
  return h(
    "div",
    { class: "approval" },
    h(
      "div",
      { class: "line" },
      h("code", { title: id }, name),
      badge(state),
      reason && h("span", { class: "faint" }, reason),
    ),
    typeof input === "string" ? verbatim(input) : json(input),
    isOpen && h("div", { class: "line" }, why, buttons),
  );
}
