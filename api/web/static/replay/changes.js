// What a draft would do: the conflicts to settle, the other matches that it upsets, and its changes.

import { el, fill } from "../dom.js";
import { _, ngettext, pgettext } from "../messages.js";
import { callWarnings } from "./calls.js";
import { histories } from "./comparison.js";
import { knockOn } from "./knock-on.js";
import { describePlay, playNoun } from "./plays.js";
import { describeSanction, liftSanction } from "./sanctions.js";
import { fillSteadily, region } from "./steady.js";
import { citation } from "./step.js";

/**
 * @import { Change, Conflict, Json, Trial, View } from "./types.js"
 * @typedef {object} Acts
 * @property {(report: string) => void} change Open a report in the editor.
 * @property {(change: Change, report: Json) => void} retry Try a change with another report.
 */

/** @type {Record<string, string>} */
const VERBS = { strike: pgettext("a report", "Strike"), keep: _("Keep"), replace: _("Change") };
/** @type {Record<string, (play: string) => string>} */
const CHANGES = {
  strike: (play) => _("Strike {play}", { play }),
  restore: (play) => _("Restore {play}", { play }),
  keep: (play) => _("Keep {play}", { play }),
  replace: (play) => _("Change {play}", { play }),
};

// The conflicts come first and keep their places, so that one can be pressed after another.
const [count, rows] = [el("h3", {}), el("ol", { class: "changes" })];
const note = el(
  "small",
  {},
  _("Until it is settled, a report that can be kept is shown as if it were."),
);
const conflicts = el("div", { id: "conflicts" }, count, rows, note);
const findings = el("div", { class: "stack" });
const changes = el("ol", { class: "card changes", "aria-label": _("The draft") });
const both = el("div", { class: "stack" });
const heading = el("h2", { class: "rubric" });
fill(region("comparison"), heading, conflicts, findings, changes, both);

/** @type {(view: View, act: Acts) => void} */
export const showDraft = (view, act) => {
  const { record, draft } = view;
  const { trial, fault } = draft;
  heading.textContent = view.matter.reverses ? _("What if it is reversed") : _("What if");
  region("comparison").hidden = draft.isEmpty;
  region("comparison").ariaBusy = String(draft.isBeingTried);
  showConflicts(view, act);
  changes.hidden = !draft.changes.length && !draft.sanctions.length;
  fillSteadily(changes, draftLines(view));
  if (draft.isBeingTried) return;
  const kept = _("The draft is kept.");
  const again = el("button", { onclick: () => draft.try() }, _("Try again"));
  fill(
    findings,
    fault &&
      el("p", { class: "notice warn row", role: "alert" }, `${record.why(fault)} ${kept}`, again),
    trial && [callWarnings(view, act.retry), verdictOn(trial), knockOn(view, trial)],
  );
  fill(both, trial && histories(record, draft));
};

/** @type {(trial: Trial) => boolean} */
export const changesNothing = ({ diff: { score, players, table, ...others } }) =>
  [score, table].every(({ before, after }) => JSON.stringify(before) === JSON.stringify(after)) &&
  !Object.keys({ ...players, ...others }).length;

/** @type {(text: string, about: string, onclick: () => void, props?: Json) => Node} */
const button = (text, about, onclick, props) =>
  el("button", { "aria-label": `${text}: ${about}`, onclick, ...props }, text);

/** @type {(view: View, id?: string | null) => string} */
const describe = ({ record, draft }, id) =>
  describePlay(record, record.step(id) ?? draft.trial?.steps.find((step) => step.id === id));

/** @type {(view: View, act: Acts) => void} */
const showConflicts = (view, act) => {
  const left = view.draft.trial?.conflicts.length ?? 0;
  conflicts.hidden = !view.draft.upset.size || Boolean(view.draft.fault);
  conflicts.className = `notice ${left ? "warn" : "good"}`;
  const toSettle = ngettext("{count} conflict to settle", "{count} conflicts to settle", left);
  count.textContent = left ? toSettle : _("Every conflict is settled");
  note.hidden = !left;
  const lines = [...view.draft.upset.values()].map((conflict) => conflictLine(view, conflict, act));
  fillSteadily(rows, lines);
};

/** @type {(view: View, conflict: Conflict, act: Acts) => Node} */
const conflictLine = (view, { report, rule, detail, keepable }, act) => {
  const about = describe(view, report);
  /** @param {string} op */
  const choice = (op) => {
    const choose = () => (op === "replace" ? act.change(report) : view.draft.add({ op, report }));
    const chosen = view.draft.changeTo(report)?.op === op;
    return button(VERBS[op], about, choose, { id: `${op}-${report}`, "aria-pressed": chosen });
  };
  const why = [
    el("b", {}, _("It upsets {play}.", { play: about }), " "),
    view.record.why(detail),
    citation(rule, view.record.rules[rule]),
  ];
  const choices = [keepable && choice("keep"), choice("strike"), choice("replace")];
  return el("li", {}, el("div", {}, why), el("div", { class: "row" }, choices));
};

/** @type {(view: View) => Node[]} */
const draftLines = (view) => {
  /** @type {(text: string, entry: unknown, undo: () => void) => Node} */
  const line = (text, entry, undo) =>
    el(
      "li",
      { "data-entry": JSON.stringify(entry) },
      el("span", {}, text),
      button(_("Undo"), text, undo),
    );
  return [
    ...view.draft.changes.map((change) =>
      line(describeChange(view, change), change, () => view.draft.remove(change)),
    ),
    ...view.draft.sanctions.map((sanction) =>
      line(describeSanction(view.record, sanction), sanction, () => liftSanction(view, sanction)),
    ),
  ];
};

/** @type {(view: View, change: Change) => string} */
const describeChange = (view, change) => {
  if (change.op !== "insert") return CHANGES[change.op](describe(view, change.report));
  const noun = playNoun(change.with?.type);
  if (!change.after) return _("Insert the {noun} first of all", { noun });
  return _("Insert the {noun} after {play}", { noun, play: describe(view, change.after) });
};

/** @type {(trial: Trial) => Node | false} */
const verdictOn = (trial) => {
  if (trial.conflicts.length) return false;
  if (!trial.knock_on.length && !changesNothing(trial)) {
    return el("p", { class: "notice good" }, _("No later report and no other match is upset."));
  }
  const text = _("This match’s score, its players and the table would stay as they are.");
  return changesNothing(trial) && el("p", { class: "notice" }, text);
};
