// The report that is shown, and the tools that change it.

import { el, fill } from "../dom.js";
import { _, pgettext } from "../messages.js";
import { disputedRange, listSteps, pointAt } from "./docket.js";
import { sheets } from "./players.js";
import { region } from "./steady.js";
import { stepAccount, stepHeading } from "./step.js";

/**
 * @import { Change, Json, View } from "./types.js"
 * @typedef {object} Tools
 * @property {boolean} isPast A version that has gone by is only read.
 * @property {(change: Change) => void} add
 * @property {(report: string) => void} change
 * @property {(after: string | null) => void} insert
 * @property {() => void} onStep
 */

const widened = /** @type {HTMLInputElement} */ (region("widen").querySelector("input"));

/**
 * List the disputed reports, or all if the one asked for lies outside them.
 * @type {(view: View, tools: Tools, report?: string | null) => void}
 */
export const showDocket = (view, tools, report) => {
  const { record, matter } = view;
  const disputed = matter.dispute ? disputedRange(record, matter.dispute) : [];
  const asked = record.step(report);
  if (asked && disputed.length && !disputed.includes(asked)) widened.checked = true;
  region("widen").hidden = !disputed.length;
  widened.onchange = () => showDocket(view, tools, widened.checked ? view.step?.id : null);
  const steps = widened.checked || !disputed.length ? record.steps : disputed;
  listSteps(record, steps, matter.dispute, (/** @type {string} */ id) => showStep(view, tools, id));
  showStep(view, tools, (asked ?? steps[0])?.id);
};

/** @type {(view: View, tools: Tools, report?: string) => void} */
const showStep = (view, tools, report) => {
  const { record } = view;
  const step = (view.step = record.step(report));
  const keys = !tools.isPast && el("div", { class: "row tools" }, toolKeys(view, tools));
  if (step) {
    const inItsTime = { ...step, ...step.then };
    pointAt(step);
    history.replaceState(null, "", `#report=${report}`);
    fill(
      region("step"),
      stepHeading(record, inItsTime),
      pastNote(step),
      keys,
      stepAccount(record, step),
    );
    fill(region("players"), sheets(record, inItsTime));
  } else {
    fill(region("step"), el("p", {}, _("This match has no reports yet.")), keys);
  }
  tools.onStep();
};

/** @type {(step: Json) => Node | null} */
const pastNote = ({ id, then }) =>
  then &&
  el(
    "p",
    { class: "small muted" },
    _("The score and the players are as this report left them while it counted."),
    " ",
    el("a", { href: `?at=${then.version}#report=${id}` }, _("Replay the match as it stood then")),
  );

/** @type {(view: View, tools: Tools) => unknown[]} */
const toolKeys = (view, tools) => {
  const { step } = view;
  /** @type {(text: string, onclick: () => void, id?: string) => Node} */
  const key = (text, onclick, id) => el("button", { onclick, id }, text);
  const first = step === view.record.steps[0] && key(_("Insert first"), () => tools.insert(null));
  if (!step) return [first];
  const report = step.id;
  // A new dispute is about the reports from the marked one to the one that is shown.
  const mark = () => {
    view.mark = view.mark ? null : report;
    showStep(view, tools, report);
    region("range").focus();
  };
  return [
    step.counts && key(_("Change a throw"), () => tools.change(report)),
    step.counts && key(pgettext("a report", "Strike"), () => tools.add({ op: "strike", report })),
    !step.counts && key(_("Restore"), () => tools.add({ op: "restore", report })),
    first,
    key(_("Insert after"), () => tools.insert(report)),
    !view.matter.reverses &&
      key(view.mark ? _("Drop the range") : _("Start a range here"), mark, "range"),
  ];
};
