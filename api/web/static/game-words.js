// The ledger's sentences, with names and words in place of its ids, which are alike in all languages.

import { words } from "./dom.js";
import { _ } from "./messages.js";
import { SIDES, numberOf } from "./sides.js";

/** @typedef {Record<string, any>} State A match's, as the API gives it. */

/** A side is given by its id or by its word. */
const SIDE_OF = new Map(SIDES.flatMap((side) => [side, words(side)].map((word) => [word, side])));
/** Whatever is in backticks, or a word. A player's id is one word. */
const WORD = /`([^`]*)`|[\p{L}_]+(?::\d+)?/gu;

/**
 * "Nibs (home:6)" and a bare "home:6" both become "Nibs (6)".
 * @type {(text: string, state: State) => string}
 */
export const withNames = (text, state) =>
  text.replace(/(\()?\b((?:home|away):\d+)(\))?/g, (whole, open = "", player, close = "") => {
    const [name, number] = [state.players[player]?.name, numberOf(player)];
    if (open && close) return `(${number})`;
    return `${open}${name ? `${name} (${number})` : _("number {number}", { number })}${close}`;
  });

/** @type {(detail: string, state: State, teamName: (side: string) => string) => string} */
export const refusalInWords = (detail, state, teamName) => {
  const worded = detail.replace(WORD, (word, quoted) => {
    const side = SIDE_OF.get(word);
    if (side) return teamName(side);
    return quoted !== undefined || word.includes("_") ? words(quoted ?? word) : word;
  });
  return withNames(worded, state);
};
