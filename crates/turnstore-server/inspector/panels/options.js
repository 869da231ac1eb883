// The options of the next request. The server's OpenAPI document says which there are, so the form lacks none.

import { call, get, inConversation } from "../lib/api.js";
import { folded, h } from "../lib/dom.js";
import { adjust, here } from "../lib/place.js";

/** @import { Entry, PastRequest } from "../lib/types.js" */

/** @typedef {{ name: string, help: string, choices?: string[], isNumber: boolean }} Option */

const MAIN = ["profile", "budget", "recall", "model"];
/** `tools` is too long for a link, and has a field of its own. The others are not for the next request. */
const OMITTED = ["tools", "peek", "until", "messages", "format"];
/** How many messages from the end the last reply is looked for. */
const RECENT = 20;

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

/** @param {Option[]} options */
function addressHasAny(options) {
  return options.some(({ name }) => here(name));
}

/**
 * The options of the request that the last reply answered. None if the address has its own, or they cannot be read.
 * @param {string} id
 * @param {Option[]} options
 * @param {AbortSignal} signal
 * @returns {Promise<PastRequest["options"]>}
 */
export async function loadDefaults(id, options, signal) {
  if (addressHasAny(options)) return {};
  try {
    /** @type {Entry[]} */
    const entries = await get(inConversation(id, "entries"), { last: RECENT, media: "ref" }, signal);
    const reply = entries.findLast(({ role, partial }) => role === "assistant" && !partial);
    return reply ? (await call("POST", inConversation(id, "entries", reply.id, "request"), {}, signal)).options : {};
  } catch {
    // Many replies have no receipt. Any other failure shows when the next request is loaded.
    return {};
  }
}

/**
 * What the address asks for, or the defaults if it names no option. An empty option is not sent.
 * @param {Option[]} options
 * @param {PastRequest["options"]} defaults
 * @returns {Record<string, string>}
 */
export function chosenOptions(options, defaults) {
  const value = addressHasAny(options) ? here : (/** @type {string} */ name) => String(defaults[name] ?? "");
  return {
    ...Object.fromEntries(options.map(({ name }) => [name, value(name)])),
    profile: value("profile") || "openai-chat",
  };
}

/**
 * @param {Option[]} options
 * @param {PastRequest["options"]} defaults
 * @param {HTMLElement} tools The field for tool definitions.
 * @param {AbortSignal} signal
 */
export function optionsForm(options, defaults, tools, signal) {
  const chosen = () => chosenOptions(options, defaults);
  const field = (/** @type {Option} */ { name, help, choices, isNumber }) => {
    const items = choices?.map((choice) => h("option", {}, choice));
    const input = items
      ? h("select", {}, name !== "profile" && h("option", { value: "" }, "default"), items)
      : h("input", isNumber ? { type: "number", min: 0, placeholder: "none" } : { placeholder: "any" });
    const show = () => {
      input.value = chosen()[name];
    };
    show();
    addEventListener("hashchange", () => input.matches("input:focus") || show(), { signal });
    // All of them go in the address, since the defaults no longer apply once it has one.
    input.addEventListener("change", () => adjust({ ...chosen(), [name]: input.value.trim() }));
    return h("label", { title: help }, name[0].toUpperCase() + name.slice(1).replaceAll("_", " "), input);
  };
  const main = MAIN.flatMap((name) => options.filter((option) => option.name === name));
  const others = options.filter(({ name }) => !MAIN.includes(name));
  const rest = folded("More options", () => h("div", { class: "fields" }, others.map(field), tools), "options");
  rest.open = others.some(({ name }) => chosen()[name]);
  return [h("div", { class: "fields" }, main.map(field)), rest];
}
