// Both sheets as a report left them.

import { badge, el, words } from "../dom.js";
import { _ } from "../messages.js";
import { SIDES, numberOf, sideOf } from "../sides.js";

const UNREMARKABLE = new Set(["ready", "playing"]);

export function sheets(record, step) {
  const sheet = (side) => {
    const players = Object.keys(step.statuses).filter((player) => sideOf(player) === side);
    const lines = players.map((player) => line(record, step, player));
    return (
      lines.length > 0 && [
        el("h2", { class: "rubric" }, record.team(side)),
        el("ul", { class: "card sheet" }, lines),
      ]
    );
  };
  return SIDES.map(sheet);
}

function line(record, step, player) {
  const [status, changed] = [step.statuses[player], step.diff.players[player]];
  return el(
    "li",
    { class: changed && "changed" },
    shirt(player),
    el("span", {}, el("bdi", {}, record.name(player)), changed && el("small", {}, news(changed))),
    !UNREMARKABLE.has(status) && badge(status),
  );
}

export const shirt = (player) => el("span", { class: `shirt ${sideOf(player)}` }, numberOf(player));

function news(changed) {
  if (!changed.status) return facets(changed, "after");
  const { before } = changed.status;
  return before ? _("before: {status}", { status: words(before) }) : _("joins the sheet");
}

/** One side (`before` or `after`) of a difference in a player's facets, in words. */
export const facets = (changed, when) =>
  Object.entries(changed)
    .map(([facet, { [when]: value }]) => {
      if (typeof value === "boolean")
        return value ? words(facet) : _("not {facet}", { facet: words(facet) });
      const told = [value ?? []].flat().map(words).join(", ") || words("none");
      return _("{facet} {value}", { facet: words(facet), value: told });
    })
    .join(", ");
