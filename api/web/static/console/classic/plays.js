// The plays of a classic match. The doer is tapped first, and then the one it is done to.

import { capital, countField } from "../../fields.js";
import { _, pgettext } from "../../messages.js";
import { SIDES, sideOf } from "../../sides.js";
import {
  BALL,
  BALL_PLAYS,
  BEFORE_A_DRIVE,
  CLOCK,
  COMMON_PLAYS,
  HEALTH,
  IN_A_BREAK,
  PITCH,
  POSTURE_PLAYS,
  REASON,
  UNFINISHED,
  decree,
  forPlayer,
} from "../plays.js";
import { block } from "./block.js";
import { placing } from "./board.js";

const DUGOUT = _("The dugout");
const CAUSES = [
  "fall",
  "crowd",
  "block",
  "stab",
  "chainsaw",
  "bomb",
  "landing",
  "kickoff",
  "other",
];
const SUPPLIES = [
  "rerolls",
  "rerolls_left",
  "bribes",
  "apothecaries",
  "igors",
  "necromancers",
  "babes",
];

const SUPPLY_LABELS = { igors: _("Igors or Mortuary Assistants"), babes: _("Babes or kegs") };
const ARRIVALS = [
  ["bounce", _("A bounce")],
  ["kickoff", _("The kick-off")],
  ["throw_in", _("A throw-in")],
  ["scatter", _("A scattered pass")],
];

const mates = (players) => players.length === 2 && sideOf(players[0]) === sideOf(players[1]);
const opponents = (players) => players.length === 2 && !mates(players);

async function pass(talk, [thrower, tapped]) {
  const receiver = tapped ?? (await talk.player(_("To whom?"), _("An empty square"))) ?? undefined;
  const draft = { type: "pass", thrower, receiver };
  const { ranges, edition } = talk.match.rulebook;
  const board = await talk.ask(_("Place the pass"), (answer) => placing(talk, draft, ranges, answer));
  if (!board)
    return {
      ...draft,
      range: await talk.choose(_("What range?"), ["quick", "short", "long", "long_bomb"]),
    };
  const rivals = Object.keys(board.squares).filter((player) => sideOf(player) !== sideOf(thrower));
  const player =
    edition.intercepts_first &&
    rivals.length &&
    (await talk.choose(_("Who tries to intercept?"), [[null, _("Nobody")], ...talk.named(rivals)]));
  return { ...draft, ...board, interception: player ? { player } : undefined };
}

async function handOff(talk, [thrower, receiver]) {
  const zones = countField("tackle_zones", { value: 0 });
  const counts = await talk.fill(_("The catch"), [zones], {}, _("Go on"));
  return { type: "hand_off", thrower, receiver, catches: [counts] };
}

async function looseCatch(talk, [player]) {
  const matters = talk.match.edition.loose_catches_differ;
  const after = matters ? await talk.choose(_("What brought the ball?"), ARRIVALS) : undefined;
  return { type: "catch", player, after };
}

const deed = (name, label, exists = ({ edition }) => edition.deeds?.includes(name)) =>
  forPlayer("deed", label, DUGOUT, { stages: UNFINISHED, exists, deed: name });

async function injury(talk, players) {
  if (players.length > 1) return { type: "injury", by: players[0], victim: players[1] };
  const cause = await talk.choose(_("By what?"), CAUSES);
  const by =
    cause === "fall" || cause === "crowd" ? null : await talk.player(_("By whom?"), _("No player"));
  return { type: "injury", victim: players[0], cause, by: by ?? undefined };
}

async function kickoffWithLineup(talk) {
  return {
    type: "kickoff",
    team: await talk.side(_("Who kicks?")),
    lineup: await talk.players(_("Who are set up?")),
  };
}

async function setTurn(talk) {
  const team = await talk.side(_("Whose turn is it?"));
  const markers = SIDES.map((side) =>
    countField(side, { label: talk.match.teamName(side), required: true }),
  );
  const { reason, ...turns } = await talk.fill(
    _("The turn markers"),
    [...markers, REASON],
    talk.match.state.turns,
  );
  return { type: "set_turn", team, turns, reason };
}

async function dugout(talk) {
  const team = await talk.side(_("Whose dugout?"));
  const specs = SUPPLIES.map((name) => countField(name, { label: SUPPLY_LABELS[name] }));
  return {
    type: "dugout",
    team,
    ...(await talk.fill(_("What is left?"), specs, talk.match.state.dugouts[team])),
  };
}

export const PLAYS = {
  injury: { label: pgettext("play", "Injury"), group: PITCH, roles: [_("Who is harmed?")], most: 2, enter: injury },
  block: {
    label: pgettext("play", "Block"),
    group: PITCH,
    roles: [_("Who blocks?"), _("Whom?")],
    offered: opponents,
    enter: block,
  },
  knock_down: {
    label: pgettext("play", "Knocks down"),
    group: PITCH,
    roles: [_("Who blocks?"), _("Who falls?")],
    offered: opponents,
    enter: injury,
  },
  foul: {
    label: pgettext("play", "Foul"),
    group: PITCH,
    roles: [_("Who fouls?"), _("Whom?")],
    enter: (talk, [by, victim]) => ({ type: "foul", by, victim }),
  },
  ...POSTURE_PLAYS,
  reroll: forPlayer("reroll", pgettext("play", "Team re-roll"), PITCH, { offered: true }),
  pass: {
    label: pgettext("play", "Pass"),
    group: BALL,
    roles: [_("Who throws?")],
    offered: (own) => own.length === 1 || mates(own),
    enter: pass,
  },
  hand_off: {
    label: pgettext("play", "Hand-off"),
    group: BALL,
    roles: [_("Who hands off?"), _("To whom?")],
    offered: mates,
    enter: handOff,
  },
  pick_up: forPlayer("pick_up", pgettext("play", "Picks up"), BALL, { offered: true }),
  secure: forPlayer("pick_up", pgettext("play", "Secures it"), BALL, {
    offered: true,
    exists: ({ edition }) => edition.secures_the_ball,
    secure: true,
  }),
  catch: { ...forPlayer("catch", pgettext("play", "Catches"), BALL), enter: looseCatch },
  ...BALL_PLAYS,
  kickoff: {
    label: pgettext("play", "Kick-off"),
    group: CLOCK,
    stages: BEFORE_A_DRIVE,
    enter: async (talk) => ({ type: "kickoff", team: await talk.side(_("Who kicks?")) }),
  },
  lineup: {
    label: pgettext("play", "Kick-off with line-ups"),
    group: CLOCK,
    stages: BEFORE_A_DRIVE,
    enter: kickoffWithLineup,
  },
  end_turn: {
    label: pgettext("play", "End turn"),
    group: CLOCK,
    instead: ["touchdown"],
    enter: () => ({ type: "end_turn" }),
  },
  out_of_time: {
    label: pgettext("play", "Out of time"),
    group: CLOCK,
    enter: () => ({ type: "end_turn", out_of_time: true }),
  },
  touchdown: forPlayer("touchdown", pgettext("play", "Touchdown"), CLOCK, {
    question: _("Who scored?"),
    instead: ["end_turn"],
  }),
  set_turn: { label: pgettext("play", "Move the markers"), group: CLOCK, enter: setTurn },
  no_players: {
    label: pgettext("play", "Nobody to set up"),
    group: CLOCK,
    stages: BEFORE_A_DRIVE,
    enter: async (talk) => ({
      type: "no_players",
      team: await talk.side(_("Who has nobody?"), ["both"]),
    }),
  },
  shoot_out: {
    label: pgettext("play", "Shoot-out"),
    group: CLOCK,
    stages: IN_A_BREAK,
    enter: () => ({ type: "shoot_out" }),
  },
  weather: {
    label: pgettext("play", "Weather"),
    group: CLOCK,
    stages: UNFINISHED,
    enter: () => ({ type: "weather" }),
  },
  apothecary: forPlayer("apothecary", pgettext("play", "Apothecary"), DUGOUT, { stages: UNFINISHED }),
  regenerate: forPlayer("regenerate", pgettext("play", "Regenerate"), DUGOUT, { stages: UNFINISHED }),
  raise: forPlayer("raise", pgettext("play", "Raise"), DUGOUT, { stages: UNFINISHED }),
  recovery: forPlayer("recovery", pgettext("play", "Recovery"), DUGOUT, { stages: IN_A_BREAK }),
  heat: forPlayer("heat", pgettext("play", "Heat"), DUGOUT, { stages: IN_A_BREAK }),
  send_off: {
    ...forPlayer("send_off", pgettext("play", "Send off"), DUGOUT, { stages: UNFINISHED }),
    // A secret weapon is dealt with only after the drive.
    enter: (talk, [player]) => ({
      type: "send_off",
      player,
      cause: talk.stage() === "drive" ? "other" : undefined,
    }),
  },
  mvp: forPlayer("mvp", pgettext("play", "MVP"), DUGOUT, { stages: UNFINISHED }),
  conceded_mvp: forPlayer("mvp", pgettext("play", "Conceded MVP"), DUGOUT, {
    stages: UNFINISHED,
    exists: ({ edition }) => edition.conceded_mvp,
    conceded: true,
  }),
  superb_throw: deed("superb_throw", pgettext("play", "Superb throw")),
  landing: deed("landing", pgettext("play", "Safe landing")),
  awarded_touchdown: deed("awarded_touchdown", pgettext("play", "Awarded touchdown"), () => true),
  dugout: { label: pgettext("play", "Supplies"), group: DUGOUT, stages: UNFINISHED, enter: dugout },
  ...COMMON_PLAYS,
  decree: decree([HEALTH, { name: "card", options: ["red", [null, capital("none")]] }, "stunned", "prone"]),
};
