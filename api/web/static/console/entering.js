// From a play and its players to an entry for the outbox.

import { newId } from "../api.js";
import { choices } from "./controls.js";
import { guide, judgeFor } from "./guide.js";

/** Ask all that the play needs. `when` is fixed first, since the round may end meanwhile. */
export async function enter(talk, app, name, tapped, { when, id, mending }) {
  const play = app.ruleset.plays[name];
  const players = await cast(talk, play, tapped);
  const draft = { id, ...(await play.enter(talk, players)) };
  const body = await guide(talk, { ...app, judge: judgeFor(app, when, { mending }) }, draft);
  const named = playersIn(body).map((player) => app.match.label(player));
  return {
    route: "events",
    play: name,
    title: named.length ? `${play.label}: ${named.join(", ")}` : play.label,
    body: { ...body, at: new Date().toISOString() },
    when,
    movesClock: app.ruleset.movesClock(body),
  };
}

export const begin = (outbox) => ({ when: outbox.now(), id: newId() });

/** Every play, by group. */
export function choosePlay(talk, plays) {
  const groups = [...new Set(Object.values(plays).map(({ group }) => group))];
  const within = (group) => Object.entries(plays).filter(([, play]) => play.group === group);
  return talk.ask("Which play?", (answer) =>
    groups.map((group) =>
      choices(
        group,
        within(group).map(([name, { label }]) => [name, label]),
        answer,
      ),
    ),
  );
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

function playersIn({ text, reason, override, cause, name, ...report }) {
  return [...new Set(JSON.stringify(report).match(/\b(home|away):\d+/g))];
}
