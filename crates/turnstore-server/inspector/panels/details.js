// What is kept beside a conversation's messages: its summaries, pins, notes, state and record.

import { inConversation, send } from "../lib/api.js";
import { folded, h, section } from "../lib/dom.js";
import { json, parseExactly, verbatim } from "../lib/format.js";
import { keepCurrent } from "../lib/live.js";
import { markdown } from "../lib/markdown.js";
import { gist } from "./request.js";

/** @import { Grant } from "../lib/types.js" */

const MOST_DOCUMENTS = 100;

/**
 * @param {string} id
 * @param {Grant} grant
 * @param {AbortSignal} signal
 */
export function detailsPanel(id, grant, signal) {
  const read = async (/** @type {string[]} */ below, query = {}) =>
    parseExactly(await (await send("GET", inConversation(id, ...below), query, signal)).text());
  const panel = h("div");
  keepCurrent(panel, signal, {
    load: () =>
      Promise.all([
        read(["summary"]),
        grant.private_summaries ? read(["private-summary"]) : null,
        read(["pins"]),
        read(["notes"]),
        read(["state"], { limit: MOST_DOCUMENTS }),
        read([]),
      ]),
    concerns: (event) => event.conversation === id,
    render: ([summary, privateSummary, pins, notes, documents, record]) => [
      summary && section("Summary", markdown(summary.text)),
      privateSummary &&
        section(
          "Private summary",
          folded("For the owner alone", () => json(privateSummary)),
        ),
      named("Pins", "Nothing is pinned.", pins, (pin) => [pin.name, pin.content]),
      named("Notes", "No note is waiting for the model.", notes, (note) => [note.origin ?? "note", note.content]),
      named("State", "There are no state documents.", documents, (document) => [document.name, document.value]),
      section("Record", json(record)),
    ],
  });
  return panel;
}

/**
 * @param {string} title
 * @param {string} none
 * @param {any[]} items
 * @param {(item: any) => [name: string, content: unknown]} describe
 */
function named(title, none, items, describe) {
  const rows = items.map(describe).map(([name, content]) => {
    const label = [h("code", {}, name), h("span", {}, gist(content))];
    return folded(label, () => (typeof content === "string" ? verbatim(content) : json(content)));
  });
  return section(title, rows.length > 0 ? h("div", { class: "items" }, rows) : h("p", { class: "faint" }, none));
}
