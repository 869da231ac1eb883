// The options of the next request. The server's OpenAPI document says which there are, so the form lacks none.

import { folded, h } from "../lib/dom.js";
import { adjust, here } from "../lib/place.js";

/** @typedef {{ name: string, help: string, choices?: string[], isNumber: boolean }} Option */

const MAIN = ["profile", "budget", "recall", "model"];
/** `tools` is too long for a link, and has a field of its own. The others are not for the next request. */
const OMITTED = ["tools", "peek", "until", "messages", "format"];

/** @type {Option[] | undefined} */
let known;

/** @returns {Promise<Option[]>} */
export async function loadOptions() {
  if (known) return known;
  const { paths, components } = await (await fetch("openapi.json")).json();
  const { properties } = paths["/v1/conversations/{id}/context"].post.requestBody.content["application/json"].schema;
  known = Object.entries(properties).flatMap(([name, property]) => {
    const reference = (property.anyOf?.[0] ?? property).$ref;
    const { type, oneOf, enum: words } = reference ? components.schemas[reference.split("/").at(-1)] : property;
    const [kind] = [type].flat();
    const choices =
      kind === "boolean" ? ["true", "false"] : (words ?? oneOf?.map((/** @type {any} */ one) => one.const));
    const isSimple = choices || kind === "integer" || kind === "string";
    return isSimple && !OMITTED.includes(name)
      ? [{ name, help: property.description, choices, isNumber: kind === "integer" }]
      : [];
  });
  return known;
}

/**
 * What the address asks for. An option that it does not name is not sent.
 * @param {Option[]} options
 */
export function chosenOptions(options) {
  return {
    ...Object.fromEntries(options.map(({ name }) => [name, here(name)])),
    profile: here("profile") || "openai-chat",
  };
}

/**
 * @param {Option[]} options
 * @param {HTMLElement} tools The field for tool definitions.
 * @param {AbortSignal} signal
 */
export function optionsForm(options, tools, signal) {
  const field = (/** @type {Option} */ { name, help, choices, isNumber }) => {
    const items = choices?.map((choice) => h("option", {}, choice));
    const input = items
      ? h("select", {}, name !== "profile" && h("option", { value: "" }, "default"), items)
      : h("input", isNumber ? { type: "number", min: 0, placeholder: "none" } : { placeholder: "any" });
    const show = () => {
      input.value = name === "profile" ? chosenOptions([]).profile : here(name);
    };
    show();
    addEventListener("hashchange", () => input.matches("input:focus") || show(), { signal });
    input.addEventListener("change", () => adjust({ [name]: input.value.trim() }));
    return h("label", { title: help }, name[0].toUpperCase() + name.slice(1).replaceAll("_", " "), input);
  };
  const main = MAIN.flatMap((name) => options.filter((option) => option.name === name));
  const others = options.filter(({ name }) => !MAIN.includes(name));
  const rest = folded("More options", () => h("div", { class: "fields" }, others.map(field), tools), "options");
  rest.open = others.some(({ name }) => here(name));
  return [h("div", { class: "fields" }, main.map(field)), rest];
}
