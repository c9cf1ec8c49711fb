// A long season is read one round at a time. The address says which, so that it outlives a reload.

import { get } from "./api.js";
import { el } from "./dom.js";
import { fields } from "./fields.js";
import { _, ngettext, pgettext } from "./messages.js";

/**
 * @typedef {{ number: number, open: number, unsettled: number }} Round
 * @typedef {{ rounds: Round[], shown: number | "all" }} Rounds None are listed for a short season.
 */

/** @type {(league: string) => Promise<any>} */
export const readRound = (league) => {
  const round = new URLSearchParams(location.search).get("round") ?? "";
  return get(`/leagues/${league}/round?${new URLSearchParams({ round })}`);
};

/** @type {(round: number) => string} */
export const roundName = (round) => pgettext("league round", "Round {round}", { round });

/** @type {(round: Round) => string} */
const described = ({ number, open, unsettled }) =>
  [
    roundName(number),
    open && ngettext("{count:n} with no result", "{count:n} with no result", open),
    unsettled && ngettext("{count:n} not agreed", "{count:n} not agreed", unsettled),
  ]
    .filter(Boolean)
    .join(" · ");

/**
 * `show` draws the page afresh, once `mayRedraw` has agreed.
 * @type {(season: Rounds, show: () => unknown, mayRedraw?: () => Promise<boolean>) => Node | false}
 */
export const roundChoice = ({ rounds, shown }, show, mayRedraw = async () => true) => {
  if (!rounds.length) return false;
  const options = [...rounds.map((round) => [round.number, described(round)]), ["all", _("All rounds")]];
  const { nodes, read } = fields([{ name: "round", label: _("Round shown"), options, value: shown, required: true }]);
  const onchange = async () => {
    const { round } = read();
    if (round === undefined) return;
    if (!(await mayRedraw())) return form.reset();
    const address = new URL(location.href);
    address.searchParams.set("round", round);
    history.replaceState(null, "", address);
    await show();
    /** @type {HTMLElement | null} */ (document.querySelector(".round-choice select"))?.focus();
  };
  const form = el("form", { class: "round-choice", onchange }, nodes);
  return form;
};
