// The plays of a live match. The doer is tapped first, and then the one it is done to.

import { capital } from "../../fields.js";
import { _, pgettext, pieces } from "../../messages.js";
import { numberOf, sideOf } from "../../sides.js";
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
  UNFINISHED,
  decree,
  forPlayer,
} from "../plays.js";
import { card } from "./cards.js";

const SIDELINE = _("The sideline");

const MUTATIONS = [
  ["hypnotic_gaze", _("Hypnotic gaze")],
  ["tentacles", _("Tentacles")],
];

const opponents = (players) => new Set(players.map(sideOf)).size === 2;
const twoOpponents = (players) => players.length === 2 && opponents(players);
const hint = (template) => (players) =>
  pieces(template, { by: players.slice(0, -1).map(numberOf).join(", "), other: numberOf(players.at(-1)) }).join("");

async function kickoff(talk) {
  const team = await talk.side(_("Who kicks?"));
  const result = await talk.choose(_("How was the kick?"), ["good", "low", "close", "out"]);
  const receiver =
    result === "good" ? null : await talk.player(_("Who is handed the ball?"), _("Nobody"));
  return { type: "kickoff", team, result, ball_to: receiver ?? undefined };
}

async function melee(talk, tapped) {
  const players = tapped.length > 1 ? tapped : await talk.players(_("Who are in it?"));
  const blows = [];
  for (const by of players) {
    const others = players.filter((other) => sideOf(other) !== sideOf(by));
    const targets = await talk.players(
      _("Whom does {player} strike, if anyone?", { player: talk.match.label(by) }),
      others,
    );
    blows.push(...targets.map((target) => ({ by, target })));
  }
  return { type: "brawl", blows };
}

async function pass(talk, [thrower, catcher]) {
  const result = catcher
    ? "caught"
    : await talk.choose(_("What came of it?"), ["caught", "loose", "out"]);
  if (result === "caught") catcher ??= await talk.player(_("Who caught it?"));
  return { type: "pass", thrower, result, catcher };
}

async function ballReturn(talk) {
  const result = await talk.choose(_("What came of the referees’ throw?"), ["caught", "loose", "out"]);
  const catcher = result === "caught" ? await talk.player(_("Who caught it?")) : undefined;
  return { type: "ball_return", result, catcher };
}

async function raise(talk, [player]) {
  const forms = talk.match.state.raise_forms ?? [];
  return {
    type: "raise",
    player,
    as: forms.length > 1 ? await talk.choose(_("Raised as what?"), forms) : undefined,
  };
}

async function armourTest(talk, players) {
  const by =
    players.length > 1 ? players[0] : await talk.player(_("Who makes the test?"), _("No player"));
  return { type: "armour_test", by, victim: players.at(-1) };
}

export const PLAYS = {
  brawl: {
    label: pgettext("play", "Brawl"),
    group: PITCH,
    roles: [_("Who brawls?"), _("With whom?")],
    offered: twoOpponents,
    hint: () => _("both strike"),
    enter: (talk, [one, other]) => ({
      type: "brawl",
      blows: [
        { by: one, target: other },
        { by: other, target: one },
      ],
    }),
  },
  blow: {
    label: pgettext("play", "Blow"),
    group: PITCH,
    roles: [_("Who strikes?"), _("Whom?")],
    offered: twoOpponents,
    hint: hint(_("{by} strikes {other}")),
    enter: (talk, [by, target]) => ({ type: "brawl", blows: [{ by, target }] }),
  },
  melee: {
    label: pgettext("play", "Melee"),
    group: PITCH,
    offered: (players) => players.length > 2 && opponents(players),
    enter: melee,
  },
  tackle: {
    label: pgettext("play", "Tackle"),
    group: PITCH,
    roles: [_("Who tackles?"), _("Who leaps?")],
    offered: opponents,
    hint: hint(_("{by} on {other}")),
    enter: (talk, players) => ({
      type: "tackle",
      leaper: players.at(-1),
      tacklers: players.slice(0, -1),
    }),
  },
  kick: {
    label: pgettext("play", "Kick"),
    group: PITCH,
    roles: [pgettext("a player", "Who kicks?"), _("Whom?")],
    offered: twoOpponents,
    hint: hint(_("{by} kicks {other}")),
    enter: (talk, [by, victim]) => ({ type: "kick", by, victim }),
  },
  leap: forPlayer("leap", pgettext("play", "Leaps"), PITCH, { offered: true }),
  ...POSTURE_PLAYS,
  stand_up: {
    ...POSTURE_PLAYS.stand_up,
    hint: ([player], { players }) => players[player]?.traits?.includes("slow") && _("slow: stays put"),
  },
  stop: {
    label: pgettext("play", "SEIS"),
    group: PITCH,
    roles: [_("Who shouts it?"), _("Whom does he stop?")],
    offered: twoOpponents,
    hint: hint(_("{by} stops {other}")),
    enter: (talk, [by, target]) => ({ type: "stop", by, target }),
  },
  crowd: forPlayer("crowd", pgettext("play", "Into the crowd"), PITCH, { offered: true }),
  mutation: {
    label: pgettext("play", "Mutation"),
    group: PITCH,
    roles: [_("Who uses it?"), _("On whom?")],
    offered: twoOpponents,
    hint: hint(_("{by} on {other}")),
    async enter(talk, [player, target]) {
      return {
        type: "mutation",
        player,
        target,
        mutation: await talk.choose(_("Which?"), MUTATIONS),
      };
    },
  },
  armour_test: {
    label: pgettext("play", "Armour test"),
    group: PITCH,
    roles: [_("Whose armour?")],
    most: 2,
    enter: armourTest,
  },
  pass: {
    label: pgettext("play", "Pass"),
    group: BALL,
    roles: [_("Who throws?")],
    offered: (players) => players.length < 3,
    hint: (players) => players.length > 1 && hint(_("{by} to {other}"))(players),
    enter: pass,
  },
  ...BALL_PLAYS,
  ball_out: {
    label: pgettext("play", "Ball out"),
    group: BALL,
    enter: () => ({ type: "ball", player: null, out: true }),
  },
  ball_return: { label: pgettext("play", "Ball returned"), group: BALL, enter: ballReturn },
  kickoff: { label: pgettext("play", "Kick-off"), group: CLOCK, stages: BEFORE_A_DRIVE, enter: kickoff },
  end_round: {
    label: pgettext("play", "End round"),
    group: CLOCK,
    instead: ["goal"],
    enter: () => ({ type: "end_round" }),
  },
  goal: {
    label: pgettext("play", "Goal"),
    group: CLOCK,
    roles: [_("Who scored?")],
    instead: ["stoppage", "end_round"],
    enter: (talk, [goal]) => ({ type: "end_round", goal }),
  },
  stoppage: {
    label: pgettext("play", "Stoppage"),
    group: CLOCK,
    instead: ["goal", "end_round"],
    enter: () => ({ type: "end_round", stoppage: true }),
  },
  card: {
    label: pgettext("play", "Card"),
    group: SIDELINE,
    stages: UNFINISHED,
    roles: [_("Who gets the card?")],
    enter: card,
  },
  protest: forPlayer("protest", pgettext("play", "Protest"), SIDELINE, {
    question: _("Whose card?"),
    stages: UNFINISHED,
  }),
  treat: forPlayer("treat", pgettext("play", "Treat"), SIDELINE, { stages: IN_A_BREAK }),
  regenerate: forPlayer("regenerate", pgettext("play", "Regenerate"), SIDELINE, { stages: IN_A_BREAK }),
  raise: { label: pgettext("play", "Raise"), group: SIDELINE, stages: IN_A_BREAK, roles: [_("Who?")], enter: raise },
  loophole: forPlayer("loophole", pgettext("play", "Loophole"), SIDELINE, { stages: IN_A_BREAK }),
  ...COMMON_PLAYS,
  decree: decree([
    HEALTH,
    { name: "form", options: ["living", "zombie", "mummy", "vampire"] },
    { name: "card", options: ["yellow", "red", [null, capital("none")]] },
    "stunned",
    "prone",
    "in_crowd",
  ]),
};
