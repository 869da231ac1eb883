// Where the user is. All of it is in the URL's fragment, so any view can be shared as a link, and none holds the key.

/** @typedef {Record<string, string | number | null>} Changes */

/** @param {string} name */
export function here(name) {
  return new URLSearchParams(location.hash.slice(1)).get(name) ?? "";
}

/**
 * The link to this place with some changes. Null or empty text removes a part.
 * @param {Changes} changes
 */
export function href(changes) {
  const parts = new URLSearchParams(location.hash.slice(1));
  for (const [name, value] of Object.entries(changes)) {
    if (value === null || value === "") parts.delete(name);
    else parts.set(name, String(value));
  }
  return `#${parts}`;
}

/**
 * Moves, with a step in the history.
 * @param {Changes} changes
 */
export function go(changes) {
  location.hash = href(changes);
}

/**
 * Moves without a step in the history, as for typing.
 * @param {Changes} changes
 */
export function adjust(changes) {
  location.replace(href(changes));
}

/**
 * The attributes of a link. `updateLinks` keeps its other parts those of the current place.
 * @param {Changes} changes
 */
export function to(changes) {
  return { href: href(changes), "data-to": JSON.stringify(changes) };
}

/**
 * The attributes of a link to a conversation, or to a message in it.
 * @param {string} id
 * @param {number | null} [seq]
 * @param {string[]} [words] What to highlight there.
 */
export function toConversation(id, seq = null, words = []) {
  return to({ view: null, contact: null, c: id, seq, mark: words.join(" "), reply: null, version: null });
}

/**
 * The attributes of a link to the request that a reply answered.
 * @param {number} seq
 */
export function toRequestOf(seq) {
  return to({ tab: "answered", reply: seq, seq, mark: null });
}

/** @param {string} id */
export function toContact(id) {
  return to({ view: "contact", contact: id });
}

/** What belongs to one namespace, and goes when the user moves to another. */
export const OUTSIDE = { view: null, contact: null, c: null, seq: null, mark: null, reply: null, version: null };

export function updateLinks() {
  for (const link of document.querySelectorAll("a[data-to]")) {
    link.setAttribute("href", href(JSON.parse(link.getAttribute("data-to") ?? "{}")));
  }
}

/**
 * Runs `show` now, and again whenever one of these parts changes. Its signal ends what the run before began.
 * @param {string[]} names
 * @param {AbortSignal} signal
 * @param {(signal: AbortSignal) => void} show
 */
export function watch(names, signal, show) {
  let shown = "";
  let run = new AbortController();
  const check = () => {
    const now = JSON.stringify(names.map(here));
    if (now === shown) return;
    shown = now;
    run.abort();
    run = new AbortController();
    show(run.signal);
  };
  signal.addEventListener("abort", () => run.abort());
  addEventListener("hashchange", check, { signal });
  check();
}
