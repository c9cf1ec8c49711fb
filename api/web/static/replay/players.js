// Both sheets as a report left them.

import { badge, el, words } from "../dom.js";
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
  return changed.status.before ? `before: ${words(changed.status.before)}` : "joins the sheet";
}

/** One side (`before` or `after`) of a difference in a player's facets, in words. */
export const facets = (changed, when) =>
  Object.entries(changed)
    .map(([facet, { [when]: value }]) => {
      if (typeof value === "boolean") return `${value ? "" : "not "}${words(facet)}`;
      return `${words(facet)} ${words(value ?? "") || "none"}`;
    })
    .join(", ");
