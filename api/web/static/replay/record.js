// The match as the ledger has it, all read at one version.

import { get, getAll } from "../api.js";
import { refusalInWords, withNames } from "../game-words.js";
import { _ } from "../messages.js";
import { loadRulebook } from "../rulebook.js";

const PHASES = {
  movement: _("Movement phase"),
  leap: _("Leap phase"),
  brawl: _("Brawl phase"),
  pass: _("Pass phase"),
};
const HALVES = { 1: _("First half"), 2: _("Second half"), 3: _("Overtime") };
const CLOCKS = {
  round: (round) => [_("round {round}", { round }), _("after round {round}", { round })],
  turn: (turn) => [_("turn {turn}", { turn }), _("after turn {turn}", { turn })],
};
const OFF_THE_CLOCK = { scheduled: _("Before the kick-off"), finished: _("After the match") };

/** `at` is a version, or null for the latest. */
export async function loadRecord(path, at) {
  const state = await get(at === null ? path : `${path}?at=${at}`);
  const roster = (team) => get(new URL(`../teams/${team}`, location.origin + path));
  const [steps, disputes, { versions }, home, away, rulebook] = await Promise.all([
    getAll(`${path}/replay?at=${state.version}`, "steps"),
    getAll(`${path}/disputes`, "disputes"),
    get(`${path}/versions`),
    roster(state.home),
    roster(state.away),
    get(path.split("/matches/")[0]).then(loadRulebook),
  ]);
  const { rules, presentation, ranges } = rulebook;
  const byId = new Map(steps.map((step) => [step.id, step]));
  const team = (side) => document.getElementById(side).textContent;
  return {
    ...{ state, steps, disputes, versions, rules, presentation, ranges, team },
    rosters: { home, away },
    step: (id) => byId.get(id),
    name: (player) => state.players[player]?.name ?? player,
    told: (event) => withNames(event.sentence, state),
    why: (detail) => refusalInWords(detail, state, team),
    moment({ stage, half, round }) {
      const clock = CLOCKS[presentation.round_name](round)[Number(stage === "break")];
      return OFF_THE_CLOCK[stage] ?? `${HALVES[half]}, ${clock}`;
    },
    phase: (step) => PHASES[step.phase],
  };
}

export const scoreline = ({ home, away }) => `${home}–${away}`;
