// The list from which a referee picks his match.

import { getAll } from "../api.js";
import { badge, el, fill } from "../dom.js";
import { unsentNotices } from "./unsent.js";

const GROUPS = {
  "Being played": ["drive", "break"],
  "To be played": ["scheduled"],
  Finished: ["finished"],
};

const list = document.getElementById("matches");
const { league } = list.dataset;

function link(names, { id, home, away, stage, score, league_round, playoff }) {
  const round = playoff ? "Play-off" : league_round !== null && `Round ${league_round}`;
  const props = { class: "fixture card", href: `/leagues/${league}/matches/${id}/referee` };
  const standing = stage !== "scheduled" && badge(stage, `${score.home}–${score.away}`);
  return el(
    "a",
    props,
    el("b", {}, `${names.get(home)} v ${names.get(away)}`),
    el("span", { class: "row muted" }, round, standing),
  );
}

async function show() {
  const [matches, teams] = await Promise.all(
    ["matches", "teams"].map((key) => getAll(`/v1/leagues/${league}/${key}`, key)),
  );
  const names = new Map(teams.map(({ id, name }) => [id, name]));
  const sections = Object.entries(GROUPS).map(([title, stages]) => {
    const links = matches
      .filter(({ stage }) => stages.includes(stage))
      .map((match) => link(names, match));
    return (
      links.length > 0 &&
      el("section", {}, el("h2", {}, title), el("div", { class: "fixtures" }, links))
    );
  });
  fill(list, matches.length ? sections : el("p", {}, "The league has no matches yet."));
}

list.before(...unsentNotices());
show().catch((problem) => fill(list, el("p", { class: "notice bad" }, problem.message)));
