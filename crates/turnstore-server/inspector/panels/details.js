// What is kept beside a conversation's messages: its summaries, pins, notes, state and record.

import { get, inConversation, pathOf } from "../lib/api.js";
import { folded, h, section } from "../lib/dom.js";
import { gist, json, verbatim } from "../lib/format.js";
import { keepListCurrent } from "../lib/live.js";
import { prose } from "../lib/markdown.js";

/** @import { Grant } from "../lib/types.js" */

const PAGE = 100;

/**
 * @param {string} id
 * @param {Grant} grant
 * @param {AbortSignal} signal
 */
export function detailsPanel(id, grant, signal) {
  const read = (/** @type {string[]} */ below, query = {}) => get(inConversation(id, ...below), query, signal);
  /** @returns {Promise<[title: string, pins: any[]][]>} */
  const sharedPins = async () => {
    const [{ contact }, ofNamespace] = await Promise.all([
      get(inConversation(id), {}, signal),
      get("pins", {}, signal),
    ]);
    const ofContact = contact ? await get(pathOf("contacts", contact, "pins"), {}, signal) : [];
    return [
      ["Pins of its contact", ofContact],
      ["Pins of the namespace", ofNamespace],
    ];
  };
  return keepListCurrent(h("div"), signal, PAGE, {
    load: (limit) =>
      Promise.all([
        read(["brief"], { last: 0 }),
        grant.private_summaries ? read(["private-summary"]) : null,
        read(["pins"]),
        read(["notes"]),
        read(["state"], { limit: limit + 1 }),
        sharedPins(),
        limit,
      ]),
    concerns: (event) => event.conversation === id || event.kind.startsWith("pin."),
    render: (
      [{ summary, summary_error, conversation }, privateSummary, pins, notes, documents, shared, limit],
      more,
    ) => [
      summary && section("Summary", prose(summary.text)),
      summary_error && section("The summarizer failed", h("p", { class: "error" }, summary_error)),
      privateSummary &&
        section(
          "Private summary",
          folded("For the owner alone", () => json(privateSummary)),
        ),
      named("Pins", "It has no pins of its own.", pins, (pin) => [pin.name, pin.content]),
      ...shared.map(([title, pins]) => pins.length > 0 && named(title, "", pins, (pin) => [pin.name, pin.content])),
      named("Notes", "No note is waiting for the model.", notes, (note) => [note.origin ?? "note", note.content]),
      named("State", "There are no state documents.", documents.slice(0, limit), (one) => [one.name, one.value]),
      documents.length > limit && more,
      section("Record", json(conversation)),
    ],
  });
}

/**
 * @param {string} title
 * @param {string} none
 * @param {any[]} items
 * @param {(item: any) => [name: string, content: unknown]} describe
 */
export function named(title, none, items, describe) {
  const rows = items.map(describe).map(([name, content]) => {
    const label = [h("code", {}, name), h("span", {}, gist(content))];
    return folded(label, () => (typeof content === "string" ? verbatim(content) : json(content)));
  });
  return section(title, rows.length > 0 ? h("div", { class: "items" }, rows) : h("p", { class: "faint" }, none));
}
