// The draws and byes that stand, and taking one back.

import { el } from "../dom.js";
import { capital, countField } from "../fields.js";
import { ask } from "./asking.js";
import { REASON, counted, table } from "./forms.js";
import { engagements } from "./season.js";
import { deed, task } from "./task.js";

/** @import { Desk, Json, Season } from "./shapes.js" */

const CANCELLING = {
  draw: { follows: "Its matches are annulled, and its bye and its round are given back.", answer: "Cancel the draw" },
  bye: { follows: "The team loses what the bye paid.", answer: "Cancel the bye" },
};

/** @type {(desk: Desk, season: Season, made: { draws: Json[], byes: Json[] }) => unknown} */
export const drawTable = (desk, { matches }, { draws, byes }) => {
  // A withdrawal's forfeit does not hold a draw, so the ledger is left to judge every forfeit.
  const begun = new Set(
    matches
      .filter(({ stage, ended_by, annulled }) => stage !== "scheduled" && ended_by !== "forfeit" && !annulled)
      .map(({ id }) => id),
  );
  /** @type {(draw: Json) => unknown[]} */
  const drawRow = (draw) => [
    nameOf(draw),
    [counted(draw.matches.length, "match", "matches"), draw.bye && el("small", {}, `Bye: ${desk.teamName(draw.bye)}`)],
    draw.matches.some((/** @type {string} */ id) => begun.has(id))
      ? "Has begun"
      : cancelling(desk, draw.id, nameOf(draw), CANCELLING.draw),
  ];
  /** @type {(bye: Json) => unknown[]} */
  const byeRow = ({ team, league_round, draw }) => {
    const name = `Bye of ${desk.teamName(team)}`;
    const round = league_round !== null && `Round ${league_round}`;
    return [name, round, draw && cancelling(desk, draw, name, CANCELLING.bye)];
  };
  const rows = [
    ...draws.filter(({ cancelled }) => !cancelled).reverse().map(drawRow),
    ...byes.filter(({ draw }) => !draws.some(({ id }) => id === draw)).map(byeRow),
  ];
  return rows.length > 0 && table("Draws", ["Draw", "Made", "Take back"], rows);
};

/** @type {(draw: Json) => string} */
const nameOf = ({ type, league_round, bracket }) => {
  if (type === "swiss") return `Swiss round ${league_round}`;
  return bracket ? `${capital(type)}: ${bracket}` : capital(type);
};

/** @type {(desk: Desk, draw: string, name: string, wording: { follows: string, answer: string }) => HTMLElement} */
const cancelling = (desk, draw, name, { follows, answer }) =>
  deed(desk, "Cancel", `Cancel ${name}`, async (id) => {
    const question = { title: `Cancel ${name}?`, body: [follows], specs: [REASON] };
    const { values } = await ask({ ...question, answers: [answer] });
    await desk.post(`draws/${draw}/cancellation`, { id, ...values });
    return `${name} is cancelled.`;
  });

/** @type {(desk: Desk) => HTMLElement} */
export const byeForm = (desk) =>
  task(desk, {
    title: "Give a bye",
    about: "It counts as a win. A Swiss draw of that round leaves the team out.",
    specs: [
      { name: "team", options: desk.teams, required: true },
      countField("league_round", { label: "Round", required: true }),
    ],
    async send(values, id) {
      const body = await engagements(desk, [values.team], values.league_round, id);
      if (body.length) await ask({ title: "Give the bye as well?", body, answers: ["Give it"] });
      await desk.post("byes", { id, ...values });
      return `${desk.teamName(values.team)} has a bye in round ${values.league_round}.`;
    },
  });
