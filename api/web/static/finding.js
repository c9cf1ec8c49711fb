// Finding a team, a coach or a table among thousands, in one step.

import { el, fill } from "./dom.js";
import { _ } from "./messages.js";

/** @typedef {{ text: string, table?: number | null }} Sought What an item is found by. */

export const PAGE_ITEMS = 50;
const GLANCE_ITEMS = 10;

/** @type {(text: string) => string[]} */
const wordsOf = (text) =>
  text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().match(/\p{L}+|\p{N}+/gu) ?? [];

/**
 * What a query finds, in tiers from the best: the table of that number, the query as it stands,
 * and its words in any order. A word may be cut short, and a number may not.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => Sought} soughtBy
 * @param {string} query
 * @returns {T[][]}
 */
export function found(items, soughtBy, query) {
  const words = wordsOf(query);
  if (!words.length) return [items];
  const phrase = words.join(" ");
  const parts = words.map((word) => (/\p{N}/u.test(word) ? ` ${word} ` : word));
  /** @type {T[][]} */
  const tiers = [[], [], []];
  for (const item of items) {
    const { text, table } = soughtBy(item);
    const own = ` ${wordsOf(text).join(" ")} `;
    if (table === Number(phrase)) tiers[0].push(item);
    else if (own.includes(` ${phrase} `)) tiers[1].push(item);
    else if (parts.every((part) => own.includes(part))) tiers[2].push(item);
  }
  return tiers.filter((tier) => tier.length);
}

/**
 * It may stand in a form, which it neither submits nor changes.
 * @type {(label: string, search: (query: string) => void) => HTMLInputElement}
 */
export const searchBox = (label, search) => {
  const box = el("input", {
    type: "search",
    "aria-label": label,
    placeholder: label,
    autocomplete: "off",
    oninput: () => search(box.value),
    onchange: (/** @type {Event} */ event) => event.stopPropagation(),
    onkeydown: (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && event.preventDefault(),
  });
  return box;
};

/**
 * @template T
 * @typedef {object} Browsing
 * @property {string} label What the search box says.
 * @property {(item: T) => Sought} soughtBy
 * @property {(items: T[]) => unknown} draw
 * @property {string} [empty] What it says when there are no items.
 */

/** @type {Map<string, string>} A list that is drawn afresh keeps its search. */
const queries = new Map();

/**
 * A list that shows a page of its items at a time. `others` show only when they are searched for.
 * @template T
 * @param {string} name
 * @param {Browsing<T>} browsing
 * @returns {{ node: HTMLElement, show(items: T[], others?: T[]): void }}
 */
export function browsable(name, { label, soughtBy, draw, empty }) {
  /** @type {T[][]} */
  let [listed, all] = [[], []];
  let count = PAGE_ITEMS;
  const box = searchBox(label, (query) => {
    queries.set(name, query);
    count = PAGE_ITEMS;
    redraw();
  });
  box.value = queries.get(name) ?? "";
  const onclick = () => {
    count *= 2;
    redraw();
  };
  const page = el("div", { class: "stack" });
  const tally = el("span", { class: "muted", "aria-live": "polite" });
  const more = el("button", { type: "button", onclick }, _("Show more"));

  function redraw() {
    const items = box.value ? found(all, soughtBy, box.value).flat() : listed;
    const none = box.value ? _("Nothing is found.") : empty;
    fill(page, items.length ? draw(items.slice(0, count)) : el("p", { class: "muted" }, none));
    box.hidden = all.length <= GLANCE_ITEMS && !box.value && box !== document.activeElement;
    more.parentElement.hidden = items.length <= count;
    tally.textContent = _("{shown:n} of {total:n}", { shown: Math.min(count, items.length), total: items.length });
  }

  return {
    node: el("div", { class: "browsable stack" }, box, page, el("div", { class: "row" }, more, tally)),
    show(items, others = []) {
      [listed, all] = [items, [...items, ...others]];
      redraw();
    },
  };
}
