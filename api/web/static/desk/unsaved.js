// What is typed and not yet saved outlives another form's news, and is not left by a slip.

import { ask } from "./asking.js";

/** @type {(form: HTMLElement, isLong: boolean) => void} */
export const noteEdits = (form, isLong) => {
  const note = () => (form.dataset.unsaved = isLong ? "long" : "short");
  form.addEventListener("input", note);
  form.addEventListener("click", ({ target }) => {
    if (/** @type {Element} */ (target).matches("button[type=button]")) note();
  });
};

/**
 * Runs `redraw`, and puts back each edited form but the one with this title.
 * @type {(section: HTMLElement, saved: string | undefined, redraw: () => void) => void}
 */
export const keepingEdits = (section, saved, redraw) => {
  const edited = [...section.querySelectorAll("form")].filter(
    ({ dataset, ariaLabel }) => dataset.unsaved && ariaLabel !== saved,
  );
  redraw();
  for (const form of section.querySelectorAll("form")) {
    const earlier = edited.find(({ dataset }) => dataset.key === form.dataset.key);
    if (earlier) form.replaceWith(earlier);
  }
};

const longUnsaved = () => document.querySelector("form[data-unsaved=long]");

/** @type {() => Promise<boolean>} */
export const mayLeave = async () => {
  const form = longUnsaved();
  if (!form) return true;
  const body = [`Your changes in “${form.ariaLabel}” are not saved.`];
  return ask({ title: "Leave without saving?", body, answers: ["Leave"] }).then(Boolean, () => false);
};

addEventListener("beforeunload", (event) => longUnsaved() && event.preventDefault());
