// What a play's script can ask the referee.

import { el, fill } from "../dom.js";
import { toggled } from "../fields.js";
import { _ } from "../messages.js";
import { SIDES } from "../sides.js";
import { foreseen } from "./clock.js";
import { choices, form, key } from "./controls.js";
import { shirts } from "./shirts.js";

/** `talk` with the usual questions added. `view` has the `match` and its `players`. */
export function withQuestions(talk, view) {
  const { match } = view;
  const named = (players) => players.map((player) => [player, match.label(player)]);
  const sides = SIDES.map((side) => [side, match.teamName(side)]);
  const choose = (question, options) =>
    talk.ask(question, (answer) => choices(null, options, answer));
  return {
    ...talk,
    match,
    view,
    stage: () => foreseen(view).stage,
    sides,
    named,
    choose,
    side: (question, others = []) => choose(question, [...sides, ...others]),
    oneOf: (question, players) =>
      players.length === 1 ? players[0] : choose(question, named(players)),
    fill: (question, specs, values, action = _("Send")) =>
      talk.ask(question, (answer) => form(specs, values, action, answer)),
    /** A player, or null if `nobody` names that choice. */
    player: (question, nobody) =>
      talk.ask(question, (answer) => [
        el("div", { class: "teams" }, shirts(view, answer)),
        nobody && choices(null, [[null, nobody]], answer),
      ]),
    /** Any number of players, or of those in `among`. */
    players: (question, among) => talk.ask(question, (answer) => several(view, among, answer)),
  };
}

function several({ match, players }, among, answer) {
  const shown = Object.fromEntries(
    Object.entries(players).filter(([player]) => among?.includes(player) ?? true),
  );
  const teams = el("div", { class: "teams several" });
  let chosen = [];
  function tap(player) {
    chosen = toggled(chosen, player);
    fill(teams, shirts({ match, players: shown }, tap, chosen));
    teams.querySelector(`[data-key="${player}"]`).focus();
  }
  fill(teams, shirts({ match, players: shown }, tap));
  return [teams, key(_("Done"), () => answer(chosen), { class: "primary" })];
}
