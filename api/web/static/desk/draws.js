// The draws and byes that stand, and taking one back.

import { el } from "../dom.js";
import { countField } from "../fields.js";
import { _, ngettext, pgettext } from "../messages.js";
import { roundName } from "../rounds.js";
import { ask } from "./asking.js";
import { REASON, table } from "./forms.js";
import { engagements } from "./season.js";
import { deed, task } from "./task.js";

/** @import { Desk, Json, Season } from "./shapes.js" */

/** @type {Record<string, string>} */
export const DRAW_KINDS = {
  swiss: _("Swiss"),
  round_robin: _("Round robin"),
  knockout: _("Knockout"),
  next_ties: _("Next ties"),
};

const CANCELLING = {
  draw: { follows: _("Its matches are annulled, and its bye and its round are given back."), answer: _("Cancel the draw") },
  bye: { follows: _("The team loses what the bye paid."), answer: _("Cancel the bye") },
};

/** @type {(desk: Desk, season: Season, made: { draws: Json[], byes: Json[] }) => unknown} */
export const drawTable = (desk, { begun }, { draws, byes }) => {
  /** @type {(draw: Json) => unknown[]} */
  const drawRow = (draw) => [
    nameOf(draw),
    [
      ngettext("{count:n} match", "{count:n} matches", draw.matches.length),
      draw.bye && el("small", {}, _("Bye: {team}", { team: desk.teamName(draw.bye) })),
    ],
    begun.includes(draw.id) ? _("Has begun") : cancelling(desk, draw.id, nameOf(draw), CANCELLING.draw),
  ];
  /** @type {(bye: Json) => unknown[]} */
  const byeRow = ({ team, league_round, draw }) => {
    const name = _("Bye of {team}", { team: desk.teamName(team) });
    const round = league_round !== null && roundName(league_round);
    return [name, round, draw && cancelling(desk, draw, name, CANCELLING.bye)];
  };
  const rows = [
    ...draws.filter(({ cancelled }) => !cancelled).reverse().map(drawRow),
    ...byes.filter(({ draw }) => !draws.some(({ id }) => id === draw)).map(byeRow),
  ];
  return rows.length > 0 && table(pgettext("pairing", "Draws"), [pgettext("pairing", "Draw"), pgettext("pairing", "Made"), _("Take back")], rows);
};

/** @type {(draw: Json) => string} */
const nameOf = ({ type, league_round, bracket }) => {
  if (type === "swiss") return _("Swiss round {round}", { round: league_round });
  return bracket ? `${DRAW_KINDS[type]}: ${bracket}` : DRAW_KINDS[type];
};

/** @type {(desk: Desk, draw: string, name: string, wording: { follows: string, answer: string }) => HTMLElement} */
const cancelling = (desk, draw, name, { follows, answer }) =>
  deed(desk, pgettext("pairing", "Cancel"), _("Cancel {draw}", { draw: name }), async (id) => {
    const question = { title: _("Cancel {draw}?", { draw: name }), body: [follows], specs: [REASON] };
    const { values } = await ask({ ...question, answers: [answer] });
    await desk.post(`draws/${draw}/cancellation`, { id, ...values });
    return _("{draw} is cancelled.", { draw: name });
  });

/** @type {(desk: Desk) => HTMLElement} */
export const byeForm = (desk) =>
  task(desk, {
    title: _("Give a bye"),
    about: _("It counts as a win. A Swiss draw of that round leaves the team out."),
    specs: [
      { name: "team", options: desk.teams, required: true },
      countField("league_round", { label: pgettext("league round", "Round"), required: true }),
    ],
    async send(values, id) {
      const body = await engagements(desk, [values.team], values.league_round, id);
      if (body.length) await ask({ title: _("Give the bye as well?"), body, answers: [_("Give it")] });
      await desk.post("byes", { id, ...values });
      return _("{team} has a bye in round {round}.", { team: desk.teamName(values.team), round: values.league_round });
    },
  });
