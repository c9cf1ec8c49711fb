// One report: what was thrown or rolled, what followed, and by which rule.

import { badge, el, words } from "../dom.js";
import { _, pgettext } from "../messages.js";
import { sideOf } from "../sides.js";
import { drawPass } from "./pass.js";
import { playNoun } from "./plays.js";
import { scoreline } from "./record.js";

export const stepHeading = (record, step) =>
  el(
    "header",
    {},
    el(
      "p",
      { class: "eyebrow" },
      [record.moment(step), record.phase(step), scoreline(step.score)].filter(Boolean).join(" · "),
    ),
    el(
      "div",
      { class: "row" },
      el("h2", {}, playNoun(step.type)),
      el("code", {}, step.id),
      !step.counts && badge("struck", pgettext("a report", "struck")),
      step.kept && badge("kept", _("kept as played")),
    ),
  );

/** With `other`, the same report in another history, it is told from where the two part. */
export function stepAccount(record, step, other) {
  const shared = new Set((other ?? step).events.map((event) => event.sentence));
  const cited = new Set();
  const differs = (event) => !shared.has(event.sentence);
  const alike = Math.max(0, step.events.findIndex(differs));
  const lines = step.events.slice(alike).map((event) => line(record, event, differs(event), cited));
  return [
    drawPass(record, step),
    alike > 0 && el("p", { class: "small muted" }, _("Both histories are alike up to here.")),
    el("ol", { class: `events ${step.counts ? "" : "struck"}` }, lines),
  ];
}

/** A rule is spelt out where it is first `cited`, and after that only named. */
function line(record, event, differs, cited) {
  const rules = new Set([
    event.rule,
    ...(event.pairs ?? []).map((pair) => pair.rule),
    ...Object.keys(event.modifiers ?? {}),
  ]);
  const citations = [...rules].filter(Boolean).map((rule) => {
    const text = cited.has(rule) ? null : record.rules[rule];
    cited.add(rule);
    return citation(rule, text, event.modifiers?.[rule]);
  });
  return el(
    "li",
    { class: differs && "differs" },
    (event.hands || event.dice || event.faces) &&
      el("div", { class: "row" }, hands(record, event), dice(event)),
    el("p", {}, differs && [badge("differs", _("differs")), " "], record.told(event), " ", citations),
  );
}

const hands = (record, event) =>
  Object.entries(event.hands ?? {}).map(([player, hand]) =>
    el(
      "span",
      { class: `shown ${sideOf(player)}` },
      el("b", { class: "hand", "data-hand": hand }, words(hand)),
      el("bdi", {}, record.name(player)),
    ),
  );

const dice = (event) => [
  event.dice?.map((die) => el("b", { class: "die" }, die)),
  event.faces?.map((face) => el("b", { class: "die face" }, words(face))),
  event.needed && el("span", { class: "small muted" }, _("needs {roll}", { roll: event.needed })),
];

export const citation = (rule, text, modifier) =>
  el(
    "small",
    { class: text ? "rule spelt" : "rule" },
    el("code", {}, rule, modifier ? ` ${modifier > 0 ? "+" : "−"}${Math.abs(modifier)}` : null),
    " ",
    text,
  );
