// The tokens that this browser keeps: one for each kind of page, so no link signs another out.

import { bareToken } from "./pasted-token.js";

const KINDS = ["desk", "panel", "referee", "coach"];

const keyOf = (kind) => `tuomari.token.${kind}`;
const [, kind = "panel"] =
  location.pathname.match(/^(?:\/leagues\/[^/]+(?:\/matches\/[^/]+)?)?\/(desk|referee|coach)$/) ?? [];

/** This page's own token, or else another's. A link brings one as `#token=…`, unseen by logs. */
export function token() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  if (fragment.has("token")) {
    if (fragment.get("token")) keepToken(fragment.get("token"));
    fragment.delete("token");
    const rest = String(fragment);
    history.replaceState(null, "", location.pathname + location.search + (rest && `#${rest}`));
  }
  return [kind, ...KINDS]
    .map((own) => bareToken(localStorage.getItem(keyOf(own)) ?? ""))
    .find(Boolean);
}

export const keepToken = (value) => localStorage.setItem(keyOf(kind), bareToken(value));

export const forgetTokens = () => KINDS.forEach((own) => localStorage.removeItem(keyOf(own)));
