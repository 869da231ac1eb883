// Calling the API, with the user's key and namespace.

import { here } from "./place.js";

const KEY = "turnstore.key";

/** @typedef {Record<string, string | number | boolean | null | undefined>} Query */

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

export function hasKey() {
  return localStorage.getItem(KEY) !== null;
}

/** @param {string | null} key */
export function setKey(key) {
  if (key) localStorage.setItem(KEY, key);
  else localStorage.removeItem(KEY);
}

/**
 * The path of a conversation, or of something in it.
 * @param {string} id
 * @param {string[]} below
 */
export function inConversation(id, ...below) {
  const segment = (/** @type {string} */ text) => (/^\.\.?$/.test(text) ? `@${text}` : encodeURIComponent(text));
  return ["conversations", id, ...below].map(segment).join("/");
}

/**
 * Gives a successful response, or throws an `ApiError`. A key that is refused raises the window's `keyrefused` event.
 * @param {string} method
 * @param {string} path
 * @param {Query} [query]
 * @param {AbortSignal} [signal]
 */
export async function send(method, path, query = {}, signal = undefined) {
  const given = Object.entries({ namespace: here("namespace"), ...query }).filter(([, value]) => (value ?? "") !== "");
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  const headers = { authorization: `Bearer ${localStorage.getItem(KEY)}` };
  // Relative, so that the page works under a proxy's prefix.
  const response = await fetch(`v1/${path}?${search}`, { method, headers, signal }).catch(() => {
    throw new ApiError("unavailable", "The server does not answer. Is it still running?");
  });
  if (response.ok) return response;
  if (response.status === 401) dispatchEvent(new Event("keyrefused"));
  const problem = await response.json().catch(() => ({}));
  throw new ApiError(problem.code ?? "unavailable", problem.detail ?? `The server answered ${response.status}.`);
}

/**
 * @param {string} path
 * @param {Query} [query]
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function get(path, query, signal) {
  return (await send("GET", path, query, signal)).json();
}
