// The parts of a report, in the game's words.

import { words } from "../dom.js";
import { numberOf, sideOf } from "../sides.js";

/** @import { Json, MatchRecord } from "./types.js" */

/** @type {Record<string, string>} */
const FIELDS = {
  called: "referee’s call",
  d6: "D6",
  d16: "D16",
  goal: "goal scored by",
  lasting: "lasting injury",
  argue: "argue the call",
  loner: "Loner roll",
};
/** @type {Record<string, string>} One item of a list, where that is not the list's name less an s. */
const ITEMS = { catches: "catch", faces: "die", dice: "die" };
/** @type {Record<string, string[]>} Lists in which each place has its own meaning. */
const PLACES = {
  hands: ["challenger", "referee"],
  casualty: ["D6", "D8"],
  decay: ["D6", "D8"],
};

/** @type {(record: MatchRecord, player: string) => string} */
export const playerLabel = (record, player) =>
  `${record.name(player)} (${record.team(sideOf(player))} ${numberOf(player)})`;

/**
 * The trail of labels to a part, from the trail to the list or object that holds it.
 * The last is shown. "injury 3" takes the place of "injury", and "victim" follows "injury 3".
 * @type {(record: MatchRecord, holder: Json, key: string | number, above: string[]) => string[]}
 */
export const trailTo = (record, holder, key, above) => {
  if (typeof key === "string") {
    const isPlayer = key in record.state.players;
    return [...above, isPlayer ? playerLabel(record, key) : (FIELDS[key] ?? words(key))];
  }
  const list = above.at(-1) ?? "";
  const place = (PLACES[list] ?? placesOf(holder.prefixItems?.[0], list))?.[key];
  if (place) return [...above, place];
  return [...above.slice(0, -1), `${ITEMS[list] ?? list.replace(/s$/, "")} ${key + 1}`];
};

/** @type {(first: Json | undefined, pair: string) => string[] | undefined} */
const placesOf = (first, pair) => {
  if (!first) return undefined;
  if (first.enum) return ["attacker", "victim"];
  if (first.minimum <= 0) return ["along the pitch", "across the pitch"]; // No die shows 0.
  return pair.startsWith("kick ") ? ["home", "away"] : ["first die", "second die"];
};
