// A transcript of any length. The page holds one stretch of it, which slides as the user scrolls.

import { badge, empty, fill, h, messageOf, quietButton, rememberOpen } from "../lib/dom.js";
import { clearHighlights, highlight } from "../lib/highlight.js";
import { coalesced, failure, listen, mayPass, pause, RETRY } from "../lib/live.js";
import { adjust, here } from "../lib/place.js";
import { marksOf } from "./marks.js";
import { messageView, pairCalls } from "./message.js";
import { Stretch } from "./stretch.js";
import { treeEntry, versionNotice } from "./versions.js";

/** @import { Context, Entry, Grant } from "../lib/types.js" */

/** How near an end of the stretch the view may come, in pixels, before more is loaded. */
const MARGIN = 1200;

export class Transcript {
  /** The view of each entry, and the entries that it was made from. @type {Map<number, { view: HTMLElement, from: Entry[] }>} */
  #views = new Map();
  /** Whether the view keeps to the end as messages arrive. */
  #following = false;
  /** Where to go next: a seq, or the end. @type {number | "end" | null} */
  #destination = null;
  /** @type {number | null} */
  #chosen = null;
  /** @type {Context | null} */
  #context = null;
  #list = h("div", { class: "messages", tabindex: 0, role: "region", "aria-label": "Transcript" });
  #notice = h("p", { class: "notice", role: "alert", hidden: true });
  #sync = coalesced(() => this.#step(), 30);
  #stretch;
  #isCurrent;
  #id;
  #grant;
  #signal;

  /**
   * @param {string} id
   * @param {string} version The id of a message whose path is shown, or nothing for the current one.
   * @param {Grant} grant
   * @param {AbortSignal} signal
   */
  constructor(id, version, grant, signal) {
    this.#grant = grant;
    this.#id = id;
    this.#signal = signal;
    this.#stretch = new Stretch(id, version, signal);
    this.#isCurrent = !version;
    this.#list.addEventListener("scroll", () => {
      this.#following = this.#spaceBelow() < 40 && !this.#stretch.hasLater;
      this.#sync();
    });
    listen(signal, (event) => {
      if (event && event.conversation !== id) return;
      this.#stretch.hear(event);
      this.#sync();
    });
    const report = (/** @type {boolean} */ isCurrent) => {
      this.#isCurrent = isCurrent;
      this.#mark();
    };
    const other = version && versionNotice(id, version, signal, report);
    this.element = h("div", { class: "transcript" }, other, this.#list, this.#notice, this.#controls());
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
      else adjust({ seq: seq.value, mark: null });
    };
    return h(
      "form",
      { class: "travel", onsubmit },
      quietButton("↑ Start", () => this.#travel(1), { class: "quiet to-start" }),
      quietButton("↓ End", () => this.#travel("end"), { class: "quiet to-end" }),
      seq,
    );
  }

  /** @param {number | "end"} destination */
  #travel(destination) {
    this.#destination = destination;
    this.#sync();
  }

  /** The one load that is most needed, if any is. */
  #owed() {
    const [stretch, destination] = [this.#stretch, this.#destination];
    if (destination !== null) return () => this.#arrive(destination);
    if (stretch.isStale) return () => this.#reload();
    if ((stretch.hasLater || stretch.hasNews) && this.#spaceBelow() < MARGIN) return () => this.#loadLater();
    if (stretch.hasEarlier && this.#list.scrollTop < MARGIN)
      return () => stretch.loadEarlier().then(() => this.#show());
    return null;
  }

  async #step() {
    const load = !this.#signal.aborted && this.#owed();
    if (!load) return;
    this.element.ariaBusy = "true";
    const error = await load().then(
      () => null,
      (error) => error,
    );
    this.element.ariaBusy = null;
    if (this.#signal.aborted) return;
    this.#notice.hidden = !error || this.#views.size === 0;
    if (error) {
      this.#notice.textContent = `This may be out of date. ${messageOf(error)}`;
      if (this.#views.size === 0) fill(this.#list, failure(error, this.#sync));
      if (!mayPass(error)) return;
      await pause(RETRY);
    }
    this.#sync();
  }

  /** @param {number | "end"} destination */
  async #arrive(destination) {
    const stretch = this.#stretch;
    if (destination === "end") await stretch.loadEnd();
    else if (!stretch.entries.some(({ seq }) => seq === destination)) await stretch.loadAround(destination);
    if (destination === this.#chosen && !stretch.entries.some(({ seq }) => seq === destination)) {
      const elsewhere = await treeEntry(this.#id, destination, this.#signal);
      if (elsewhere) adjust({ version: elsewhere.entry.id });
    }
    if (this.#destination === destination) this.#destination = null;
    // Only now, since scrolling during the load decides it too.
    this.#following = destination === "end";
    this.#show();
    clearHighlights(this.#list);
    if (destination === "end") return;
    const { seq } = stretch.entries.find(({ seq }) => seq >= destination) ?? stretch.entries.at(-1) ?? {};
    const view = this.#list.querySelector(`[data-seq="${seq}"]`);
    if (!view) return;
    this.#list.scrollTop += view.getBoundingClientRect().top - this.#list.getBoundingClientRect().top - 80;
    if (seq === this.#chosen && here("mark"))
      highlight(view, here("mark").split(" "))?.scrollIntoView({ block: "center" });
  }

  async #reload() {
    const had = this.#stretch.entries.length;
    await this.#stretch.reload();
    if (had > 0 && this.#stretch.entries.length === 0) this.#destination ??= "end";
    else this.#show();
  }

  async #loadLater() {
    await this.#stretch.loadLater();
    // Somebody who watches the end has no use for all of a large import.
    if (this.#following && this.#stretch.hasLater) this.#destination ??= "end";
    else this.#show();
  }

  #spaceBelow() {
    return this.#list.scrollHeight - this.#list.scrollTop - this.#list.clientHeight;
  }

  /** Makes the page show the stretch, without moving what the user is looking at. */
  #show() {
    const list = this.#list;
    this.#following &&= !this.#stretch.hasLater;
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
    const answers = pairCalls(this.#stretch.entries);
    const besideCalls = new Set([...answers.values()].map(({ result }) => result));
    const before = this.#views;
    this.#views = new Map();
    for (const entry of this.#stretch.entries) {
      const blocks = entry.blocks.filter((block) => block.type !== "result" || !besideCalls.has(block));
      if (blocks.length === 0 && entry.blocks.length > 0) continue;
      const from = blocks.map((block) => answers.get(block)?.entry ?? entry).concat(entry);
      const old = before.get(entry.seq);
      const isSame = old?.from.length === from.length && old.from.every((source, at) => source === from[at]);
      const view = isSame ? old.view : messageView(this.#id, entry, blocks, answers, this.#grant);
      if (old && !isSame) rememberOpen(old.view)(view);
      this.#views.set(entry.seq, { view, from });
    }
    return [...this.#views.values()].map(({ view }) => view);
  }

  #mark() {
    for (const view of this.#list.querySelectorAll("[data-seq]")) {
      const seq = Number(view.getAttribute("data-seq"));
      const { isDropped, labels } = marksOf(
        this.#isCurrent ? this.#context : null,
        seq,
        view.getAttribute("data-format") ?? "",
      );
      view.classList.toggle("chosen", seq === this.#chosen);
      view.classList.toggle("dropped", isDropped);
      const marks = view.querySelector(".marks");
      const badges = () => labels.map((label) => badge(isDropped ? "plain" : "waiting", label));
      if (marks && marks.textContent !== labels.join("")) fill(marks, badges());
    }
  }
}
