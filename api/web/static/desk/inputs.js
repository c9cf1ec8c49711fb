// Inputs that know their place in a request, so that a refusal can be told in the form's words.

import { el } from "../dom.js";
import { fields } from "../fields.js";
import { _ } from "../messages.js";

/** @import { Json, Spec } from "./shapes.js" */

/**
 * As `fields`, but a name may be a path, such as `coach.name`.
 * @type {(specs: Spec[], values?: Json) => { nodes: HTMLElement[], read(): Json }}
 */
export const inputs = (specs, values = {}) => {
  const flat = specs.map(({ name }) => [name, name.split(".").reduce((at, key) => at?.[key], values)]);
  const { nodes, read } = fields(specs, Object.fromEntries(flat));
  specs.forEach(({ name }, index) => (nodes[index].dataset.path = name));
  return { nodes, read: () => nested(read()) };
};

/** @type {(flat: Json) => Json} */
const nested = (flat) => {
  /** @type {Json} */
  const whole = {};
  for (const [path, value] of Object.entries(flat)) {
    const keys = path.split(".");
    keys.slice(0, -1).reduce((at, key) => (at[key] ??= {}), whole)[keys[keys.length - 1]] = value;
  }
  return whole;
};

/** @type {(...nodes: unknown[]) => HTMLElement} */
export const grid = (...nodes) => el("div", { class: "fields" }, nodes);

/** @type {(label: string, ...nodes: unknown[]) => HTMLElement} */
export const line = (label, ...nodes) =>
  el("div", { class: "line", role: "group", "aria-label": label }, nodes);

/**
 * @typedef {object} List
 * @property {string} name
 * @property {(nth: number) => string} label
 * @property {string} add What the button says.
 * @property {Spec[]} specs
 * @property {Json[]} [values]
 * @property {(others: Json[]) => Json} [fresh] What a new line starts with.
 */

/**
 * A list of objects, whose lines are added and removed in place.
 * @type {(list: List) => { node: HTMLElement, read(): Json[] }}
 */
export const lines = ({ name, label, add, specs, values = [], fresh = () => ({}) }) => {
  /** @type {Map<HTMLElement, () => Json>} */
  const rows = new Map();
  const list = el("div");
  const read = () => [...rows.values()].map((own) => own());

  const renumber = () =>
    [...rows.keys()].forEach((row, index) => {
      row.dataset.path = `${name}[${index}]`;
      row.setAttribute("aria-label", label(index + 1));
    });

  /** @type {(start: Json) => HTMLElement} */
  const append = (start) => {
    const own = inputs(specs, start);
    const onclick = () => {
      rows.delete(row);
      row.remove();
      renumber();
      adding.focus();
    };
    const row = line("", own.nodes, el("button", { type: "button", class: "quiet", onclick }, _("Remove")));
    rows.set(row, own.read);
    list.append(row);
    renumber();
    return row;
  };

  const onclick = () => controlsOf(append(fresh(read()))).find(({ value }) => !value)?.focus();
  const adding = el("button", { type: "button", onclick }, add);
  values.forEach(append);
  return { node: el("div", { class: "lines" }, list, adding), read };
};

/** @type {(node: Element) => HTMLInputElement[]} */
export const controlsOf = (node) =>
  /** @type {HTMLInputElement[]} */ ([...node.querySelectorAll("input:not([type=search]), select")]);
