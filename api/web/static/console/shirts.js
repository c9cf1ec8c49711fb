// Both teams as shirt numbers with their status.

import { badge, el } from "../dom.js";
import { SIDES, numberOf, sideOf } from "../sides.js";

const UNREMARKABLE = ["ready", "playing"];
const THREE_ABREAST_MAX = 12;
const SHORT = {
  lightly_injured: "light",
  seriously_injured: "serious",
  stunned: "stun",
  knocked_out: "KO",
  zombified: "zombie",
  mummified: "mummy",
  suspended: "yellow",
  in_crowd: "crowd",
  reserves: "bench",
  exhausted: "heat",
  casualty: "hurt",
  sent_off: "off",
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
      buttons.length ? buttons : el("p", { class: "muted small" }, "No players yet."),
    );
  });
}

function shirt(match, player, his, onTap, place) {
  const status = statusOf(his);
  const ball = match.state.ball === player;
  const name = [
    `${sideOf(player)} ${numberOf(player)}`,
    his.name,
    status?.replaceAll("_", " "),
    ball && "has the ball",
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
