// The desk's forms and tables.

import { el } from "../dom.js";
import { _ } from "../messages.js";

export const REASON = {
  name: "reason",
  required: true,
  hint: _("The audit trail shows it to everybody."),
};

/** A reason that may be left blank. The usual one is stored in English, whatever the page's language. */
export const reasonOr = (stored, shown) => ({ ...REASON, required: false, empty: stored, placeholder: shown });

export const ID = {
  name: "id",
  label: _("Id in addresses"),
  pattern: "[A-Za-z0-9_\\-]{1,64}",
  hint: _("Letters, digits, - and _. Made from the name if left empty."),
};

export function slug(name) {
  const plain = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return plain
    .replace(/[^a-z0-9]+/g, "-")
    .slice(0, 48)
    .replace(/^-|-$/g, "");
}

export function rowsOf(title, headings, rows) {
  const cells = (row) =>
    row.map((cell, index) => el(index ? "td" : "th", { scope: !index && "row" }, cell));
  const head = el(
    "thead",
    {},
    el(
      "tr",
      {},
      headings.map((heading) => el("th", { scope: "col" }, heading)),
    ),
  );
  const grid = el(
    "table",
    {},
    head,
    el(
      "tbody",
      {},
      rows.map((row) => el("tr", {}, cells(row))),
    ),
  );
  return el("div", { class: "scroll", tabindex: 0, role: "group", "aria-label": title }, grid);
}

export function table(title, headings, rows, empty) {
  return el(
    "section",
    { class: "card" },
    el("h2", {}, title),
    rows.length ? rowsOf(title, headings, rows) : el("p", { class: "muted" }, empty),
  );
}

/** What there is on the left, and what can be done on the right. */
export const spread = (records, tasks) =>
  el(
    "div",
    { class: "spread" },
    el("div", { class: "stack" }, records),
    el("div", { class: "stack" }, tasks),
  );

/** The entries of `after` that differ from those of `before`. */
export const changed = (before, after) =>
  Object.fromEntries(
    Object.entries(after).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(before[name] ?? null),
    ),
  );
