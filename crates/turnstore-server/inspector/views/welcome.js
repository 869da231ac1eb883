// What is shown before there is a key, and before a conversation is chosen.

import { adoptKey } from "../lib/api.js";
import { h, messageOf } from "../lib/dom.js";
import { here, OUTSIDE, to } from "../lib/place.js";
import { shortcutList } from "./shortcuts.js";

/** @import { Grant } from "../lib/types.js" */

export function logo() {
  return h("span", { class: "logo" }, h("img", { src: "inspector/icon.svg", alt: "" }), "turnstore");
}

/**
 * @param {() => void} done
 * @param {string} [problem]
 */
export function signIn(done, problem) {
  const key = h("input", { type: "password", required: true, autofocus: true, pattern: "[ -~]+", autocomplete: "off" });
  const notice = h("p", { class: "notice", role: "alert", hidden: !problem }, problem);
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    adoptKey(key.value.trim()).then(done, (error) => {
      notice.hidden = false;
      notice.textContent = messageOf(error);
    });
  };
  return h(
    "form",
    { class: "sign-in", onsubmit },
    logo(),
    notice,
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

/**
 * For a link to a namespace that the stored key does not open.
 * @param {Grant} grant
 * @param {() => void} done
 */
export function otherNamespace({ namespace }, done) {
  const form = signIn(
    done,
    `This link is for the namespace “${here("namespace")}”, and your key opens “${namespace}”.`,
  );
  form.append(h("a", to({ ...OUTSIDE, namespace }), `Go to “${namespace}”`));
  return form;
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
