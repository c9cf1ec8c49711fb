// The result of a match that no referee reported: entering it, and mending it.

import { el, fill } from "../dom.js";
import { _ } from "../messages.js";
import { reasonOr } from "./forms.js";
import { inputs } from "./inputs.js";
import { asMeant, resultInputs } from "./result-inputs.js";
import { billing, isToPlay, matchOptions, scoreline } from "./season.js";
import { task } from "./task.js";

/** @import { Desk, Match } from "./shapes.js" */

/** @type {(desk: Desk, matches: Match[], preset?: Match) => HTMLElement} */
export const resultForm = (desk, matches, preset) => {
  const options = matchOptions(desk, matches.filter(isToPlay));
  const choice = inputs([{ name: "match", label: _("Match"), options, value: preset?.id, required: true }]);
  const chosen = () => /** @type {Match} */ (matches.find(({ id }) => id === choice.read().match));
  let result = resultInputs(desk, preset);
  const slot = el("div", {}, result.node);
  choice.nodes[0].addEventListener("change", () => {
    result = resultInputs(desk, chosen(), { ...result.read(), players: [] });
    fill(slot, result.node);
  });
  return task(desk, {
    title: _("Enter a result"),
    about: _("For a match with no plays. Casualties are those that a side inflicted."),
    parts: [choice.nodes, slot],
    async send(blank, id) {
      const match = chosen();
      const meant = await asMeant(desk, match, result.read());
      await desk.post(`matches/${match.id}/events`, { id, type: "result", ...meant });
      return _("{match}: {score} is entered.", { match: billing(desk, match), score: scoreline(meant.score) });
    },
  });
};

/** @type {(desk: Desk, match: Match) => HTMLElement} */
export const mendingForm = (desk, match) => {
  const conceded = match.ended_by === "forfeit" ? null : match.gave_up[0];
  const result = resultInputs(desk, match, { score: match.played_score, casualties: match.casualties, conceded });
  const reason = inputs([reasonOr("Entered wrongly.", _("Entered wrongly."))]);
  return task(desk, {
    title: _("Mend the result"),
    parts: [result.node, reason.nodes],
    async send(blank, id) {
      const meant = await asMeant(desk, match, result.read());
      const body = { id, ...reason.read(), result: meant };
      await desk.post(`matches/${match.id}/amendments?expect=${match.version}`, body);
      return _("The result is now {score}.", { score: scoreline(meant.score) });
    },
  });
};
