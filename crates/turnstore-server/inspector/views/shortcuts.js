// The keyboard, and the choice of light or dark.

import { h } from "../lib/dom.js";

const THEME = "turnstore.theme";

/** @param {string} selector */
function find(selector) {
  const element = document.querySelector(selector);
  return element instanceof HTMLElement ? element : null;
}

/** @param {number} by */
function step(by) {
  const rows = [...document.querySelectorAll(".rows a.row")].filter((row) => row instanceof HTMLElement);
  const focused = rows.findIndex((row) => row.matches(":focus"));
  const row = rows[(focused < 0 ? rows.findIndex((row) => row.ariaCurrent === "true") : focused) + by];
  row?.focus();
  row?.click();
}

/** @type {[keys: string[], what: string, act: (index: number) => void][]} */
const SHORTCUTS = [
  [["/"], "Search", () => find("input[type=search]")?.focus()],
  [["j", "k"], "Next or previous conversation", (index) => step(index === 0 ? 1 : -1)],
  [["g", "G"], "Start or end of the transcript", (index) => find(index === 0 ? ".to-start" : ".to-end")?.click()],
  [["1", "2", "3", "4", "5"], "The panels", (index) => find(`.tabs [data-index="${index}"]`)?.click()],
  [["q"], "The namespace's queues", () => find(".pages [data-view=queues]")?.click()],
  [["t"], "Light or dark", toggleTheme],
  [["?"], "These keys", showShortcuts],
];

/** @param {KeyboardEvent} event */
export function handleKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target instanceof HTMLElement && event.target.matches("input, select, textarea")) {
    if (event.key === "Escape") event.target.blur();
    return;
  }
  for (const [keys, , act] of SHORTCUTS.filter(([keys]) => keys.includes(event.key))) {
    event.preventDefault();
    act(keys.indexOf(event.key));
  }
}

export function shortcutList() {
  const keycap = (/** @type {string} */ key) => h("kbd", {}, key);
  const rows = SHORTCUTS.flatMap(([keys, what]) => [h("dt", {}, keys.map(keycap)), h("dd", {}, what)]);
  return h("dl", { class: "shortcuts" }, rows);
}

export function showShortcuts() {
  if (find("dialog")) return;
  const dialog = h("dialog", { "aria-label": "Keyboard shortcuts" }, shortcutList());
  dialog.addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

export function applyTheme() {
  document.documentElement.style.colorScheme = localStorage.getItem(THEME) ?? "";
}

export function toggleTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (localStorage.getItem(THEME) ?? system) === "dark" ? "light" : "dark";
  // Back at the system's choice, it follows the system again.
  if (next === system) localStorage.removeItem(THEME);
  else localStorage.setItem(THEME, next);
  applyTheme();
}
