// The plays of a live match. The doer is tapped first, and then the one it is done to.

import { numberOf, sideOf } from "../../sides.js";
import { BALL_PLAYS, COMMON_PLAYS, HEALTH, POSTURE_PLAYS, decree, forPlayer } from "../plays.js";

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

async function card(talk, [player]) {
  const question = `Which card for ${talk.match.label(player)}?`;
  const colour = await talk.choose(question, ["yellow", "red", [null, "With a reason…"]]);
  if (colour) return { type: "card", player, colour };
  const specs = [
    { name: "colour", options: ["yellow", "red"], value: "yellow" },
    { name: "reason" },
  ];
  return { type: "card", player, ...(await talk.fill(question, specs)) };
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
  kickoff: { label: "Kick-off", group: CLOCK, enter: kickoff },
  end_round: { label: "End round", group: CLOCK, enter: () => ({ type: "end_round" }) },
  goal: {
    label: "Goal",
    group: CLOCK,
    roles: ["Who scored?"],
    enter: (_, [goal]) => ({ type: "end_round", goal }),
  },
  stoppage: {
    label: "Stoppage",
    group: CLOCK,
    enter: () => ({ type: "end_round", stoppage: true }),
  },
  card: { label: "Card", group: SIDELINE, roles: ["Who gets the card?"], enter: card },
  protest: forPlayer("protest", "Protest", SIDELINE, { question: "Whose card?" }),
  treat: forPlayer("treat", "Treat", SIDELINE),
  regenerate: forPlayer("regenerate", "Regenerate", SIDELINE),
  raise: { label: "Raise", group: SIDELINE, roles: ["Who?"], enter: raise },
  loophole: forPlayer("loophole", "Loophole", SIDELINE),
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
