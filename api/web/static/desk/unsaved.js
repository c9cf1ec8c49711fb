// What is typed and not yet saved outlives another form's news, and is not left by a slip.

import { _ } from "../messages.js";
import { ask } from "./asking.js";

/** @type {(form: HTMLElement, isLong: boolean) => void} */
export const noteEdits = (form, isLong) => {
  const note = () => (form.dataset.unsaved = isLong ? "long" : "short");
  form.addEventListener("input", ({ target }) => {
    if (!(/** @type {Element} */ (target).matches("[type=search]"))) note();
  });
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

const LONG = "form[data-unsaved=long]";

/** For another section. A short form is given up unasked. */
export const mayLeave = () => agreesToLose(LONG);

/** For the same section in another language or round, which looks as if it would lose nothing. */
export const mayRedraw = () => agreesToLose("form[data-unsaved]", ".handout, .slip");

/** @type {(edited: string, shownOnce?: string) => Promise<boolean>} Each is a selector. */
const agreesToLose = async (edited, shownOnce) => {
  const forms = [...document.querySelectorAll(edited)];
  const body = forms.map(({ ariaLabel }) => _("Your changes in “{form}” are not saved.", { form: ariaLabel }));
  if (shownOnce && document.querySelector(shownOnce)) body.push(_("The new links on this page are shown only once."));
  if (!body.length) return true;
  const agrees = await ask({ title: _("Leave without saving?"), body, answers: [_("Leave")] }).then(Boolean, () => false);
  if (agrees) for (const form of forms) form.removeAttribute("data-unsaved");
  return agrees;
};

addEventListener("beforeunload", (event) => document.querySelector(LONG) && event.preventDefault());
