// The dialog in which a report is changed or a new one is written.

import { newId } from "../api.js";
import { el, fill } from "../dom.js";
import { _ } from "../messages.js";
import { parts } from "./parts.js";
import { playNoun } from "./plays.js";
import { blank, loadShapes, makeRoom } from "./shapes.js";

const dialog = document.getElementById("editor");

/** Edit a copy of `body`, or with none a new report, until `attempt(report)` takes it. */
export async function edit(record, body, attempt, { atOnce } = {}) {
  const shapes = await loadShapes(record.state.ruleset);
  const id = newId();
  let report = { ...structuredClone(body ?? blank(shapes.note)), id };
  let isBeingTried = false;
  const controls = el("div", { class: "row fields", tabindex: -1 });
  const refusal = el("p", { class: "notice warn", role: "alert" });

  function redraw() {
    const hadFocus = controls.contains(document.activeElement);
    fill(controls, parts({ record, redraw }, report, shapes[report.type]));
    if (hadFocus) (controls.querySelector("select:invalid, input:invalid") ?? controls).focus();
  }

  function retype({ target }) {
    report = { ...blank(shapes[target.value]), type: target.value, id };
    redraw();
  }

  async function onsubmit(event) {
    event.preventDefault();
    if (isBeingTried) return;
    isBeingTried = true;
    try {
      await attempt(structuredClone(report));
    } catch (problem) {
      refusal.textContent = record.why(problem.message);
      if (problem.document?.awaiting?.path && problem.document.report === id) {
        makeRoom(report, shapes[report.type], problem.document.awaiting);
        controls.focus();
        redraw();
      }
    }
    isBeingTried = false;
  }

  const types = Object.keys(shapes).map((type) => el("option", { value: type }, playNoun(type)));
  const title = body ? _("Change the {noun}", { noun: playNoun(body.type) }) : _("Insert a report");
  const form = el(
    "form",
    { class: "stack", onsubmit },
    el("h2", { id: "editing" }, title),
    !body && el("label", {}, _("Type"), el("select", { value: report.type, onchange: retype }, types)),
    controls,
    el(
      "footer",
      { class: "row" },
      refusal,
      el("button", { class: "primary" }, _("Try it")),
      el("button", { type: "button", onclick: closeEditor }, _("Cancel")),
    ),
  );
  redraw();
  fill(dialog, form).showModal();
  dialog.scrollTop = 0;
  if (atOnce) form.requestSubmit();
}

export const closeEditor = () => dialog.close();
