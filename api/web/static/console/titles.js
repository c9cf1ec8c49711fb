// What a report is called: for the referee, and in what the console writes into the ledger.

import { capital } from "../fields.js";
import { _ } from "../messages.js";
import { playersIn } from "./reports.js";

/** @import { App, Entry, Listed } from "./types.js" */

/** @type {(head: string, rest: string) => string} */
export const headed = (head, rest) => _("{head}: {rest}", { head, rest });

/** @type {(report: Listed) => string} */
export const told = ({ sentences, type }) => sentences.join(" ") || capital(type);

/**
 * A report's title is made when it is shown, so that it follows the language.
 * @type {(app: App, entry: Entry) => string}
 */
export const titleOf = (app, { route, title = "", play, body }) => {
  if (route !== "events") return title;
  const { label } = app.ruleset.plays[play ?? body.type];
  const players = castIn(app, body);
  return players ? headed(label, players) : label;
};

/**
 * Of ids and names alone, since what is stored is the same in every language.
 * @type {(app: App, entry: Entry) => string}
 */
export const forTheRecord = (app, { play, body }) =>
  [play ?? body.type ?? "correction", castIn(app, body)].filter(Boolean).join(": ");

/** @type {(app: App, body: Entry["body"]) => string} */
const castIn = ({ match }, body) =>
  playersIn(body)
    .map((player) => match.label(player))
    .join(", ");
