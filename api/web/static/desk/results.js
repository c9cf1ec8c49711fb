// Results of matches that no referee reported.

import { countField } from "../fields.js";
import { SIDES } from "../sides.js";
import { billing, matchTable } from "./fixtures.js";
import { imported, spread, task } from "./forms.js";

export async function resultsSection(desk) {
  const matches = await desk.list("matches");
  const at = (wanted) => matches.filter(({ stage }) => stage === wanted);
  const name = (own) =>
    `${own.league_round === null ? "" : `Round ${own.league_round}: `}${billing(desk, own)}`;
  const match = {
    name: "match",
    options: at("scheduled").map((own) => [own.id, name(own)]),
    required: true,
    wide: true,
  };
  const list = matchTable(desk, "Results", at("finished"), "No match is finished yet.");
  return spread(list, [entering(desk, match), forfeiting(desk, match), uploading(desk)]);
}

function entering(desk, match) {
  const both = (what, more) =>
    SIDES.map((side) => countField(`${side}_${what}`, { required: true, ...more }));
  return task(desk, {
    title: "Enter a result",
    about: "For a match with no plays. Casualties are those that a side inflicted.",
    specs: [
      match,
      ...both("score"),
      ...both("casualties", { value: 0 }),
      { name: "winner", options: SIDES, hint: "Only for a level play-off." },
    ],
    async send(values, id) {
      const [score, casualties] = ["score", "casualties"].map((what) => ({
        home: values[`home_${what}`],
        away: values[`away_${what}`],
      }));
      await desk.post(`matches/${values.match}/events`, {
        id,
        type: "result",
        score,
        casualties,
        winner: values.winner,
      });
      return `The result ${score.home}–${score.away} is entered.`;
    },
  });
}

function forfeiting(desk, match) {
  return task(desk, {
    title: "Enter a forfeit",
    specs: [
      match,
      { name: "team", label: "Who forfeits", options: [...SIDES, "both"], required: true },
    ],
    async send({ match, team }, id) {
      await desk.post(`matches/${match}/events`, { id, type: "forfeit", team });
      return "The forfeit is entered.";
    },
  });
}

function uploading(desk) {
  return task(desk, {
    title: "Upload results",
    about: "One row for each match, with at least home, away, home_score and away_score.",
    specs: [{ name: "file", label: "CSV or xlsx file", kind: "file", required: true }],
    send: async ({ file }) => imported(await desk.post("imports/results", file)),
  });
}
