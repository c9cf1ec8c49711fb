// Both teams as shirt numbers with their status.

import { badge, el, words } from "../dom.js";
import { _, pgettext } from "../messages.js";
import { SIDES, numberOf, sideOf } from "../sides.js";

const UNREMARKABLE = ["ready", "playing"];
const THREE_ABREAST_MAX = 12;
/** A shirt has room for about six letters. */
const SHORT = {
  prone: pgettext("shirt", "prone"),
  dead: pgettext("shirt", "dead"),
  banned: pgettext("shirt", "banned"),
  lightly_injured: pgettext("shirt", "light"),
  seriously_injured: pgettext("shirt", "serious"),
  stunned: pgettext("shirt", "stun"),
  knocked_out: pgettext("shirt", "KO"),
  zombified: pgettext("shirt", "zombie"),
  mummified: pgettext("shirt", "mummy"),
  suspended: pgettext("shirt", "yellow"),
  in_crowd: pgettext("shirt", "crowd"),
  reserves: pgettext("shirt", "bench"),
  exhausted: pgettext("shirt", "heat"),
  casualty: pgettext("shirt", "hurt"),
  sent_off: pgettext("shirt", "off"),
};

/** A column for each side. `chosen` are numbered in the order that they were tapped. */
export function shirts({ match, players }, onTap, chosen = []) {
  return SIDES.map((side) => {
    const own = Object.keys(players).filter((player) => sideOf(player) === side);
    own.sort((one, other) => numberOf(one) - numberOf(other));
    const buttons = own.map((player) =>
      shirt(match, player, players[player], onTap, chosen.indexOf(player) + 1),
    );
    const large = own.length > THREE_ABREAST_MAX;
    const props = {
      class: `team ${side}${large ? " large" : ""}`,
      role: "group",
      "aria-label": match.teamName(side),
    };
    return el(
      "div",
      props,
      buttons.length ? buttons : el("p", { class: "muted small" }, _("No players yet.")),
    );
  });
}

function shirt(match, player, his, onTap, place) {
  const status = statusOf(his);
  const ball = match.state.ball === player;
  const name = [
    `${words(sideOf(player))} ${numberOf(player)}`,
    his.name,
    status && words(status),
    ball && _("has the ball"),
  ];
  return el(
    "button",
    {
      type: "button",
      class: his.available || !status ? "shirt" : "shirt out",
      "data-key": player,
      "aria-label": name.filter(Boolean).join(", "),
      "aria-pressed": place > 0,
      onclick: () => onTap(player),
    },
    el("b", {}, String(numberOf(player))),
    status ? badge(status, SHORT[status]) : el("small", {}, his.name),
    place > 0 && el("i", { class: "place" }, String(place)),
    ball && el("i", { class: "ball" }),
  );
}

function statusOf({ status, stunned, prone, available }) {
  if (available && (stunned || prone)) return stunned ? "stunned" : "prone";
  return UNREMARKABLE.includes(status) ? null : status;
}
