// Coaches report their own games: the tables that the desk still waits for, and the slips.

import { get } from "../api.js";
import { badge, el, fill } from "../dom.js";
import { follow } from "../follow.js";
import { _ } from "../messages.js";
import { spread, table } from "./forms.js";
import { billing, outcome, placing, readSeason } from "./season.js";
import { sheet, slipsForm } from "./slips.js";
import { deed } from "./task.js";

/** @import { Desk, Match } from "./shapes.js" */

const PAUSE_MS = 1000;
let stopFollowing = () => {};
addEventListener("hashchange", () => stopFollowing());

/** @type {(desk: Desk) => Promise<unknown>} */
export const coachesSection = async (desk) => {
  const { position } = await get("/v1/feed/head");
  const list = el("div");
  const showList = async () => fill(list, awaited(desk, (await readSeason(desk)).matches));
  await showList();

  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let due;
  const showSoon = () => {
    due ??= setTimeout(() => {
      due = undefined;
      if (list.isConnected) showList().catch(showSoon);
    }, PAUSE_MS);
  };
  stopFollowing();
  stopFollowing = follow({ league: desk.league.id }, showSoon, { after: position });
  return [spread(list, [slipsForm(desk), hall(desk)]), sheet];
};

/**
 * The games of the earliest round that is not over, and every result that is not yet agreed.
 * @type {(desk: Desk, matches: Match[]) => Node}
 */
const awaited = (desk, matches) => {
  const open = matches.filter(({ stage }) => stage !== "finished");
  const round = Math.min(...open.map(({ league_round }) => league_round ?? Infinity));
  const missing = open.filter(({ league_round }) => (league_round ?? round) === round);
  const unsettled = matches.filter(({ stage, to_confirm, disputed }) => stage === "finished" && (to_confirm || disputed));
  /** @type {(match: Match) => unknown[]} */
  const row = (match) => [
    [el("a", { href: `#results/${match.id}` }, billing(desk, match)), el("small", {}, placing(match))],
    match.stage === "scheduled" ? badge("scheduled", _("missing")) : outcome(desk, match),
    match.stage === "finished" && settling(desk, match),
  ];
  const rows = [...missing, ...unsettled].map(row);
  const card = table(_("Tables awaited"), [_("Match"), _("Result"), _("Agreed")], rows, _("No result is missing or unconfirmed."));
  const tally = _("Missing: {missing:n}. Unconfirmed or disputed: {unsettled:n}.", {
    missing: missing.length,
    unsettled: unsettled.length,
  });
  if (rows.length) card.querySelector("h2").after(el("p", { class: "muted" }, tally));
  return card;
};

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
  el(
    "section",
    { class: "card stack" },
    el("h2", {}, _("For the hall")),
    el("p", { class: "muted" }, _("The round’s pairings and the standings, to print or to leave on a screen.")),
    el("div", {}, el("a", { class: "button", href: `/leagues/${desk.league.id}/hall` }, _("Pairings and standings"))),
  );
