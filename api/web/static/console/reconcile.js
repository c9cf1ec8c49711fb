// Before an entry is sent, it is held against what other referees have reported meanwhile.

import { _ } from "../messages.js";
import { isBareEnd, isSamePlace } from "./clock.js";
import { correction, dispute } from "./corrections.js";
import { belongsTo } from "./plays.js";
import { inserting, previousOf, replacing, reportsOf } from "./reports.js";
import { forTheRecord, titleOf, told } from "./titles.js";
import { agree, positionAfter, reportLeaving, twinOf } from "./twins.js";

/** @import { App, Body, Change, Entry, Listed, Position } from "./types.js" */

/** As many as one dispute holds. */
const CHANGES_MAX = 100;

/**
 * Whether the entry was dealt with, and is not to be sent as it is. Only a report has a `position`.
 * @type {(app: App, entry: Entry, position?: Position) => boolean}
 */
export const reconcile = (app, entry, position) => {
  const { match, outbox } = app;
  const { route, body } = entry;
  if (route === "disputes" || match.reports.some(({ id }) => id === body.id)) return false;
  const twin = position && !entry.meant ? twinOf(app, body, position) : undefined;
  const isOvertaken = match.state.stage === "finished" && !entry.afterFinish;
  if (twin && (isBareEnd(app, body) || agree(body, twin.body))) {
    outbox.settle(body.id, positionAfter(app, twin), _("Reported already: {report}", { report: told(twin) }));
  } else if (isOvertaken && body.type === "finish") {
    outbox.settle(body.id, undefined, _("Another referee has finished the match already."));
  } else if (isOvertaken) {
    strand(app, entry, changesFor(app, entry, twin, position ?? {}));
    outbox.settle(body.id, twin ? positionAfter(app, twin) : {});
  } else if (twin && isBareEnd(app, twin.body)) {
    outbox.replace(body.id, inPlaceOf(app, entry, twin.id));
  } else if (twin) {
    outbox.hold(body.id, { type: "reported-otherwise", twin: twin.id });
  } else return false;
  return true;
};

/**
 * The correction that makes the entry count in its twin's place.
 * @type {(app: App, entry: Entry, twin: string) => Entry}
 */
export const inPlaceOf = (app, entry, twin) => {
  const changes = replacing(twin, previousOf(app.match.reports, twin), entry.body);
  const reason = "Two referees reported it, and this is the one that holds.";
  return { ...correction(app, titleOf(app, entry), changes, reason), insteadOf: entry };
};

/** @type {(app: App, entry: Entry, twin: Listed | undefined, position: Position) => Change[]} */
const changesFor = (app, { route, body }, twin, position) => {
  if (route === "corrections") return body.changes;
  if (twin) return replacing(twin.id, previousOf(app.match.reports, twin.id), body);
  return placing(app, body, position);
};

/**
 * The changes that insert a report last in its phase, round or break.
 * @type {(app: App, body: Body, position: Position) => Change[]}
 */
export const placing = (app, body, position) => {
  const { reports, state } = app.match;
  // A drive's play that is entered in the break after it is late for the drive.
  const play = app.ruleset.plays[app.ruleset.playOf(body)];
  const isInBreak = position.stage === "break" && belongsTo(play, "break");
  /** @type {(report: Listed) => boolean} */
  const isOfLaterPhase = (report) =>
    report.counts &&
    isSamePlace(report, position) &&
    app.ruleset.precedes(body, report.body, state);
  const next =
    reports.find(isOfLaterPhase) ??
    reportLeaving(app, { ...position, stage: isInBreak ? "break" : "drive" }) ??
    (state.stage === "finished" ? ending(app) : undefined);
  const last = reports.findLast(({ counts }) => counts)?.id ?? null;
  return inserting(next ? previousOf(reports, next.id) : last, reportsOf(body));
};

/**
 * The report that finished the match.
 * @type {(app: App) => Listed}
 */
const ending = ({ match }) =>
  match.reports.findLast(({ counts, stage }) => counts && stage !== "finished") ?? match.reports[0];

/**
 * Add it to the dispute that waits at the end of the queue, or begin one.
 * @type {(app: App, entry: Entry, changes: Change[]) => void}
 */
const strand = (app, late, changes) => {
  const { outbox } = app;
  const open = outbox.entries.find(
    ({ stranded, posted, body }) =>
      stranded && !posted && body.changes.length + changes.length <= CHANGES_MAX,
  );
  const records = [...(open?.stranded ?? []), forTheRecord(app, late)];
  const titles = [...(open?.strandedTitles ?? []), titleOf(app, late)];
  const list = titles.join("; ");
  const entry = {
    ...dispute(
      `The match was finished while these waited on a referee’s phone: ${records.join("; ")}.`,
      [ending(app).id],
      [...(open?.body.changes ?? []), ...changes],
    ),
    title: _("Dispute: {reason}", { reason: list }),
    stranded: records,
    strandedTitles: titles,
    notice: _("Sent to the panel as a dispute, since the match was finished first: {list}.", { list }),
  };
  if (open) outbox.replace(open.body.id, entry);
  else outbox.add(entry);
};
