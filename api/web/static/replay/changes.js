// The draft's changes, and the conflicts that are left to settle.

import { el, words } from "../dom.js";
import { citation } from "./step.js";

const VERBS = { strike: "Strike", restore: "Restore", keep: "Keep", replace: "Change" };

const button = (text, about, onclick) =>
  el("button", { "aria-label": `${text}: ${about}`, onclick }, text);

function describe(record, id) {
  const step = record.step(id);
  return `the ${words(step.type)} ${id} (${record.moment(step).toLowerCase()})`;
}

export function changeList(record, draft, act) {
  const lines = draft.changes.map((change) => {
    const place = () => (change.after ? `after ${describe(record, change.after)}` : "first of all");
    const text =
      change.op === "insert"
        ? `Insert the ${words(change.with.type)} ${place()}`
        : `${VERBS[change.op]} ${describe(record, change.report)}`;
    return el(
      "li",
      {},
      el("span", {}, text),
      button("Undo", text, () => act.remove(change)),
    );
  });
  return el("ol", { class: "card changes" }, lines);
}

export function conflictList(record, { trial: { conflicts } }, act) {
  if (!conflicts.length) return el("p", { class: "notice good" }, "No later report is upset.");
  const lines = conflicts.map(({ report, rule, detail, keepable }) => {
    const about = describe(record, report);
    return el(
      "li",
      {},
      el(
        "div",
        {},
        el("b", {}, `It upsets ${about}. `),
        detail,
        citation(rule, record.rules[rule]),
      ),
      keepable && button("Keep", about, () => act.add({ op: "keep", report })),
      button("Strike", about, () => act.add({ op: "strike", report })),
      button("Change", about, () => act.change(report)),
    );
  });
  const count = `${conflicts.length} conflict${conflicts.length === 1 ? "" : "s"} to settle`;
  return el(
    "div",
    { class: "notice warn" },
    el("h3", {}, count),
    el("ol", { class: "changes" }, lines),
    el("small", {}, "Until it is settled, a report that can be kept is shown as if it were."),
  );
}
