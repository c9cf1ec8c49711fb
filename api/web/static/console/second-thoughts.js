// The questions that keep one happening from being entered twice, or in the wrong round.

import { el } from "../dom.js";
import { _ } from "../messages.js";
import { sideOf } from "../sides.js";
import { isBareEnd, roundInWords, unheard } from "./clock.js";
import { choices, warning } from "./controls.js";
import { playersIn } from "./reports.js";
import { titleOf, told } from "./titles.js";
import { agree, twinOf } from "./twins.js";

/** @import { App, Body, State, Talk, When } from "./types.js" */

/**
 * The round that a draft belongs to, or null if the referee takes it back. `clock` is the state
 * on his screen when he began.
 * @typedef {{ when: When, clock: State, ended?: import("./clock.js").JustEnded }} Beginning
 * @type {(talk: Talk, app: App, draft: Body, beginning: Beginning) => Promise<When | null>}
 */
export const whichRound = async (talk, app, draft, { when, clock, ended }) => {
  const { ruleset } = app;
  if (!ended || !ruleset.movesClock(draft) || ruleset.beginsDrive(draft)) return when;
  const [round, present] = [app.roundName, roundInWords(app, clock)];
  if (isBareEnd(app, draft) || !ended.isBare) {
    return talk.choose(_("A {round} was ended a moment ago. End {present} too?", { round, present }), [
      [null, _("No, that was the same one")],
      [when, _("Yes, end {present}", { present })],
    ]);
  }
  if (clock.stage !== "drive") return ended.when;
  // Where the sides take turns, the scorer's own is the one.
  const [scorer] = playersIn(draft);
  if (clock.turn && scorer) return sideOf(scorer) === clock.turn ? when : ended.when;
  if (scorer && ended.isFresh && !ended.isOwn) return ended.when;
  const question = _("A {round} was ended a moment ago. When was this?", { round });
  return talk.choose(question, eitherRound(app, { when, clock, ended }));
};

/** @type {(app: App, beginning: Required<Beginning>) => [When, string][]} */
export const eitherRound = (app, { when, clock, ended }) => [
  [ended.when, _("In the {round} that ended", { round: app.roundName })],
  [when, _("In {present}, which has just begun", { present: roundInWords(app, clock) })],
];

/**
 * What tells of the same play already, in words.
 * @type {(app: App, body: Body, when: When) => string | undefined}
 */
export const reportedAlready = (app, body, when) => {
  const { outbox, ruleset } = app;
  if (ruleset.movesClock(body) || ruleset.mayRepeat.includes(body.type)) return undefined;
  const isTwin = (/** @type {import("./types.js").Entry} */ entry) =>
    entry.route === "events" &&
    JSON.stringify(entry.when) === JSON.stringify(when) &&
    agree(entry.body, body);
  const stored = twinOf(app, body, outbox.place(when) ?? {});
  const waiting = unheard(app).find(isTwin);
  return stored ? told(stored) : waiting && titleOf(app, waiting);
};

/** @type {(talk: Talk, twin: string) => Promise<boolean>} */
export const isMeantAgain = (talk, twin) =>
  talk.ask(_("Is this another one?"), (answer) => [
    warning(_("This has been reported already:")),
    el("p", { class: "quote" }, twin),
    choices(
      null,
      [
        [false, _("No, it is the same")],
        [true, _("Yes, report it too")],
      ],
      answer,
    ),
  ]);
