// Asking first. Whatever is hard to undo, or looks like a slip, goes through `ask`.

import { el } from "../dom.js";
import { _ } from "../messages.js";
import { inputs } from "./inputs.js";

/** @import { Json, Spec } from "./shapes.js" */

/** The commissioner went back, so the task stops where it is, with nothing to tell. */
export class Declined extends Error {}

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {unknown[]} [body] Sentences and nodes.
 * @property {Spec[]} [specs] What he must fill in.
 * @property {string[]} answers The buttons that go on.
 */

/**
 * Gives the index of the `answer` that he pressed, and the values of `specs`.
 * @type {(question: Question) => Promise<{ answer: number, values: Json }>}
 */
export const ask = ({ title, body = [], specs = [], answers }) => {
  const { nodes, read } = inputs(specs);
  // The focus starts on no button, so that an Enter pressed twice agrees to nothing.
  const heading = el("h2", { tabindex: -1, autofocus: true }, title);
  const buttons = [
    answers.map((text, index) => el("button", { value: index, class: !index && "primary" }, text)),
    el("button", { value: "", formnovalidate: true }, _("Go back")),
  ];
  const form = el(
    "form",
    { method: "dialog", class: "stack" },
    heading,
    body.map((part) => (typeof part === "string" ? el("p", {}, part) : part)),
    nodes,
    el("div", { class: "row answers" }, buttons),
  );
  const dialog = el("dialog", { class: "question", "aria-label": title }, form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve, reject) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      if (dialog.returnValue) resolve({ answer: Number(dialog.returnValue), values: read() });
      else reject(new Declined());
    });
  });
};

/** @type {(...said: unknown[]) => Node} */
export const warning = (...said) => el("p", { class: "notice warn" }, said);
