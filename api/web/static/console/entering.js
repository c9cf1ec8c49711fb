// From a play and its players to an entry for the outbox.

import { newId } from "../api.js";
import { el } from "../dom.js";
import { _ } from "../messages.js";
import { foreseen, justEnded } from "./clock.js";
import { choices } from "./controls.js";
import { guide } from "./guide.js";
import { judgeFor } from "./judging.js";
import { belongsTo } from "./plays.js";
import { whoScoredWhen } from "./scorer.js";
import { isMeantAgain, reportedAlready, whichRound } from "./second-thoughts.js";

/**
 * Ask all that the play needs, and give its entry, or null if the referee thinks better of it.
 * The `beginning` is fixed first, since the round may end meanwhile.
 */
export async function enter(talk, app, name, tapped, beginning) {
  const { id, clock, mending } = beginning;
  const goal = isGoalOfEitherRound(app, name, tapped, beginning) && (await whoScoredWhen(talk, app, beginning));
  const draft = { id, ...(await draftOf(talk, app.ruleset.plays[name], goal ? [goal.scorer] : tapped)) };
  const when = goal ? goal.when : await whichRound(talk, app, draft, beginning);
  if (!when) return null;
  const twin = !mending && (await talk.once(() => reportedAlready(app, draft, when)));
  if (twin && !(await isMeantAgain(talk, twin))) return null;
  const body = await guide(talk, app, judgeFor(app, when, { mending }), draft);
  return {
    ...entryOf(app, name, { ...body, at: new Date().toISOString() }),
    when,
    meant: Boolean(twin),
    afterFinish: clock.stage === "finished",
  };
}

const isGoalOfEitherRound = ({ ruleset }, name, tapped, { clock, ended }) =>
  name === ruleset.keys[0] && !tapped.length && ended?.isBare && clock.stage === "drive" && !clock.turn;

export const begin = (app) => ({
  id: newId(),
  when: app.outbox.now(),
  clock: foreseen(app),
  ended: justEnded(app),
});

export const draftOf = async (talk, play, tapped) =>
  play.enter(talk, await cast(talk, play, tapped));

export const entryOf = ({ ruleset }, name, body) => ({
  route: "events",
  play: name,
  body,
  movesClock: ruleset.movesClock(body),
});

/** Every play, by group. With a `stage`, those that do not belong to it are folded away. */
export function choosePlay(talk, plays, stage) {
  const isApt = ([, play]) => !stage || belongsTo(play, stage);
  const [apt, inapt] = [true, false].map((wanted) =>
    Object.entries(plays).filter((own) => isApt(own) === wanted),
  );
  const grouped = (some, answer) =>
    [...new Set(some.map(([, { group }]) => group))].map((group) =>
      choices(
        group,
        some.filter(([, play]) => play.group === group).map(([name, { label }]) => [name, label]),
        answer,
      ),
    );
  return talk.ask(_("Which play?"), (answer) => [
    grouped(apt, answer),
    inapt.length > 0 &&
      el("details", {}, el("summary", {}, _("Out of place now")), grouped(inapt, answer)),
  ]);
}

export function isOffered({ offered, roles = [] }, players) {
  if (!offered || !players.length) return false;
  return offered === true ? roles.length === players.length : offered(players);
}

/** The shirts that were tapped, and then whoever is still missing. Too many are never guessed among. */
async function cast(talk, play, tapped) {
  const { roles = [], most = roles.length } = play;
  const fits = isOffered(play, tapped) || tapped.length <= most;
  if (!fits && roles.length === 1) return [await talk.oneOf(roles[0], tapped)];
  const players = fits ? [...tapped] : [];
  for (const question of roles.slice(players.length)) players.push(await talk.player(question));
  return players;
}
