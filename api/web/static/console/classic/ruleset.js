// What the console knows of the classic game: the shapes of its reports, and which keys to offer.

import { countField } from "../../fields.js";
import { nextCall, review, step } from "./dice.js";
import { PLAYS } from "./plays.js";
import { after, fitOf, justHurt } from "./turn.js";

const CLOCK_TYPES = ["kickoff", "end_turn", "set_turn", "touchdown", "no_players"];
const IN_A_TURN =
  "end_turn touchdown injury foul pass hand_off pick_up catch ball fall stand_up reroll".split(" ");
const AT_ONCE = ["apothecary", "regenerate"];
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
  after,
  fitOf,
  /** The events that a referee wants to read first, the weightiest first. */
  outcomes: `goal_scored classic_touchdown_awarded classic_kicked_off classic_drive_ended
    classic_turn_started classic_sent_off classic_casualty_suffered classic_knocked_out
    classic_treated classic_pass_intercepted classic_pass_completed classic_turnover
    classic_stunned classic_went_prone classic_ball_held`.split(/\s+/),
  /** Two of these in one turn, alike in all, are no sign of a slip. */
  mayRepeat: ["ball", "catch", "fall", "stand_up", "reroll", "sheet", "decree"],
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
  beginsDrive: ({ type }) => type === "kickoff" || type === "no_players",
  ballWantedBy: ({ thrower }) => thrower,
  isCardInForce: ({ type, player }, { players }) =>
    type === "send_off" && players[player]?.card === "red",
  precedes: () => false,
  playOf: ({ type, player }) => (type === "ball" && !player ? "loose_ball" : type),
  stamp: (report, { half, round, turn }) => ({
    ...report,
    half,
    round,
    turn: IN_A_TURN.includes(report.type) ? turn : undefined,
  }),

  /** What the state says is open, apart from the actions of a turn, which have their keys. */
  open({ stage, open }, reports) {
    const hurt = justHurt(reports.filter(({ counts }) => counts).map(({ body }) => body));
    const isDue = ({ type, player }) => !AT_ONCE.includes(type) || hurt.includes(player);
    const offers = stage === "finished" ? [] : open.filter((own) => !own.turn && isDue(own));
    const isFirst = ({ type, player }, index) =>
      player || offers.findIndex((own) => own.type === type) === index;
    return offers.filter(isFirst).map(({ type, player }) => ({ play: type, player }));
  },

  /** What might be open at a foreseen `state`, after the `waiting` reports. */
  maybeOpen({ stage, closing }, waiting) {
    const { victim, called } = waiting.at(-1) ?? {};
    return [
      victim && !["unhurt", "stunned"].includes(called) && { play: "apothecary", player: victim },
      stage !== "drive" && closing !== true && { play: "kickoff" },
      stage === "break" && closing !== false && { play: "finish" },
      stage === "break" && { play: "recovery" },
    ].filter(Boolean);
  },
};
