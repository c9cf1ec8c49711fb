// Results of matches that no referee reported.

import { el } from "../dom.js";
import { SIDES } from "../sides.js";
import { ask, warning } from "./asking.js";
import { matchTable } from "./fixtures.js";
import { counted, spread } from "./forms.js";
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
  const finished = matches.filter(({ stage, annulled }) => stage === "finished" && !annulled);
  const list = matchTable(desk, "Results", finished.reverse(), "No match is finished yet.");
  return [
    bracketNews(desk, season),
    spread(list, [resultForm(desk, matches), forfeiting(desk, matches), uploading(desk), uploadingSheets(desk), reporting(desk)]),
  ];
}

function forfeiting(desk, matches) {
  const options = matchOptions(desk, matches.filter(isToPlay));
  return task(desk, {
    title: "Enter a forfeit",
    specs: [
      { name: "match", options, required: true, wide: true },
      { name: "team", label: "Who forfeits", options: [...SIDES, "both"], required: true },
    ],
    async send({ match: chosen, team }, id) {
      const match = matches.find((own) => own.id === chosen);
      const title = team === "both" ? "Do both forfeit?" : `Does ${desk.teamName(match[team])} forfeit?`;
      await ask({ title, body: [`${billing(desk, match)} is then not played.`], answers: ["Forfeit"] });
      await desk.post(`matches/${chosen}/events`, { id, type: "forfeit", team });
      return "The forfeit is entered.";
    },
  });
}

function uploading(desk) {
  return uploadForm(desk, {
    title: "Upload results",
    about: "One row for each match, with at least its two teams and their scores.",
    kind: "results",
    file: "CSV or xlsx file",
    hints: [DATE_ORDER],
  });
}

function uploadingSheets(desk) {
  return uploadForm(desk, {
    title: "Upload scorers and injuries",
    about: "One row for each player, with his team, the round or the opponent, and what he did or suffered.",
    kind: "sheets",
    file: "CSV or xlsx file",
    hints: [{ name: "team", options: desk.teams, hint: "If the file has no team column." }],
  });
}

function reporting(desk) {
  const href = `/v1/leagues/${desk.league.id}/naf.xml`;
  const lacking = desk.entrants.filter(({ coach, race }) => !(coach?.naf_number && race));
  const names = lacking.slice(0, NAMED_MAX).map(({ name }) => name).join(", ");
  const gaps = `A NAF number or a race is missing for ${counted(lacking.length, "team")}, such as ${names}.`;
  return uploadForm(desk, {
    title: "The NAF’s report",
    about: "It has the games that were played, with each coach’s name, number and race.",
    kind: "naf",
    file: "A report to import",
    more: [
      lacking.length > 0 && desk.entrants.some(({ coach }) => coach) && warning(gaps),
      el("div", {}, el("a", { class: "button", href, download: true }, "Download the NAF report")),
    ],
  });
}
