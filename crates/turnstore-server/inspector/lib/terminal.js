// What a program wrote for a terminal, in its colours.

import { h } from "./dom.js";

/** The escape sequences for colour and the cursor, and those for titles and links. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for.
const ESCAPE = /\x1b\[([0-?]*)[ -/]*([@-~])|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b\(B/g;

/** The terminal's eight colours, as those of the theme, which can be read on its background. */
const COLOURS = ["faint", "red", "green", "amber", "blue", "violet", "accent", "text"];

/** @typedef {{ colour?: string, bold?: boolean }} Pen */

/** @param {string} text */
export function terminalText(text) {
  /** @type {(Node | string)[]} */
  const pieces = [];
  /** @type {Pen} */
  let pen = {};
  let at = 0;
  const writeUpTo = (/** @type {number} */ end) => {
    const style = { class: "terminal", "--tone": pen.colour, "data-bold": pen.bold };
    if (end > at) pieces.push(pen.colour || pen.bold ? h("span", style, text.slice(at, end)) : text.slice(at, end));
  };
  for (const { 0: sequence, 1: codes, 2: command, index } of text.matchAll(ESCAPE)) {
    writeUpTo(index);
    at = index + sequence.length;
    if (command === "m") pen = changed(pen, codes);
  }
  writeUpTo(text.length);
  return pieces;
}

/**
 * @param {Pen} before
 * @param {string} list Codes such as `1;31`.
 */
function changed(before, list) {
  let pen = { ...before };
  const codes = list.split(/[;:]/).map(Number);
  for (let code = codes.shift(); code !== undefined; code = codes.shift()) {
    if (code === 0) pen = {};
    else if (code === 1 || code === 22) pen.bold = code === 1;
    else if ((code >= 30 && code <= 37) || (code >= 90 && code <= 97)) pen.colour = named(code % 10);
    else if (code === 39) pen.colour = undefined;
    else if (code === 38 || code === 48) {
      // One of 256 colours, or red, green and blue.
      const values = codes.splice(0, codes.shift() === 5 ? 1 : 3);
      if (code === 38) pen.colour = values.length === 1 && values[0] < 16 ? named(values[0] % 8) : undefined;
    }
  }
  return pen;
}

/** @param {number} index */
function named(index) {
  return `var(--${COLOURS[index]})`;
}
