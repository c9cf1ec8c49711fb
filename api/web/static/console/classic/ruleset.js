// What the console knows of the classic game: the shapes of its reports, and which keys to offer.

import { countField } from "../../fields.js";
import { _, pgettext } from "../../messages.js";
import { nextCall } from "./calls.js";
import { review, step } from "./dice.js";
import { PLAYS } from "./plays.js";
import { characteristics } from "./profile.js";
import { OVERTIME, after, fitOf, justHurt } from "./turn.js";

const CLOCK_TYPES = ["kickoff", "end_turn", "set_turn", "touchdown", "no_players"];
const IN_A_TURN =
  "end_turn touchdown block injury foul pass hand_off pick_up catch ball fall stand_up reroll".split(" ");
const AT_ONCE = ["apothecary", "regenerate"];
const COUNTS = [countField("tackle_zones"), countField("disturbing_presences")];

const check = (name) => ({ name, kind: "check" });

export const ruleset = {
  plays: PLAYS,
  keys: ["touchdown", "injury", "foul"],
  advance: "end_turn",
  nextCall,
  step,
  review,
  after,
  fitOf,
  characteristics,
  /** The events that a referee wants to read first, the weightiest first. */
  outcomes: `goal_scored classic_touchdown_awarded classic_kicked_off classic_drive_ended
    classic_turn_started classic_sent_off classic_casualty_suffered classic_knocked_out
    classic_treated classic_pass_intercepted classic_pass_completed classic_turnover
    classic_stunned classic_went_prone classic_ball_held classic_block_declared`.split(/\s+/),
  /** Two of these in one turn, alike in all, are no sign of a slip. */
  mayRepeat: ["ball", "catch", "fall", "stand_up", "reroll", "sheet", "decree"],
  details: {
    pass: [...COUNTS, check("hail_mary"), check("dump_off")],
    pick_up: COUNTS,
    catch: COUNTS,
    injury: [check("stakes")],
    foul: [countField("assists"), countField("defending_assists")],
    send_off: [{ name: "cause", options: ["secret_weapon", "other"] }],
    apothecary: [
      { name: "keeps", options: ["first", "second"] },
      {
        ...check("wandering"),
        label: _("Wandering apothecary"),
        brief: pgettext("apothecary", "wandering"),
        exists: ({ edition }) => edition.wandering_apothecary,
      },
    ],
    regenerate: [{ ...check("igor"), label: _("Igor or Mortuary Assistant") }],
  },

  movesClock: ({ type }) => CLOCK_TYPES.includes(type),
  beginsDrive: ({ type }) => type === "kickoff" || type === "no_players",
  ballWantedBy: ({ thrower }) => thrower,
  isCardInForce: ({ type, player }, { players }) =>
    type === "send_off" && players[player]?.card === "red",
  precedes: () => false,
  playOf({ type, player, secure, deed }) {
    if (type === "ball" && !player) return "loose_ball";
    return secure ? "secure" : (deed ?? type);
  },
  stamp: (report, { half, round, turn }) => ({
    ...report,
    half,
    round,
    turn: IN_A_TURN.includes(report.type) ? turn : undefined,
  }),

  /** What the state says is open, apart from the actions of a turn, which have their keys. */
  open({ stage, open, half, score }, reports) {
    const hurt = justHurt(reports.filter(({ counts }) => counts).map(({ body }) => body));
    const isDue = ({ type, player }) => !AT_ONCE.includes(type) || hurt.includes(player);
    const offers = stage === "finished" ? [] : open.filter((own) => !own.turn && isDue(own));
    const isFirst = ({ type, player }, index) =>
      player || offers.findIndex((own) => own.type === type) === index;
    const isUndecided = half === OVERTIME && score.home === score.away && offers.some(({ type }) => type === "finish");
    const plays = offers.filter(isFirst).map(({ type, player }) => ({ play: type, player }));
    return isUndecided ? [{ play: "shoot_out" }, ...plays] : plays;
  },

  /** What might be open at a foreseen `state`, after the `waiting` reports. */
  maybeOpen({ stage, closing }, waiting) {
    const { victim, called, target, target_harm, by, blocker_harm } = waiting.at(-1) ?? {};
    const harms = [
      [victim, { called }],
      [target, target_harm],
      [by, blocker_harm],
    ];
    return [
      ...harms
        .filter(([player, harm]) => player && harm && !["unhurt", "stunned"].includes(harm.called))
        .map(([player]) => ({ play: "apothecary", player })),
      stage !== "drive" && closing !== true && { play: "kickoff" },
      stage === "break" && closing !== false && { play: "finish" },
      stage === "break" && { play: "recovery" },
    ].filter(Boolean);
  },
};
