// The match's clock as the referee knows it: what the ledger said, and what he has entered since.

import { _, capitalised } from "../messages.js";
import { positionOf } from "./match.js";
import { factsOf } from "./reports.js";

/** @import { App, Body, Change, Entry, Position, State, When } from "./types.js" */

/** How long ago "a moment ago" is. No round is played through in less. */
const MOMENT_MS = 10_000;
export const ENDINGS = ["finish", "concede", "forfeit", "result", "award", "annul"];

/** @type {(one: Position, other: Position) => boolean} */
export const isSamePlace = (one, other) =>
  one.half === other.half &&
  one.round === other.round &&
  (!one.turn || !other.turn || one.turn === other.turn);

/**
 * It ends a round and says no more, as a goal or a stoppage would.
 * @type {(app: App, body: Body) => boolean}
 */
export const isBareEnd = ({ ruleset }, body) =>
  body.type === ruleset.advance && Object.keys(factsOf(body)).length === 1;

/** @type {(app: App) => Entry[]} */
export const unheard = ({ match, outbox }) =>
  outbox.entries.filter(({ body }) => !match.reports.some(({ id }) => id === body.id));

/**
 * The state, with its clock where the waiting entries will leave it. It chooses the keys alone:
 * a report's round is the ledger's to say.
 * @type {(app: App) => State}
 */
export const foreseen = (app) =>
  unheard(app).reduce((state, entry) => afterEntry(app, state, entry), app.match.state);

/** @type {(app: App, state: State, entry: Entry) => State} */
const afterEntry = ({ ruleset }, state, { route, body, when, rewindsTo }) => {
  const from = route === "events" ? !when?.after && when : rewindsTo;
  const report = route === "events" ? body : rewindsTo && body.changes.find(isReplacement)?.with;
  if (ENDINGS.includes(report?.type)) return { ...state, stage: "finished" };
  const before = { ...state, ...from };
  if (report && ruleset.movesClock(report)) return { ...before, ...ruleset.after(before, report) };
  return rewindsTo ? before : state;
};

/** @type {(change: Change) => boolean} */
const isReplacement = ({ op }) => op === "replace";

/**
 * @typedef {{ when: When, isBare: boolean, isOwn: boolean, isFresh: boolean }} JustEnded `when` is
 * the round that ended. It `isFresh` if it was heard of at once, and nothing is reported of the next.
 * @type {(app: App) => JustEnded | undefined}
 */
export const justEnded = (app) => {
  const move = lastMove(app);
  if (!move || Date.now() - move.at > MOMENT_MS || app.ruleset.beginsDrive(move.body)) return;
  const latest = unheard(app).at(-1) ?? app.match.reports.findLast(({ counts }) => counts);
  const isFresh = latest?.body.id === move.body.id && !move.heardLate;
  return { when: move.when, isBare: isBareEnd(app, move.body), isOwn: move.isOwn, isFresh };
};

/** @type {(app: App) => { body: Body, when: When, at: number, isOwn: boolean, heardLate?: boolean } | undefined} */
const lastMove = (app) => {
  const { match, outbox, ruleset } = app;
  const waiting = unheard(app).findLast(({ movesClock }) => movesClock);
  if (waiting) {
    const { body, when } = waiting;
    return when && { body, when, at: Date.parse(body.at), isOwn: true };
  }
  const stored = match.reports.findLast(({ counts, body }) => counts && ruleset.movesClock(body));
  if (!stored) return undefined;
  // Another phone's clock may be off, so its report goes by when it was heard.
  const { id, body, heardAt, heardLate } = stored;
  const isOwn = outbox.doneIds.includes(id);
  const heard = isOwn ? { at: Date.parse(body.at) } : { at: heardAt, heardLate };
  return { body, when: positionOf(stored), isOwn, ...heard };
};

/** @type {(app: App, position: Position) => string} */
export const roundInWords = ({ match, roundName }, { round, turn }) =>
  turn
    ? _("{round:capital} {number} of {team}", { round: roundName, number: round, team: match.teamName(turn) })
    : `${capitalised(roundName)} ${round}`;
