// The fields of requests and files, in the words of the desk.

import { words } from "../dom.js";
import { _, pgettext } from "../messages.js";

/** @type {Record<string, string>} Those that no report and no setting has, or has in another sense. */
const OWN = {
  annulled: _("annulled"),
  awarded: pgettext("field", "awarded"),
  by: pgettext("field", "hurt by"),
  bye_points: pgettext("field", "bye points"),
  club: pgettext("field", "club"),
  column: pgettext("field", "column"),
  date: pgettext("field", "date"),
  dates: pgettext("field", "order of dates"),
  encoding: pgettext("field", "encoding"),
  group: pgettext("field", "group"),
  id: words("id"),
  league_round: pgettext("field", "round"),
  learned_skills: pgettext("field", "learned skills"),
  mvp: _("MVP"),
  naf_number: _("NAF number"),
  opponent: pgettext("field", "opponent"),
  playoff: pgettext("field", "play-off"),
  race: pgettext("field", "race"),
  rating: pgettext("field", "rating"),
  table: pgettext("field", "table"),
  teams: pgettext("field", "teams"),
  withdrawal: pgettext("field", "withdrawal"),
};
const CHARACTERISTICS = ["ma", "st", "ag", "pa", "av"];

/** @type {(field: string) => string} */
export const fieldWords = (field) => {
  const [, side, own] = field.match(/^(home|away)_(.+)/) ?? [];
  if (side) return pgettext("field", "{side} {field}", { side: words(side), field: fieldWords(own) });
  if (Object.hasOwn(OWN, field)) return OWN[field];
  return CHARACTERISTICS.includes(field) ? words(field).toUpperCase() : words(field);
};
