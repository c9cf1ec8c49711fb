// Stepping through the reports: all of them, or the range of one dispute.

import { byId, el, fill, words } from "../dom.js";
import { _, pgettext } from "../messages.js";
import { playNoun } from "./plays.js";

const [list, slider, previous, next] = ["reports", "slider", "previous", "next"].map(byId);

/** The steps from a dispute's first report to its last, with whatever has replaced that. */
export function disputedRange(record, dispute) {
  const places = dispute.reports
    .filter(record.step)
    .map((id) => record.steps.indexOf(record.step(id)));
  if (!places.length) return [];
  let last = Math.max(...places);
  while (record.steps[last].counts === false && record.steps[last + 1]) last += 1;
  return record.steps.slice(Math.min(...places), last + 1);
}

/** `onStep(id)` is called when the reader moves. */
export function listSteps(record, steps, dispute, onStep) {
  const groups = [];
  let heading;
  for (const step of steps) {
    const [moment, phase] = [record.moment(step), record.phase(step)];
    if (moment !== heading) groups.push(el("optgroup", { label: (heading = moment) }));
    // Groups cannot nest, so a phase is a group of its own under its round's.
    const label = `· ${phase}`;
    if (phase && groups.at(-1).label !== label) groups.push(el("optgroup", { label }));
    groups.at(-1).append(el("option", { value: step.id }, summary(step, dispute)));
  }
  fill(list, groups);
  slider.max = steps.length - 1;
  const go = (place) => steps[place] && onStep(steps[place].id);
  list.onchange = () => go(list.selectedIndex);
  slider.oninput = () => go(slider.valueAsNumber);
  previous.onclick = () => go(list.selectedIndex - 1);
  next.onclick = () => go(list.selectedIndex + 1);
}

export function pointAt(step) {
  list.value = step.id;
  slider.value = list.selectedIndex;
  slider.setAttribute("aria-valuetext", list.selectedOptions[0].text);
}

function summary(step, dispute) {
  const { score, players } = (step.then ?? step).diff;
  const notes = [
    dispute?.reports.includes(step.id) && _("disputed"),
    !step.counts && pgettext("a report", "struck"),
    JSON.stringify(score.before) !== JSON.stringify(score.after) && pgettext("the score changes", "score"),
    ...Object.values(players).map(
      ({ health }) => health?.after && health.after !== "healthy" && words(health.after),
    ),
  ];
  return [playNoun(step.type), ...new Set(notes.filter(Boolean))].join(" · ");
}
