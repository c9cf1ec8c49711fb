// What the console knows of the classic game: the shapes of its reports, and none of its rules.

import { nextCall, review, step } from "./dice.js";
import { PLAYS, few } from "./plays.js";

const CLOCK_TYPES = ["kickoff", "end_turn", "set_turn", "touchdown"];
const IN_A_TURN = "end_turn touchdown injury foul pass hand_off pick_up catch ball fall stand_up reroll".split(" ");
const COUNTS = [few("tackle_zones"), few("disturbing_presences")];

const check = (name) => ({ name, kind: "check" });

export const classic = {
  plays: PLAYS,
  keys: ["touchdown", "injury", "foul"],
  advance: "end_turn",
  roundName: "Turn",
  nextCall,
  step,
  review,
  details: {
    pass: [...COUNTS, check("hail_mary"), check("dump_off")],
    pick_up: COUNTS,
    catch: COUNTS,
    foul: [few("assists"), few("defending_assists")],
    send_off: [{ name: "cause", options: ["secret_weapon", "other"] }],
    apothecary: [{ name: "keeps", options: ["first", "second"] }],
    regenerate: [check("igor")],
  },

  movesClock: ({ type }) => CLOCK_TYPES.includes(type),
  stamp: (report, { half, round, turn }) => ({ ...report, half, round, turn: IN_A_TURN.includes(report.type) ? turn : undefined }),

  /** What the state says is open, apart from the actions of a turn, which have their keys. */
  open({ stage, open }) {
    const offers = stage === "finished" ? [] : open.filter(({ turn }) => !turn);
    const isFirst = ({ type, player }, index) => player || offers.findIndex((own) => own.type === type) === index;
    return offers.filter(isFirst).map(({ type, player }) => ({ play: type, player }));
  },

  maybeOpen: ["kickoff", "recovery", "apothecary", "finish"],
};
