// The one way in which the desk writes: once for each press, and telling plainly why not.

import { newId } from "../api.js";
import { el, fill } from "../dom.js";
import { _ } from "../messages.js";
import { Declined } from "./asking.js";
import { faultsIn } from "./faults.js";
import { controlsOf, grid, inputs } from "./inputs.js";
import { noteEdits } from "./unsaved.js";

/** @import { Desk, Json, Spec } from "./shapes.js" */

/**
 * @typedef {object} Task
 * @property {string} title
 * @property {string} [key] What it is known by, if its title can change.
 * @property {string} [about]
 * @property {Spec[]} [specs]
 * @property {Json} [values]
 * @property {unknown[]} [parts] They follow `specs`, and read their own values.
 * @property {string} [action] What the button says.
 * @property {boolean} [long] It takes long to fill in, so leaving it unsaved asks first.
 * @property {(values: Json, id: string) => Promise<string | void>} send Writes, and gives the news.
 */

/** @type {(desk: Desk, task: Task) => HTMLElement} */
export const task = (desk, { title, key = title, about, specs = [], values, parts, action = title, long, send }) => {
  const own = inputs(specs, values);
  const body = [el("h2", {}, title), about && el("p", { class: "muted" }, about), grid(own.nodes), parts];
  const button = el("button", { class: "primary" }, action);
  const form = submitting(desk, title, body, button, (id) => send(own.read(), id));
  form.className = "task card stack";
  form.dataset.key = key;
  noteEdits(form, Boolean(long));
  return form;
};

/**
 * A task that is one button, as in a table's row. `title` says what it acts on.
 * @type {(desk: Desk, text: string, title: string, send: (id: string) => Promise<string>) => HTMLElement}
 */
export const deed = (desk, text, title, send) =>
  submitting(desk, title, [], el("button", { class: "danger", "aria-label": title }, text), send);

/**
 * The id stays until an answer comes, so pressing again after a lost reply writes once.
 * @type {(desk: Desk, title: string, body: unknown[], button: Node, send: (id: string) => Promise<string | void>) => HTMLElement}
 */
const submitting = (desk, title, body, button, send) => {
  const faults = el("div", { class: "notice bad faults", role: "alert" });
  let id = shortId();

  /** @type {(problem: any) => void} */
  const refused = (problem) => {
    const onclick = () => desk.announce("", title);
    const mayBeStale = problem.status === 409 || (problem.document?.rule && form.dataset.unsaved !== "long");
    fill(
      faults,
      faultsIn(desk, form, problem).map((sentence) => el("p", {}, sentence)),
      mayBeStale ? el("button", { type: "button", onclick }, _("Read the page afresh")) : null,
    );
    if (problem.status > 0 && problem.status < 500) id = shortId();
  };

  /** @type {(event: Event) => Promise<void>} */
  const onsubmit = async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    fill(faults);
    for (const control of controlsOf(form)) control.ariaInvalid = null;
    try {
      const news = await send(id);
      id = shortId();
      if (news === undefined) delete form.dataset.unsaved;
      if (news) await desk.announce(news, title);
    } catch (problem) {
      if (!(problem instanceof Declined)) refused(problem);
    } finally {
      form.ariaBusy = null;
    }
  };

  const form = el("form", { "aria-label": title, onsubmit }, body, faults, el("div", {}, button));
  return form;
};

const shortId = () => newId().slice(0, 8);

// The page may change between the halves of a double click, and the second then hits another button.
addEventListener(
  "click",
  (event) => {
    if (event.detail < 2 || !(/** @type {Element} */ (event.target).closest("button"))) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);
