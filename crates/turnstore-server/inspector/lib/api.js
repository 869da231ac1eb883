// Calling the API, with the user's key and namespace.

import { here } from "./place.js";

const KEY = "turnstore.key";

/** @typedef {Record<string, string | string[] | number | boolean | null | undefined>} Query */

export class ApiError extends Error {
  /**
   * @param {string} code
   * @param {string} detail
   */
  constructor(code, detail) {
    super(detail.charAt(0).toUpperCase() + detail.slice(1));
    this.code = code;
  }
}

export function storedKey() {
  return localStorage.getItem(KEY);
}

/**
 * Hears when another window signs in or out.
 * @param {() => void} listener
 */
export function onKeyChange(listener) {
  addEventListener("storage", ({ key }) => (key === KEY || key === null) && listener());
  // A page that the Back button restores has missed those events.
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
}

/**
 * Keeps a key if it can open the inspector. Otherwise it throws, and the key that was stored stays.
 * @param {string} key
 */
export async function adoptKey(key) {
  const grant = await (await exchange("key", { headers: { authorization: `Bearer ${key}` } })).json();
  if (grant.conversation)
    throw new ApiError("invalid", "That key is for a page of one conversation, and not for this one.");
  localStorage.setItem(KEY, key);
}

export function forgetKey() {
  localStorage.removeItem(KEY);
}

/** @param {string[]} segments */
export function pathOf(...segments) {
  return segments.map((text) => (/^\.\.?$/.test(text) ? `@${text}` : encodeURIComponent(text))).join("/");
}

/**
 * The path of a conversation, or of something in it.
 * @param {string} id
 * @param {string[]} below
 */
export function inConversation(id, ...below) {
  return pathOf("conversations", id, ...below);
}

/**
 * @param {unknown} error
 * @param {string} code
 */
export function hasCode(error, code) {
  return error instanceof ApiError && error.code === code;
}

/**
 * For `catch`, where something may not exist.
 * @param {unknown} error
 */
export function nullIfMissing(error) {
  if (hasCode(error, "not_found")) return null;
  throw error;
}

/**
 * @param {string} path
 * @param {RequestInit} request
 */
async function exchange(path, request) {
  // Relative, so that the page works under a proxy's prefix.
  const response = await fetch(`v1/${path}`, request).catch(() => {
    throw new ApiError("unavailable", "The server does not answer. Is it still running?");
  });
  if (response.ok) return response;
  if (response.status === 401) {
    throw new ApiError("bad_key", "That key is wrong, has been revoked, or was for an earlier run of the server.");
  }
  const problem = await response.json().catch(() => ({}));
  throw new ApiError(problem.code ?? "unavailable", problem.detail ?? `The server answered ${response.status}.`);
}

/**
 * Gives a successful response, or throws an `ApiError`. If the stored key is refused, the window gets `keyrefused`.
 * @param {string} method
 * @param {string} path
 * @param {Query} [query]
 * @param {AbortSignal} [signal]
 * @param {string} [body]
 */
export async function send(method, path, query = {}, signal = undefined, body = undefined) {
  const search = new URLSearchParams();
  for (const [name, values] of Object.entries({ namespace: here("namespace"), ...query })) {
    for (const value of [values].flat()) if ((value ?? "") !== "") search.append(name, String(value));
  }
  const key = storedKey();
  try {
    return await exchange(`${path}?${search}`, { method, headers: { authorization: `Bearer ${key}` }, signal, body });
  } catch (error) {
    if (hasCode(error, "bad_key") && key === storedKey())
      dispatchEvent(new CustomEvent("keyrefused", { detail: error }));
    throw error;
  }
}

/**
 * Like `send`, and gives the result. A number that JavaScript would round is kept as it came, where the browser can.
 * @param {Parameters<typeof send>} request
 * @returns {Promise<any>}
 */
export async function call(...request) {
  const { rawJSON } = /** @type {{ rawJSON?: (text: string) => unknown }} */ (JSON);
  /** @type {(key: string, value: unknown, context?: { source?: string }) => unknown} */
  const keep = (_key, value, { source } = {}) =>
    typeof value === "number" && rawJSON && source && source !== String(value) ? rawJSON(source) : value;
  return JSON.parse(await (await send(...request)).text(), keep);
}

/**
 * @param {string} path
 * @param {Query} [query]
 * @param {AbortSignal} [signal]
 */
export function get(path, query, signal) {
  return call("GET", path, query, signal);
}
