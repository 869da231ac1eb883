// The part of a conversation that the page holds, and what has to be loaded to keep it true.
// A load that fails changes nothing here, so it is still owed afterwards.

import { get, inConversation } from "../lib/api.js";

/** @import { Query } from "../lib/api.js" */
/** @import { Entry, StoreEvent } from "../lib/types.js" */

const PAGE = 40;
const MOST_HELD = 5 * PAGE;

export class Stretch {
  /** @type {Entry[]} */
  entries = [];
  hasEarlier = false;
  /** Whether the last load stopped short of the end. */
  hasLater = false;
  /** Events are numbered as they are heard, so that one which comes during a load is not taken as covered by it. */
  #heard = 0;
  #appendedAt = 0;
  #endLoadedAt = 0;
  /** The seqs that have changed, each with the number of its latest event. @type {Map<number, number>} */
  #changed = new Map();
  /** The number of an event after which any message may have changed, or 0. */
  #allChangedAt = 0;
  #id;
  #version;
  #signal;

  /**
   * @param {string} id
   * @param {string} version The id of a message whose path is read, or nothing for the current one.
   * @param {AbortSignal} signal
   */
  constructor(id, version, signal) {
    this.#id = id;
    this.#version = version;
    this.#signal = signal;
  }

  get isStale() {
    return this.#allChangedAt > 0 || this.#changed.size > 0;
  }

  /** Whether messages may have been added since the end was last loaded. */
  get hasNews() {
    return this.#appendedAt > this.#endLoadedAt;
  }

  /** @param {StoreEvent | null} event Null if some were missed. */
  hear(event) {
    this.#heard += 1;
    // What is appended to another path can be a new version of a message on this one.
    if (event?.kind === "messages.appended" && !this.#version) this.#appendedAt = this.#heard;
    else if (event?.kind.startsWith("message.") && event.data.seq) this.#changed.set(event.data.seq, this.#heard);
    else if (!event || /^(message|path|conversation\.(deleted|forked|restored))/.test(event.kind)) {
      this.#appendedAt = this.#allChangedAt = this.#heard;
    }
  }

  /**
   * @param {Query} range
   * @returns {Promise<Entry[]>}
   */
  #load(range) {
    return get(
      inConversation(this.#id, "transcript"),
      { ...range, version: this.#version, media: "ref" },
      this.#signal,
    );
  }

  async loadEnd() {
    const heard = this.#heard;
    this.entries = await this.#load({ last: PAGE });
    [this.hasEarlier, this.hasLater, this.#endLoadedAt] = [this.entries.length === PAGE, false, heard];
  }

  /** @param {number} seq */
  async loadAround(seq) {
    const heard = this.#heard;
    const around = [this.#load({ before: seq, limit: PAGE }), this.#load({ after: seq - 1, limit: PAGE })];
    const [earlier, later] = await Promise.all(around);
    this.entries = [...earlier, ...later];
    [this.hasEarlier, this.hasLater, this.#endLoadedAt] = [earlier.length === PAGE, later.length === PAGE, heard];
  }

  async loadLater() {
    const heard = this.#heard;
    const later = await this.#load({ after: this.entries.at(-1)?.seq ?? 0, limit: PAGE });
    const entries = [...this.entries, ...later];
    this.entries = entries.slice(-MOST_HELD);
    this.hasEarlier ||= entries.length > MOST_HELD;
    [this.hasLater, this.#endLoadedAt] = [later.length === PAGE, heard];
  }

  async loadEarlier() {
    const earlier = await this.#load({ before: this.entries[0]?.seq, limit: PAGE });
    const entries = [...earlier, ...this.entries];
    this.entries = entries.slice(0, MOST_HELD);
    this.hasEarlier = earlier.length === PAGE;
    this.hasLater ||= entries.length > MOST_HELD;
  }

  async reload() {
    const heard = this.#heard;
    const seqs = this.entries.map(({ seq }) => seq).filter((seq) => this.#allChangedAt > 0 || this.#changed.has(seq));
    if (seqs.length > 0) {
      const [first, last] = [seqs[0], seqs[seqs.length - 1]];
      const loaded = await this.#load({ after: first - 1, before: last + 1, limit: MOST_HELD });
      // An unchanged entry keeps its identity, and so its view.
      const known = new Map(this.entries.map((entry) => [JSON.stringify(entry), entry]));
      const fresh = loaded.map((entry) => known.get(JSON.stringify(entry)) ?? entry);
      const others = this.entries.filter(({ seq }) => seq < first || seq > last);
      this.entries = [...others, ...fresh].sort((a, b) => a.seq - b.seq);
    }
    if (this.#allChangedAt <= heard) this.#allChangedAt = 0;
    for (const [seq, at] of this.#changed) if (at <= heard) this.#changed.delete(seq);
  }
}
