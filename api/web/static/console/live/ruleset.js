// What the console knows of the live game: the shapes of its reports, and which keys to offer.

import { _ } from "../../messages.js";
import { castOf } from "../reports.js";
import { PLAYS } from "./plays.js";
import { after, fitOf, precedes } from "./round.js";
import { nextCall, step } from "./throws.js";

const REPEAT = { name: "repeat", label: _("Repeat of the leap phase"), kind: "number", min: 1 };

export const ruleset = {
  plays: PLAYS,
  keys: ["goal", "card", "ball_out"],
  advance: "end_round",
  nextCall,
  step,
  after,
  fitOf,
  precedes,
  /** The events that a referee wants to read first, the weightiest first. */
  outcomes: `goal_scored drive_kicked_off break_began round_began card_shown injury_suffered
    referee_challenged stun_began player_fell tackle_evaded pass_made`.split(/\s+/),
  /** Two of these in one round, alike in all, are no sign of a slip. */
  mayRepeat: ["leap", "ball", "ball_return", "stand_up", "sheet", "decree"],
  details: {
    tackle: [REPEAT, { name: "landing", label: _("A free tackle on landing"), kind: "check" }],
    kick: [{ name: "phase", options: ["brawl", "leap"] }, REPEAT],
    armour_test: [{ name: "cause" }],
  },

  movesClock: ({ type }) => type === "kickoff" || type === "end_round",
  beginsDrive: ({ type }) => type === "kickoff",
  ballWantedBy: ({ goal, thrower, leaper }) => goal ?? thrower ?? leaper,
  /** A yellow that is late may be for an earlier drive than the one that the player sits out. */
  isCardInForce: ({ type, player, colour }, { players }, isOnTime) =>
    type === "card" && players[player]?.card === colour && (colour === "red" || isOnTime),

  playOf({ type, goal, stoppage, blows, player, out }) {
    if (type === "end_round") return goal ? "goal" : stoppage ? "stoppage" : type;
    if (type === "ball" && !player) return out ? "ball_out" : "loose_ball";
    if (type === "brawl" && blows.length === 1) return "blow";
    return type === "brawl" && castOf({ blows }).length > 2 ? "melee" : type;
  },

  stamp: (report, { half, round }) => ({ ...report, half, round }),

  /** What the state says is open, as `{play, player}`. */
  open({ stage, closing, attempts, ball_out: isOut }) {
    const clock =
      stage === "scheduled" || stage === "break" ? [{ play: closing ? "finish" : "kickoff" }] : [];
    return [
      ...clock,
      ...(isOut && stage === "drive" ? [{ play: "ball_return" }] : []),
      ...Object.entries(attempts).flatMap(([player, plays]) =>
        plays.map((play) => ({ play, player })),
      ),
    ];
  },

  /** What might be open at a foreseen `state`, after the `waiting` reports. */
  maybeOpen({ stage, closing }, waiting) {
    const last = waiting.at(-1) ?? {};
    const attempts = ["treat", "raise", "regenerate", "loophole"];
    return [
      last.type === "card" && { play: "protest", player: last.player },
      (last.out || last.result === "out") && last.type !== "kickoff" && { play: "ball_return" },
      stage !== "drive" && closing !== true && { play: "kickoff" },
      stage === "break" && closing !== false && { play: "finish" },
      ...(stage === "break" ? attempts.map((play) => ({ play })) : []),
    ].filter(Boolean);
  },
};
