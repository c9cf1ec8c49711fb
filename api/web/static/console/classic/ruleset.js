// What the console knows of the classic game: the shapes of its reports, and none of its rules.

import { countField } from "../../fields.js";
import { nextCall, review, step } from "./dice.js";
import { PLAYS } from "./plays.js";

const CLOCK_TYPES = ["kickoff", "end_turn", "set_turn", "touchdown", "no_players"];
const IN_A_TURN =
  "end_turn touchdown injury foul pass hand_off pick_up catch ball fall stand_up reroll".split(" ");
const COUNTS = [countField("tackle_zones"), countField("disturbing_presences")];

const WOUND = {
  name: "wound",
  label: "A called serious injury",
  wide: true,
  options: `broken_ribs groin_strain gouged_eye broken_jaw fractured_arm fractured_leg smashed_hand
    pinched_nerve damaged_back smashed_knee smashed_hip smashed_ankle serious_concussion
    fractured_skull broken_neck smashed_collar_bone`.split(/\s+/),
};

const check = (name) => ({ name, kind: "check" });

export const ruleset = {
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
    injury: [WOUND, check("stakes")],
    foul: [countField("assists"), countField("defending_assists"), WOUND],
    send_off: [{ name: "cause", options: ["secret_weapon", "other"] }],
    apothecary: [{ name: "keeps", options: ["first", "second"] }, WOUND],
    regenerate: [check("igor")],
  },

  movesClock: ({ type }) => CLOCK_TYPES.includes(type),
  stamp: (report, { half, round, turn }) => ({
    ...report,
    half,
    round,
    turn: IN_A_TURN.includes(report.type) ? turn : undefined,
  }),

  /** What the state says is open, apart from the actions of a turn, which have their keys. */
  open({ stage, open }) {
    const offers = stage === "finished" ? [] : open.filter(({ turn }) => !turn);
    const isFirst = ({ type, player }, index) =>
      player || offers.findIndex((own) => own.type === type) === index;
    return offers.filter(isFirst).map(({ type, player }) => ({ play: type, player }));
  },

  maybeOpen: ["kickoff", "recovery", "apothecary", "finish"],
};
