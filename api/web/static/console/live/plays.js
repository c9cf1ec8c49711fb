// The plays of a live match. The doer is tapped first, and then the one it is done to.

import { numberOf, sideOf } from "../../sides.js";
import {
  BALL_PLAYS,
  BEFORE_A_DRIVE,
  COMMON_PLAYS,
  HEALTH,
  IN_A_BREAK,
  POSTURE_PLAYS,
  UNFINISHED,
  decree,
  forPlayer,
} from "../plays.js";
import { card } from "./cards.js";

const CLOCK = "The clock";
const PITCH = "On the pitch";
const SIDELINE = "The sideline";

const opponents = (players) => new Set(players.map(sideOf)).size === 2;
const twoOpponents = (players) => players.length === 2 && opponents(players);
const hint = (verb) => (players) =>
  `${players.slice(0, -1).map(numberOf).join(", ")} ${verb} ${numberOf(players.at(-1))}`;

async function kickoff(talk) {
  const team = await talk.side("Who kicks?");
  const result = await talk.choose("How was the kick?", ["good", "low", "close", "out"]);
  const receiver =
    result === "good" ? null : await talk.player("Who is handed the ball?", "Nobody");
  return { type: "kickoff", team, result, ball_to: receiver ?? undefined };
}

async function melee(talk, tapped) {
  const players = tapped.length > 1 ? tapped : await talk.players("Who are in it?");
  const blows = [];
  for (const by of players) {
    const others = players.filter((other) => sideOf(other) !== sideOf(by));
    const targets = await talk.players(
      `Whom does ${talk.match.label(by)} strike, if anyone?`,
      others,
    );
    blows.push(...targets.map((target) => ({ by, target })));
  }
  return { type: "brawl", blows };
}

async function pass(talk, [thrower, catcher]) {
  const result = catcher
    ? "caught"
    : await talk.choose("What came of it?", ["caught", "loose", "out"]);
  if (result === "caught") catcher ??= await talk.player("Who caught it?");
  return { type: "pass", thrower, result, catcher };
}

async function ballReturn(talk) {
  const result = await talk.choose("What came of the referees’ throw?", ["caught", "loose", "out"]);
  const catcher = result === "caught" ? await talk.player("Who caught it?") : undefined;
  return { type: "ball_return", result, catcher };
}

async function raise(talk, [player]) {
  const forms = talk.match.state.raise_forms ?? [];
  return {
    type: "raise",
    player,
    as: forms.length > 1 ? await talk.choose("Raised as what?", forms) : undefined,
  };
}

async function armourTest(talk, players) {
  const by =
    players.length > 1 ? players[0] : await talk.player("Who makes the test?", "No player");
  return { type: "armour_test", by, victim: players.at(-1) };
}

export const PLAYS = {
  brawl: {
    label: "Brawl",
    group: PITCH,
    roles: ["Who brawls?", "With whom?"],
    offered: twoOpponents,
    hint: () => "both strike",
    enter: (_, [one, other]) => ({
      type: "brawl",
      blows: [
        { by: one, target: other },
        { by: other, target: one },
      ],
    }),
  },
  blow: {
    label: "Blow",
    group: PITCH,
    roles: ["Who strikes?", "Whom?"],
    offered: twoOpponents,
    hint: hint("strikes"),
    enter: (_, [by, target]) => ({ type: "brawl", blows: [{ by, target }] }),
  },
  melee: {
    label: "Melee",
    group: PITCH,
    offered: (players) => players.length > 2 && opponents(players),
    enter: melee,
  },
  tackle: {
    label: "Tackle",
    group: PITCH,
    roles: ["Who tackles?", "Who leaps?"],
    offered: opponents,
    hint: hint("on"),
    enter: (_, players) => ({
      type: "tackle",
      leaper: players.at(-1),
      tacklers: players.slice(0, -1),
    }),
  },
  kick: {
    label: "Kick",
    group: PITCH,
    roles: ["Who kicks?", "Whom?"],
    offered: twoOpponents,
    hint: hint("kicks"),
    enter: (_, [by, victim]) => ({ type: "kick", by, victim }),
  },
  leap: forPlayer("leap", "Leaps", PITCH, { offered: true }),
  ...POSTURE_PLAYS,
  stand_up: {
    ...POSTURE_PLAYS.stand_up,
    hint: ([player], { players }) => players[player]?.traits?.includes("slow") && "slow: stays put",
  },
  stop: {
    label: "SEIS",
    group: PITCH,
    roles: ["Who shouts it?", "Whom does he stop?"],
    offered: twoOpponents,
    hint: hint("stops"),
    enter: (_, [by, target]) => ({ type: "stop", by, target }),
  },
  crowd: forPlayer("crowd", "Into the crowd", PITCH, { offered: true }),
  mutation: {
    label: "Mutation",
    group: PITCH,
    roles: ["Who uses it?", "On whom?"],
    offered: twoOpponents,
    hint: hint("on"),
    async enter(talk, [player, target]) {
      return {
        type: "mutation",
        player,
        target,
        mutation: await talk.choose("Which?", ["hypnotic_gaze", "tentacles"]),
      };
    },
  },
  armour_test: {
    label: "Armour test",
    group: PITCH,
    roles: ["Whose armour?"],
    most: 2,
    enter: armourTest,
  },
  pass: {
    label: "Pass",
    group: "The ball",
    roles: ["Who throws?"],
    offered: (players) => players.length < 3,
    hint: (players) => players.length > 1 && hint("to")(players),
    enter: pass,
  },
  ...BALL_PLAYS,
  ball_out: {
    label: "Ball out",
    group: "The ball",
    enter: () => ({ type: "ball", player: null, out: true }),
  },
  ball_return: { label: "Ball returned", group: "The ball", enter: ballReturn },
  kickoff: { label: "Kick-off", group: CLOCK, stages: BEFORE_A_DRIVE, enter: kickoff },
  end_round: {
    label: "End round",
    group: CLOCK,
    instead: ["goal"],
    enter: () => ({ type: "end_round" }),
  },
  goal: {
    label: "Goal",
    group: CLOCK,
    roles: ["Who scored?"],
    instead: ["stoppage", "end_round"],
    enter: (_, [goal]) => ({ type: "end_round", goal }),
  },
  stoppage: {
    label: "Stoppage",
    group: CLOCK,
    instead: ["goal", "end_round"],
    enter: () => ({ type: "end_round", stoppage: true }),
  },
  card: {
    label: "Card",
    group: SIDELINE,
    stages: UNFINISHED,
    roles: ["Who gets the card?"],
    enter: card,
  },
  protest: forPlayer("protest", "Protest", SIDELINE, {
    question: "Whose card?",
    stages: UNFINISHED,
  }),
  treat: forPlayer("treat", "Treat", SIDELINE, { stages: IN_A_BREAK }),
  regenerate: forPlayer("regenerate", "Regenerate", SIDELINE, { stages: IN_A_BREAK }),
  raise: { label: "Raise", group: SIDELINE, stages: IN_A_BREAK, roles: ["Who?"], enter: raise },
  loophole: forPlayer("loophole", "Loophole", SIDELINE, { stages: IN_A_BREAK }),
  ...COMMON_PLAYS,
  decree: decree([
    HEALTH,
    { name: "form", options: ["living", "zombie", "mummy", "vampire"] },
    { name: "card", options: ["yellow", "red", [null, "None"]] },
    "stunned",
    "prone",
    "in_crowd",
  ]),
};
