// The list of matches, the draws that make them, and adding one by hand.

import { el } from "../dom.js";
import { ask } from "./asking.js";
import { drawForm } from "./draw-form.js";
import { byeForm, drawTable } from "./draws.js";
import { spread, table } from "./forms.js";
import { billing, bracketNews, engagements, isToPlay, outcome, placing, readSeason } from "./season.js";
import { task } from "./task.js";
import { SCHEDULE, dayAndTime, scheduled } from "./when.js";

export function matchTable(desk, title, matches, empty) {
  const row = (match) => {
    const page = `/leagues/${desk.league.id}/matches/${match.id}`;
    const link = (text, href) =>
      el("a", { href, "aria-label": `${text}: ${billing(desk, match)}` }, text);
    const when = Object.values(dayAndTime(match.date)).join(" ");
    const where = [placing(match), when].filter(Boolean).join(" · ");
    const links = [
      link("Change", `#results/${match.id}`),
      match.stage !== "finished" && link("Console", `${page}/referee`),
    ];
    return [
      [el("a", { href: page }, billing(desk, match)), el("small", {}, where)],
      outcome(desk, match),
      el("div", { class: "row links" }, links),
    ];
  };
  return table(title, ["Match", "State", "Open"], matches.map(row), empty);
}

export async function fixturesSection(desk) {
  const [season, made] = await Promise.all([readSeason(desk), desk.get("draws")]);
  const standing = season.matches.filter(({ annulled }) => !annulled);
  const matches = [
    ...standing.filter(({ stage }) => stage !== "finished"),
    ...standing.filter(({ stage }) => stage === "finished").reverse(),
  ];
  return [
    bracketNews(desk, season),
    spread(
      [drawTable(desk, season, made), matchTable(desk, "Fixtures", matches, "No match is scheduled yet.")],
      [drawForm(desk, season, made.draws), adding(desk), byeForm(desk)],
    ),
  ];
}

function adding(desk) {
  const side = (name) => ({ name, options: desk.teams, required: true });
  return task(desk, {
    title: "Add one match",
    specs: [
      side("home"),
      side("away"),
      ...SCHEDULE,
      { name: "group" },
      { name: "playoff", label: "A play-off, which the table does not count", kind: "check" },
    ],
    async send(values, id) {
      const teams = [values.home, values.away];
      const twin = (await readSeason(desk)).matches.find(
        (own) => isToPlay(own) && own.id !== id && teams.includes(own.home) && teams.includes(own.away),
      );
      const body = twin
        ? [`${billing(desk, twin)} is on the list to play already.`]
        : await engagements(desk, teams, values.league_round, id);
      if (body.length) await ask({ title: "Add a second match?", body, answers: ["Add it"] });
      await desk.post("matches", { id, ...scheduled(values) });
      return `${billing(desk, values)} is scheduled.`;
    },
  });
}
