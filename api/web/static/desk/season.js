// A league's matches and brackets, and how the desk names them.

import { badge, el } from "../dom.js";
import { _, ngettext, pgettext } from "../messages.js";
import { readRound, roundName } from "../rounds.js";

/** @import { Desk, Json, Match, Score, Season } from "./shapes.js" */

const TIES_NAMED_MAX = 4;
/** @type {Record<string, string>} */
const STAGES = { final: pgettext("stage", "Final"), semi_final: _("Semi-final"), quarter_final: _("Quarter-final") };

/** @type {(tie: Json) => string} */
const stageOf = ({ stage_name }) =>
  STAGES[stage_name] ?? _("Round of {teams}", { teams: stage_name.replace("round_of_", "") });

/** @type {(brackets: Json[]) => Json[]} */
const tiesOf = (brackets) => brackets.flatMap(({ stages }) => stages.flat());

/** @type {(matches: Match[], brackets: Json[]) => Match[]} */
export const withTies = (matches, brackets) => {
  const stages = new Map(tiesOf(brackets).map((tie) => [tie.match, stageOf(tie)]));
  return matches.map((match) => ({ ...match, tie: stages.get(match.id) }));
};

/** @type {(desk: Desk) => Promise<Season>} */
export const readSeason = async (desk) => {
  const [round, { brackets }] = await Promise.all([readRound(desk.league.id), desk.get("brackets")]);
  desk.matches = withTies(round.matches, brackets);
  return { ...round, matches: desk.matches, brackets };
};

/**
 * In every round, but for those that an expunged team will never play.
 * @type {(desk: Desk, team: string) => Promise<Match[]>}
 */
export const matchesOf = async (desk, team) => {
  /** @type {(match: Match) => boolean} */
  const hasLapsed = ({ stage, playoff, home, away }) =>
    stage === "scheduled" && !playoff && [home, away].some((own) => desk.league.withdrawn[own] === "expunge");
  const matches = await desk.list(`matches?${new URLSearchParams({ team })}`, "matches");
  return matches.filter((match) => !match.annulled && !hasLapsed(match));
};

/** @type {(match: Match) => boolean} */
export const isToPlay = ({ stage, annulled }) => stage === "scheduled" && !annulled;

/** @type {(desk: Desk, match: Json) => string} */
export const billing = (desk, { home, away }) =>
  _("{home} v {away}", { home: desk.teamName(home), away: desk.teamName(away) });

/** @type {(score: Score) => string} */
export const scoreline = ({ home, away }) => `${home}–${away}`;

/** @type {(match: Json) => string} */
export const placing = ({ tie, playoff, league_round, group, table }) =>
  [
    tie ?? (playoff && _("Play-off")),
    league_round !== null && roundName(league_round),
    group && _("Group {group}", { group }),
    table !== null && _("Table {table}", { table }),
  ]
    .filter(Boolean)
    .join(" · ");

/**
 * A sentence for each match and bye that the teams have in the round, but for the request `id`.
 * @type {(desk: Desk, teams: string[], round: number | null | undefined, id: string) => Promise<string[]>}
 */
export const engagements = async (desk, teams, round, id) => {
  if (typeof round !== "number") return [];
  const [{ byes }, ...played] = await Promise.all([desk.get("draws"), ...teams.map((team) => matchesOf(desk, team))]);
  const inRound = played.flat().filter((own) => own.league_round === round && own.id !== id);
  const games = [...new Map(inRound.map((own) => [own.id, own])).values()];
  const rests = /** @type {Json[]} */ (byes).filter(
    (bye) => bye.league_round === round && teams.includes(bye.team) && bye.draw !== id,
  );
  return [
    ...games.map((match) => _("Round {round} has {match} already.", { round, match: billing(desk, match) })),
    ...rests.map(({ team }) => _("{team} has a bye in round {round} already.", { team: desk.teamName(team), round })),
  ];
};

/** @type {(desk: Desk, matches: Match[]) => unknown[]} */
export const matchOptions = (desk, matches) =>
  matches.map((own) => [own.id, [placing(own), billing(desk, own)].filter(Boolean).join(": "), own.table]);

/** @type {(desk: Desk, match: Match) => unknown[]} */
export const outcome = (desk, match) => {
  const { stage, score, gave_up, winner } = match;
  if (match.annulled) return [badge("annulled", _("annulled"))];
  if (stage === "scheduled") return [badge(stage, _("to play"))];
  /** @type {(text: string) => Node} */
  const note = (text) => el("small", {}, text);
  const team = desk.teamName(match[gave_up[0]]);
  if (match.ended_by === "forfeit" && !match.awarded)
    return [badge(stage, _("forfeit")), note(gave_up.length > 1 ? _("Both forfeited") : _("{team} forfeited", { team }))];
  const shown = badge(stage, scoreline(score));
  if (gave_up.length && !match.awarded) return [shown, note(_("{team} conceded", { team }))];
  if (stage !== "finished" || !match.playoff || score.home !== score.away) return [shown];
  if (!winner) return [shown, note(_("Needs a winner"))];
  return [shown, note(_("{team} went through", { team: desk.teamName(match[winner]) }))];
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
      return notice("good", _("Champion of {bracket}: {team}.", { bracket: bracket.id, team: desk.teamName(bracket.champion) }));
    /** @type {(need: string) => Json[]} */
    const needing = (need) =>
      tiesOf([bracket])
        .filter(({ needs }) => needs === need)
        .map((tie) => ({ stage: stageOf(tie), match: billing(desk, tie), href: `#results/${tie.match}` }));
    const ready = needing("match");
    const news =
      ready.length > TIES_NAMED_MAX
        ? [ngettext("{count:n} tie is ready. Draw the next ties.", "{count:n} ties are ready. Draw the next ties.", ready.length)]
        : ready.map((tie) => _("{stage}: {match} is ready. Draw the next ties.", tie));
    return [
      news.map((sentence) => notice("", sentence)),
      needing("winner").map((tie) =>
        notice("warn", _("{stage}: {match} ended level.", tie), " ", el("a", { href: tie.href }, _("Name the winner"))),
      ),
    ];
  });
