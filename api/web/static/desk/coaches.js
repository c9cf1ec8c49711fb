// Coaches report their own games: the tables that the desk still waits for, and the slips.

import { get } from "../api.js";
import { badge, el, fill } from "../dom.js";
import { follow } from "../follow.js";
import { _ } from "../messages.js";
import { spread } from "./forms.js";
import { card, longRows, ofMatches } from "./lists.js";
import { billing, outcome, placing, readSeason } from "./season.js";
import { sheet, slipsForm } from "./slips.js";
import { deed } from "./task.js";

/** @import { Desk, Match } from "./shapes.js" */

const PAUSE_MS = 1000;
/** A full hall is never quiet, and its round takes long to read. */
const PAUSES_PER_READ = 20;
let stopFollowing = () => {};
addEventListener("hashchange", () => stopFollowing());

/** @type {(desk: Desk) => Promise<unknown>} */
export const coachesSection = async (desk) => {
  const { position } = await get("/v1/feed/head");
  const [choice, tally] = [el("div", { class: "slot" }), el("p", { class: "muted" })];
  const list = awaitedList(desk);
  let pauseMs = PAUSE_MS;
  const showList = async () => {
    const began = performance.now();
    const season = await readSeason(desk);
    const { missing, unsettled } = awaited(season.matches);
    if (!choice.contains(document.activeElement)) fill(choice, desk.roundChoice(season));
    tally.textContent = _("Missing: {missing:n}. Unconfirmed or disputed: {unsettled:n}.", {
      missing: missing.length,
      unsettled: unsettled.length,
    });
    list.show([...missing, ...unsettled]);
    pauseMs = Math.max(PAUSE_MS, PAUSES_PER_READ * (performance.now() - began));
  };
  await showList();

  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let due;
  const showSoon = () => {
    due ??= setTimeout(() => {
      due = undefined;
      if (tally.isConnected) showList().catch(showSoon);
    }, pauseMs);
  };
  stopFollowing();
  stopFollowing = follow({ league: desk.league.id }, showSoon, { after: position });
  return [choice, spread(card(_("Tables awaited"), tally, list.node), [slipsForm(desk), hall(desk)]), sheet];
};

/**
 * The games of the earliest round that is not over, and every result that is not yet agreed.
 * @type {(matches: Match[]) => Record<"missing" | "unsettled", Match[]>}
 */
const awaited = (matches) => {
  const open = matches.filter(({ stage }) => stage !== "finished");
  const round = Math.min(...open.map(({ league_round }) => league_round ?? Infinity));
  return {
    missing: open.filter(({ league_round }) => (league_round ?? round) === round),
    unsettled: matches.filter(({ stage, to_confirm, disputed }) => stage === "finished" && (to_confirm || disputed)),
  };
};

/** @param {Desk} desk */
const awaitedList = (desk) =>
  longRows(_("Tables awaited"), {
    headings: [_("Match"), _("Result"), _("Agreed")],
    row: (match) => [
      [el("a", { href: `#results/${match.id}` }, billing(desk, match)), el("small", {}, placing(match))],
      match.stage === "scheduled" ? badge("scheduled", _("missing")) : outcome(desk, match),
      match.stage === "finished" && settling(desk, match),
    ],
    empty: _("No result is missing or unconfirmed."),
    search: ofMatches(desk),
  });

/** @type {(desk: Desk, match: Match) => unknown} */
const settling = (desk, match) => {
  if (match.disputed) return el("a", { href: `#results/${match.id}` }, badge("open", _("disputed")));
  const named = { match: billing(desk, match) };
  const confirming = deed(desk, _("Confirm"), _("Confirm {match}", named), async (id) => {
    await desk.post(`matches/${match.id}/events?expect=${match.version}`, { id, type: "confirm" });
    return _("{match} is confirmed.", named);
  });
  confirming.querySelector("button")?.classList.remove("danger");
  const team = match.to_confirm && desk.teamName(match[match.to_confirm]);
  return [confirming, team && el("small", {}, _("Awaits {team}", { team }))];
};

/** @type {(desk: Desk) => Node} */
const hall = (desk) =>
  card(
    _("For the hall"),
    el("p", { class: "muted" }, _("The round’s pairings and the standings, to print or to leave on a screen.")),
    el("div", {}, el("a", { class: "button", href: `/leagues/${desk.league.id}/hall` }, _("Pairings and standings"))),
  );
