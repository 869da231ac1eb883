// Building the page. Strings only ever become text nodes, so nothing that is stored can turn into markup.

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {string | number | boolean | null | undefined | ((event: Event) => unknown)} Property */

/**
 * Makes an element. A function is a listener, `--name` is a CSS variable, and anything else is an attribute.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, Property>} [properties]
 * @param {(Child | Child[])[]} children
 */
export function h(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (value === null || value === undefined || value === false) continue;
    if (typeof value === "function") element.addEventListener(name.replace(/^on/, ""), value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * Replaces an element's content.
 * @param {Element} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  const content = new DocumentFragment();
  for (const child of children.flat()) if (child) content.append(child);
  element.replaceChildren(content);
}

/**
 * A state, in its colour.
 * @param {string} state
 * @param {string} [text]
 */
export function badge(state, text = state.replaceAll("_", " ")) {
  return h("span", { class: "badge", "data-state": state }, text);
}

/**
 * What stands where there is nothing to show.
 * @param {string} title
 * @param {Child[]} help
 */
export function empty(title, ...help) {
  return h("div", { class: "empty" }, h("strong", {}, title), h("div", {}, help));
}

/**
 * @param {string} title
 * @param {(Child | Child[])[]} children
 */
export function section(title, ...children) {
  return h("section", {}, h("h3", {}, title), ...children);
}

/** What fills each folded section. @type {WeakMap<Element, () => void>} */
const builders = new WeakMap();

/**
 * A section that is built when it is first opened.
 * @param {Child | Child[]} summary
 * @param {() => Child | Child[]} build
 * @param {string} [className]
 */
export function folded(summary, build, className) {
  const details = h("details", { class: className }, h("summary", {}, summary));
  const complete = () => builders.delete(details) && details.append(h("div", {}, build()));
  builders.set(details, complete);
  details.addEventListener("toggle", complete);
  return details;
}

/**
 * Notes which sections of an element are open, and gives a function that opens them in what takes its place.
 * @param {Element} element
 */
export function rememberOpen(element) {
  /** Sections with one label are told apart by their order. @param {Element} root */
  const named = (root) => {
    const seen = new Map();
    return [...root.querySelectorAll("details")].map((details) => {
      const label = details.firstElementChild?.textContent;
      seen.set(label, (seen.get(label) ?? 0) + 1);
      return { details, name: `${seen.get(label)} ${label}` };
    });
  };
  const open = new Set(named(element).flatMap(({ details, name }) => (details.open ? [name] : [])));
  return (/** @type {Element} */ fresh) => {
    for (const { details } of named(fresh).filter(({ name }) => open.has(name))) {
      builders.get(details)?.();
      details.open = true;
    }
  };
}

/**
 * The views of the first hundred items. The rest are built when the user unfolds them.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => Child} view
 * @returns {Child[]}
 */
export function firstOf(items, view) {
  const rest = items.slice(100);
  const label = `Show the other ${rest.length.toLocaleString("en")}`;
  return [...items.slice(0, 100).map(view), rest.length > 0 && folded(label, () => rest.map(view), "rest")];
}

/**
 * A button that shows no frame until it is pointed at.
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Record<string, Property>} [properties]
 */
export function quietButton(label, onclick, properties = {}) {
  return h("button", { type: "button", class: "quiet", onclick, ...properties }, label);
}

/**
 * A link that leaves the inspector, if the address is one that is safe to follow.
 * @param {string} url
 */
export function outsideLink(url) {
  const isSafe = /^(https?:\/\/|mailto:)/i.test(url);
  return isSafe ? h("a", { href: url, title: url, target: "_blank", rel: "noreferrer" }) : h("span");
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** @param {string} text */
export function toast(text) {
  const note = h("div", { class: "toast", role: "alert" }, text);
  document.querySelector(".toast")?.remove();
  document.body.append(note);
  setTimeout(() => note.remove(), 6000);
}

/**
 * A button that does something to the store, and says so if that fails.
 * @param {string} label
 * @param {() => Promise<unknown>} act
 * @param {{ confirm?: string, readOnly?: boolean }} [options]
 */
export function action(label, act, { confirm: question, readOnly } = {}) {
  const button = h("button", { type: "button", disabled: readOnly, title: readOnly && "This key is read-only" }, label);
  button.addEventListener("click", async () => {
    if (question && !confirm(question)) return;
    button.disabled = true;
    await act().catch((error) => toast(messageOf(error)));
    button.disabled = false;
  });
  return button;
}
