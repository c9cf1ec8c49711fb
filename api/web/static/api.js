// The public API, which is all that the scripts know of the server.

import { _ } from "./messages.js";

/** How long a short request may hang on a weak signal before it is given up. */
export const PATIENCE_MS = 8000;

/** A problem document. Status 0 means that no answer came, so the outcome is unknown. */
export class Problem extends Error {
  constructor(document) {
    super(document.detail);
    this.document = document;
    this.status = document.status;
  }
}

export const get = (path, bearer, signal) => send("GET", path, undefined, bearer, signal);

/** The body goes as JSON, unless it is a file. */
export const post = (path, body, bearer, signal) => send("POST", path, body, bearer, signal);

export async function send(method, path, body, bearer, signal) {
  const headers = bearer ? { Authorization: `Bearer ${bearer}` } : {};
  headers["Accept-Language"] = globalThis.document.documentElement.lang;
  if (body !== undefined && !(body instanceof Blob)) {
    headers["Content-Type"] = "application/json";
    body = JSON.stringify(body);
  }
  let answer, document;
  try {
    answer = await fetch(path, { method, headers, body, signal });
    document = answer.status === 204 ? null : await answer.json();
  } catch {
    throw new Problem({ status: 0, detail: _("The server cannot be reached.") });
  }
  if (answer.ok) return document;
  throw new Problem({ detail: answer.statusText, ...document, status: answer.status });
}

/** The items of every page of a list, which are under `key`. */
export async function getAll(path, key, signal) {
  const url = new URL(path, location.href);
  for (const items = []; ;) {
    const page = await get(url, undefined, signal);
    if (!page[key].length) return items;
    items.push(...page[key]);
    url.searchParams.set("after", page.next);
  }
}

/** `crypto.randomUUID` is missing on plain http, which is what a field's own network has. */
export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
