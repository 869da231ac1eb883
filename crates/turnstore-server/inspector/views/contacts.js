// The people of the namespace, and all that is kept about one of them.

import { call, get, pathOf } from "../lib/api.js";
import { action, empty, h, section, toast } from "../lib/dom.js";
import { count } from "../lib/format.js";
import { keepCurrent, keepListCurrent } from "../lib/live.js";
import { go, OUTSIDE } from "../lib/place.js";
import { byModel } from "../panels/chart.js";
import { named } from "../panels/details.js";
import { mayBeBilled } from "../panels/usage.js";
import { contactRow, conversationRow } from "./rows.js";

/** @import { Contact, Conversation, Grant, Page } from "../lib/types.js" */

const PAGE = 50;

/** @param {AbortSignal} signal */
export function contactsPage(signal) {
  return keepListCurrent(h("div", { class: "contacts" }), signal, PAGE, {
    /** @returns {Promise<Page<Contact>>} */
    load: (limit) => get("contacts", { limit }, signal),
    concerns: (event) => /^(conversation|contact)/.test(event.kind),
    render: ({ items, cursor }, more) =>
      items.length > 0
        ? [...items.map(contactRow), cursor && more]
        : empty("No contacts", "Say whom a conversation is with by ", h("code", {}, "set_contact"), "."),
  });
}

/**
 * @param {string} id
 * @param {Grant} grant
 * @param {AbortSignal} signal
 */
export function contactPage(id, grant, signal) {
  const conversations = keepListCurrent(h("div"), signal, PAGE, {
    /** @returns {Promise<Page<Conversation>>} */
    load: (limit) => get(pathOf("contacts", id, "conversations"), { limit }, signal),
    concerns: (event) => event.conversation !== null,
    render: ({ items, cursor }, more) =>
      items.length > 0
        ? [...items.map(conversationRow), cursor && more]
        : h("p", { class: "faint" }, "There are none."),
  });
  const read = (/** @type {string} */ list, query = {}) => get(pathOf("contacts", id, list), query, signal);
  const kept = keepListCurrent(h("div"), signal, PAGE, {
    load: (limit) => Promise.all([read("pins"), read("state", { limit: limit + 1 }), limit]),
    concerns: (event) => /^(pin|state|conversation\.deleted)/.test(event.kind),
    render: ([pins, documents, limit], more) => [
      named("Pins", "Nothing is pinned for all their conversations.", pins, (pin) => [pin.name, pin.content]),
      named("State", "There are no state documents.", documents.slice(0, limit), (one) => [one.name, one.value]),
      documents.length > limit && more,
    ],
  });
  const usage = h("div");
  keepCurrent(usage, signal, {
    load: () => get("usage", { contact: id }, signal),
    concerns: mayBeBilled,
    render: (models) => models.length > 0 && byModel(models),
  });
  const left = section("Conversations", conversations);
  return h("div", { class: "contact" }, left, h("div", {}, kept, usage, erasure(id, grant)));
}

/**
 * @param {string} id
 * @param {Grant} grant
 */
function erasure(id, { read_only: readOnly }) {
  const what = "all their conversations with every version and file, their pins and their state";
  const erase = async () => {
    const erased = await call("DELETE", pathOf("contacts", id));
    go({ ...OUTSIDE, view: "contacts" });
    toast(`The contact is erased, with ${count(erased, "conversation")}.`);
  };
  const button = action("Erase this contact", erase, {
    confirm: `Erase “${id}”: ${what}? It cannot be undone.`,
    readOnly,
  });
  button.classList.add("danger");
  return section(
    "Erasure",
    h("p", { class: "faint" }, `It removes ${what}. Usage totals stay, without the name.`),
    button,
  );
}
