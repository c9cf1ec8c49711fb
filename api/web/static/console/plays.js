// The plays of any ruleset, and the shape of them all.
//
// A play is {label, group, roles, enter}. `roles` has a question for each player that it needs, in
// the order that they are tapped. `enter(talk, players)` asks the rest and gives a draft report.
// With `offered: true` it is shown when that many shirts are chosen; `offered` may also be a test.
// `most` is how many players it takes, if that is more than it needs. `stages` are those that it
// belongs to, if not a drive alone. `instead` names the plays that it is easily mistaken for.
// `exists(match)` says whether this match has such a play at all, if not every match has.

import { countField } from "../fields.js";
import { _, pgettext } from "../messages.js";
import { NONE, playerSpecs } from "../player-specs.js";
import { numberOf, sideOf } from "../sides.js";

export const CLOCK = _("The clock");
export const PITCH = pgettext("plays", "On the pitch");
export const BALL = _("The ball");
const PANEL = _("For a panel’s token");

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
  { question = _("Who?"), offered = false, stages, instead, exists, ...fields } = {},
) {
  return {
    label,
    group,
    roles: [question],
    offered,
    stages,
    instead,
    exists,
    enter: (talk, [player]) => ({ type, player, ...fields }),
  };
}

/** A panel's decree, which sets those of the `facets` that are given. */
export function decree(facets) {
  const yesOrNo = (name) => ({
    name,
    options: [
      [true, _("Yes")],
      [false, _("No")],
    ],
  });
  const specs = facets.map((facet) => (typeof facet === "string" ? yesOrNo(facet) : facet));
  return {
    label: pgettext("play", "Decree"),
    group: PANEL,
    stages: ALWAYS,
    roles: [_("About whom?")],
    enter: async (talk, [player]) => ({
      type: "decree",
      player,
      ...(await talk.fill(_("What is set?"), [...specs, REASON])),
    }),
  };
}

export const HEALTH = {
  name: "health",
  options: ["healthy", "lightly_injured", "seriously_injured", "dead"],
};

export const BALL_PLAYS = {
  ball: forPlayer("ball", pgettext("play", "Has the ball"), BALL, { offered: true }),
  loose_ball: {
    label: pgettext("play", "Loose ball"),
    group: BALL,
    enter: () => ({ type: "ball", player: null }),
  },
};

export const POSTURE_PLAYS = {
  fall: forPlayer("fall", pgettext("play", "Falls"), PITCH, { offered: true }),
  stand_up: forPlayer("stand_up", pgettext("play", "Stands up"), PITCH, { offered: true }),
};

async function finish(talk) {
  const { playoff, score } = talk.match.state;
  const named =
    playoff && score.home === score.away
      ? talk.sides.map(([side, team]) => [side, _("{team} go through", { team })])
      : [];
  const winner = await talk.choose(_("Blow the final whistle?"), [
    [undefined, _("Finish the match")],
    ...named,
  ]);
  return { type: "finish", winner };
}

async function confirm(talk) {
  const { score, casualties } = talk.match.state;
  const [[, home], [, away]] = talk.sides;
  const question = _("Is this right? {result}, casualties {casualties}", {
    result: `${home} ${score.home}–${score.away} ${away}`,
    casualties: `${casualties.home}–${casualties.away}`,
  });
  await talk.choose(question, [[true, _("Yes, confirm it")]]);
  return { type: "confirm" };
}

const sheetFields = ({ match: { rulebook } }) => playerSpecs(rulebook.player, rulebook.abilities);

async function substitute(talk) {
  const side = await talk.side(_("For which team?"));
  const { number, ...fields } = await talk.fill(_("Who comes in?"), sheetFields(talk));
  return { type: "sheet", player: `${side}:${number}`, ...fields };
}

async function changeSheet(talk, [player]) {
  const his = talk.view.players[player];
  const specs = sheetFields(talk).filter(({ name }) => name !== "number");
  const given = await talk.fill(
    _("Number {number} of {team}", { number: numberOf(player), team: talk.match.teamName(sideOf(player)) }),
    specs,
    his,
  );
  const changed = Object.entries(given).filter(
    ([name, value]) => String(value === NONE ? null : value) !== String(his[name] ?? null),
  );
  return { type: "sheet", player, ...Object.fromEntries(changed) };
}

async function bareResult(talk) {
  const score = await talk.fill(_("The score"), scoreFields(talk), {}, _("Go on"));
  const casualties = await talk.fill(_("Casualties inflicted"), scoreFields(talk), {
    home: 0,
    away: 0,
  });
  return { type: "result", score, casualties };
}

async function award(talk) {
  const { reason, ...score } = await talk.fill(_("The score for the table"), [
    ...scoreFields(talk),
    REASON,
  ]);
  return { type: "award", score, reason };
}

const inGroup = (group, stages, plays) =>
  Object.entries(plays).map(([name, play]) => [name, { group, stages, ...play }]);

export const COMMON_PLAYS = Object.fromEntries([
  ...inGroup(_("The match"), UNFINISHED, {
    note: {
      label: pgettext("play", "Note"),
      stages: ALWAYS,
      enter: async (talk) => ({
        type: "note",
        ...(await talk.fill(_("What happened?"), [{ name: "text", required: true }])),
      }),
    },
    substitute: { label: pgettext("play", "Late substitute"), enter: substitute },
    sheet: { label: pgettext("play", "Change a sheet"), roles: [_("Whose?")], enter: changeSheet },
    finish: { label: pgettext("play", "Finish"), stages: IN_A_BREAK, enter: finish },
    concede: {
      label: pgettext("play", "Concede"),
      enter: async (talk) => ({ type: "concede", team: await talk.side(_("Who gives up?")) }),
    },
    forfeit: {
      label: pgettext("play", "Forfeit"),
      stages: ["scheduled"],
      enter: async (talk) => ({
        type: "forfeit",
        team: await talk.side(_("Who forfeits?"), ["both"]),
      }),
    },
    result: { label: pgettext("play", "Bare result"), stages: ["scheduled"], enter: bareResult },
    confirm: {
      label: pgettext("play", "Confirm the result"),
      stages: ["finished"],
      exists: ({ state }) => Boolean(state.to_confirm),
      enter: confirm,
    },
  }),
  ...inGroup(PANEL, ALWAYS, {
    award: { label: pgettext("play", "Award"), enter: award },
    annul: {
      label: pgettext("play", "Annul"),
      enter: async (talk) => ({
        type: "annul",
        ...(await talk.fill(_("Annul the match?"), [REASON])),
      }),
    },
  }),
]);
