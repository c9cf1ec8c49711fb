// A league's teams: adding one, and uploading rosters.

import { badge, el } from "../dom.js";
import { LOCALE, _ } from "../messages.js";
import { spread } from "./forms.js";
import { longTable, ofTeams } from "./lists.js";
import { rosterSection } from "./roster.js";
import { entryForm } from "./team-form.js";
import { uploadForm } from "./upload-form.js";

export function teamsSection(desk, team) {
  if (team) return rosterSection(desk, team);
  const row = ({ id, name, coach, race, club, rating }) => [
    [
      el("a", { href: `#teams/${id}` }, name),
      " ",
      id in desk.league.withdrawn && badge("struck", _("withdrawn")),
      el("small", {}, [race, club, rating?.toLocaleString(LOCALE)].filter(Boolean).join(" · ")),
    ],
    coach && [coach.name, coach.naf_number !== null && el("small", {}, _("NAF {number}", { number: coach.naf_number }))],
    el("code", {}, id),
  ];
  const columns = {
    headings: [_("Team and roster"), _("Coach"), _("Id")],
    row,
    empty: _("Add the first team, or upload the rosters."),
    search: ofTeams(({ name, coach, race, club }) => [name, coach?.name, coach?.naf_number, race, club].join(" ")),
  };
  const list = longTable(_("Teams"), columns, desk.entrants);
  return spread(list, [entryForm(desk), uploading(desk)]);
}

function uploading(desk) {
  return uploadForm(desk, {
    title: _("Upload rosters"),
    about:
      _("One row for each player, with at least a number and a name, or one for each team or coach. Teams that the file names are added."),
    kind: "roster",
    file: _("CSV or xlsx file"),
    hints: [{ name: "team", options: desk.teams, hint: _("If the file has no team column.") }],
  });
}
