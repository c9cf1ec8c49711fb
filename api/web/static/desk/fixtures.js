// The list of matches, the draws that make them, and adding one by hand.

import { el } from "../dom.js";
import { _, pgettext } from "../messages.js";
import { ask } from "./asking.js";
import { drawForm } from "./draw-form.js";
import { byeForm, drawTable } from "./draws.js";
import { spread } from "./forms.js";
import { longTable, ofMatches } from "./lists.js";
import { billing, bracketNews, engagements, isToPlay, matchesOf, outcome, placing, readSeason } from "./season.js";
import { task } from "./task.js";
import { SCHEDULE, scheduled, whenInWords } from "./when.js";

export function matchTable(desk, title, empty, matches, others) {
  const row = (match) => {
    const page = `/leagues/${desk.league.id}/matches/${match.id}`;
    const link = (text, href) =>
      el("a", { href, "aria-label": `${text}: ${billing(desk, match)}` }, text);
    const where = [placing(match), match.date && whenInWords(match.date)].filter(Boolean).join(" · ");
    const links = [
      link(pgettext("button", "Change"), `#results/${match.id}`),
      match.stage !== "finished" && link(_("Console"), `${page}/referee`),
    ];
    return [
      [el("a", { href: page }, billing(desk, match)), el("small", {}, where)],
      outcome(desk, match),
      el("div", { class: "row links" }, links),
    ];
  };
  const headings = [_("Match"), _("State"), pgettext("button", "Open")];
  return longTable(title, { headings, row, empty, search: ofMatches(desk) }, matches, others);
}

export async function fixturesSection(desk) {
  const [season, made] = await Promise.all([readSeason(desk), desk.get("draws")]);
  const matches = [
    ...season.matches.filter(({ stage }) => stage !== "finished"),
    ...season.matches.filter(({ stage }) => stage === "finished").reverse(),
  ];
  return [
    bracketNews(desk, season),
    desk.roundChoice(season),
    spread(
      [matchTable(desk, _("Fixtures"), _("No match is scheduled yet."), matches)],
      [drawForm(desk, season, made.draws), drawTable(desk, season, made), adding(desk), byeForm(desk)],
    ),
  ];
}

function adding(desk) {
  const side = (name) => ({ name, options: desk.teams, required: true });
  return task(desk, {
    title: _("Add one match"),
    specs: [
      side("home"),
      side("away"),
      ...SCHEDULE,
      { name: "group", label: _("Group") },
      { name: "playoff", label: _("A play-off, which the table does not count"), kind: "check" },
    ],
    async send(values, id) {
      const teams = [values.home, values.away];
      const twin = (await matchesOf(desk, values.home)).find(
        (own) => isToPlay(own) && own.id !== id && teams.includes(own.home) && teams.includes(own.away),
      );
      const body = twin
        ? [_("{match} is on the list to play already.", { match: billing(desk, twin) })]
        : await engagements(desk, teams, values.league_round, id);
      if (body.length) await ask({ title: _("Add a second match?"), body, answers: [_("Add it")] });
      await desk.post("matches", { id, ...scheduled(values) });
      return _("{match} is scheduled.", { match: billing(desk, values) });
    },
  });
}
