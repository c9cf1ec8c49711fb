// A player's characteristics, as his edition prints them.

import { el } from "../../dom.js";
import { fieldLabel } from "../../fields.js";

/** @import { Match } from "../types.js" */

const TARGETS = ["ag", "pa", "av"];

/**
 * Empty for one whose line the phone has not heard.
 * @type {(match: Match, player: string) => string}
 */
export const characteristics = ({ edition, players }, player) => {
  const his = players[player] ?? {};
  /** @type {(name: string) => string} */
  const printed = (name) => {
    const isTarget = edition.target_numbers && TARGETS.includes(name);
    return his[name] === null ? "–" : `${his[name]}${isTarget ? "+" : ""}`;
  };
  /** @type {string[]} */
  const names = edition.characteristics ?? [];
  return names
    .filter((name) => name in his)
    .map((name) => `${fieldLabel(name)}\u00a0${printed(name)}`)
    .join(" ");
};

/** @type {(match: Match, player: string, how?: { named?: boolean }) => Node} */
export const profile = (match, player, { named = false } = {}) => {
  const parts = [characteristics(match, player), match.players[player]?.skills?.join(", ")];
  const name = named && el("b", {}, `${match.label(player)}: `);
  return el("p", { class: "profile small" }, name, parts.filter(Boolean).join(" · "));
};
