// The table, and what a commissioner does to it: adjustments, coin tosses and withdrawals.

import { badge, words } from "../dom.js";
import { countField } from "../fields.js";
import { REASON, spread, table, task } from "./forms.js";

export async function standingsSection(desk) {
  const { rows } = await desk.get("standings");
  const row = ({ rank, name, played, points, separated_by, withdrawn }) => [
    [`${rank}. ${name} `, withdrawn && badge("struck", "withdrawn")],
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
      await desk.post("adjustments", { id, ...values });
      return `The points of ${desk.teamName(values.team)} are adjusted by ${values.points}.`;
    },
  });
}

function tossing(desk) {
  return task(desk, {
    title: "Record a coin toss",
    about: "It counts where the league’s tie-breaks include the coin toss.",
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
      await desk.post("withdrawals", { id, ...values });
      return `${desk.teamName(values.team)} ${values.matches === "reinstate" ? "is back in the league" : "has withdrawn"}.`;
    },
  });
}
