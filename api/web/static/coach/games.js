// A coach's games, each as a card, with what he has to do at the top.

import { badge, el } from "../dom.js";
import { sheetInWords, sheetOf } from "../desk/players-sheet.js";
import { placing } from "../desk/season.js";
import { _, pgettext } from "../messages.js";
import { confirming, disputing, entering, figuresOf, typedFor } from "./reporting.js";

/** @import { Desk, Json, Match } from "../desk/shapes.js" */

/**
 * @typedef {object} Own
 * @property {string} team
 * @property {Record<string, Json>} details The name, race and coach of his team and of those that it meets.
 * @property {(news: string, tone: string) => Promise<void>} tell
 * @typedef {Desk & Own} Coach The desk's forms serve him too.
 * @typedef {{ key: string, make(): HTMLElement | Promise<HTMLElement> }} Card
 */

/** @type {(game: Json) => number} */
const roundOf = ({ league_round, playoff }) => (playoff ? Number.MAX_SAFE_INTEGER : (league_round ?? 0));

/** @type {(coach: Coach, byes: Json[]) => Card[]} */
export const cardsOf = (coach, byes) => {
  const { withdrawn } = coach.league;
  const matches = (coach.matches ?? []).toSorted((one, other) => roundOf(one) - roundOf(other));
  /** @type {(match: Match) => boolean} */
  const hasLapsed = ({ home, away, playoff }) => !playoff && [home, away].some((team) => withdrawn[team] === "expunge");
  const ahead = matches.filter((match) => match.stage !== "finished" && !hasLapsed(match));
  const over = matches.filter(({ stage }) => stage === "finished");
  /** @type {(match: Match) => boolean} */
  const isUnsettled = ({ to_confirm, disputed }) => Boolean(to_confirm) || disputed;
  /** @type {Json[]} */
  const past = [...over.filter((match) => !isUnsettled(match)), ...byes];
  past.sort((one, other) => roundOf(one) - roundOf(other)).reverse();

  /** @type {(game: Json) => Card} */
  const card = (game) => {
    const isNext = game === ahead[0];
    return "id" in game
      ? { key: `${game.id}/${game.version}/${isNext}`, make: () => matchCard(coach, /** @type {Match} */ (game), isNext) }
      : notice(bye(game.league_round), "good");
  };
  const cards = [...over.filter(isUnsettled), ...ahead, ...past].map(card);
  if (coach.team in withdrawn) return [notice(_("Your team has withdrawn."), "warn"), ...cards];
  return cards.length ? cards : [notice(_("You have no game yet. It will show here once it is drawn."), "")];
};

/** @type {(round: number | null) => string} */
const bye = (round) => (round === null ? _("You have a bye.") : _("You have a bye in round {round}.", { round }));

/** @type {(text: string, tone: string) => Card} */
const notice = (text, tone) => ({ key: text, make: () => el("p", { class: `notice ${tone}` }, text) });

/** @type {(coach: Coach, match: Match, isNext: boolean) => Promise<HTMLElement>} */
const matchCard = async (coach, match, isNext) => {
  const opponent = coach.details[match.home === coach.team ? match.away : match.home];
  const header = el(
    "header",
    {},
    el("p", { class: "eyebrow" }, placing(match)),
    el("h2", {}, _("Against {team}", { team: opponent.name })),
    el("p", { class: "muted" }, [opponent.coach?.name, opponent.race].filter(Boolean).join(" · ")),
  );
  const body = match.stage === "finished" ? await result(coach, match) : toPlay(coach, match, isNext);
  return el("section", { class: "game card stack", "aria-label": placing(match) || opponent.name }, header, body);
};

/** @type {(coach: Coach, match: Match, isNext: boolean) => unknown} */
const toPlay = (coach, match, isNext) => {
  if (match.stage !== "scheduled") {
    const href = `/leagues/${coach.league.id}/matches/${match.id}/referee`;
    const link = el("a", { class: "button", href }, _("Open the console"));
    return [el("p", {}, _("It is being reported play by play.")), link];
  }
  if (isNext) return entering(coach, match);
  const later = el("details", {}, el("summary", {}, _("Enter its result")));
  later.addEventListener("toggle", () => later.append(entering(coach, match)), { once: true });
  return later;
};

/** @type {(coach: Coach, match: Match) => Promise<unknown>} */
const result = async (coach, match) => {
  if (match.ended_by === "forfeit" && !match.awarded)
    return match.gave_up.map((side) => el("p", {}, _("{team} forfeited.", { team: coach.teamName(match[side]) })));
  const isHisToConfirm = match.to_confirm !== null && match[match.to_confirm] === coach.team;
  const typed = isHisToConfirm && typedFor(coach, match)?.score;
  const differs = typed && (typed.home !== match.score.home || typed.away !== match.score.away);
  const winner = match.score.home === match.score.away ? match.winner : null;
  return [
    figuresOf(coach, match, { ...match, conceded: match.gave_up[0], winner }),
    await sheetInWords(coach, match, await sheetOf(coach, match)),
    differs && el("p", { class: "notice warn" }, _("This is not the score that you had typed.")),
    el("p", {}, standing(match, isHisToConfirm)),
    isHisToConfirm && confirming(coach, match),
    !match.disputed && disputing(coach, match, isHisToConfirm),
  ];
};

/** @type {(match: Match, isHisToConfirm: boolean) => Node | string} */
const standing = ({ disputed, to_confirm }, isHisToConfirm) => {
  if (disputed) return badge("open", _("Disputed: see the organiser"));
  if (isHisToConfirm) return _("Your opponent has entered this. Is it right?");
  if (to_confirm) return badge("provisional", _("Your opponent is yet to confirm it"));
  return badge("upheld", pgettext("result", "Final"));
};
