/** The HTTP API. Whatever goes wrong is thrown as a `Problem`, worded in the reader's language. */

import { canFill, hasString, language, t } from "./i18n.js";

const PATIENCE = 30_000;

/** Fires an event named by the code of each refusal, for those that concern more than their request. */
export const refusals = new EventTarget();

export class Problem extends Error {
  /**
   * @param {number} status Zero when the server was not reached.
   * @param {{ code: string, detail?: string, [fact: string]: any }} body
   */
  constructor(status, body) {
    super(wordingOf(status, body));
    this.status = status;
    this.code = body.code;
    this.detail = body.detail ?? "";
    this.facts = body;
  }

  /** Whether the same request may well work in a moment. */
  get passing() {
    return [0, 429, 502, 503, 504].includes(this.status);
  }
}

/**
 * A code with no string of its own keeps the server's `detail`, which is English and names the cause.
 * @param {number} status
 * @param {{ code: string, detail?: string, [fact: string]: any }} body
 */
function wordingOf(status, body) {
  const key = `error.${body.removed ? "removed" : body.code}`;
  if (canFill(key, body)) return t(key, body);
  if (body.detail && language() === "en") return body.detail;
  const general = t(hasString(`error.status.${status}`) ? `error.status.${status}` : "error.status.500");
  return body.detail && status === 422 ? `${general} (${body.detail})` : general;
}

/** @typedef {Record<string, string | number | boolean | null | undefined>} Query */
/** @typedef {{ query?: Query, signal?: AbortSignal, patience?: number, seen?: Seen }} Options */
/** @typedef {{ tag?: string | null }} Seen Pass the same one to each poll: one with no news gives null. */

/**
 * @param {string} path After `/api/v1/`.
 * @param {Query} [query]
 */
export function apiUrl(path, query = {}) {
  const url = new URL(`api/v1/${path}`, document.baseURI);
  for (const [name, value] of Object.entries(query)) {
    if (value !== null && value !== undefined) url.searchParams.set(name, `${value}`);
  }
  return url.href;
}

/** @param {unknown} body */
function payloadOf(body) {
  if (body === undefined || body instanceof Blob) return { body };
  return { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
}

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} body
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
async function request(method, path, body, { query, signal, patience = PATIENCE, seen } = {}) {
  signal?.throwIfAborted();
  const limit = new AbortController();
  const giveUp = () => limit.abort();
  const timer = setTimeout(giveUp, patience);
  signal?.addEventListener("abort", giveUp);
  try {
    const sent = seen?.tag ? { headers: { "If-None-Match": seen.tag } } : payloadOf(body);
    const reply = await fetch(apiUrl(path, query), { method, signal: limit.signal, ...sent });
    if (reply.status === 304) return null;
    const isJson = reply.headers.get("Content-Type")?.includes("json");
    const content = isJson && reply.status !== 204 ? await reply.json() : await reply.text();
    if (reply.ok && seen) seen.tag = reply.headers.get("ETag");
    if (reply.ok) return content;
    const retry_after = Number(reply.headers.get("Retry-After")) || 1;
    const problem = new Problem(reply.status, { code: "unknown", retry_after, ...(isJson && content) });
    refusals.dispatchEvent(new Event(problem.code));
    throw problem;
  } catch (error) {
    signal?.throwIfAborted();
    throw error instanceof Problem ? error : new Problem(0, { code: "offline" });
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", giveUp);
  }
}

/**
 * @param {string} method
 * @returns {(path: string, body?: unknown, options?: Options) => Promise<any>}
 */
const sending = (method) => (path, body, options) => request(method, path, body, options);

export const api = {
  /** @type {(path: string, options?: Options) => Promise<any>} */
  get: (path, options) => request("GET", path, undefined, options),
  post: sending("POST"),
  put: sending("PUT"),
  patch: sending("PATCH"),
  delete: sending("DELETE"),
};

/**
 * Every item of a list, a page at a time.
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<any[]>}
 */
export async function allPages(path, options = {}) {
  const all = [];
  let cursor = null;
  do {
    const { items, next } = await api.get(path, {
      ...options,
      query: { ...options.query, limit: 200, cursor },
    });
    all.push(...items);
    cursor = next;
  } while (cursor);
  return all;
}

/**
 * For a `catch` that handles some refusals and lets the rest pass.
 * @param {unknown} error
 * @param {(number | string)[]} kinds Statuses or codes; none means any.
 * @returns {error is Problem}
 */
export const isProblem = (error, ...kinds) =>
  error instanceof Problem &&
  (kinds.length === 0 || kinds.includes(error.status) || kinds.includes(error.code));
