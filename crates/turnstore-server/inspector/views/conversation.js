// One conversation: its heading, its transcript and the panels beside it.

import { get, inConversation, nullIfMissing } from "../lib/api.js";
import { badge, fill, h } from "../lib/dom.js";
import { ago, count } from "../lib/format.js";
import { keepCurrent } from "../lib/live.js";
import { adjust, here, OUTSIDE, to, toContact, watch } from "../lib/place.js";
import { answeredPanel } from "../panels/answered.js";
import { approvalViews } from "../panels/approvals.js";
import { detailsPanel } from "../panels/details.js";
import { queuesPanel } from "../panels/queues.js";
import { requestPanel } from "../panels/request.js";
import { turnAction, turnsPanel } from "../panels/turns.js";
import { usagePanel } from "../panels/usage.js";
import { Transcript } from "./transcript.js";

/** @import { Context, Conversation, Grant, Turn } from "../lib/types.js" */

/**
 * @param {string} id
 * @param {Grant} grant
 * @param {AbortSignal} signal
 */
export function conversationView(id, grant, signal) {
  const [top, reading] = [heading(id, grant, signal), h("div", { class: "reading" })];
  const waiting = waitingApprovals(id, grant, signal);
  /** @type {Transcript} */
  let transcript;
  /** The request that the open panel shows. @type {Context | null} */
  let request = null;
  const annotate = (/** @type {Context | null} */ context) => {
    request = context;
    transcript.annotate(request);
  };
  watch(["version"], signal, (signal) => {
    const shown = new Transcript(id, here("version"), grant, signal);
    transcript = shown;
    shown.annotate(request);
    watch(["seq", "mark"], signal, () => shown.open(Number(here("seq")) || null));
    fill(reading, top, shown.element, waiting);
  });

  /** @type {[name: string, label: string, show: (signal: AbortSignal) => HTMLElement][]} */
  const panels = [
    ["request", "Next request", (signal) => requestPanel(id, signal, annotate)],
    ["usage", "Usage", (signal) => usagePanel(id, signal)],
    ["turns", "Turns", (signal) => turnsPanel(id, grant, signal)],
    ["queues", "Queues", (signal) => queuesPanel(id, grant, signal)],
    ["details", "Details", (signal) => detailsPanel(id, grant, signal)],
  ];
  const tabs = panels.map(([name, label], index) =>
    h("a", { "data-index": index, ...to({ tab: name, reply: null }) }, label),
  );
  const panel = h("div", { class: "panel" });
  // On a narrow screen a panel covers the transcript, and is closed until a tab is chosen.
  const close = h("a", { class: "close", "aria-label": "Close the panel", ...to({ tab: null }) }, "✕");
  const aside = h("aside", {}, h("nav", { class: "tabs", "aria-label": "Panels" }, tabs, close), panel);
  panel.addEventListener("click", ({ target }) => {
    const isToMessage = target instanceof Element && target.closest("a.seq");
    if (isToMessage && close.checkVisibility()) setTimeout(() => adjust({ tab: null }));
  });
  watch(["tab", "reply"], signal, (signal) => {
    const named = panels.findIndex(([name]) => name === here("tab"));
    // The request that a reply answered has no tab: a message leads to it.
    const reply = here("tab") === "answered" && Number(here("reply"));
    const chosen = reply ? -1 : Math.max(named, 0);
    aside.classList.toggle("open", named >= 0 || Boolean(reply));
    tabs.forEach((tab, index) => {
      tab.ariaCurrent = String(index === chosen);
    });
    fill(panel, reply ? answeredPanel(id, reply, signal, annotate) : panels[chosen][2](signal));
  });

  return h("div", { class: "conversation" }, reading, aside);
}

/**
 * @param {string} id
 * @param {Grant} grant
 * @param {AbortSignal} signal
 */
function heading(id, grant, signal) {
  const facts = h("div", { class: "facts" });
  /** @returns {Promise<{ conversation: Conversation | null, turn?: Turn }>} */
  const load = async () => {
    const conversation = await get(inConversation(id), {}, signal).catch(nullIfMissing);
    if (!conversation?.turn) return { conversation };
    const { items } = await get(inConversation(id, "turns"), { id: conversation.turn }, signal);
    return { conversation, turn: items[0] };
  };
  keepCurrent(facts, signal, {
    load,
    concerns: (event) => event.conversation === id,
    render: ({ conversation, turn }) => {
      if (!conversation) return badge("dead", "does not exist");
      const { status, message_count, updated_at, contact, contact_name } = conversation;
      return [
        badge(status),
        contact && h("a", { class: "who", title: contact, ...toContact(contact) }, contact_name ?? contact),
        h("span", {}, count(message_count, "message")),
        ago(updated_at),
        turn && turnAction(turn, grant),
      ];
    },
  });
  const back = h("a", { class: "back", ...to(OUTSIDE) }, "‹ All");
  return h("header", {}, back, h("h1", { title: id }, id), facts);
}

/**
 * @param {string} id
 * @param {Grant} grant
 * @param {AbortSignal} signal
 */
function waitingApprovals(id, grant, signal) {
  const element = h("div", { class: "approvals" });
  keepCurrent(element, signal, {
    /** @returns {Promise<Turn | null>} */
    load: async () => (await get(inConversation(id, "turns"), { state: "suspended" }, signal)).items[0] ?? null,
    concerns: (event) => event.conversation === id && /^(turn|call|conversation)/.test(event.kind),
    render: (turn) => turn && approvalViews(turn, grant),
  });
  return element;
}
