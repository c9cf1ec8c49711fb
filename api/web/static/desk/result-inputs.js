// A result's figures, as the desk and a coach's page both ask for them.

import { el } from "../dom.js";
import { capital, countField } from "../fields.js";
import { _ } from "../messages.js";
import { ask } from "./asking.js";
import { grid, inputs } from "./inputs.js";
import { SIDES, playersSheet } from "./players-sheet.js";
import { billing, scoreline } from "./season.js";

/** @import { Desk, Json, Match, Side } from "./shapes.js" */

const LIKELY_MAX = { score: 9, casualties: 16 };
const BY_SIDE = {
  home: { score: _("Home score"), casualties: _("Home casualties") },
  away: { score: _("Away score"), casualties: _("Away casualties") },
};

/** @type {(desk: Desk, match?: Match) => [Side, string][]} */
export const sideOptions = (desk, match) => [
  ["home", match ? desk.teamName(match.home) : capital("home")],
  ["away", match ? desk.teamName(match.away) : capital("away")],
];

/**
 * `byName` is for those who know the teams, and not which of them is at home.
 * @type {(desk: Desk, match?: Match, values?: Json, how?: { byName?: boolean }) => { node: HTMLElement, read(): Json }}
 */
export const resultInputs = (desk, match, values, { byName } = {}) => {
  const names = Object.fromEntries(sideOptions(desk, match));
  /** @type {(side: Side) => Record<string, string>} */
  const labels = (side) =>
    byName
      ? { score: _("{team} score", { team: names[side] }), casualties: _("{team} casualties", { team: names[side] }) }
      : BY_SIDE[side];
  const hinted = Boolean(match && !byName);
  const { nodes, read } = inputs(
    [
      ...SIDES.map((side) =>
        countField(`score.${side}`, { label: labels(side).score, required: true, hint: hinted && names[side] }),
      ),
      ...SIDES.map((side) => {
        const hint = byName && _("That they inflicted.");
        return countField(`casualties.${side}`, { label: labels(side).casualties, required: true, value: 0, hint });
      }),
      { name: "conceded", label: _("Conceded by"), options: sideOptions(desk, match), empty: null, wide: true },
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
  const isUnlikely = Object.entries(LIKELY_MAX).some(([what, most]) =>
    SIDES.some((side) => result[what][side] > most),
  );
  if (isUnlikely) {
    const figures = { match: billing(desk, match), score: scoreline(score), casualties: scoreline(casualties) };
    const body = [_("{match} would stand at {score}, with casualties {casualties}. Few matches come near that.", figures)];
    await ask({ title: _("Is that the result?"), body, answers: [_("It is right")] });
  }
  if (!match.playoff || conceded || score.home !== score.away) return result;
  const { answer } = await ask({
    title: _("Who goes through?"),
    body: [_("A level play-off needs a winner. Its bracket waits until one is named.")],
    answers: [...SIDES.map((side) => desk.teamName(match[side])), _("Not known yet")],
  });
  return { ...result, winner: SIDES[answer] };
};
