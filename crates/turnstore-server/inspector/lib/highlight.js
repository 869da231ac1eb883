// Marking the words that a search found.

import { h } from "./dom.js";

/**
 * Text in pieces, with a `<mark>` for each of the words.
 * @param {string} text
 * @param {string[]} words
 */
export function marked(text, words) {
  const patterns = words.filter(Boolean).map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const pieces = patterns.length > 0 ? text.split(new RegExp(`(${patterns.join("|")})`, "i")) : [text];
  return pieces.map((piece, at) => (at % 2 ? h("mark", {}, piece) : piece));
}

/**
 * Marks the words in a message's content, and gives the first mark.
 * @param {Element} message
 * @param {string[]} words
 */
export function highlight(message, words) {
  for (const button of message.querySelectorAll(".show-all")) button.dispatchEvent(new Event("click"));
  const walker = document.createTreeWalker(message, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
  for (const text of texts.filter((text) => text.parentElement?.closest(".prose, pre, .call code"))) {
    const pieces = marked(text.data, words);
    if (pieces.length > 1) text.replaceWith(h("span", {}, pieces));
  }
  return message.querySelector("mark");
}

/** @param {Element} element */
export function clearHighlights(element) {
  for (const mark of element.querySelectorAll("mark")) mark.replaceWith(...mark.childNodes);
}
