// What waits, and what has died: in one conversation, or in the whole namespace.

import { get, inConversation, send } from "../lib/api.js";
import { action, badge, folded, h, section } from "../lib/dom.js";
import { ago, count, gist, json } from "../lib/format.js";
import { keepListCurrent } from "../lib/live.js";
import { toConversation } from "../lib/place.js";
import { approvalViews } from "./approvals.js";
import { isLeased, stateBadge, turnAction } from "./turns.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Delivery, Grant, Input, Page, Turn } from "../lib/types.js" */

const PAGE = 25;

/**
 * @param {string | null} id The conversation, or null for the namespace.
 * @param {Grant} grant
 * @param {AbortSignal} signal
 */
export function queuesPanel(id, grant, signal) {
  /**
   * A live section for the first page of a list.
   * @template {{ id: string, state?: string, expired?: boolean }} T
   * @param {{ title: string, none: string, events: string }} words
   * @param {(limit: number) => Promise<Page<T>>} load
   * @param {(item: T) => Child} card
   */
  const queue = ({ title, none, events }, load, card) => {
    const cards = keepListCurrent(h("div"), signal, PAGE, {
      load,
      concerns: (event) => (id === null || event.conversation === id) && new RegExp(`^(${events})`).test(event.kind),
      isTimed: ({ items }) => items.some(isLeased),
      render: ({ items, cursor }, more) =>
        items.length === 0 ? h("p", { class: "faint" }, none) : [...items.map(card), cursor && more],
    });
    return section(title, cards);
  };

  /** @type {(list: string, ...states: string[]) => (limit: number) => Promise<Page<any>>} */
  const inStates =
    (list, ...states) =>
    async (limit) => {
      const path = id === null ? list : inConversation(id, list);
      const pages = await Promise.all(states.map((state) => get(path, { state, limit }, signal)));
      return { items: pages.flatMap((page) => page.items), cursor: pages.find((page) => page.cursor)?.cursor ?? null };
    };
  const deliveries = (/** @type {string} */ title, /** @type {string} */ none, /** @type {string[]} */ ...states) =>
    queue({ title, none, events: "deliver|conversation" }, inStates("deliveries", ...states), (delivery) =>
      deliveryCard(delivery, grant, id === null),
    );
  const turns = (/** @type {string} */ title, /** @type {string} */ none, /** @type {string[]} */ ...states) =>
    queue({ title, none, events: "turn|call|conversation" }, inStates("turns", ...states), (turn) =>
      turnCard(turn, grant, id === null),
    );
  const inbox = (/** @type {string} */ id) =>
    queue(
      { title: "Inbox", none: "No input is waiting.", events: "input|turn|messages|conversation" },
      async (limit) => {
        /** @type {Input[]} */
        const inputs = await get(inConversation(id, "inbox"), { limit: limit + 1 }, signal);
        return { items: inputs.slice(0, limit), cursor: inputs.at(limit)?.id ?? null };
      },
      (input) => inputCard(id, input, grant),
    );

  return h(
    "div",
    { class: "queues" },
    turns("Waiting for approval", "No turn is suspended.", "suspended"),
    id === null ? turns("Turns under way", "No turn is running or ready.", "running", "waiting") : inbox(id),
    deliveries("Outbox", "Nothing is waiting to go out.", "sending", "waiting"),
    turns("Dead turns", "No turn has used up its attempts.", "dead"),
    deliveries("Dead letters", "No delivery has been given up.", "dead"),
    deliveries("Recently sent", "Nothing has been sent.", "sent"),
  );
}

/** @param {unknown} value */
function payload(value) {
  return folded(gist(value) || "Payload", () => json(value));
}

/** @param {string} id */
function conversationLink(id) {
  return h("a", toConversation(id), id);
}

/**
 * @param {string} conversation
 * @param {Input} input
 * @param {Grant} grant
 */
function inputCard(conversation, { id, sender, wake, due_at, created_at, message }, grant) {
  const remove = action("Remove", () => send("DELETE", inConversation(conversation, "inbox", id)), {
    confirm: "Remove this input? No turn will see it.",
    readOnly: grant.read_only,
  });
  const state = badge("waiting", !wake ? "held" : due_at ? "delayed" : "ready");
  return h(
    "div",
    { class: "card" },
    h("header", {}, state, h("code", {}, sender ?? id), ago(created_at), remove),
    payload(message),
  );
}

/**
 * @param {Delivery} delivery
 * @param {Grant} grant
 * @param {boolean} named Whether to name its conversation.
 */
function deliveryCard(delivery, grant, named) {
  const { id, conversation_id, channel, state, attempt, reason, error, updated_at } = delivery;
  const requeue = () => send("POST", inConversation(conversation_id, "deliveries", id, "requeue"));
  const trouble = state !== "sent" && [reason, error].filter(Boolean).join(": ");
  return h(
    "div",
    { class: "card" },
    h(
      "header",
      {},
      stateBadge(delivery),
      named && conversationLink(conversation_id),
      h("code", { title: id }, channel),
      ago(updated_at),
      state === "dead" && action("Requeue", requeue, { readOnly: grant.read_only }),
    ),
    trouble && h("p", { class: "error" }, `${trouble} (${count(attempt, "attempt")})`),
    payload(delivery.payload),
  );
}

/**
 * @param {Turn} turn
 * @param {Grant} grant
 * @param {boolean} named Whether to name its conversation.
 */
function turnCard(turn, grant, named) {
  const { id, conversation_id, attempt, error, updated_at } = turn;
  const link = named && conversationLink(conversation_id);
  return h(
    "div",
    { class: "card" },
    h("header", {}, stateBadge(turn), link, h("code", {}, id), ago(updated_at), turnAction(turn, grant)),
    error && h("p", { class: "error" }, `${error} (${count(attempt, "attempt")})`),
    approvalViews(turn, grant),
  );
}
