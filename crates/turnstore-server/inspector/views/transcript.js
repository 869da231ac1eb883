// A transcript of any length. The page holds one stretch of it, which slides as the user scrolls.

import { get, inConversation } from "../lib/api.js";
import { badge, empty, fill, h, messageOf, toast } from "../lib/dom.js";
import { coalesced, failure, listen } from "../lib/live.js";
import { adjust, here } from "../lib/place.js";
import { messageView, pairCalls } from "./message.js";

/** @import { Query } from "../lib/api.js" */
/** @import { Change, Context, Entry, StoreEvent } from "../lib/types.js" */

const PAGE = 40;
const MOST_HELD = 5 * PAGE;
/** How near an end of the stretch the view may come, in pixels, before more is loaded. */
const MARGIN = 1200;
/** The reasons for which a request has none of a run of messages. */
const DROPS = ["budget", "last", "summary"];

export class Transcript {
  /** @type {Entry[]} */
  #entries = [];
  /** The view of each entry, and the entries that it was made from. @type {Map<number, { view: HTMLElement, from: Entry[] }>} */
  #views = new Map();
  #hasEarlier = false;
  #hasLater = false;
  /** Whether the view keeps to the end as messages arrive. */
  #following = true;
  /** The seqs that have changed since they were loaded. @type {Set<number>} */
  #stale = new Set();
  /** Where to go next: a seq, or the end. @type {number | "end" | null} */
  #destination = null;
  /** @type {number | null} */
  #chosen = null;
  /** @type {Context | null} */
  #context = null;
  #list = h("div", { class: "messages", tabindex: 0, role: "region", "aria-label": "Transcript" });
  #sync = coalesced(() => this.#step(), 30);
  #id;
  #signal;

  /**
   * @param {string} id
   * @param {AbortSignal} signal
   */
  constructor(id, signal) {
    this.#id = id;
    this.#signal = signal;
    this.#list.addEventListener("scroll", () => {
      this.#following = this.#spaceBelow() < 40 && (this.#following || !this.#hasLater);
      this.#sync();
    });
    listen(signal, (event) => this.#hear(event));
    this.element = h("div", { class: "transcript" }, this.#list, this.#controls());
  }

  /**
   * Shows a message, or with null the end.
   * @param {number | null} seq
   */
  open(seq) {
    this.#chosen = seq;
    this.#travel(seq ?? "end");
  }

  /**
   * Marks the messages that a request repairs or leaves out.
   * @param {Context | null} context
   */
  annotate(context) {
    this.#context = context;
    this.#mark();
  }

  #controls() {
    const seq = h("input", { type: "number", min: 1, placeholder: "Go to #", "aria-label": "Go to message" });
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      // A change of the address opens it. Doing so twice would undo any scrolling in between.
      if (seq.value === here("seq")) this.open(seq.valueAsNumber || null);
      else adjust({ seq: seq.value });
    };
    return h(
      "form",
      { class: "travel", onsubmit },
      h("button", { type: "button", class: "quiet to-start", onclick: () => this.#travel(1) }, "↑ Start"),
      h("button", { type: "button", class: "quiet to-end", onclick: () => this.#travel("end") }, "↓ End"),
      seq,
    );
  }

  /** @param {number | "end"} destination */
  #travel(destination) {
    this.#destination = destination;
    this.#sync();
  }

  /** @param {StoreEvent | null} event */
  #hear(event) {
    if (event && event.conversation !== this.#id) return;
    if (event?.kind === "message.updated") {
      this.#stale.add(event.data.seq ?? 0);
    } else if (!event || event.kind === "messages.removed" || event.kind === "conversation.deleted") {
      for (const { seq } of this.#entries) this.#stale.add(seq);
    }
    this.#hasLater ||= !event || event.kind === "messages.appended" || event.kind === "conversation.forked";
    this.#sync();
  }

  /**
   * @param {Query} range
   * @returns {Promise<Entry[]>}
   */
  #load(range) {
    return get(inConversation(this.#id, "transcript"), range, this.#signal);
  }

  /** Does the one thing that is most needed, and asks for another turn if it did any. */
  async #step() {
    if (this.#signal.aborted) return;
    try {
      if (this.#destination !== null) await this.#arrive(this.#destination);
      else if (this.#stale.size > 0) await this.#reload();
      else if (this.#hasLater && this.#spaceBelow() < MARGIN) await this.#loadLater();
      else if (this.#hasEarlier && this.#list.scrollTop < MARGIN) await this.#loadEarlier();
      else return;
      this.#sync();
    } catch (error) {
      if (this.#signal.aborted) return;
      const retry = () => this.open(this.#chosen);
      if (this.#entries.length === 0) fill(this.#list, failure(error, retry));
      else toast(messageOf(error));
    }
  }

  /** @param {number | "end"} destination */
  async #arrive(destination) {
    this.#destination = null;
    if (destination === "end") {
      this.#hasLater = false;
      const entries = await this.#load({ last: PAGE });
      this.#hasEarlier = entries.length === PAGE;
      // Only now, since scrolling during the load decides it too.
      this.#following = true;
      return this.#show(entries);
    }
    if (!this.#entries.some(({ seq }) => seq === destination)) {
      const around = [
        this.#load({ before: destination, limit: PAGE }),
        this.#load({ after: destination - 1, limit: PAGE }),
      ];
      const [earlier, later] = await Promise.all(around);
      this.#hasEarlier = earlier.length === PAGE;
      this.#hasLater = true;
      this.#show([...earlier, ...later]);
    }
    this.#following = false;
    this.#mark();
    const { seq } = this.#entries.find(({ seq }) => seq >= destination) ?? this.#entries.at(-1) ?? {};
    const view = this.#list.querySelector(`[data-seq="${seq}"]`);
    if (view) this.#list.scrollTop += view.getBoundingClientRect().top - this.#list.getBoundingClientRect().top - 80;
  }

  async #reload() {
    const seqs = this.#entries.map(({ seq }) => seq).filter((seq) => this.#stale.has(seq));
    this.#stale.clear();
    if (seqs.length === 0) return;
    const [first, last] = [seqs[0], seqs[seqs.length - 1]];
    const known = new Map(this.#entries.map((entry) => [JSON.stringify(entry), entry]));
    const loaded = await this.#load({ after: first - 1, before: last + 1 });
    // An unchanged entry keeps its view, with whatever the user has opened in it.
    const fresh = loaded.map((entry) => known.get(JSON.stringify(entry)) ?? entry);
    const others = this.#entries.filter(({ seq }) => seq < first || seq > last);
    this.#show([...others, ...fresh].sort((a, b) => a.seq - b.seq));
    if (this.#entries.length === 0) this.#destination = "end";
  }

  async #loadLater() {
    this.#hasLater = false;
    const later = await this.#load({ after: this.#entries.at(-1)?.seq ?? 0, limit: PAGE });
    this.#hasLater ||= later.length === PAGE;
    // Somebody who watches the end has no use for all of a large import.
    if (this.#following && later.length === PAGE) return this.#travel("end");
    const entries = [...this.#entries, ...later];
    this.#hasEarlier ||= entries.length > MOST_HELD;
    this.#show(entries.slice(-MOST_HELD));
  }

  async #loadEarlier() {
    const earlier = await this.#load({ before: this.#entries[0]?.seq, limit: PAGE });
    const entries = [...earlier, ...this.#entries];
    this.#hasEarlier = earlier.length === PAGE;
    this.#hasLater ||= entries.length > MOST_HELD;
    this.#following &&= entries.length <= MOST_HELD;
    this.#show(entries.slice(0, MOST_HELD));
  }

  #spaceBelow() {
    return this.#list.scrollHeight - this.#list.scrollTop - this.#list.clientHeight;
  }

  /**
   * Makes the page show these entries, without moving what the user is looking at.
   * @param {Entry[]} entries
   */
  #show(entries) {
    const list = this.#list;
    this.#entries = entries;
    const views = this.#buildViews();
    const edge = list.getBoundingClientRect().top;
    const anchor = views.find((view) => view.isConnected && view.getBoundingClientRect().bottom > edge);
    const before = anchor?.getBoundingClientRect().top ?? 0;

    const kept = new Set(/** @type {Element[]} */ (views));
    for (const child of [...list.children].filter((child) => !kept.has(child))) child.remove();
    views.forEach((view, at) => {
      if (list.children[at] !== view) list.insertBefore(view, list.children[at] ?? null);
    });
    if (views.length === 0) fill(list, empty("No messages", "They appear here as they are written."));
    this.#mark();

    if (this.#following) list.scrollTop = list.scrollHeight;
    else if (anchor) list.scrollTop += anchor.getBoundingClientRect().top - before;
  }

  #buildViews() {
    const answers = pairCalls(this.#entries);
    const besideCalls = new Set([...answers.values()].map(({ result }) => result));
    const before = this.#views;
    this.#views = new Map();
    for (const entry of this.#entries) {
      const blocks = entry.blocks.filter((block) => block.type !== "result" || !besideCalls.has(block));
      if (blocks.length === 0 && entry.blocks.length > 0) continue;
      const from = blocks.map((block) => answers.get(block)?.entry ?? entry).concat(entry);
      const old = before.get(entry.seq);
      const isSame = old?.from.length === from.length && old.from.every((source, at) => source === from[at]);
      this.#views.set(entry.seq, isSame ? old : { view: messageView(this.#id, entry, blocks, answers), from });
    }
    return [...this.#views.values()].map(({ view }) => view);
  }

  #mark() {
    const drops = this.#context?.left_out.filter(({ rule }) => DROPS.includes(rule)) ?? [];
    const repairs = new Map(this.#context?.repairs.map((repair) => [repair.seq, repair]));
    // The latest input is always sent, even from among dropped messages.
    const latestInput = this.#entries.findLast(({ role }) => role === "user")?.seq;
    const covers = (/** @type {Change} */ { seq: first, last_seq: last, detail }, /** @type {number} */ seq) =>
      seq >= (first ?? 0) && seq <= (last ?? 0) && !(seq === latestInput && detail.includes("latest input"));
    for (const view of this.#list.querySelectorAll("[data-seq]")) {
      const seq = Number(view.getAttribute("data-seq"));
      const isDropped = drops.some((drop) => covers(drop, seq));
      const repair = repairs.get(seq);
      view.classList.toggle("chosen", seq === this.#chosen);
      view.classList.toggle("dropped", isDropped);
      const marks = view.querySelector(".marks");
      const label = isDropped ? "not sent" : repair ? `repaired: ${repair.rule}` : "";
      if (marks && marks.textContent !== label) fill(marks, label && badge(isDropped ? "plain" : "waiting", label));
    }
  }
}
