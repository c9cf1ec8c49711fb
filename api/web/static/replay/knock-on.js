// The other matches that a draft would upset.

import { get } from "../api.js";
import { el } from "../dom.js";
import { _ } from "../messages.js";

/** @import { Trial, View } from "./types.js" */

/** @type {(view: View, trial: Trial) => Node | false} */
export const knockOn = (view, { knock_on }) =>
  knock_on.length > 0 &&
  el(
    "div",
    { id: "knock-on", class: "notice warn" },
    el("h3", {}, _("What it upsets elsewhere")),
    el(
      "ul",
      { class: "particulars" },
      knock_on.map(({ match, detail }) => el("li", {}, detail, " ", linkTo(view, match))),
    ),
    el(
      "small",
      {},
      _("No other match is changed. Each of these enters the audit trail as a contradiction."),
    ),
  );

/**
 * It serves as it is until the match's teams are read.
 * @type {(view: View, match: string) => Node}
 */
const linkTo = (view, match) => {
  const link = el("a", { href: `../${match}` }, _("See the match"));
  billing(view, match).then((text) => (link.textContent = text), () => {});
  return link;
};

/** @type {(view: View, match: string) => Promise<string>} */
const billing = async ({ path }, match) => {
  /** @param {string} relative */
  const read = (relative) => get(new URL(relative, location.origin + path));
  const { home, away, league_round } = await read(match);
  const [hosts, guests] = await Promise.all([home, away].map((team) => read(`../teams/${team}`)));
  const teams = _("{home} v {away}", { home: hosts.name, away: guests.name });
  if (league_round === null) return teams;
  return _("Round {round}: {teams}", { round: league_round, teams });
};
