// The conversations of the namespace: listed, filtered or searched.

import { get, inConversation } from "../lib/api.js";
import { empty, h, quietButton } from "../lib/dom.js";
import { follow, keepListCurrent } from "../lib/live.js";
import { adjust, go, here, OUTSIDE, to, watch } from "../lib/place.js";
import { contactRow, conversationRow, hitRow } from "./rows.js";
import { showShortcuts, toggleTheme } from "./shortcuts.js";
import { logo } from "./welcome.js";

/** @import { Query } from "../lib/api.js" */
/** @import { Contact, Conversation, Grant, Hit, Page } from "../lib/types.js" */
/** @import { Found } from "./rows.js" */

const PAGE = 50;
const PAGES = { queues: "Queues", contacts: "Contacts", usage: "Usage" };
const STATUSES = { "": "All", active: "Active", concluded: "Concluded", timed_out: "Timed out" };

/**
 * @param {Grant} grant
 * @param {AbortSignal} signal
 * @param {() => void} signOut
 */
export function sidebar(grant, signal, signOut) {
  const connection = h("span", { class: "connection", role: "status" });
  follow(signal, (connected) => {
    connection.textContent = connected ? "Live" : "Reconnecting";
    connection.classList.toggle("on", connected);
  });

  const search = h("input", {
    type: "search",
    placeholder: "Search messages, contacts or ids",
    "aria-label": "Search",
  });
  let typing = 0;
  search.addEventListener("input", () => {
    clearTimeout(typing);
    typing = setTimeout(() => {
      typing = 0;
      adjust({ q: search.value.trim() });
    }, 200);
  });

  const filters = Object.entries(STATUSES).map(([status, label]) => h("a", to({ status }), label));
  const rows = h("div", { class: "rows" });
  watch(["q", "status"], signal, (signal) => {
    // A key can be pressed between a change of the address and its event.
    if (!typing && search.value.trim() !== here("q")) search.value = here("q");
    Object.keys(STATUSES).forEach((status, at) => {
      filters[at].ariaCurrent = String(status === here("status"));
    });
    showRows(rows, signal);
  });
  const pages = Object.entries(PAGES).map(([view, label]) => h("a", { "data-view": view, ...to({ view }) }, label));
  watch(["c", "seq", "view"], signal, () => {
    for (const link of pages) link.ariaCurrent = String(link.dataset.view === here("view"));
    for (const row of rows.querySelectorAll("a")) markIfCurrent(row);
  });

  return h(
    "nav",
    { class: "sidebar", "aria-label": "Conversations" },
    h("header", {}, h("a", to(OUTSIDE), logo()), connection),
    h(
      "div",
      { class: "finder" },
      namespace(grant),
      h("div", { class: "pages" }, pages),
      search,
      h("div", { class: "filters" }, filters),
    ),
    rows,
    h(
      "footer",
      {},
      quietButton("Theme", toggleTheme),
      quietButton("Shortcuts", showShortcuts),
      quietButton("Sign out", signOut),
    ),
  );
}

/** @param {Grant} grant */
function namespace(grant) {
  const title = grant.admin ? "Type another namespace" : "This key opens one namespace";
  const name = h("input", { value: here("namespace") || grant.namespace, readonly: !grant.admin, title });
  name.addEventListener("change", () => go({ namespace: name.value, ...OUTSIDE, q: null }));
  return h("label", { class: "namespace" }, "Namespace", name);
}

/**
 * @param {HTMLElement} element
 * @param {AbortSignal} signal
 */
function showRows(element, signal) {
  const [query, status] = [here("q"), here("status")];

  /** @type {(limit: number) => Promise<{ contacts: Contact[], conversations: Conversation[], hits: Found[], more: boolean }>} */
  const load = async (limit) => {
    if (!query) {
      /** @type {Page<Conversation>} */
      const page = await get("conversations", { limit, status }, signal);
      return { contacts: [], conversations: page.items, hits: [], more: page.cursor !== null };
    }
    // Most text is no conversation's id.
    const named = get(inConversation(query), {}, signal).catch(() => []);
    /** @type {[Page<Found>, Page<Contact>]} */
    const [page, people] = await Promise.all([
      searchMessages({ text: query, limit, status }, signal),
      status ? { items: [], cursor: null } : get("contacts", { text: query, limit: limit / 10 }, signal),
    ]);
    const conversations = [await named].flat().filter((found) => !status || found.status === status);
    return { contacts: people.items, conversations, hits: page.items, more: Boolean(page.cursor ?? people.cursor) };
  };

  keepListCurrent(element, signal, PAGE, {
    load,
    // Search results hold still while they are being read, but what is erased goes.
    concerns: (event) => (query ? event.kind === "conversation.deleted" : event.conversation !== null),
    render: ({ contacts, conversations, hits, more }, showMore) => {
      const rows = [...contacts.map(contactRow), ...conversations.map(conversationRow), ...hits.map(hitRow)];
      if (rows.length === 0) return nothing(query, status);
      return [...rows.map(markIfCurrent), more && showMore];
    },
  });
}

/**
 * Searches the current messages, and the other versions if none of those matches.
 * @param {Query} query
 * @param {AbortSignal} signal
 * @returns {Promise<Page<Found>>}
 */
async function searchMessages(query, signal) {
  const current = await get("search", query, signal);
  if (current.items.length > 0) return current;
  /** @type {Page<Hit>} */
  const { items, cursor } = await get("search", { ...query, all_versions: true }, signal);
  return { items: items.map((hit) => ({ ...hit, isOtherVersion: true })), cursor };
}

/**
 * @param {string} query
 * @param {string} status
 */
function nothing(query, status) {
  if (status) return empty("None with this status", h("a", to({ status: null }), "Show all"));
  if (query) return empty("Nothing found", "No message or contact has these words, and no conversation has this id.");
  return empty(
    "No conversations yet",
    "They appear here as they are written. To try it:",
    h("pre", {}, "turnstore send hello --text Hi"),
  );
}

/** @param {HTMLAnchorElement} row */
function markIfCurrent(row) {
  const { c, seq } = JSON.parse(row.dataset.to ?? "{}");
  row.ariaCurrent = String(!here("view") && c === here("c") && (seq === null || String(seq) === here("seq")));
  return row;
}
