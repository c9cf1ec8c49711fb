// Asking the ledger what would come of a draft, without storing it.

import { isBareEnd } from "./clock.js";
import { isPassing } from "./ledger.js";
import { previousOf, replacing } from "./reports.js";
import { twinOf } from "./twins.js";

/** @import { App, Body, Change, Judge, Verdict, When } from "./types.js" */

/** @type {Verdict} */
export const UNAIDED = { unaided: true };

/**
 * For a new report in the round `when`. One that is being mended is the first in the queue.
 * @type {(app: App, when: When, how?: { mending?: boolean }) => Judge}
 */
export const judgeFor =
  (app, when, { mending = false } = {}) =>
  (draft) =>
    consult(app, mending, async () => {
      const { ledger, match, outbox } = app;
      const position = outbox.place(when);
      if (!position) return UNAIDED;
      const wasOver = match.state.stage === "finished";
      const verdict = await verdictOf(ledger.dryRun(outbox.stamped(draft, position)));
      if (verdict.refusal?.awaiting) return verdict;
      // It may only have been overtaken by another referee, which the outbox will settle.
      if (verdict.refusal) await match.refresh();
      if (!wasOver && match.state.stage === "finished") return UNAIDED;
      const twin = twinOf(app, draft, position);
      if (!twin || !app.ruleset.movesClock(draft)) return verdict;
      const outdoes = isBareEnd(app, twin.body) && !isBareEnd(app, draft);
      return outdoes ? inPlaceOf(app, twin.id, draft, []) : {};
    });

/**
 * For a draft that replaces the report `id`, on top of `changes`.
 * @type {(app: App, id: string, how?: { changes?: Change[], mending?: boolean }) => Judge}
 */
export const judgeInPlaceOf =
  (app, id, { changes = [], mending = false } = {}) =>
  (draft) =>
    consult(app, mending, () => inPlaceOf(app, id, draft, changes));

/** @type {(app: App, id: string, draft: Body, changes: Change[]) => Promise<Verdict>} */
const inPlaceOf = async ({ ledger, match }, id, draft, changes) => {
  const all = [...changes, ...replacing(id, previousOf(match.reports, id), draft)];
  const { steps, refusal } = await verdictOf(ledger.whatIf(all));
  return {
    refusal,
    events: steps?.find((/** @type {Body} */ step) => step.id === draft.id)?.events,
  };
};

/**
 * What a correction would do, as the ledger's what-if answers.
 * @type {(app: App, changes: Change[], mending: boolean) => Promise<Verdict & Body>}
 */
export const tryOut = (app, changes, mending) =>
  consult(app, mending, () => verdictOf(app.ledger.whatIf(changes)));

/** @type {(app: App, mending: boolean, ask: () => Promise<Verdict>) => Promise<Verdict>} */
const consult = async ({ match, outbox }, mending, ask) => {
  // A draft can only be judged once all that came before it is in.
  if (!mending && match.reachable) await outbox.flush();
  if (!match.reachable || (!mending && outbox.entries.length)) return UNAIDED;
  try {
    return await ask();
  } catch (/** @type {any} */ problem) {
    if (!problem.document) throw problem;
    if (problem.status === 0) match.loseSignal();
    return UNAIDED;
  }
};

/**
 * The answer or the refusal. A problem that decides nothing is thrown on.
 * @type {(request: Promise<Body>) => Promise<Verdict & Body>}
 */
const verdictOf = (request) =>
  request.catch((problem) => {
    if (isPassing(problem) || problem.status === 401) throw problem;
    return { refusal: problem.document };
  });
