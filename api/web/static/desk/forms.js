// The desk's forms and tables.

import { newId } from "../api.js";
import { el } from "../dom.js";
import { fields } from "../fields.js";

export const REASON = {
  name: "reason",
  required: true,
  hint: "The audit trail shows it to everybody.",
};

export const ID = {
  name: "id",
  label: "Id in addresses",
  pattern: "[A-Za-z0-9_\\-]{1,64}",
  hint: "Letters, digits, - and _. Made from the name if left empty.",
};

export function slug(name) {
  const plain = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return plain
    .replace(/[^a-z0-9]+/g, "-")
    .slice(0, 48)
    .replace(/^-|-$/g, "");
}

/** A card with one form of `specs`, or of `parts` that read their own values. See `submitting`. */
export function task(desk, { title, about, specs = [], values, parts = [], action = title, send }) {
  const inputs = fields(specs, values);
  const body = [
    about && el("p", { class: "muted" }, about),
    el("div", { class: "fields" }, inputs.nodes),
    parts,
  ];
  return submitting(desk, title, body, action, (id) => send(inputs.read(), id));
}

/**
 * `send(id)` writes, and gives the news, or nothing if it shows its own. The id stays until an
 * answer comes, so pressing again after a lost reply writes once.
 */
function submitting(desk, title, body, action, send) {
  const fault = el("p", { class: "notice bad", role: "alert" });
  const button = el("button", { class: "primary" }, action);
  let id = shortId();
  let busy = false;

  async function onsubmit(event) {
    event.preventDefault();
    if (busy) return;
    [busy, fault.textContent] = [true, ""];
    try {
      const news = await send(id);
      id = shortId();
      if (news) await desk.announce(news, title);
    } catch (problem) {
      const unknown = problem.status === 0 || problem.status >= 500;
      fault.textContent = `${problem.message}${unknown ? " It is safe to press again." : ""}`;
      if (!unknown) id = shortId();
    } finally {
      busy = false;
    }
  }

  const props = { class: "task card stack", "aria-label": title, onsubmit };
  return el("form", props, el("h2", {}, title), body, fault, el("div", {}, button));
}

const shortId = () => newId().slice(0, 8);

export function table(title, headings, rows, empty) {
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
  const scroll = el(
    "div",
    { class: "scroll", tabindex: 0, role: "group", "aria-label": title },
    grid,
  );
  return el(
    "section",
    { class: "card" },
    el("h2", {}, title),
    rows.length ? scroll : el("p", { class: "muted" }, empty),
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

export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

export function imported({ rows, ...counts }) {
  const added = Object.entries(counts).filter(([, count]) => count);
  const told = added.map(([what, count]) => `${what.replace("_", " ")}: ${count}`).join(", ");
  return `${counted(rows, "row")} read; ${told || "nothing was new"}.`;
}

/** The entries of `after` that differ from those of `before`. */
export const changed = (before, after) =>
  Object.fromEntries(
    Object.entries(after).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(before[name] ?? null),
    ),
  );
