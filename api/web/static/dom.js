// Elements from plain values. Strings become text, and never markup.

import { pgettext } from "./messages.js";

/** `el("button", { class: "primary", onclick }, "Send")`. Null and false are left out. */
export const el = (tag, props, ...children) => build(document.createElement(tag), props, children);

export const svg = (tag, props, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);

/** Replace a node's children, which are given as to `el`. */
export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter(present));
  return node;
}

export const byId = (id) => document.getElementById(id);

export const words = (name) => pgettext("word", String(name).replaceAll("_", " "));

export const badge = (status, text = words(status)) =>
  el("span", { class: "badge", "data-status": status }, text);

const present = (value) => value !== null && value !== undefined && value !== false;

function build(node, props, children) {
  fill(node, children);
  for (const [name, value] of Object.entries(props ?? {})) {
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    else if (name.startsWith("aria-") && typeof value === "boolean") node.setAttribute(name, value);
    else if (!present(value)) continue;
    else if (name === "value" && node.matches("select, textarea")) node.value = value;
    else node.setAttribute(name, value === true ? "" : value);
  }
  return node;
}
