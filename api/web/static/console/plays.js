// The plays of any ruleset, and the shape of them all.
//
// A play is {label, group, roles, enter}. `roles` has a question for each player that it needs, in
// the order that they are tapped. `enter(talk, players)` asks the rest and gives a draft report.
// With `offered: true` it is shown when that many shirts are chosen; `offered` may also be a test.
// `most` is how many players it takes, if that is more than it needs. `stages` are those that it
// belongs to, if not a drive alone. `instead` names the plays that it is easily mistaken for.
// `exists(match)` says whether this match has such a play at all, if not every match has.

import { countField } from "../fields.js";
import { NONE, playerSpecs } from "../player-specs.js";
import { numberOf, sideOf } from "../sides.js";

export const REASON = { name: "reason", required: true };

export const IN_A_BREAK = ["break"];
export const BEFORE_A_DRIVE = ["scheduled", "break"];
export const UNFINISHED = ["scheduled", "drive", "break"];
const ALWAYS = [...UNFINISHED, "finished"];

export const belongsTo = ({ stages = ["drive"] }, stage) => stages.includes(stage);

export const playsOf = ({ ruleset, match }) =>
  Object.fromEntries(Object.entries(ruleset.plays).filter(([, play]) => !play.exists || play.exists(match)));

const scoreFields = (talk) =>
  talk.sides.map(([side, team]) => countField(side, { label: team, required: true }));

/** A play that is only a type and a player. */
export function forPlayer(
  type,
  label,
  group,
  { question = "Who?", offered = false, stages, instead, exists, ...fields } = {},
) {
  return {
    label,
    group,
    roles: [question],
    offered,
    stages,
    instead,
    exists,
    enter: (_, [player]) => ({ type, player, ...fields }),
  };
}

/** A panel's decree, which sets those of the `facets` that are given. */
export function decree(facets) {
  const yesOrNo = (name) => ({
    name,
    options: [
      [true, "Yes"],
      [false, "No"],
    ],
  });
  const specs = facets.map((facet) => (typeof facet === "string" ? yesOrNo(facet) : facet));
  return {
    label: "Decree",
    group: "For a panel’s token",
    stages: ALWAYS,
    roles: ["About whom?"],
    enter: async (talk, [player]) => ({
      type: "decree",
      player,
      ...(await talk.fill("What is set?", [...specs, REASON])),
    }),
  };
}

export const HEALTH = {
  name: "health",
  options: ["healthy", "lightly_injured", "seriously_injured", "dead"],
};

export const BALL_PLAYS = {
  ball: forPlayer("ball", "Has the ball", "The ball", { offered: true }),
  loose_ball: {
    label: "Loose ball",
    group: "The ball",
    enter: () => ({ type: "ball", player: null }),
  },
};

export const POSTURE_PLAYS = {
  fall: forPlayer("fall", "Falls", "On the pitch", { offered: true }),
  stand_up: forPlayer("stand_up", "Stands up", "On the pitch", { offered: true }),
};

async function finish(talk) {
  const { playoff, score } = talk.match.state;
  const named =
    playoff && score.home === score.away
      ? talk.sides.map(([side, team]) => [side, `${team} go through`])
      : [];
  const winner = await talk.choose("Blow the final whistle?", [
    [undefined, "Finish the match"],
    ...named,
  ]);
  return { type: "finish", winner };
}

async function confirm(talk) {
  const { score, casualties } = talk.match.state;
  const [[, home], [, away]] = talk.sides;
  const result = `${home} ${score.home}–${score.away} ${away}, casualties ${casualties.home}–${casualties.away}`;
  await talk.choose(`Is this right? ${result}`, [[true, "Yes, confirm it"]]);
  return { type: "confirm" };
}

const sheetFields = (talk) => playerSpecs(talk.match.rulebook.player);

async function substitute(talk) {
  const side = await talk.side("For which team?");
  const { number, ...fields } = await talk.fill("Who comes in?", sheetFields(talk));
  return { type: "sheet", player: `${side}:${number}`, ...fields };
}

async function changeSheet(talk, [player]) {
  const his = talk.view.players[player];
  const specs = sheetFields(talk).filter(({ name }) => name !== "number");
  const given = await talk.fill(
    `Number ${numberOf(player)} of ${talk.match.teamName(sideOf(player))}`,
    specs,
    his,
  );
  const changed = Object.entries(given).filter(
    ([name, value]) => String(value === NONE ? null : value) !== String(his[name] ?? null),
  );
  return { type: "sheet", player, ...Object.fromEntries(changed) };
}

async function bareResult(talk) {
  const score = await talk.fill("The score", scoreFields(talk), {}, "Go on");
  const casualties = await talk.fill("Casualties inflicted", scoreFields(talk), {
    home: 0,
    away: 0,
  });
  return { type: "result", score, casualties };
}

async function award(talk) {
  const { reason, ...score } = await talk.fill("The score for the table", [
    ...scoreFields(talk),
    REASON,
  ]);
  return { type: "award", score, reason };
}

const inGroup = (group, stages, plays) =>
  Object.entries(plays).map(([name, play]) => [name, { group, stages, ...play }]);

export const COMMON_PLAYS = Object.fromEntries([
  ...inGroup("The match", UNFINISHED, {
    note: {
      label: "Note",
      stages: ALWAYS,
      enter: async (talk) => ({
        type: "note",
        ...(await talk.fill("What happened?", [{ name: "text", required: true }])),
      }),
    },
    substitute: { label: "Late substitute", enter: substitute },
    sheet: { label: "Change a sheet", roles: ["Whose?"], enter: changeSheet },
    finish: { label: "Finish", stages: IN_A_BREAK, enter: finish },
    concede: {
      label: "Concede",
      enter: async (talk) => ({ type: "concede", team: await talk.side("Who gives up?") }),
    },
    forfeit: {
      label: "Forfeit",
      stages: ["scheduled"],
      enter: async (talk) => ({
        type: "forfeit",
        team: await talk.side("Who forfeits?", ["both"]),
      }),
    },
    result: { label: "Bare result", stages: ["scheduled"], enter: bareResult },
    confirm: {
      label: "Confirm the result",
      stages: ["finished"],
      exists: ({ state }) => Boolean(state.to_confirm),
      enter: confirm,
    },
  }),
  ...inGroup("For a panel’s token", ALWAYS, {
    award: { label: "Award", enter: award },
    annul: {
      label: "Annul",
      enter: async (talk) => ({
        type: "annul",
        ...(await talk.fill("Annul the match?", [REASON])),
      }),
    },
  }),
]);
