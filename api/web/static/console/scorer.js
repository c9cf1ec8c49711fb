// Asking for a scorer when a round has only just ended, so that his goal may belong to either.

import { el } from "../dom.js";
import { _ } from "../messages.js";
import { group, key } from "./controls.js";
import { eitherRound } from "./second-thoughts.js";
import { shirts } from "./shirts.js";

/**
 * @import { App, Talk, When } from "./types.js"
 * @import { Beginning } from "./second-thoughts.js"
 */

/**
 * The likelier round is chosen already, so the shirt is the only tap.
 * @type {(talk: Talk, app: App, beginning: Required<Beginning>) => Promise<{ scorer: string, when: When }>}
 */
export const whoScoredWhen = (talk, app, { when, clock, ended }) =>
  talk.ask(_("Who scored?"), (answer) => {
    let chosen = ended.isFresh ? ended.when : when;
    const rounds = eitherRound(app, { when, clock, ended });
    const keys = rounds.map(([round, label]) => key(label, () => choose(round)));
    const choose = (/** @type {When} */ round) => {
      chosen = round;
      keys.forEach((own, index) => own.setAttribute("aria-pressed", rounds[index][0] === round));
    };
    choose(chosen);
    const scored = (/** @type {string} */ scorer) => answer({ scorer, when: chosen });
    return [
      group(_("A {round} was ended a moment ago", { round: app.roundName }), keys),
      el("div", { class: "teams" }, shirts(app, scored)),
    ];
  });
