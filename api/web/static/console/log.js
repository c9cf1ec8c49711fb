// The latest reports, newest first: those that wait on the phone, then everybody's in the ledger.

import { badge, el } from "../dom.js";
import { capital } from "../fields.js";
import { key } from "./controls.js";

export const told = ({ sentences, type }) => sentences.join(" ") || capital(type);

export function logEntries({ match, outbox }, act) {
  const stored = new Set(match.reports.map(({ id }) => id));
  const undo = (id, what) =>
    key("Undo", () => act.undo(id), {
      class: "quiet",
      "aria-label": `Take back: ${what}`,
      "data-key": id,
    });
  const waiting = outbox.entries
    .filter(({ body }) => !stored.has(body.id))
    .map(({ title, refusal }) =>
      item(refusal ? badge("lost", "refused") : badge("provisional", "waiting"), title),
    );
  const reports = match.reports.map((report) => {
    const { id, counts, half, round } = report;
    const mark = counts
      ? el("span", { class: "when" }, half ? `${half}·${round}` : "–")
      : badge("struck");
    return item(
      mark,
      counts ? told(report) : el("s", {}, told(report)),
      counts && undo(id, told(report)),
    );
  });
  const items = [...reports, ...waiting].reverse();
  return items.length ? items : el("li", { class: "muted" }, "Nothing is reported yet.");
}

export function latestLine({ match, outbox }) {
  const waiting = outbox.entries.at(-1);
  const report = match.reports.findLast(({ counts }) => counts);
  if (waiting) return `Waiting: ${waiting.title}`;
  return report ? report.sentences.slice(-2).join(" ") : "Tap the players, then the play.";
}

const item = (mark, text, action) => el("li", {}, mark, el("span", {}, text), action);
