// A model's Markdown. The server parses it, and says which stretches of the text have which style. The page cuts the
// stored text at those places, so no character is lost and none becomes markup.

import { h, outsideLink } from "./dom.js";
import { withLongText } from "./format.js";
import { terminalText } from "./terminal.js";

/** @import { Style } from "./types.js" */

/** @type {Record<string, keyof HTMLElementTagNameMap>} */
const TAGS = {
  strong: "strong",
  emphasis: "em",
  strikethrough: "del",
  code: "code",
  code_block: "pre",
  heading: "h4",
  quote: "blockquote",
  table: "table",
  row: "tr",
  cell: "td",
};

/**
 * Text with its styles. Without any it is shown as it stands.
 * @param {string} text
 * @param {Style[]} [styles] Outer ones first.
 */
export function prose(text, styles = []) {
  return withLongText(h("div", { class: "prose", dir: "auto" }), text, (text) => styled(text, styles));
}

/**
 * @param {string} text
 * @param {Style[]} styles
 */
function styled(text, styles) {
  const open = [{ element: /** @type {HTMLElement} */ (h("div")), end: text.length }];
  let at = 0;
  const writeUpTo = (/** @type {number} */ end) => {
    const { element } = open[open.length - 1];
    // Between a table's cells there are only the bars and dashes that its grid stands for.
    if (!element.matches("table, tr")) for (const piece of terminalText(text.slice(at, end))) element.append(piece);
    at = Math.max(at, end);
  };
  const closeUpTo = (/** @type {number} */ end) => {
    while (open.length > 1 && open[open.length - 1].end <= end) {
      writeUpTo(open[open.length - 1].end);
      open.pop();
    }
    writeUpTo(end);
  };
  for (const { kind, start, end, url } of styles.filter(({ start }) => start < text.length)) {
    closeUpTo(start);
    const element =
      kind === "link" ? outsideLink(url ?? "") : kind in TAGS ? h(TAGS[kind]) : h("span", { class: kind });
    const outer = open[open.length - 1];
    outer.element.append(element);
    open.push({ element, end: Math.min(end, outer.end) });
  }
  closeUpTo(text.length);
  return [...open[0].element.childNodes];
}
