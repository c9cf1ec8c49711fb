// The one place where what the ledger says is put into the words of the game.

import { capital } from "../fields.js";
import { refusalInWords, withNames } from "../game-words.js";

/** @import { App, Refusal } from "./types.js" */

const GONE = "That report has been changed or undone meanwhile.";

/**
 * For the refusals that speak of ids, fields and positions, by rule or by kind of problem.
 * @type {Record<string, (refusal: Refusal, app: App) => string>}
 */
const RETOLD = {
  "time.round": ({ position }, { ruleset }) => {
    const name = ruleset.roundName.toLowerCase();
    if (position?.stage === "scheduled") return "The match has not kicked off.";
    if (position?.stage === "finished") return "The match is finished.";
    if (position?.stage === "break")
      return "The match is in a break, and this does not belong to it.";
    return `It was entered for another ${name} than the one that it would fall in.`;
  },
  "correction.who": (_, { match }) =>
    match.state.stage === "finished"
      ? "The match is finished, so only the panel may change it."
      : "Only the panel may change that report.",
  "correction.target": () => GONE,
  "unknown-report": () => GONE,
  "id-taken": () => "An earlier try at this report went in after all. It is under Reports.",
  conflicts: ({ conflicts: [first] }, app) => {
    const later = app.match.reports.find(({ id }) => id === first.report)?.sentences[0];
    const upset = later ? `It upsets a later report: “${later}”` : "It upsets a later report.";
    return `${upset} ${inWords(first, app)}`;
  },
  invalid: ({ detail }, { match }) =>
    `This report cannot be right. ${capital(withNames(detail, match.state))}`,
};

/** @type {(refusal: Refusal, app: App) => string} */
export const inWords = (refusal, app) => {
  const retell = RETOLD[refusal.rule] ?? RETOLD[refusal.type?.split(":").at(-1)];
  if (retell) return retell(refusal, app);
  return refusalInWords(refusal.detail, app.match.state, (side) => app.match.teamName(side));
};
