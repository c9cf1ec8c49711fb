// A result's figures, as the desk and a coach's page both ask for them.

import { el } from "../dom.js";
import { countField } from "../fields.js";
import { ask } from "./asking.js";
import { grid, inputs } from "./inputs.js";
import { playersSheet } from "./players-sheet.js";
import { billing } from "./season.js";

/** @import { Desk, Json, Match, Side } from "./shapes.js" */

/** @type {Side[]} */
const SIDES = ["home", "away"];
const LIKELY_MAX = { score: 9, casualties: 16 };

/** @type {(desk: Desk, match?: Match) => [Side, string][]} */
export const sideOptions = (desk, match) => [
  ["home", match ? desk.teamName(match.home) : "Home"],
  ["away", match ? desk.teamName(match.away) : "Away"],
];

/**
 * `byName` is for those who know the teams, and not which of them is at home.
 * @type {(desk: Desk, match?: Match, values?: Json, how?: { byName?: boolean }) => { node: HTMLElement, read(): Json }}
 */
export const resultInputs = (desk, match, values, { byName } = {}) => {
  const names = Object.fromEntries(sideOptions(desk, match));
  const labels = sideOptions(desk, byName ? match : undefined);
  const hinted = Boolean(match && !byName);
  const { nodes, read } = inputs(
    [
      ...labels.map(([side, who]) =>
        countField(`score.${side}`, { label: `${who} score`, required: true, hint: hinted && names[side] }),
      ),
      ...labels.map(([side, who]) => {
        const hint = byName && "That they inflicted.";
        return countField(`casualties.${side}`, { label: `${who} casualties`, required: true, value: 0, hint });
      }),
      { name: "conceded", label: "Conceded by", options: sideOptions(desk, match), empty: null, wide: true },
    ],
    values,
  );
  const totals = grid(nodes);
  totals.classList.add("by-sides");
  const sheet = match && playersSheet(desk, match, values?.players);
  const node = el("div", { class: "stack" }, totals, sheet?.node);
  return { node, read: () => ({ ...read(), players: sheet?.read() }) };
};

/**
 * The result, once he has stood by any unlikely figure and settled a level play-off.
 * @type {(desk: Desk, match: Match, result: Json) => Promise<Json>}
 */
export const asMeant = async (desk, match, result) => {
  const { score, casualties, conceded } = result;
  const figures = `${score.home}–${score.away}, with casualties ${casualties.home}–${casualties.away}`;
  const isUnlikely = Object.entries(LIKELY_MAX).some(([what, most]) =>
    SIDES.some((side) => result[what][side] > most),
  );
  if (isUnlikely) {
    const body = [`${billing(desk, match)} would stand at ${figures}. Few matches come near that.`];
    await ask({ title: "Is that the result?", body, answers: ["It is right"] });
  }
  if (!match.playoff || conceded || score.home !== score.away) return result;
  const { answer } = await ask({
    title: "Who goes through?",
    body: ["A level play-off needs a winner. Its bracket waits until one is named."],
    answers: [...SIDES.map((side) => desk.teamName(match[side])), "Not known yet"],
  });
  return { ...result, winner: SIDES[answer] };
};
