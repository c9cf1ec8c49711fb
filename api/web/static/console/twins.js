// Finding the report in the ledger that tells of the same happening as one of this phone's.

import { isSamePlace } from "./clock.js";
import { positionOf } from "./match.js";
import { factsOf, playersIn } from "./reports.js";

/** @import { App, Body, Listed, Position } from "./types.js" */

/** @type {(app: App, body: Body, position: Position) => Listed | undefined} */
export const twinOf = (app, body, position) =>
  app.ruleset.movesClock(body) ? moverFrom(app, body, position) : samePlay(app, body, position);

/**
 * The report that has already ended that round, or that break if `body` would begin a drive.
 * @type {(app: App, body: Body, position: Position) => Listed | undefined}
 */
export const moverFrom = (app, body, position) => {
  const endsBreak = app.ruleset.beginsDrive(body);
  if (position.stage === "break" && !endsBreak) return undefined;
  return reportLeaving(app, { ...position, stage: endsBreak ? "break" : "drive" });
};

/**
 * The report with which the match left that position. The wait for the first kick-off is a break.
 * @type {(app: App, position: Position) => Listed | undefined}
 */
export const reportLeaving = ({ match, ruleset }, position) => {
  /** @type {(other: Position) => boolean} */
  const isThere = (other) =>
    (other.stage === "drive") === (position.stage === "drive") && isSamePlace(other, position);
  if (match.state.stage !== "finished" && isThere(match.state)) return undefined;
  return match.reports.findLast(
    (report) => report.counts && ruleset.movesClock(report.body) && isThere(report),
  );
};

/** @type {(app: App, body: Body, position: Position) => Listed | undefined} */
const samePlay = ({ match, ruleset }, body, position) => {
  if (ruleset.mayRepeat.includes(body.type) || !playersIn(body).length) return undefined;
  const isMoot = ruleset.isCardInForce(body, match.state, isSamePlace(position, match.state));
  return match.reports.findLast(
    (report) =>
      report.counts && agree(report.body, body) && (isMoot || isSamePlace(report, position)),
  );
};

/**
 * They name the same players, and neither says what the other contradicts.
 * @type {(one: Body, other: Body) => boolean}
 */
export const agree = (one, other) => {
  const [ours, theirs] = [factsOf(one), factsOf(other)];
  const shared = Object.keys(ours).filter((name) => name in theirs);
  return (
    String(playersIn(one).sort()) === String(playersIn(other).sort()) &&
    shared.every((name) => JSON.stringify(ours[name]) === JSON.stringify(theirs[name]))
  );
};

/**
 * Where the match stood after that report.
 * @type {(app: App, report: Listed) => Position}
 */
export const positionAfter = ({ match }, report) =>
  positionOf(match.reports[match.reports.indexOf(report) + 1] ?? match.state);
