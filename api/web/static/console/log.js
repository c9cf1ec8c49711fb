// The latest reports, newest first: those that wait on the phone, then everybody's in the ledger.

import { badge, el } from "../dom.js";
import { _, pgettext } from "../messages.js";
import { unheard } from "./clock.js";
import { key } from "./controls.js";
import { titleOf, told } from "./titles.js";

/** `lines` are those that can be changed. */
export function logEntries(app, lines, act) {
  const { match, outbox } = app;
  const change = (id, what) =>
    lines.some(({ body }) => body.id === id) &&
    key(pgettext("key", "Change"), () => act.change(id), {
      class: "quiet",
      "aria-label": _("Change or undo: {report}", { report: what }),
      "data-key": id,
    });
  const waiting = unheard(app).map((entry) =>
    item(
      entry.refusal ? badge("lost", pgettext("report", "refused")) : badge("provisional", pgettext("report", "waiting")),
      titleOf(app, entry),
      change(entry.body.id, titleOf(app, entry)),
    ),
  );
  const heardAt = latestHeard(match);
  const notices = outbox.notices
    .filter(({ at }) => at >= heardAt)
    .map(({ notice }) => item(el("span", { class: "when" }, "–"), notice));
  const reports = match.reports.map((report) => {
    const { id, counts, half, round } = report;
    const mark = counts
      ? el("span", { class: "when" }, half ? `${half}·${round}` : "–")
      : badge("struck", pgettext("report", "struck"));
    return item(mark, counts ? told(report) : el("s", {}, told(report)), change(id, told(report)));
  });
  const items = [...reports, ...notices, ...waiting].reverse();
  return items.length ? items : el("li", { class: "muted" }, _("Nothing is reported yet."));
}

/** The newest news, which need not be the last play of the match. */
export function latestLine(app) {
  const { match, outbox } = app;
  const waiting = outbox.entries.at(-1);
  if (waiting) return _("Waiting: {report}", { report: titleOf(app, waiting) });
  const heardAt = latestHeard(match);
  const news = match.reports.filter((report) => (report.heardAt ?? 0) === heardAt);
  const counted = news.findLast(({ counts }) => counts);
  const { notice, at } = outbox.notices.at(-1) ?? {};
  if (at >= heardAt) return notice;
  if (counted) return told(counted);
  return news.length ? _("Undone: {report}", { report: told(news.at(-1)) }) : _("Tap the players, then the play.");
}

const latestHeard = ({ reports }) => Math.max(...reports.map(({ heardAt = 0 }) => heardAt));

const item = (mark, text, action) => el("li", {}, mark, el("span", {}, text), action);
