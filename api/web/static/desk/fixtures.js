// The list of matches, the draws that make them, and adding one by hand.

import { el } from "../dom.js";
import { _, pgettext } from "../messages.js";
import { ask } from "./asking.js";
import { drawForm } from "./draw-form.js";
import { byeForm, drawTable } from "./draws.js";
import { spread, table } from "./forms.js";
import { billing, bracketNews, engagements, isToPlay, outcome, placing, readSeason } from "./season.js";
import { task } from "./task.js";
import { SCHEDULE, scheduled, whenInWords } from "./when.js";

export function matchTable(desk, title, matches, empty) {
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
  return table(title, [_("Match"), _("State"), pgettext("button", "Open")], matches.map(row), empty);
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
      [drawTable(desk, season, made), matchTable(desk, _("Fixtures"), matches, _("No match is scheduled yet."))],
      [drawForm(desk, season, made.draws), adding(desk), byeForm(desk)],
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
      const twin = (await readSeason(desk)).matches.find(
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
