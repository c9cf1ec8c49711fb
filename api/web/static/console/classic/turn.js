// Following a classic turn closely enough to choose the keys. The ledger alone judges.

import { sideOf } from "../../sides.js";
import { playersIn } from "../reports.js";

/** @import { Body, State } from "../types.js" */

const TURNS_PER_HALF = 8;
export const OVERTIME = 3;

/** @type {(side: string) => string} */
const opponent = (side) => (side === "home" ? "away" : "home");

/**
 * The clock after a report that moves it. `closing` is undefined where it turns on the score or on
 * a setting.
 * @type {(state: State, report: Body) => State}
 */
export const after = ({ half, round, turn, turns: heard }, report) => {
  const turns = turn ? { ...heard, [turn]: round } : heard;
  /** @type {(side: string, from: Body) => State} */
  const turnOf = (side, from) => {
    const own = from[side] + 1;
    return {
      stage: "drive",
      turn: side,
      round: own,
      turns: { ...from, [side]: own },
      turnover: null,
    };
  };
  /** @type {(from: Body, next: string) => State} */
  const breakBefore = (from, next) => {
    const mayClose = half === OVERTIME || (half === 2 && from[next] >= TURNS_PER_HALF);
    return { stage: "break", turn: null, turns: from, closing: mayClose ? undefined : false };
  };
  switch (report.type) {
    case "kickoff": {
      const side = opponent(report.team);
      if (half > 0 && turns[side] < TURNS_PER_HALF) return turnOf(side, turns);
      return { ...turnOf(side, { home: 0, away: 0 }), half: half + 1 };
    }
    case "end_turn": {
      const side = opponent(turn);
      return turns[side] < TURNS_PER_HALF ? turnOf(side, turns) : breakBefore(turns, side);
    }
    case "touchdown": {
      const side = sideOf(report.player);
      const marker = Math.min(TURNS_PER_HALF, turns[side] + Number(side !== turn));
      return breakBefore({ ...turns, [side]: marker }, opponent(side));
    }
    case "set_turn":
      return { turn: report.team, turns: report.turns, round: report.turns[report.team] };
    default:
      return { stage: "break", closing: undefined };
  }
};

/**
 * 1 for a play that the first of the chosen is in a state to make, and else 0.
 * @type {(name: string, chosen: string[], state: State) => number}
 */
export const fitOf = (name, [player], { players }) => {
  const { available, prone, stunned } = players[player] ?? {};
  if (name === "stand_up") return Number(Boolean(available && prone && !stunned));
  return Number(Boolean(available && !stunned && !(name === "fall" && prone)));
};

/**
 * Who may have been hurt in this turn or the one before: a casualty often ends his own.
 * @type {(reports: Body[]) => string[]}
 */
export const justHurt = (reports) => {
  const ends = reports.flatMap(({ type }, index) =>
    ["end_turn", "touchdown", "kickoff"].includes(type) ? [index] : [],
  );
  return reports.slice(ends.at(-2) ?? 0).flatMap(playersIn);
};
