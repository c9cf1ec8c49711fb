// The list from which a referee picks his match.

import { getAll } from "../api.js";
import { badge, el, fill } from "../dom.js";
import { browsable } from "../finding.js";
import { _ } from "../messages.js";
import { readRound, roundChoice, roundName } from "../rounds.js";
import { unsentNotices } from "./unsent.js";

const GROUPS = [
  [_("Being played"), ["drive", "break"]],
  [_("To be played"), ["scheduled"]],
  [_("Finished"), ["finished"]],
];

const list = document.getElementById("matches");
const { league } = list.dataset;

const placing = ({ league_round, playoff, table }) =>
  [playoff ? _("Play-off") : league_round !== null && roundName(league_round), table !== null && _("Table {table}", { table })]
    .filter(Boolean)
    .join(" · ");

function link(teams, match) {
  const { id, home, away, stage, score } = match;
  const props = { class: "fixture card", href: `/leagues/${league}/matches/${id}/referee` };
  const standing = stage !== "scheduled" && badge(stage, `${score.home}–${score.away}`);
  return el(
    "a",
    props,
    el("b", {}, _("{home} v {away}", { home: teams.get(home).name, away: teams.get(away).name })),
    el("span", { class: "row muted" }, placing(match), standing),
  );
}

const groupOf = ({ stage }) => GROUPS.findIndex(([, stages]) => stages.includes(stage));

/** The group of the first match comes first, so what a search finds best stays on top. */
const sections = (teams, matches) =>
  [...new Set(matches.map(groupOf))].map((group) => {
    const links = matches.filter((match) => groupOf(match) === group).map((match) => link(teams, match));
    return el("section", {}, el("h2", {}, GROUPS[group][0]), el("div", { class: "fixtures" }, links));
  });

async function draw() {
  const [season, entrants] = await Promise.all([readRound(league), getAll(`/v1/leagues/${league}/teams`, "teams")]);
  const teams = new Map(entrants.map((team) => [team.id, team]));
  const names = (id) => `${teams.get(id).name} ${teams.get(id).coach?.name ?? ""}`;
  const matches = browsable("matches", {
    label: _("Find a team, a coach or a table"),
    soughtBy: (match) => ({ text: `${names(match.home)} ${names(match.away)} ${placing(match)}`, table: match.table }),
    draw: (shown) => sections(teams, shown),
    empty: _("The league has no matches yet."),
  });
  matches.show(season.matches.toSorted((one, other) => groupOf(one) - groupOf(other)));
  fill(list, roundChoice(season, show), matches.node);
}

const show = () => draw().catch((problem) => fill(list, el("p", { class: "notice bad" }, problem.message)));

list.before(...unsentNotices());
show();
