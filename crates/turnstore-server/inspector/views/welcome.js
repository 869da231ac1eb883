// What is shown before there is a key, and before a conversation is chosen.

import { setKey } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { shortcutList } from "./shortcuts.js";

export function logo() {
  return h("span", { class: "logo" }, h("img", { src: "inspector/icon.svg", alt: "" }), "turnstore");
}

/**
 * @param {() => void} done
 * @param {string} [problem]
 */
export function signIn(done, problem) {
  const key = h("input", { type: "password", required: true, autofocus: true, pattern: "[ -~]+", autocomplete: "off" });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    setKey(key.value.trim());
    done();
  };
  return h(
    "form",
    { class: "sign-in", onsubmit },
    logo(),
    problem && h("p", { class: "notice", role: "alert" }, problem),
    h("label", {}, "API key", key),
    h("button", { type: "submit", class: "primary" }, "Open"),
    h(
      "p",
      { class: "faint" },
      ["Follow the link that ", h("code", {}, "turnstore serve"), " printed, or make a key with "],
      [h("code", {}, "turnstore keys create"), ". It stays in this browser until you sign out."],
    ),
  );
}

export function welcome() {
  return h(
    "div",
    { class: "welcome" },
    h("h1", {}, "Why did the agent do that?"),
    h("p", { class: "faint" }, "Choose a conversation to read it beside the request that its model would get next."),
    shortcutList(),
  );
}
