// A conversation, a search hit or a contact, as a row of a list.

import { badge, h } from "../lib/dom.js";
import { ago, count } from "../lib/format.js";
import { marked } from "../lib/highlight.js";
import { toContact, toConversation } from "../lib/place.js";

/** @import { Contact, Conversation, Hit } from "../lib/types.js" */

/** @typedef {Hit & { isOtherVersion?: boolean }} Found */

/** @param {Conversation} conversation */
export function conversationRow({
  id,
  status,
  updated_at,
  last_user_message,
  message_count,
  turn,
  contact,
  contact_name,
}) {
  return h(
    "a",
    { class: "row", ...toConversation(id) },
    h("div", { class: "line" }, h("strong", { title: id }, id), ago(updated_at)),
    h("p", { dir: "auto" }, last_user_message ?? "No user message"),
    h(
      "div",
      { class: "facts" },
      count(message_count, "message"),
      contact && h("span", { class: "who", title: contact }, contact_name ?? contact),
      status !== "active" && badge(status),
      turn && badge("running", "in a turn"),
    ),
  );
}

/** @param {Found} hit */
export function hitRow({ conversation, seq, snippet, matches, isOtherVersion }) {
  return h(
    "a",
    { class: "row", ...toConversation(conversation, seq, matches) },
    h("div", { class: "line" }, h("strong", {}, conversation), h("span", { class: "seq" }, `#${seq}`)),
    h("p", { class: "snippet", dir: "auto" }, marked(snippet, matches)),
    isOtherVersion && h("div", { class: "facts" }, badge("plain", "another version")),
  );
}

/** @param {Contact} contact */
export function contactRow({ id, name, conversations, updated_at }) {
  return h(
    "a",
    { class: "row", ...toContact(id) },
    h("div", { class: "line" }, h("strong", { dir: "auto" }, name ?? id), ago(updated_at)),
    h(
      "div",
      { class: "facts" },
      badge("plain", "contact"),
      name && h("span", { class: "who" }, id),
      count(conversations, "conversation"),
    ),
  );
}
