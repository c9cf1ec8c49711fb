// A league's matches and brackets, and how the desk names them.

import { badge, el } from "../dom.js";
import { capital } from "../fields.js";

/** @import { Desk, Json, Match, Season } from "./shapes.js" */

/** @type {Record<string, string>} */
const STAGES = { semi_final: "Semi-final", quarter_final: "Quarter-final" };

/** @type {(tie: Json) => string} */
const stageOf = ({ stage_name }) => STAGES[stage_name] ?? capital(stage_name);

/** @type {(brackets: Json[]) => Json[]} */
const tiesOf = (brackets) => brackets.flatMap(({ stages }) => stages.flat());

/**
 * Without the matches that an expunged team will never play.
 * @type {(desk: Desk) => Promise<Season>}
 */
export const readSeason = async (desk) => {
  const [listed, { brackets }] = await Promise.all([desk.list("matches"), desk.get("brackets")]);
  const stages = new Map(tiesOf(brackets).map((tie) => [tie.match, stageOf(tie)]));
  /** @type {(match: Match) => boolean} */
  const hasLapsed = ({ stage, playoff, home, away }) =>
    stage === "scheduled" &&
    !playoff &&
    [home, away].some((team) => desk.league.withdrawn[team] === "expunge");
  desk.matches = listed
    .filter((match) => !hasLapsed(match))
    .map((match) => ({ ...match, tie: stages.get(match.id) }));
  return { matches: desk.matches, brackets };
};

/** @type {(match: Match) => boolean} */
export const isToPlay = ({ stage, annulled }) => stage === "scheduled" && !annulled;

/** @type {(desk: Desk, match: Json) => string} */
export const billing = (desk, { home, away }) => `${desk.teamName(home)} v ${desk.teamName(away)}`;

/** @type {(match: Json) => string} */
export const placing = ({ tie, playoff, league_round, group, table }) =>
  [
    tie ?? (playoff && "Play-off"),
    league_round !== null && `Round ${league_round}`,
    group && `Group ${group}`,
    table !== null && `Table ${table}`,
  ]
    .filter(Boolean)
    .join(" · ");

/**
 * A sentence for each match and bye that the teams have in the round, but for the request `id`.
 * @type {(desk: Desk, teams: string[], round: number | null | undefined, id: string) => Promise<string[]>}
 */
export const engagements = async (desk, teams, round, id) => {
  if (typeof round !== "number") return [];
  const [{ matches }, { byes }] = await Promise.all([readSeason(desk), desk.get("draws")]);
  const games = matches
    .filter((own) => own.league_round === round && !own.annulled && own.id !== id)
    .filter(({ home, away }) => teams.includes(home) || teams.includes(away));
  const rests = /** @type {Json[]} */ (byes).filter(
    (bye) => bye.league_round === round && teams.includes(bye.team) && bye.draw !== id,
  );
  return [
    ...games.map((match) => `Round ${round} has ${billing(desk, match)} already.`),
    ...rests.map(({ team }) => `${desk.teamName(team)} has a bye in round ${round} already.`),
  ];
};

/** @type {(desk: Desk, matches: Match[]) => [string, string][]} */
export const matchOptions = (desk, matches) =>
  matches.map((own) => [own.id, [placing(own), billing(desk, own)].filter(Boolean).join(": ")]);

/** @type {(desk: Desk, match: Match) => unknown[]} */
export const outcome = (desk, match) => {
  const { stage, score, gave_up, winner } = match;
  if (match.annulled) return [badge("annulled")];
  if (stage === "scheduled") return [badge(stage, "to play")];
  /** @type {(text: string) => Node} */
  const note = (text) => el("small", {}, text);
  const team = desk.teamName(match[gave_up[0]]);
  if (match.ended_by === "forfeit" && !match.awarded)
    return [badge(stage, "forfeit"), note(gave_up.length > 1 ? "Both forfeited" : `${team} forfeited`)];
  const shown = badge(stage, `${score.home}–${score.away}`);
  if (gave_up.length && !match.awarded) return [shown, note(`${team} conceded`)];
  if (stage !== "finished" || !match.playoff || score.home !== score.away) return [shown];
  return [shown, note(winner ? `${desk.teamName(match[winner])} went through` : "Needs a winner")];
};

/**
 * What each bracket waits for, or who has won it.
 * @type {(desk: Desk, season: Season) => unknown[]}
 */
export const bracketNews = (desk, { brackets }) =>
  brackets.map((bracket) => {
    /** @type {(tone: string, ...said: unknown[]) => Node} */
    const notice = (tone, ...said) => el("p", { class: `notice ${tone}` }, said);
    if (bracket.champion)
      return notice("good", `Champion of ${bracket.id}: ${desk.teamName(bracket.champion)}.`);
    return tiesOf([bracket]).map((tie) => {
      const named = `${stageOf(tie)}: ${billing(desk, tie)}`;
      if (tie.needs === "match") return notice("", `${named} is ready. Draw the next ties.`);
      const link = el("a", { href: `#results/${tie.match}` }, "Name the winner");
      return tie.needs === "winner" && notice("warn", `${named} ended level. `, link);
    });
  });
