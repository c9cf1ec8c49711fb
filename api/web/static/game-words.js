// The ledger's sentences, with names and shirt numbers in place of its ids.

import { words } from "./dom.js";
import { numberOf } from "./sides.js";

/** @typedef {Record<string, any>} State A match's, as the API gives it. */

/**
 * "Nibs (home:6)" and a bare "home:6" both become "Nibs (6)".
 * @type {(text: string, state: State) => string}
 */
export const withNames = (text, state) =>
  text.replace(/(\()?\b((?:home|away):\d+)(\))?/g, (_, open = "", player, close = "") => {
    const [name, number] = [state.players[player]?.name, numberOf(player)];
    if (open && close) return `(${number})`;
    return `${open}${name ? `${name} (${number})` : `number ${number}`}${close}`;
  });

/** @type {(detail: string, state: State, teamName: (side: string) => string) => string} */
export const refusalInWords = (detail, state, teamName) =>
  withNames(words(detail).replaceAll("`", ""), state).replace(/\b(home|away)(?= side| sheet)/g, teamName);
