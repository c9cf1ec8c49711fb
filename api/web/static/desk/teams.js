// A league's teams: adding one, and uploading rosters.

import { badge, el } from "../dom.js";
import { ID, imported, slug, spread, table, task } from "./forms.js";
import { rosterSection } from "./roster.js";

export function teamsSection(desk, team) {
  if (team) return rosterSection(desk, team);
  const row = ([id, name]) => [
    [
      el("a", { href: `#teams/${id}` }, name),
      " ",
      id in desk.league.withdrawn && badge("struck", "withdrawn"),
    ],
    el("code", {}, id),
  ];
  const list = table(
    "Teams",
    ["Team and roster", "Id"],
    desk.teams.map(row),
    "Add the first team, or upload the rosters.",
  );
  return spread(list, [adding(desk), uploading(desk)]);
}

function adding(desk) {
  return task(desk, {
    title: "Add a team",
    specs: [{ name: "name", required: true }, ID],
    async send({ name, id }, attempt) {
      await desk.post("teams", { id: id ?? (slug(name) || attempt), name });
      return `${name} is in the league.`;
    },
  });
}

function uploading(desk) {
  return task(desk, {
    title: "Upload rosters",
    about:
      "One row for each player, with at least a number and a name. Teams that the file names are added.",
    specs: [
      { name: "file", label: "CSV or xlsx file", kind: "file", required: true },
      { name: "team", options: desk.teams, hint: "If the file has no team column." },
    ],
    send: async ({ file, team }) =>
      imported(await desk.post(`imports/roster${team ? `?team=${team}` : ""}`, file)),
  });
}
