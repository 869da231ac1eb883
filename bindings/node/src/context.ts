// A context, whose request stays JSON text until it is read.

import { inspect } from "node:util";
import { withBytes } from "./bytes.js";
import { addCamelCase } from "./camel-case.js";
import type { Context } from "./generated/types.js";
import { checkJson } from "./json.js";
import type { ContextParts } from "./native.js";
import { decode } from "./shapes.js";

export function contextOf([rest, requestText, kwargsText]: ContextParts): Context {
  const context = decode(JSON.parse(rest), "Context") as Context;
  const made: { request?: Record<string, unknown>; kwargs?: object } = {};
  const request = (): Record<string, unknown> => (made.request ??= JSON.parse(requestText.toString()));
  const kwargs = (): object => (made.kwargs ??= forSdk());

  function forSdk(): object {
    if (kwargsText) return JSON.parse(kwargsText.toString());
    if (context.profile === "mistral") addCamelCase(request());
    return withBytes(request(), context.bytesAt);
  }

  function body(fields: object = {}): Uint8Array {
    const more = JSON.stringify(checkJson(fields, "body: fields"));
    const added = JSON.parse(more);
    // Within a string a quote is escaped, so this finds only keys.
    const mayRepeat = Object.keys(added).some((name) => requestText.includes(`${JSON.stringify(name)}:`));
    if (made.request || mayRepeat) return Buffer.from(JSON.stringify({ ...request(), ...added }));
    return Buffer.concat([requestText.subarray(0, -1), Buffer.from(more === "{}" ? "}" : `,${more.slice(1)}`)]);
  }

  const field = (name: keyof typeof made, get: () => object): PropertyDescriptor => ({
    get,
    set: (value) => Object.assign(made, { [name]: value }),
    enumerable: true,
    configurable: true,
  });
  return Object.defineProperties(context, {
    request: field("request", request),
    kwargs: field("kwargs", kwargs),
    body: { value: body },
    [inspect.custom]: { value: () => ({ ...context }) },
  });
}
