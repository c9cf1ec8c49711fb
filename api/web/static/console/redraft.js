// Asking what was wrong with a report, and drafting the one that takes its place.

import { newId } from "../api.js";
import { el } from "../dom.js";
import { _ } from "../messages.js";
import { choices, warning } from "./controls.js";
import { choosePlay, draftOf } from "./entering.js";
import { guide } from "./guide.js";
import { playsOf } from "./plays.js";
import { castOf, playersIn, swapped, unstamped } from "./reports.js";
import { shirts } from "./shirts.js";

/**
 * @import { App, Body, Judge, Talk } from "./types.js"
 * @typedef {{ body: Body, title: string, foreign?: boolean }} Line
 */

/**
 * The new report and the name of its play, or null if there is to be none.
 * @typedef {{ play: string, body: Body }} Redraft
 * @type {(talk: Talk, app: App, line: Line, judge: Judge) => Promise<Redraft | null>}
 */
export const askWhatWasWrong = async (talk, app, line, judge) => {
  const { ruleset } = app;
  const own = ruleset.playOf(line.body);
  const { wrong, right, play = own, undo, other } = await askForFault(talk, app, line, own);
  if (undo) return null;
  const name = other ? await choosePlay(talk, playsOf(app)) : play;
  const fresh = { id: newId(), at: line.body.at };
  const draft = wrong
    ? swapped(
        { ...unstamped(line.body), before: undefined },
        wrong,
        right ?? (await talk.player(_("Who was it instead?"))),
      )
    : await draftOf(talk, ruleset.plays[name], name === own ? castOf(line.body) : []);
  return { play: name, body: await guide(talk, app, judge, { ...draft, ...fresh }) };
};

/** @type {(talk: Talk, app: App, line: Line, own: string) => Promise<Body>} */
const askForFault = (talk, app, { body, title, foreign }, own) => {
  const { match, ruleset } = app;
  const play = ruleset.plays[own];
  const players = playersIn(body);
  const [sole] = players.length === 1 ? players : [];
  const instead = (play?.instead ?? []).map((/** @type {string} */ name) => [
    { play: name },
    _("{play} instead", { play: ruleset.plays[name].label }),
  ]);
  const options = [
    ...instead,
    play && !instead.length && [{}, players.length ? _("Another outcome") : _("Enter it again")],
    [{ other: true }, _("Another play")],
    [{ undo: true }, _("Undo it")],
  ];
  const wrongs = players.map((wrong) => [{ wrong }, _("Not {player}", { player: match.label(wrong) })]);
  return talk.ask(sole ? _("Who was it instead?") : _("What was wrong?"), (answer) => [
    el("p", { class: "quote" }, title),
    foreign && warning(_("It was not entered on this phone.")),
    sole
      ? el(
          "div",
          { class: "teams" },
          shirts(app, (/** @type {string} */ right) => answer({ wrong: sole, right })),
        )
      : players.length > 0 && choices(null, wrongs, answer),
    choices(null, options.filter(Boolean), answer),
  ]);
};
