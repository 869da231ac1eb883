// The Markdown that models write, as elements. HTML in it stays text, and an image is only ever a link.

import { h } from "./dom.js";

/** @import { Child } from "./dom.js" */

const MAX_DEPTH = 8;
const FENCE = /^\s{0,3}(`{3,}|~{3,})/;
const HEADING = /^\s{0,3}(#{1,6})\s(.*)/;
const RULE = /^\s{0,3}(?:-{3,}|\*{3,}|_{3,})\s*$/;
const QUOTE = /^\s{0,3}> ?/;
const ITEM = /^(\s{0,3})([-*+]|\d{1,9}[.)])\s+/;
const TABLE_RULE = /^(?=.*\|)(?=.*-)[\s|:-]+$/;

// Each span has a longest length, so that unclosed marks cost little.
const INLINE = new RegExp(
  [
    /\\(?<escaped>[\\`*_~[\]()#|!>-])/,
    /(?<ticks>``?)(?<code>[^`\n].{0,1000}?)\k<ticks>/,
    /(?<bang>!?)\[(?<label>[^[\]\n]{0,500})\]\((?<target>(?:[^\s()]|\([^\s()]{0,200}\)){1,2000})(?: "[^"\n]{0,200}")?\)/,
    /(?<bare>https?:\/\/[^\s<>()]{0,2000}[^\s<>().,;:!?'"*_])/,
    /\*\*(?<strong>\S.{0,1000}?)\*\*(?!\*)/,
    /~~(?<struck>\S.{0,1000}?)~~/,
    /(?<![\w*])(?<mark>[*_])(?<emphasis>[^\s*_](?:[^*_\n]{0,500}[^\s*_])?)\k<mark>(?!\w)/,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
  "g",
);

/** @param {string} text */
export function markdown(text) {
  return h("div", { class: "markdown" }, blocks(text.split(/\r?\n/), 0));
}

/**
 * A link if the address is one that is safe to follow, and otherwise text.
 * @param {string} address
 * @param {Child | Child[]} label
 */
export function outsideLink(address, label) {
  if (!/^(https?:\/\/|mailto:)/i.test(address)) return h("span", {}, label, ` (${address.slice(0, 200)})`);
  return h("a", { href: address, title: address, target: "_blank", rel: "noopener noreferrer" }, label);
}

/**
 * @param {string[]} lines
 * @param {number} depth
 * @returns {Child[]}
 */
function blocks(lines, depth) {
  if (depth > MAX_DEPTH) return [h("p", {}, lines.join("\n"))];
  const found = [];
  let at = 0;
  /** Takes the current line, and those after it that pass. */
  const take = (/** @type {(line: string, at: number) => boolean} */ passes) => {
    const start = at++;
    while (at < lines.length && passes(lines[at], at)) at++;
    return lines.slice(start, at);
  };
  const startsTable = (/** @type {number} */ at) => lines[at].includes("|") && TABLE_RULE.test(lines[at + 1] ?? "");
  const startsBlock = (/** @type {string} */ line) => [FENCE, HEADING, RULE, QUOTE, ITEM].some((is) => is.test(line));

  while (at < lines.length) {
    const line = lines[at];
    const fence = FENCE.exec(line)?.[1];
    const heading = HEADING.exec(line);
    if (!line.trim()) {
      at++;
    } else if (fence) {
      const code = take((next) => !next.trimStart().startsWith(fence)).slice(1);
      found.push(h("pre", { tabindex: 0 }, code.join("\n")));
      at++;
    } else if (heading) {
      found.push(h(heading[1].length < 3 ? "h4" : "h5", {}, inline(heading[2], 0)));
      at++;
    } else if (RULE.test(line)) {
      found.push(h("hr"));
      at++;
    } else if (QUOTE.test(line)) {
      const quoted = take((next) => QUOTE.test(next)).map((next) => next.replace(QUOTE, ""));
      found.push(h("blockquote", {}, blocks(quoted, depth + 1)));
    } else if (ITEM.test(line)) {
      // A bullet after numbers starts a list of its own, or it would be given a number.
      const isAlike = (/** @type {string} */ next) => ITEM.test(next) && /^\s*\d/.test(next) === /^\s*\d/.test(line);
      const items = take((next) => isAlike(next) || /^(\s|$)/.test(next));
      found.push(list(items, depth));
    } else if (startsTable(at)) {
      found.push(table(take((next) => next.includes("|"))));
    } else {
      const paragraph = take((next, at) => next.trim() !== "" && !startsBlock(next) && !startsTable(at));
      found.push(h("p", {}, inline(paragraph.join("\n"), 0)));
    }
  }
  return found;
}

/**
 * @param {string[]} lines
 * @param {number} depth
 */
function list(lines, depth) {
  const [first, indent, marker] = ITEM.exec(lines[0]) ?? ["", "", ""];
  /** @type {string[][]} */
  const items = [];
  for (const line of lines) {
    const item = ITEM.exec(line);
    if (item && item[1].length <= indent.length) items.push([line.slice(item[0].length)]);
    else items.at(-1)?.push(line.slice(Math.min(first.length, line.length - line.trimStart().length)));
  }
  const children = items.map((item) => h("li", {}, blocks(item, depth + 1)));
  return /\d/.test(marker) ? h("ol", { start: Number.parseInt(marker, 10) }, children) : h("ul", {}, children);
}

/** @param {string[]} lines */
function table([head, _rule, ...body]) {
  const row = (/** @type {string} */ line, /** @type {"th" | "td"} */ tag) => {
    const inside = line.trim().replace(/^\||\|$/g, "");
    const cells = inside.split(/(?<!\\)\|/).map((cell) => h(tag, {}, inline(cell.trim(), 0)));
    return h("tr", {}, cells);
  };
  const rows = body.map((line) => row(line, "td"));
  return h("table", {}, h("thead", {}, row(head, "th")), h("tbody", {}, rows));
}

/**
 * @param {string} text
 * @param {number} depth
 * @returns {Child[]}
 */
function inline(text, depth) {
  if (depth > MAX_DEPTH) return [text];
  const found = [];
  let from = 0;
  for (const match of text.matchAll(INLINE)) {
    found.push(text.slice(from, match.index), span(match.groups ?? {}, depth + 1));
    from = match.index + match[0].length;
  }
  return [...found, text.slice(from)];
}

/**
 * @param {Record<string, string>} groups
 * @param {number} depth
 */
function span({ escaped, code, bang, label, target, bare, strong, struck, emphasis }, depth) {
  if (escaped) return escaped;
  if (code) return h("code", {}, code);
  if (target) return outsideLink(target, bang ? `[image: ${label || target}]` : label || target);
  if (bare) return outsideLink(bare, bare);
  if (strong) return h("strong", {}, inline(strong, depth));
  return struck ? h("del", {}, inline(struck, depth)) : h("em", {}, inline(emphasis, depth));
}
