// The parts of a report, in the game's words.

import { words } from "../dom.js";
import { _, pgettext } from "../messages.js";
import { SIDES, numberOf, sideOf } from "../sides.js";

/** @import { Json, MatchRecord } from "./types.js" */
/** @typedef {{ key: string, label: string }[]} Trail The parts that lead to one, and itself. */

/** @type {Record<string, string>} */
const FIELDS = {
  called: _("referee’s call"),
  d6: _("D6"),
  d16: _("D16"),
  goal: _("goal scored by"),
  lasting: _("lasting injury"),
  argue: _("argue the call"),
  loner: _("Loner roll"),
};
/** @type {Record<string, string>} One item of a list whose name is a plural. */
const ITEMS = {
  blows: _("blow"),
  bounces: words("bounce"),
  bribes: _("bribe"),
  catches: words("catch"),
  dice: _("die"),
  faces: _("die"),
  kicks: words("kick"),
  players: words("player"),
  skills: words("skill"),
  steps: _("step"),
  tacklers: _("tackler"),
  throw_ins: words("throw_in"),
  throws: pgettext("of hands", "throw"),
  traits: _("trait"),
};
/** @type {Record<string, string[]>} Lists in which each place has its own meaning. */
const PLACES = {
  hands: [_("challenger"), _("referee")],
  casualty: [_("D6"), _("D8")],
  decay: [_("D6"), _("D8")],
};

/** @type {(record: MatchRecord, player: string) => string} */
export const playerLabel = (record, player) =>
  `${record.name(player)} (${record.team(sideOf(player))} ${numberOf(player)})`;

/**
 * The trail of labels to a part, from the trail to the list or object that holds it.
 * The last is shown. "injury 3" takes the place of "injury", and _("victim") follows "injury 3".
 * @type {(record: MatchRecord, holder: Json, key: string | number, above: Trail) => Trail}
 */
export const trailTo = (record, holder, key, above) => {
  if (typeof key === "string") {
    const isPlayer = key in record.state.players;
    const label = isPlayer ? playerLabel(record, key) : (FIELDS[key] ?? words(key));
    return [...above, { key, label }];
  }
  const list = above[above.length - 1];
  const place = (PLACES[list.key] ?? placesOf(holder.prefixItems?.[0], list.key))?.[key];
  if (place) return [...above, { key: `${list.key}[]`, label: place }];
  const label = `${ITEMS[list.key] ?? list.label} ${key + 1}`;
  return [...above.slice(0, -1), { key: `${list.key}[]`, label }];
};

/** @type {(trail: Trail) => string} */
export const spelt = (trail) => trail.map(({ label }) => label).join(" ");

/** @type {(first: Json | undefined, pair: string) => string[] | undefined} */
const placesOf = (first, pair) => {
  if (!first) return undefined;
  if (first.enum) return [_("attacker"), _("victim")];
  if (first.minimum <= 0) return [_("along the pitch"), _("across the pitch")]; // No die shows 0.
  return pair === "kicks[]" ? SIDES.map(words) : [_("first die"), _("second die")];
};
