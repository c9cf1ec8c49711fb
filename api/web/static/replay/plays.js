// A report, named as people at the pitch would name it.

import { words } from "../dom.js";
import { LOCALE, _ } from "../messages.js";

/** @import { Json, MatchRecord } from "./types.js" */

/** @type {Record<string, string>} */
const NOUNS = {
  end_round: _("end of the round"),
  end_turn: _("end of the turn"),
  kickoff: _("kick-off"),
  concede: _("concession"),
  annul: _("annulment"),
  finish: _("final whistle"),
};
const NAMES_MAX = 2;

/** @type {(type: string) => string} */
export const playNoun = (type) => NOUNS[type] ?? words(type);

/** @type {(record: MatchRecord, step?: Json) => string} */
export const describePlay = (record, step) => {
  if (!step) return _("a report that the match does not have");
  const players = new Set(JSON.stringify(step.body).match(/(?<=")(home|away):\d+(?=")/g));
  const names = [...players].slice(0, NAMES_MAX).map(record.name);
  const particulars = [names.join(", "), record.moment(step).toLocaleLowerCase(LOCALE)].filter(Boolean);
  return _("the {noun} ({particulars})", {
    noun: playNoun(step.type),
    particulars: particulars.join("; "),
  });
};
