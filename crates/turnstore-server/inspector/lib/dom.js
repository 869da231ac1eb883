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
  element.replaceChildren(...children.flat().flatMap((child) => (child ? [child] : [])));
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

/**
 * A section that is built when it is first opened.
 * @param {Child | Child[]} summary
 * @param {() => Child | Child[]} build
 * @param {string} [className]
 */
export function folded(summary, build, className) {
  const details = h("details", { class: className }, h("summary", {}, summary));
  details.addEventListener("toggle", () => details.append(h("div", {}, build())), { once: true });
  return details;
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
