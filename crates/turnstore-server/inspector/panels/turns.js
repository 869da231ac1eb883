// A conversation's turns, each with a timeline of its attempts and the waits between them.

import { get, inConversation, send } from "../lib/api.js";
import { action, badge, empty, h } from "../lib/dom.js";
import { clock, count, duration } from "../lib/format.js";
import { keepCurrent } from "../lib/live.js";

/** @import { Grant, StoreEvent, Turn } from "../lib/types.js" */
/** @typedef {{ state: string, label: string, error?: string | null, milliseconds: number }} Stretch */

const MOST_TURNS = 50;
const EVENTS_READ = 2000;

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
  const panel = h("div");
  /** @returns {Promise<{ turns: Turn[], events: StoreEvent[] }>} */
  const load = async () => {
    const [turns, events] = await Promise.all([
      get(inConversation(id, "turns"), { limit: MOST_TURNS }, signal),
      get(inConversation(id, "events"), { last: EVENTS_READ }, signal),
    ]);
    return { turns: turns.items, events: events.items.filter(isOfTurn) };
  };
  keepCurrent(panel, signal, {
    load,
    concerns: (event) => event.conversation === id && isOfTurn(event),
    render: ({ turns, events }) => {
      if (turns.length === 0) return empty("No turns", "A turn is one worker's leased go at the conversation.");
      const ofTurn = (/** @type {Turn} */ turn) => events.filter((event) => event.data.id === turn.id);
      return turns.map((turn) => turnView(turn, stretches(ofTurn(turn)), grant));
    },
  });
  return panel;
}

/** @param {StoreEvent} event */
function isOfTurn(event) {
  return event.kind.startsWith("turn.");
}

/**
 * What a turn was doing between each of its events and the next.
 * @param {StoreEvent[]} events
 */
function stretches(events) {
  return events.flatMap(
    /** @returns {Stretch[]} */ ({ kind, created_at, data }, at) => {
      const next = events.at(at + 1);
      const milliseconds = Math.max(0, (next ? Date.parse(next.created_at) : Date.now()) - Date.parse(created_at));
      if (kind === "turn.started") {
        const [state, words] = next ? (ENDINGS[next.kind] ?? ["cancelled", "ended"]) : ["running", "running"];
        const label = `Attempt ${data.attempt}${data.worker ? ` on ${data.worker}` : ""}: ${words}`;
        return [{ state, label, error: next?.data.error, milliseconds }];
      }
      if (kind === "turn.suspended") return [{ state: "suspended", label: "Waiting for approval", milliseconds }];
      const isOver = ["turn.committed", "turn.failed", "turn.dead", "turn.cancelled"].includes(kind);
      return isOver ? [] : [{ state: "idle", label: "Waiting for a worker", milliseconds }];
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
    .map(({ state, label, error, milliseconds }) =>
      h(
        "li",
        {},
        h("i", { "data-state": state }),
        h("span", {}, label, error && h("p", { class: "error" }, error)),
        h("span", { class: "faint" }, duration(milliseconds)),
      ),
    );
  // Events are not kept for ever, and the turn's record is.
  const record = [h("p", { class: "faint" }, count(turn.attempt, "attempt")), h("p", { class: "error" }, turn.error)];
  return h(
    "div",
    { class: "card" },
    h("header", {}, badge(turn.state), h("code", {}, turn.id), clock(turn.created_at), turnAction(turn, grant)),
    stretches.length > 0 ? [h("div", { class: "stripes timeline" }, bars), h("ul", { class: "steps" }, steps)] : record,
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
  const cancel = () =>
    send("POST", inConversation(conversation_id, "cancel"), { turn: id, reason: "cancelled in the inspector" });
  const confirm = "Cancel this turn? Its messages stay, and its deliveries do not go out.";
  return ["running", "waiting", "suspended"].includes(state) && action("Cancel turn", cancel, { confirm, readOnly });
}
