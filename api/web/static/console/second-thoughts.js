// The questions that keep one happening from being entered twice, or in the wrong round.

import { el } from "../dom.js";
import { sideOf } from "../sides.js";
import { isBareEnd, roundInWords, unheard } from "./clock.js";
import { choices, warning } from "./controls.js";
import { told } from "./log.js";
import { playersIn } from "./reports.js";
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
  const [name, present] = [ruleset.roundName.toLowerCase(), roundInWords(app, clock)];
  if (isBareEnd(app, draft) || !ended.isBare) {
    return talk.choose(`A ${name} was ended a moment ago. End ${present} too?`, [
      [null, "No, that was the same one"],
      [when, `Yes, end ${present}`],
    ]);
  }
  if (clock.stage !== "drive") return ended.when;
  // Where the sides take turns, the scorer's own is the one.
  const [scorer] = playersIn(draft);
  if (clock.turn && scorer) return sideOf(scorer) === clock.turn ? when : ended.when;
  if (scorer && ended.isFresh && !ended.isOwn) return ended.when;
  return talk.choose(`A ${name} was ended a moment ago. When was this?`, [
    [ended.when, `In the ${name} that ended`],
    [when, `In ${present}, which has just begun`],
  ]);
};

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
  return stored ? told(stored) : unheard(app).find(isTwin)?.title;
};

/** @type {(talk: Talk, twin: string) => Promise<boolean>} */
export const isMeantAgain = (talk, twin) =>
  talk.ask("Is this another one?", (answer) => [
    warning("This has been reported already:"),
    el("p", { class: "quote" }, twin),
    choices(
      null,
      [
        [false, "No, it is the same"],
        [true, "Yes, report it too"],
      ],
      answer,
    ),
  ]);
