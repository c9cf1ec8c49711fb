// The plays of a classic match. The doer is tapped first, and then the one it is done to.

import { countField } from "../../fields.js";
import { SIDES, sideOf } from "../../sides.js";
import {
  BALL_PLAYS,
  BEFORE_A_DRIVE,
  COMMON_PLAYS,
  HEALTH,
  IN_A_BREAK,
  POSTURE_PLAYS,
  REASON,
  UNFINISHED,
  decree,
  forPlayer,
} from "../plays.js";
import { block } from "./block.js";
import { placing } from "./board.js";

const CLOCK = "The clock";
const PITCH = "On the pitch";
const BALL = "The ball";
const DUGOUT = "The dugout";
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

const SUPPLY_LABELS = { igors: "Igors or Mortuary Assistants", babes: "Babes or kegs" };
const ARRIVALS = [
  ["bounce", "A bounce"],
  ["kickoff", "The kick-off"],
  ["throw_in", "A throw-in"],
  ["scatter", "A scattered pass"],
];

const mates = (players) => players.length === 2 && sideOf(players[0]) === sideOf(players[1]);
const opponents = (players) => players.length === 2 && !mates(players);

async function pass(talk, [thrower, tapped]) {
  const receiver = tapped ?? (await talk.player("To whom?", "An empty square")) ?? undefined;
  const draft = { type: "pass", thrower, receiver };
  const { ranges, edition } = talk.match.rulebook;
  const board = await talk.ask("Place the pass", (answer) => placing(talk, draft, ranges, answer));
  if (!board)
    return {
      ...draft,
      range: await talk.choose("What range?", ["quick", "short", "long", "long_bomb"]),
    };
  const rivals = Object.keys(board.squares).filter((player) => sideOf(player) !== sideOf(thrower));
  const player =
    edition.intercepts_first &&
    rivals.length &&
    (await talk.choose("Who tries to intercept?", [[null, "Nobody"], ...talk.named(rivals)]));
  return { ...draft, ...board, interception: player ? { player } : undefined };
}

async function handOff(talk, [thrower, receiver]) {
  const zones = countField("tackle_zones", { value: 0 });
  const counts = await talk.fill("The catch", [zones], {}, "Go on");
  return { type: "hand_off", thrower, receiver, catches: [counts] };
}

async function looseCatch(talk, [player]) {
  const matters = talk.match.edition.loose_catches_differ;
  const after = matters ? await talk.choose("What brought the ball?", ARRIVALS) : undefined;
  return { type: "catch", player, after };
}

const deed = (name, label, exists = ({ edition }) => edition.deeds?.includes(name)) =>
  forPlayer("deed", label, DUGOUT, { stages: UNFINISHED, exists, deed: name });

async function injury(talk, players) {
  if (players.length > 1) return { type: "injury", by: players[0], victim: players[1] };
  const cause = await talk.choose("By what?", CAUSES);
  const by =
    cause === "fall" || cause === "crowd" ? null : await talk.player("By whom?", "No player");
  return { type: "injury", victim: players[0], cause, by: by ?? undefined };
}

async function kickoffWithLineup(talk) {
  return {
    type: "kickoff",
    team: await talk.side("Who kicks?"),
    lineup: await talk.players("Who are set up?"),
  };
}

async function setTurn(talk) {
  const team = await talk.side("Whose turn is it?");
  const markers = SIDES.map((side) =>
    countField(side, { label: talk.match.teamName(side), required: true }),
  );
  const { reason, ...turns } = await talk.fill(
    "The turn markers",
    [...markers, REASON],
    talk.match.state.turns,
  );
  return { type: "set_turn", team, turns, reason };
}

async function dugout(talk) {
  const team = await talk.side("Whose dugout?");
  const specs = SUPPLIES.map((name) => countField(name, { label: SUPPLY_LABELS[name] }));
  return {
    type: "dugout",
    team,
    ...(await talk.fill("What is left?", specs, talk.match.state.dugouts[team])),
  };
}

export const PLAYS = {
  injury: { label: "Injury", group: PITCH, roles: ["Who is harmed?"], most: 2, enter: injury },
  block: {
    label: "Block",
    group: PITCH,
    roles: ["Who blocks?", "Whom?"],
    offered: opponents,
    enter: block,
  },
  knock_down: {
    label: "Knocks down",
    group: PITCH,
    roles: ["Who blocks?", "Who falls?"],
    offered: opponents,
    enter: injury,
  },
  foul: {
    label: "Foul",
    group: PITCH,
    roles: ["Who fouls?", "Whom?"],
    enter: (_, [by, victim]) => ({ type: "foul", by, victim }),
  },
  ...POSTURE_PLAYS,
  reroll: forPlayer("reroll", "Team re-roll", PITCH, { offered: true }),
  pass: {
    label: "Pass",
    group: BALL,
    roles: ["Who throws?"],
    offered: (own) => own.length === 1 || mates(own),
    enter: pass,
  },
  hand_off: {
    label: "Hand-off",
    group: BALL,
    roles: ["Who hands off?", "To whom?"],
    offered: mates,
    enter: handOff,
  },
  pick_up: forPlayer("pick_up", "Picks up", BALL, { offered: true }),
  secure: forPlayer("pick_up", "Secures it", BALL, {
    offered: true,
    exists: ({ edition }) => edition.secures_the_ball,
    secure: true,
  }),
  catch: { ...forPlayer("catch", "Catches", BALL), enter: looseCatch },
  ...BALL_PLAYS,
  kickoff: {
    label: "Kick-off",
    group: CLOCK,
    stages: BEFORE_A_DRIVE,
    enter: async (talk) => ({ type: "kickoff", team: await talk.side("Who kicks?") }),
  },
  lineup: {
    label: "Kick-off with line-ups",
    group: CLOCK,
    stages: BEFORE_A_DRIVE,
    enter: kickoffWithLineup,
  },
  end_turn: {
    label: "End turn",
    group: CLOCK,
    instead: ["touchdown"],
    enter: () => ({ type: "end_turn" }),
  },
  out_of_time: {
    label: "Out of time",
    group: CLOCK,
    enter: () => ({ type: "end_turn", out_of_time: true }),
  },
  touchdown: forPlayer("touchdown", "Touchdown", CLOCK, {
    question: "Who scored?",
    instead: ["end_turn"],
  }),
  set_turn: { label: "Move the markers", group: CLOCK, enter: setTurn },
  no_players: {
    label: "Nobody to set up",
    group: CLOCK,
    stages: BEFORE_A_DRIVE,
    enter: async (talk) => ({
      type: "no_players",
      team: await talk.side("Who has nobody?", ["both"]),
    }),
  },
  shoot_out: {
    label: "Shoot-out",
    group: CLOCK,
    stages: IN_A_BREAK,
    enter: () => ({ type: "shoot_out" }),
  },
  weather: {
    label: "Weather",
    group: CLOCK,
    stages: UNFINISHED,
    enter: () => ({ type: "weather" }),
  },
  apothecary: forPlayer("apothecary", "Apothecary", DUGOUT, { stages: UNFINISHED }),
  regenerate: forPlayer("regenerate", "Regenerate", DUGOUT, { stages: UNFINISHED }),
  raise: forPlayer("raise", "Raise", DUGOUT, { stages: UNFINISHED }),
  recovery: forPlayer("recovery", "Recovery", DUGOUT, { stages: IN_A_BREAK }),
  heat: forPlayer("heat", "Heat", DUGOUT, { stages: IN_A_BREAK }),
  send_off: {
    ...forPlayer("send_off", "Send off", DUGOUT, { stages: UNFINISHED }),
    // A secret weapon is dealt with only after the drive.
    enter: (talk, [player]) => ({
      type: "send_off",
      player,
      cause: talk.stage() === "drive" ? "other" : undefined,
    }),
  },
  mvp: forPlayer("mvp", "MVP", DUGOUT, { stages: UNFINISHED }),
  conceded_mvp: forPlayer("mvp", "Conceded MVP", DUGOUT, {
    stages: UNFINISHED,
    exists: ({ edition }) => edition.conceded_mvp,
    conceded: true,
  }),
  superb_throw: deed("superb_throw", "Superb throw"),
  landing: deed("landing", "Safe landing"),
  awarded_touchdown: deed("awarded_touchdown", "Awarded touchdown", () => true),
  dugout: { label: "Supplies", group: DUGOUT, stages: UNFINISHED, enter: dugout },
  ...COMMON_PLAYS,
  decree: decree([HEALTH, { name: "card", options: ["red", [null, "None"]] }, "stunned", "prone"]),
};
