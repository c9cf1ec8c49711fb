// The pass calculator: two squares and a thrower, read by the rules of the league's edition.

import { get, post } from "../api.js";
import { byId, el, fill } from "../dom.js";
import { capital, countField, fields } from "../fields.js";
import { _ } from "../messages.js";
import { Pitch } from "../pitch.js";
import { playerSpecs } from "../player-specs.js";
import { loadRulebook } from "../rulebook.js";

/** @typedef {Record<string, any>} Json */

const WEATHERS = ["nice", "very_sunny", "pouring_rain", "blizzard", "sweltering_heat"];
const USUAL_ABILITY = 3;

const league = await get(`/v1/leagues/${byId("page")?.dataset.league}`);
const { player, presentation, edition, ranges, rules } = await loadRulebook(league);
const inputs = fields(
  [
    ...playerSpecs(player, presentation.abilities).filter(({ name }) => [edition.passes_with, "skills"].includes(name)),
    countField("tackle_zones", { value: 0 }),
    countField("disturbing_presences", { value: 0 }),
    { name: "weather", options: WEATHERS, value: WEATHERS[0] },
    { name: "hail_mary", label: _("Hail Mary"), kind: "check" },
  ],
  { [edition.passes_with]: USUAL_ABILITY },
);
const squares = { from: [10, 7], to: [15, 7] };
/** @type {"from" | "to"} */
let placing = "to";
let latest = 0;

/** @type {(range: string, target: number | null) => string} */
const verdict = (range, target) =>
  target ? _("{range}: accurate on {target}+", { range, target }) : _("{range}: never accurate", { range });

/** @type {(answer: Json) => unknown[]} */
const told = ({ range, target, modifiers, odds }) => [
  el("h2", {}, verdict(range ? capital(range) : _("Hail Mary"), target)),
  el(
    "ul",
    {},
    Object.entries(odds)
      .filter(([, chance]) => chance > 0)
      .map(([outcome, chance]) =>
        el("li", {}, _("{outcome}: {chances} in 6", { outcome: capital(outcome), chances: Math.round(chance * 6) })),
      ),
  ),
  Object.entries(modifiers).map(([rule, by]) =>
    el("p", { class: "small muted" }, el("b", {}, by > 0 ? `+${by}` : `−${-by}`), " ", rules[rule]),
  ),
];

async function calculate() {
  pitch.clear();
  pitch.band(ranges, [squares.from[0], squares.from[1]]);
  pitch.path([squares.from, squares.to]);
  pitch.marker(squares.from, { kind: "home" });
  pitch.marker(squares.to, { kind: "target" });
  const asked = (latest += 1);
  const question = { edition: edition.name, fumbles: league.settings.fumbles, ...squares, ...inputs.read() };
  const answer = await post(`/v1/rulesets/${league.ruleset}/pass`, question).then(told, (problem) =>
    el("p", { class: "notice warn" }, problem.message),
  );
  if (asked === latest) fill(byId("odds"), answer);
}

/** @param {number[]} square */
function onPick(square) {
  squares[placing] = square;
  places("to");
  calculate();
}

/** @param {"from" | "to"} end */
function places(end) {
  placing = end;
  for (const [own, key] of Object.entries(keys)) key.setAttribute("aria-pressed", own === end);
}

const pitch = new Pitch(/** @type {Json} */ ({ onPick }));
const keys = {
  from: el("button", { onclick: () => places("from") }, _("Place the thrower")),
  to: el("button", { onclick: () => places("to") }, _("Place the target")),
};
fill(byId("edition"), _("By the rules of {edition}.", { edition: edition.name }));
fill(byId("aim"), pitch.node, el("div", { class: "row" }, Object.values(keys)));
fill(byId("thrower"), el("div", { class: "fields", onchange: calculate }, inputs.nodes));
places(placing);
calculate();
