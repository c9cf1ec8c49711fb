// The table, and what a commissioner does to it: adjustments, coin tosses and withdrawals.

import { badge, el, words } from "../dom.js";
import { countField } from "../fields.js";
import { ask } from "./asking.js";
import { REASON, spread, table } from "./forms.js";
import { task } from "./task.js";

export async function standingsSection(desk) {
  const { rows } = await desk.get("standings");
  const row = ({ rank, team, group, group_rank, played, points, separated_by, withdrawn }) => [
    [
      `${rank}. ${desk.teamName(team)} `,
      withdrawn && badge("struck", "withdrawn"),
      group && el("small", {}, `Rank ${group_rank} in group ${group}`),
    ],
    String(played),
    String(points),
    words(separated_by ?? ""),
  ];
  const team = { name: "team", options: desk.teams, required: true, wide: true };
  const list = table(
    "Table",
    ["Team", "Played", "Points", "Separated by"],
    rows.map(row),
    "The league has no teams yet.",
  );
  return spread(list, [adjusting(desk, team), tossing(desk), withdrawing(desk, team)]);
}

function adjusting(desk, team) {
  return task(desk, {
    title: "Adjust points",
    specs: [
      team,
      { name: "points", kind: "number", required: true, hint: "Negative takes them away." },
      countField("league_round", { label: "From round" }),
      REASON,
    ],
    async send(values, id) {
      const title = `Adjust the points of ${desk.teamName(values.team)} by ${values.points}?`;
      await ask({ title, body: ["Only an opposite adjustment undoes it."], answers: ["Adjust"] });
      await desk.post("adjustments", { id, ...values });
      return `The points of ${desk.teamName(values.team)} are adjusted by ${values.points}.`;
    },
  });
}

function standingBeforeTosses({ points, tie_breaks }) {
  const breaks = Object.entries(tie_breaks);
  const toss = breaks.findIndex(([name]) => name === "coin_toss");
  return JSON.stringify([points, toss < 0 ? breaks : breaks.slice(0, toss)]);
}

function tossing(desk) {
  return task(desk, {
    title: "Record a coin toss",
    about: "It orders teams that the tie-breaks leave level.",
    specs: [
      {
        name: "order",
        label: "Teams",
        kind: "ordered",
        options: desk.teams,
        hint: "The first ranks highest.",
      },
    ],
    async send(values, id) {
      const { rows } = await desk.get("standings");
      const tossed = rows.filter(({ team }) => values.order.includes(team));
      if (new Set(tossed.map(standingBeforeTosses)).size > 1) {
        const body = ["Points or tie-breaks part them already, and a toss orders only teams that are level."];
        await ask({ title: "Record the toss all the same?", body, answers: ["Record it"] });
      }
      await desk.post("coin-tosses", { id, ...values });
      return "The coin toss is recorded.";
    },
  });
}

function withdrawing(desk, team) {
  const options = [
    ["forfeit", "Its unplayed matches are forfeited"],
    ["expunge", "All its matches leave the table"],
    ["reinstate", "Take the withdrawal back"],
  ];
  return task(desk, {
    title: "Withdraw a team",
    specs: [
      team,
      { name: "matches", label: "What follows", options, required: true, wide: true },
      REASON,
    ],
    async send(values, id) {
      if (values.matches !== "reinstate") {
        const body = [`${new Map(options).get(values.matches)}. In the play-offs, the table stays as it is.`];
        await ask({ title: `Withdraw ${desk.teamName(values.team)}?`, body, answers: ["Withdraw"] });
      }
      await desk.post("withdrawals", { id, ...values });
      return `${desk.teamName(values.team)} ${values.matches === "reinstate" ? "is back in the league" : "has withdrawn"}.`;
    },
  });
}
