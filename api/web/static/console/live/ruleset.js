// What the console knows of the live game: the shapes of its reports, and none of its rules.

import { PLAYS } from "./plays.js";
import { nextCall, step } from "./throws.js";

const REPEAT = { name: "repeat", label: "Repeat of the leap phase", kind: "number", min: 1 };

export const ruleset = {
  plays: PLAYS,
  keys: ["goal", "card", "protest"],
  advance: "end_round",
  roundName: "Round",
  nextCall,
  step,
  details: {
    tackle: [REPEAT, { name: "landing", label: "A free tackle on landing", kind: "check" }],
    kick: [{ name: "phase", options: ["brawl", "leap"] }, REPEAT],
    armour_test: [{ name: "cause" }],
  },

  movesClock: ({ type }) => type === "kickoff" || type === "end_round",
  stamp: (report, { half, round }) => ({ ...report, half, round }),

  /** What the state says is open, as `{play, player}`. */
  open({ stage, closing, attempts }) {
    const clock =
      stage === "scheduled" || stage === "break" ? [{ play: closing ? "finish" : "kickoff" }] : [];
    return [
      ...clock,
      ...Object.entries(attempts).flatMap(([player, plays]) =>
        plays.map((play) => ({ play, player })),
      ),
    ];
  },

  /** What might be open when the clock has moved and the server has not been heard. */
  maybeOpen: ["kickoff", "treat", "raise", "regenerate", "loophole", "finish"],
};
