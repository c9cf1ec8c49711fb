// Results of matches that no referee reported.

import { el } from "../dom.js";
import { _, listed, ngettext, pgettext } from "../messages.js";
import { SIDES } from "../sides.js";
import { ask, warning } from "./asking.js";
import { matchTable } from "./fixtures.js";
import { spread } from "./forms.js";
import { matchSection } from "./match.js";
import { resultForm } from "./result-form.js";
import { billing, bracketNews, isToPlay, matchOptions, readSeason } from "./season.js";
import { task } from "./task.js";
import { DATE_ORDER, uploadForm } from "./upload-form.js";

const NAMED_MAX = 5;

export async function resultsSection(desk, match) {
  if (match) return matchSection(desk, match);
  const season = await readSeason(desk);
  const { matches } = season;
  const finished = matches.filter(({ stage }) => stage === "finished").reverse();
  const open = matches.filter(({ stage }) => stage !== "finished");
  const list = matchTable(desk, _("Results"), _("No match is finished yet."), finished, open);
  return [
    bracketNews(desk, season),
    desk.roundChoice(season),
    spread(list, [resultForm(desk, matches), forfeiting(desk, matches), uploading(desk), uploadingSheets(desk), reporting(desk)]),
  ];
}

function forfeiting(desk, matches) {
  const options = matchOptions(desk, matches.filter(isToPlay));
  return task(desk, {
    title: _("Enter a forfeit"),
    specs: [
      { name: "match", label: _("Match"), options, required: true, wide: true },
      { name: "team", label: _("Who forfeits"), options: [...SIDES, "both"], required: true },
    ],
    async send({ match: chosen, team }, id) {
      const match = matches.find((own) => own.id === chosen);
      const title = team === "both" ? _("Do both forfeit?") : _("Does {team} forfeit?", { team: desk.teamName(match[team]) });
      const body = [_("{match} is then not played.", { match: billing(desk, match) })];
      await ask({ title, body, answers: [pgettext("button", "Forfeit")] });
      await desk.post(`matches/${chosen}/events`, { id, type: "forfeit", team });
      return _("The forfeit is entered.");
    },
  });
}

function uploading(desk) {
  return uploadForm(desk, {
    title: _("Upload results"),
    about: _("One row for each match, with at least its two teams and their scores."),
    kind: "results",
    file: _("CSV or xlsx file"),
    hints: [DATE_ORDER],
  });
}

function uploadingSheets(desk) {
  return uploadForm(desk, {
    title: _("Upload scorers and injuries"),
    about: _("One row for each player, with his team, the round or the opponent, and what he did or suffered."),
    kind: "sheets",
    file: _("CSV or xlsx file"),
    hints: [{ name: "team", options: desk.teams, hint: _("If the file has no team column.") }],
  });
}

function reporting(desk) {
  const href = `/v1/leagues/${desk.league.id}/naf.xml`;
  const lacking = desk.entrants.filter(({ coach, race }) => !(coach?.naf_number && race));
  const names = listed(lacking.slice(0, NAMED_MAX).map(({ name }) => name));
  const gaps = ngettext(
    "A NAF number or a race is missing for {count:n} team: {names}.",
    "A NAF number or a race is missing for {count:n} teams, such as {names}.",
    lacking.length,
    { names },
  );
  return uploadForm(desk, {
    title: _("The NAF’s report"),
    about: _("It has the games that were played, with each coach’s name, number and race."),
    kind: "naf",
    file: _("A report to import"),
    more: [
      lacking.length > 0 && desk.entrants.some(({ coach }) => coach) && warning(gaps),
      el("div", {}, el("a", { class: "button", href, download: true }, _("Download the NAF report"))),
    ],
  });
}
