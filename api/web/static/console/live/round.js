// Following a live round closely enough to choose the keys. The ledger alone judges.

/** @import { Body, State } from "../types.js" */

const OVERTIME = { half: 3, rounds: 8 };
const PHASES = ["movement", "leap", "brawl", "pass"];

/**
 * The clock after a kick-off or the end of a round. `closing` is undefined where it turns on the
 * score or on a setting.
 * @type {(state: State, report: Body) => State}
 */
export const after = ({ half, round, rounds_per_half: rounds }, { type, goal, stoppage }) => {
  const isOvertime = half === OVERTIME.half;
  const isHalfOver = half === 0 || round >= (isOvertime ? OVERTIME.rounds : rounds);
  if (type === "end_round" && (goal || stoppage || isHalfOver)) {
    const mayClose = isOvertime ? goal || isHalfOver : half === 2 && isHalfOver;
    return { stage: "break", closing: mayClose ? undefined : false };
  }
  const next = isHalfOver && !isOvertime ? { half: half + 1, round: 1 } : { round: round + 1 };
  return { stage: "drive", phase: PHASES[0], ...next };
};

/** @type {(player: Body, trait: string) => boolean} */
const has = (player, trait) => Boolean(player.traits?.includes(trait));

/** @type {(player: Body) => boolean} */
const canAct = (player) => player.available && !player.down && !player.stunned;

/** @type {Record<string, string>} */
const PHASE_OF = {
  stand_up: "movement",
  stop: "movement",
  ball: "movement",
  leap: "leap",
  tackle: "leap",
  mutation: "leap",
  brawl: "brawl",
  blow: "brawl",
  melee: "brawl",
  kick: "brawl",
  pass: "pass",
  ball_return: "pass",
};

/**
 * Whether strict play puts the one report ahead of the other, which is of the same round.
 * @type {(one: Body, other: Body, state: State) => boolean}
 */
export const precedes = (one, other, { strict }) => {
  const [ours, theirs] = [one, other].map(({ type, phase, player }) =>
    type === "ball" && !player ? -1 : PHASES.indexOf(phase ?? PHASE_OF[type]),
  );
  return strict && ours >= 0 && ours < theirs;
};

/**
 * Whether the first and the last of the chosen shirts suit a play.
 * @type {Record<string, (doer: Body, other: Body, state: State) => boolean>}
 */
const SUITS = {
  stand_up: (doer) => doer.prone,
  ball: (doer, _, state) => !has(doer, "no_hands") && !state.ball_dead,
  stop: (doer) => !doer.prone,
  leap: (doer) => doer.leaps > 0,
  tackle: (_, other) => canAct(other) && other.leaps > 0,
  mutation: (doer) => has(doer, "tentacles") || has(doer, "hypnotic_gaze"),
  brawl: (_, other) => canAct(other),
  blow: (_, other) => canAct(other),
  kick: (_, other) => other.prone,
  pass: (doer, _, state) => has(doer, "thrower") && !state.ball_dead,
  fall: (doer) => !doer.prone,
};

/**
 * How well a play fits now: the present phase's best, then those to come, then those that are
 * past or of no phase. 0 is for one that the players do not suit.
 * @type {(name: string, chosen: string[], state: State) => number}
 */
export const fitOf = (name, chosen, state) => {
  const [doer, other] = [chosen[0], chosen[chosen.length - 1]].map((id) => state.players[id] ?? {});
  if (!canAct(doer) || (name in SUITS && !SUITS[name](doer, other, state))) return 0;
  const ahead = PHASES.indexOf(PHASE_OF[name]) - PHASES.indexOf(state.phase ?? PHASES[0]);
  return ahead < 0 ? 1 : 1 + PHASES.length - ahead;
};
