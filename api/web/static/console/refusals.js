// The one place where what the ledger says is put into the words of the game.

import { refusalInWords } from "../game-words.js";
import { _ } from "../messages.js";

/** @import { App, Refusal } from "./types.js" */

const GONE = _("That report has been changed or undone meanwhile.");

/**
 * For the refusals that speak of ids, fields and positions, by rule or by kind of problem.
 * @type {Record<string, (refusal: Refusal, app: App) => string>}
 */
const RETOLD = {
  "time.round": ({ position }, { roundName }) => {
    if (position?.stage === "scheduled") return _("The match has not kicked off.");
    if (position?.stage === "finished") return _("The match is finished.");
    if (position?.stage === "break")
      return _("The match is in a break, and this does not belong to it.");
    return _("It was entered for another {round} than the one that it would fall in.", { round: roundName });
  },
  "correction.who": (refusal, { match }) =>
    match.state.stage === "finished"
      ? _("The match is finished, so only the panel may change it.")
      : _("Only the panel may change that report."),
  "correction.target": () => GONE,
  "unknown-report": () => GONE,
  "id-taken": () => _("An earlier try at this report went in after all. It is under Reports."),
  conflicts: ({ conflicts: [first] }, app) => {
    const later = app.match.reports.find(({ id }) => id === first.report)?.sentences[0];
    const upset = later ? _("It upsets a later report: “{report}”", { report: later }) : _("It upsets a later report.");
    return `${upset} ${inWords(first, app)}`;
  },
  invalid: ({ detail }, app) => _("This report cannot be right. {why:capital}", { why: named(detail, app) }),
  "keeps-failing": () => _("The server keeps failing on it. See if it is under Reports."),
  "no-round": () => _("Its round is not known."),
  "reported-otherwise": ({ twin }, { match }) =>
    _("It was reported otherwise: {report}", { report: match.reports.find(({ id }) => id === twin)?.sentences[0] ?? "" }),
};

/** @type {(refusal: Refusal, app: App) => string} */
export const inWords = (refusal, app) => {
  const retell = RETOLD[refusal.rule] ?? RETOLD[refusal.type?.split(":").at(-1)];
  return retell ? retell(refusal, app) : named(refusal.detail, app);
};

/** @type {(detail: string, app: App) => string} */
const named = (detail, { match }) => refusalInWords(detail, match.state, (side) => match.teamName(side));
