// Usage as a table with a bar in each row, so that every figure can be read without pointing at it.

import { h, section } from "../lib/dom.js";
import { number, percent } from "../lib/format.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { UsageRow } from "../lib/types.js" */

/**
 * How a row's bar is divided, and what the colours mean.
 * @typedef {{ of(row: UsageRow): [share: string, tokens: number][], keys: [share: string, label: string][] }} Stripes
 */

const MODEL_COLOURS = ["user", "calls", "pins", "assistant", "media", "results", "notes", "system"];

/** @type {Stripes} */
export const stripesByCache = {
  of: ({ input_tokens, output_tokens, cache_read_tokens: read, cache_write_tokens: written }) => [
    ["cached", read],
    ["written", written],
    ["uncached", Math.max(0, input_tokens - read - written)],
    ["output", output_tokens],
  ],
  keys: [
    ["cached", "Read from the cache"],
    ["written", "Written to it"],
    ["uncached", "Other input"],
    ["output", "Output"],
  ],
};

/**
 * @param {UsageRow[]} models A row for each.
 * @returns {Stripes}
 */
export function colourByModel(models) {
  return { of: (row) => [[colourOf(row, models), row.input_tokens + row.output_tokens]], keys: [] };
}

/** @type {(row: UsageRow, models: UsageRow[]) => string} */
function colourOf(row, models) {
  return MODEL_COLOURS[
    Math.max(
      0,
      models.findIndex(({ model }) => model === row.model),
    ) % MODEL_COLOURS.length
  ];
}

/** @type {(row: UsageRow, models: UsageRow[]) => HTMLElement} */
export function modelName(row, models) {
  return h("span", {}, h("i", { "data-share": colourOf(row, models) }), row.model ?? "No model named");
}

/** @param {UsageRow[]} models */
export function byModel(models) {
  return section(
    "By model",
    chart("Model", models, (row) => modelName(row, models), colourByModel(models)),
  );
}

/**
 * The totals of rows that together cover every call.
 * @param {UsageRow[]} rows
 */
export function figures(rows) {
  /** @param {"calls" | "input_tokens" | "output_tokens" | "cache_read_tokens"} field */
  const total = (field) => rows.reduce((sum, row) => sum + row[field], 0);
  const all = [
    [number(total("calls")), total("calls") === 1 ? "call" : "calls"],
    [number(total("input_tokens")), "tokens in"],
    [percent(total("cache_read_tokens") / (total("input_tokens") || 1)), "cached"],
    [number(total("output_tokens")), "tokens out"],
  ];
  return h(
    "div",
    { class: "figures" },
    all.map(([value, label]) => h("div", {}, h("strong", {}, value), label)),
  );
}

/**
 * @param {string} title What a row is.
 * @param {UsageRow[]} rows
 * @param {(row: UsageRow, at: number) => Child | Child[]} name
 * @param {Stripes} stripes
 */
export function chart(title, rows, name, stripes) {
  const most = rows.reduce((most, row) => Math.max(most, row.input_tokens + row.output_tokens), 1);
  const line = (/** @type {UsageRow} */ row, /** @type {number} */ at) => {
    const bar = stripes.of(row).map(([share, tokens]) => h("span", { "data-share": share, "--size": tokens / most }));
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, name(row, at)),
      h("td", { class: "bar" }, h("div", {}, bar)),
      h("td", {}, number(row.input_tokens)),
      h("td", {}, percent(row.cache_read_tokens / (row.input_tokens || 1))),
      h("td", {}, number(row.output_tokens)),
    );
  };
  const headings = [title, "", "In", "Cached", "Out"].map((text) => h("th", { scope: "col" }, text));
  const keys = stripes.keys.map(([share, label]) => h("span", {}, h("i", { "data-share": share }), label));
  return [
    keys.length > 0 && h("div", { class: "keys" }, keys),
    h("table", { class: "chart" }, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows.map(line))),
  ];
}
