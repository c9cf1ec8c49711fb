// A league's teams: adding one, and uploading rosters.

import { badge, el } from "../dom.js";
import { spread, table } from "./forms.js";
import { rosterSection } from "./roster.js";
import { entryForm } from "./team-form.js";
import { uploadForm } from "./upload-form.js";

export function teamsSection(desk, team) {
  if (team) return rosterSection(desk, team);
  const row = ({ id, name, coach, race, club, rating }) => [
    [
      el("a", { href: `#teams/${id}` }, name),
      " ",
      id in desk.league.withdrawn && badge("struck", "withdrawn"),
      el("small", {}, [race, club, rating].filter(Boolean).join(" · ")),
    ],
    coach && [coach.name, coach.naf_number !== null && el("small", {}, `NAF ${coach.naf_number}`)],
    el("code", {}, id),
  ];
  const list = table(
    "Teams",
    ["Team and roster", "Coach", "Id"],
    desk.entrants.map(row),
    "Add the first team, or upload the rosters.",
  );
  return spread(list, [entryForm(desk), uploading(desk)]);
}

function uploading(desk) {
  return uploadForm(desk, {
    title: "Upload rosters",
    about:
      "One row for each player, with at least a number and a name, or one for each team or coach. Teams that the file names are added.",
    kind: "roster",
    file: "CSV or xlsx file",
    hints: [{ name: "team", options: desk.teams, hint: "If the file has no team column." }],
  });
}
