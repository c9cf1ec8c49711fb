// The table, and what a commissioner does to it: adjustments, coin tosses and withdrawals.

import { badge, el, words } from "../dom.js";
import { countField } from "../fields.js";
import { LOCALE, _, pgettext } from "../messages.js";
import { ask } from "./asking.js";
import { REASON, spread } from "./forms.js";
import { longTable, ofTeams } from "./lists.js";
import { task } from "./task.js";

export async function standingsSection(desk) {
  const { rows } = await desk.get("standings");
  const row = ({ rank, team, group, group_rank, played, points, separated_by, withdrawn }) => [
    [
      `${rank}. ${desk.teamName(team)} `,
      withdrawn && badge("struck", _("withdrawn")),
      group && el("small", {}, _("Rank {rank} in group {group}", { rank: group_rank, group })),
    ],
    String(played),
    points.toLocaleString(LOCALE),
    words(separated_by ?? ""),
  ];
  const team = { name: "team", options: desk.teams, required: true, wide: true };
  const columns = {
    headings: [_("Team"), _("Played"), _("Points"), _("Separated by")],
    row,
    empty: _("The league has no teams yet."),
    search: ofTeams((own) => desk.teamName(own.team)),
  };
  const list = longTable(pgettext("standings", "Table"), columns, rows);
  return spread(list, [adjusting(desk, team), tossing(desk), withdrawing(desk, team)]);
}

function adjusting(desk, team) {
  return task(desk, {
    title: _("Adjust points"),
    specs: [
      team,
      { name: "points", kind: "number", required: true, hint: _("Negative takes them away.") },
      countField("league_round", { label: _("From round") }),
      REASON,
    ],
    async send(values, id) {
      const named = { team: desk.teamName(values.team), points: values.points };
      const title = _("Adjust the points of {team} by {points:n}?", named);
      await ask({ title, body: [_("Only an opposite adjustment undoes it.")], answers: [_("Adjust")] });
      await desk.post("adjustments", { id, ...values });
      return _("The points of {team} are adjusted by {points:n}.", named);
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
    title: _("Record a coin toss"),
    about: _("It orders teams that the tie-breaks leave level."),
    specs: [
      {
        name: "order",
        label: _("Teams"),
        kind: "ordered",
        options: desk.teams,
        hint: _("The first ranks highest."),
      },
    ],
    async send(values, id) {
      const { rows } = await desk.get("standings");
      const tossed = rows.filter(({ team }) => values.order.includes(team));
      if (new Set(tossed.map(standingBeforeTosses)).size > 1) {
        const body = [_("Points or tie-breaks part them already, and a toss orders only teams that are level.")];
        await ask({ title: _("Record the toss all the same?"), body, answers: [_("Record it")] });
      }
      await desk.post("coin-tosses", { id, ...values });
      return _("The coin toss is recorded.");
    },
  });
}

function withdrawing(desk, team) {
  const options = [
    ["forfeit", _("Its unplayed matches are forfeited")],
    ["expunge", _("All its matches leave the table")],
    ["reinstate", _("Take the withdrawal back")],
  ];
  return task(desk, {
    title: _("Withdraw a team"),
    specs: [
      team,
      { name: "matches", label: _("What follows"), options, required: true, wide: true },
      REASON,
    ],
    async send(values, id) {
      const [named, isBack] = [{ team: desk.teamName(values.team) }, values.matches === "reinstate"];
      if (!isBack) {
        const body = [`${new Map(options).get(values.matches)}.`, _("In the play-offs, the table stays as it is.")];
        await ask({ title: _("Withdraw {team}?", named), body, answers: [_("Withdraw")] });
      }
      await desk.post("withdrawals", { id, ...values });
      return isBack ? _("{team} is back in the league.", named) : _("{team} has withdrawn.", named);
    },
  });
}
