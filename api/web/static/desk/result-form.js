// The result of a match that no referee reported: entering it, and mending it.

import { el, fill } from "../dom.js";
import { countField } from "../fields.js";
import { ask } from "./asking.js";
import { REASON } from "./forms.js";
import { grid, inputs } from "./inputs.js";
import { billing, isToPlay, matchOptions } from "./season.js";
import { task } from "./task.js";

/** @import { Desk, Json, Match, Side } from "./shapes.js" */

/** @type {Side[]} */
const SIDES = ["home", "away"];
const LIKELY_MAX = { score: 9, casualties: 16 };

/** @type {(desk: Desk, matches: Match[], preset?: Match) => HTMLElement} */
export const resultForm = (desk, matches, preset) => {
  const options = matchOptions(desk, matches.filter(isToPlay));
  const choice = inputs([{ name: "match", options, value: preset?.id, required: true }]);
  const chosen = () => /** @type {Match} */ (matches.find(({ id }) => id === choice.read().match));
  let result = resultInputs(desk, preset);
  const slot = el("div", {}, result.node);
  choice.nodes[0].addEventListener("change", () => {
    result = resultInputs(desk, chosen(), result.read());
    fill(slot, result.node);
  });
  return task(desk, {
    title: "Enter a result",
    about: "For a match with no plays. Casualties are those that a side inflicted.",
    parts: [choice.nodes, slot],
    async send(_, id) {
      const match = chosen();
      const meant = await asMeant(desk, match, result.read());
      await desk.post(`matches/${match.id}/events`, { id, type: "result", ...meant });
      return `${billing(desk, match)}: ${meant.score.home}–${meant.score.away} is entered.`;
    },
  });
};

/** @type {(desk: Desk, match: Match) => HTMLElement} */
export const mendingForm = (desk, match) => {
  const conceded = match.ended_by === "forfeit" ? null : match.gave_up[0];
  const result = resultInputs(desk, match, { ...match, score: match.played_score, conceded });
  const reason = inputs([{ ...REASON, value: "Entered wrongly." }]);
  return task(desk, {
    title: "Mend the result",
    parts: [result.node, reason.nodes],
    async send(_, id) {
      const meant = await asMeant(desk, match, result.read());
      const body = { id, ...reason.read(), result: meant };
      await desk.post(`matches/${match.id}/amendments?expect=${match.version}`, body);
      return `The result is now ${meant.score.home}–${meant.score.away}.`;
    },
  });
};

/** @type {(desk: Desk, match?: Match) => [Side, string][]} */
export const sideOptions = (desk, match) => [
  ["home", match ? desk.teamName(match.home) : "Home"],
  ["away", match ? desk.teamName(match.away) : "Away"],
];

/** @type {(desk: Desk, match?: Match, values?: Json) => { node: HTMLElement, read(): Json }} */
const resultInputs = (desk, match, values) => {
  /** @type {(side: Side) => Json} */
  const of = (side) => ({ required: true, hint: match && desk.teamName(match[side]) });
  const { nodes, read } = inputs(
    [
      countField("score.home", { label: "Home score", ...of("home") }),
      countField("score.away", { label: "Away score", ...of("away") }),
      countField("casualties.home", { label: "Home casualties", required: true, value: 0 }),
      countField("casualties.away", { label: "Away casualties", required: true, value: 0 }),
      { name: "conceded", label: "Conceded by", options: sideOptions(desk, match), empty: null, wide: true },
    ],
    values,
  );
  const node = grid(nodes);
  node.classList.add("by-sides");
  return { node, read };
};

/**
 * The result, once he has stood by any unlikely figure and settled a level play-off.
 * @type {(desk: Desk, match: Match, result: Json) => Promise<Json>}
 */
const asMeant = async (desk, match, result) => {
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
