// A conversation's turns, each with a timeline of its attempts and the waits between them.

import { call, get, inConversation, send } from "../lib/api.js";
import { action, badge, empty, h, toast } from "../lib/dom.js";
import { clock, count, duration, since } from "../lib/format.js";
import { keepListCurrent } from "../lib/live.js";
import { approvalViews } from "./approvals.js";

/** @import { Grant, StoreEvent, Turn } from "../lib/types.js" */
/** @typedef {{ state: string, label: string, error?: string | null, milliseconds: number, since?: string }} Stretch */

const PAGE = 50;
/** How many of the latest events are read for each turn that is shown. */
const EVENTS_EACH = 40;

/** How an attempt ended, by the event that follows its start. @type {Record<string, [state: string, words: string]>} */
const ENDINGS = {
  "turn.committed": ["done", "committed"],
  "turn.suspended": ["done", "suspended"],
  "turn.retrying": ["failed", "failed"],
  "turn.failed": ["failed", "failed"],
  "turn.dead": ["failed", "failed for the last time"],
  "turn.cancelled": ["cancelled", "cancelled"],
  "turn.released": ["cancelled", "handed back"],
};

/**
 * @param {string} id
 * @param {Grant} grant
 * @param {AbortSignal} signal
 */
export function turnsPanel(id, grant, signal) {
  /** @type {(limit: number) => Promise<{ turns: Turn[], hasMore: boolean, events: StoreEvent[] }>} */
  const load = async (limit) => {
    const [turns, events] = await Promise.all([
      get(inConversation(id, "turns"), { limit }, signal),
      get(inConversation(id, "events"), { last: limit * EVENTS_EACH }, signal),
    ]);
    return { turns: turns.items, hasMore: turns.cursor !== null, events: events.items.filter(isOfTurn) };
  };
  return keepListCurrent(h("div"), signal, PAGE, {
    load,
    concerns: (event) => event.conversation === id && /^(turn|call|conversation)/.test(event.kind),
    isTimed: ({ turns }) => turns.some(isLeased),
    render: ({ turns, hasMore, events }, more) => {
      if (turns.length === 0) return empty("No turns", "A turn is one worker's leased go at the conversation.");
      const ofTurn = (/** @type {Turn} */ turn) => events.filter((event) => event.data.id === turn.id);
      return [...turns.map((turn) => turnView(turn, stretches(turn, ofTurn(turn)), grant)), hasMore && more];
    },
  });
}

/**
 * Whether a worker holds a turn or a delivery. No event says when its lease runs out.
 * @param {{ state?: string, expired?: boolean }} work
 */
export function isLeased({ state, expired }) {
  return !expired && (state === "running" || state === "sending");
}

/** @param {{ state: string, expired: boolean }} work */
export function stateBadge({ state, expired }) {
  return badge(expired ? "expired" : state);
}

/** @param {StoreEvent} event */
function isOfTurn(event) {
  return event.kind.startsWith("turn.");
}

/**
 * What a turn was doing between each of its events and the next.
 * @param {Turn} turn
 * @param {StoreEvent[]} events
 */
function stretches(turn, events) {
  return events.flatMap(
    /** @returns {Stretch[]} */ ({ kind, created_at, data }, at) => {
      const next = events.at(at + 1);
      const end = next?.created_at ?? (turn.expired ? turn.due_at : null);
      const milliseconds = Math.max(0, (end ? Date.parse(end) : Date.now()) - Date.parse(created_at));
      const time = { milliseconds, since: end ? undefined : created_at };
      if (kind === "turn.started") {
        const open = turn.expired
          ? ["expired", "its lease expired, and no worker has taken over"]
          : ["running", "running"];
        const [state, words] = next ? (ENDINGS[next.kind] ?? ["cancelled", "ended"]) : open;
        const label = `Attempt ${data.attempt}${data.worker ? ` on ${data.worker}` : ""}: ${words}`;
        return [{ state, label, error: next?.data.error, ...time }];
      }
      if (kind === "turn.suspended") return [{ state: "suspended", label: "Waiting for approval", ...time }];
      const isOver = ["turn.committed", "turn.failed", "turn.dead", "turn.cancelled"].includes(kind);
      return isOver ? [] : [{ state: "idle", label: "Waiting for a worker", ...time }];
    },
  );
}

/**
 * @param {Turn} turn
 * @param {Stretch[]} stretches
 * @param {Grant} grant
 */
function turnView(turn, stretches, grant) {
  const bars = stretches.map(({ state, label, milliseconds }) =>
    h("span", { "data-state": state, "--size": milliseconds + 1, title: `${label}, ${duration(milliseconds)}` }),
  );
  const steps = stretches
    .filter(({ state }) => state !== "idle")
    .map(({ state, label, error, milliseconds, since: start }) =>
      h(
        "li",
        {},
        h("i", { "data-state": state }),
        h("span", {}, label, error && h("p", { class: "error" }, error)),
        start ? since(start) : h("span", { class: "faint" }, duration(milliseconds)),
      ),
    );
  // Events are not kept for ever, and the turn's record is.
  const attempts = stretches.filter(({ label }) => label.startsWith("Attempt")).length;
  const isErrorShown = turn.state === "done" || stretches.some(({ error }) => error === turn.error);
  return h(
    "div",
    { class: "card" },
    h("header", {}, stateBadge(turn), h("code", {}, turn.id), clock(turn.created_at), turnAction(turn, grant)),
    stretches.length > 0 && h("div", { class: "stripes timeline" }, bars),
    steps.length > 0 && h("ul", { class: "steps" }, steps),
    attempts < turn.attempt && h("p", { class: "faint" }, `${count(turn.attempt, "attempt")} in all`),
    turn.error && !isErrorShown && h("p", { class: "error" }, turn.error),
    approvalViews(turn, grant),
  );
}

/**
 * The button for what can be done with a turn, if anything can.
 * @param {Pick<Turn, "id" | "conversation_id" | "state">} turn
 * @param {Grant} grant
 */
export function turnAction({ id, conversation_id, state }, { read_only: readOnly }) {
  if (state === "dead") {
    return action("Requeue", () => send("POST", inConversation(conversation_id, "turns", id, "requeue")), { readOnly });
  }
  const cancel = async () => {
    const query = { turn: id, reason: "cancelled in the inspector" };
    const cancelled = await call("POST", inConversation(conversation_id, "cancel"), query);
    toast(cancelled ? "The turn is cancelled." : "Nothing was cancelled: the turn had already ended.");
  };
  const confirm = [
    "Cancel this turn? Its messages stay, and deliveries that are already in the outbox still go out.",
    state === "running" ? "The deliveries and state changes that it has not committed yet are dropped." : "",
  ]
    .join(" ")
    .trim();
  return ["running", "waiting", "suspended"].includes(state) && action("Cancel turn", cancel, { confirm, readOnly });
}
