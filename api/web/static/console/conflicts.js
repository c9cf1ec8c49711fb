// Settling, one question at a time, the later reports that a correction upsets.

import { newId } from "../api.js";
import { el, words } from "../dom.js";
import { _ } from "../messages.js";
import { choices, key, warning } from "./controls.js";
import { UNAIDED, judgeInPlaceOf, tryOut } from "./judging.js";
import { askWhatWasWrong } from "./redraft.js";
import { inWords } from "./refusals.js";
import { inserting, playersIn, previousOf, replacing } from "./reports.js";
import { told } from "./titles.js";

/** @import { App, Body, Change, Refusal, Talk } from "./types.js" */

/**
 * The changes, with those that they call for. With no signal they are given as they are, and come
 * back here by Mend if the ledger refuses them.
 * @type {(talk: Talk, app: App, changes: Change[], mending?: boolean) => Promise<Change[]>}
 */
export const settled = async (talk, app, changes, mending = false) => {
  /** @type {Body} */
  const { unaided, refusal, conflicts, diff } = await talk.wait(
    () => tryOut(app, changes, mending),
    () => UNAIDED,
  );
  if (unaided) return changes;
  if (refusal) return talk.ask(_("Refused"), () => warning(inWords(refusal, app)));
  if (!conflicts.length) {
    await ownUpTo(talk, sideEffects(app, changes, diff.players));
    return changes;
  }
  const more = await settleFirst(talk, app, conflicts, { changes, mending });
  return settled(talk, app, [...changes, ...more], mending);
};

/**
 * @typedef {{ changes: Change[], mending: boolean }} SoFar
 * @type {(talk: Talk, app: App, conflicts: Refusal[], soFar: SoFar) => Promise<Change[]>}
 */
const settleFirst = async (talk, app, conflicts, soFar) => {
  const [first] = conflicts;
  const { reports } = app.match;
  const report = reports.find(({ id }) => id === first.report);
  // What a goal leaves in the break after it was played before it, if it was played at all.
  const goal = soFar.changes.find((change) => change.with && app.ruleset.movesClock(change.with));
  const mayGoBefore = report && goal?.report && !app.ruleset.movesClock(report.body);
  const stands = conflicts.map((conflict) => standing(app, conflict));
  const options = [
    stands[0] && ["stands", _("It stands as played")],
    stands.length > 1 && stands.every(Boolean) && ["all", _("All {count} stand as played", { count: stands.length })],
    mayGoBefore && ["before", _("It came before this")],
    report && ["change", _("Change it")],
    ["undo", _("Undo it too")],
  ];
  const choice = await talk.ask(_("This upsets a later report"), (answer) => [
    report && el("p", { class: "quote" }, told(report)),
    warning(inWords(first, app)),
    choices(null, options.filter(Boolean), answer),
  ]);
  const strike = { op: "strike", report: first.report };
  if (choice === "stands" || choice === "all")
    return stands.slice(0, choice === "all" ? undefined : 1).flatMap((change) => change ?? []);
  if (choice === "undo" || !report) return [strike];
  if (choice === "before")
    return [strike, ...inserting(previousOf(reports, goal?.report ?? ""), [copy(report.body)])];
  const line = { body: report.body, title: told(report) };
  const draft = await askWhatWasWrong(talk, app, line, judgeInPlaceOf(app, report.id, soFar));
  return draft ? replacing(report.id, previousOf(reports, report.id), draft.body) : [strike];
};

/**
 * The change that lets a report stand, if one does. One that only names another round than it now
 * falls in needs no rule set aside.
 * @type {(app: App, conflict: Refusal) => Change | undefined}
 */
const standing = ({ match }, { report, rule, keepable }) => {
  const body = match.reports.find(({ id }) => id === report)?.body;
  if (rule === "time.round" && body) return replacing(report, null, copy(body))[0];
  return keepable ? { op: "keep", report } : undefined;
};

/** @type {(body: Body) => Body} */
const copy = (body) => ({ ...body, id: newId() });

/**
 * The cards and injuries that would come or go for players whom no changed report names.
 * @type {(app: App, changes: Change[], players: Record<string, Body>) => string[]}
 */
const sideEffects = ({ match }, changes, players) => {
  const struck = match.reports.filter(({ id }) =>
    changes.some(({ op, report }) => op !== "keep" && report === id),
  );
  const [gone, come] = [struck.map(({ body }) => body), changes.flatMap((own) => own.with ?? [])];
  const named = [...gone, ...come].flatMap(playersIn);
  return Object.entries(players)
    .filter(([player]) => !named.includes(player))
    .flatMap(([player, { card, health }]) => {
      const name = match.label(player);
      return [
        card?.after && _("{name} is out on a {colour} card.", { name, colour: words(card.after) }),
        card && !card.after && _("The {colour} card of {name} no longer holds.", { name, colour: words(card.before) }),
        health?.after && _("{name} is {health}.", { name, health: words(health.after) }),
      ];
    })
    .filter(Boolean);
};

/** @type {(talk: Talk, effects: string[]) => Promise<void>} */
const ownUpTo = async (talk, effects) => {
  if (!effects.length) return;
  await talk.ask(_("This follows from it too"), (answer) => [
    effects.map(warning),
    key(_("Go on"), answer, { class: "primary" }),
  ]);
};
