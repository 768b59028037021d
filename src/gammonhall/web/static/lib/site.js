/** The site's addresses and its JSON API. */

import { say } from "./words.js";

/** A refused request. Its `status` is 0 if the server could not be reached. */
export class Problem extends Error {
  /** @param {number} status @param {string} detail */
  constructor(status, detail) {
    super(detail);
    this.status = status;
    this.detail = detail;
  }
}

/**
 * A path of the site, under whatever prefix it is served at.
 * @param {string} path beginning with a slash
 * @param {Record<string, string>} [query]
 */
export function url(path, query) {
  return (document.documentElement.dataset.root ?? "") + path + (query ? `?${new URLSearchParams(query)}` : "");
}

/**
 * Calls the API and returns its answer: parsed if it is JSON, otherwise as text.
 * @param {string} method
 * @param {string} path
 * @param {object} [body] sent as JSON, or as it is if a Blob; for GET, the query
 * @returns {Promise<any>}
 * @throws {Problem}
 */
export async function api(method, path, body) {
  const query = method === "GET" ? /** @type {Record<string, string> | undefined} */ (body) : undefined;
  /** @type {RequestInit} */
  const request = { method };
  if (body instanceof Blob) request.body = body;
  else if (body && !query) {
    request.body = JSON.stringify(body);
    request.headers = { "Content-Type": "application/json" };
  }
  let response, answer;
  try {
    response = await fetch(url(path, query), request);
    const json = response.status !== 204 && response.headers.get("Content-Type")?.includes("json");
    answer = await (json ? response.json() : response.text());
  } catch {
    throw new Problem(0, say("The server cannot be reached. Check your connection and try again."));
  }
  if (response.ok) return answer;
  throw new Problem(
    response.status,
    answer?.detail ?? say("The server answered with error {status}.", { status: response.status }),
  );
}

/** What to tell the player about anything that was thrown. @param {unknown} error */
export function reasonOf(error) {
  return error instanceof Error ? error.message : String(error);
}
