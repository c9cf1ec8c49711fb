// The keys at the foot of the console. Only those are shown that can apply to the foreseen state.

import { el } from "../dom.js";
import { _, pgettext } from "../messages.js";
import { sideOf } from "../sides.js";
import { justEnded, unheard } from "./clock.js";
import { key } from "./controls.js";
import { isOffered } from "./entering.js";
import { belongsTo, playsOf } from "./plays.js";

/**
 * @import { App, State } from "./types.js"
 * @typedef {Record<"play" | "clear" | "undo" | "more", (...given: any[]) => void>} Act
 * @typedef {{ play: string, player?: string }} Opening
 */

/** @type {(name: string, label: string, hint: unknown, act: Act, props?: object) => Node} */
const playKey = (name, label, hint, act, props) =>
  key([label, hint && el("small", {}, hint)], () => act.play(name), { "data-key": name, ...props });

/**
 * Each keeps its place whichever others are there.
 * @type {(app: App, state: State, chosen: string[], act: Act) => unknown[]}
 */
export const fixedKeys = (app, { stage }, chosen, act) => {
  const { match, ruleset } = app;
  const [scoring] = ruleset.keys;
  /** @type {(name: string, props?: object) => Node} */
  const fixed = (name, props) => {
    const play = ruleset.plays[name];
    // The round that has just ended a half may yet turn out to have had a goal.
    const isLateGoal = name === scoring && stage === "break" && justEnded(app)?.isBare;
    if (!belongsTo(play, stage) && !isLateGoal) return el("span");
    const whom = play.roles?.length === 1 && chosen.length === 1 && match.label(chosen[0]);
    return playKey(name, play.label, whom, act, props);
  };
  return [
    ruleset.keys.map((/** @type {string} */ name) => fixed(name)),
    key(pgettext("key", "Undo"), () => act.undo(), { "data-key": "undo" }),
    key(pgettext("key", "More"), act.more, { "data-key": "more" }),
    fixed(ruleset.advance, { class: "primary" }),
  ];
};

/**
 * The plays for the chosen shirts, those that fit first. In a break they are late for the drive.
 * @type {(app: App, state: State, chosen: string[], act: Act) => unknown[]}
 */
export const offers = (app, state, chosen, act) => {
  const { ruleset } = app;
  const hasPlay = state.stage === "drive" || state.stage === "break";
  const offered = Object.entries(hasPlay ? playsOf(app) : {})
    .filter(([, play]) => isOffered(play, chosen))
    .map(([name, play]) => ({ name, play, fit: ruleset.fitOf(name, chosen, state) }))
    .sort((one, other) => other.fit - one.fit);
  return [
    offered.map(({ name, play, fit }) =>
      playKey(name, play.label, play.hint?.(chosen, state), act, { class: fit > 0 && "fits" }),
    ),
    chosen.length > 0 && key(pgettext("key", "Clear"), act.clear, { class: "aside", "data-key": "clear" }),
  ];
};

/** @type {(app: App, state: State, act: Act) => Node[]} */
export const openKeys = (app, state, act) => {
  const { match, ruleset } = app;
  return openings(app, state).map(({ play, player }) => {
    const { label } = ruleset.plays[play];
    const isNext = ["kickoff", "finish", "ball_return", "confirm"].includes(play);
    const props = {
      class: player ? sideOf(player) : isNext && "next",
      "data-key": `${play} ${player}`,
    };
    const text = player ? _("{play} {player}", { play: label, player: match.label(player) }) : label;
    return key(text, () => act.play(play, player ? [player] : []), props);
  });
};

/** @type {(app: App, state: State) => Opening[]} */
const openings = (app, state) => {
  const { match, ruleset } = app;
  const waiting = unheard(app);
  if (state.stage === "finished") return state.to_confirm && !waiting.length ? [{ play: "confirm" }] : [];
  const isHeldUp = !match.reachable || app.link.fault || waiting.some(({ refusal }) => refusal);
  const bodies = waiting.map(({ body }) => body);
  /** @type {Opening[]} */
  const heard = waiting.some(({ movesClock }) => movesClock)
    ? []
    : ruleset.open(match.state, match.reports);
  /** @type {Opening[]} */
  const guessed = isHeldUp && waiting.length ? ruleset.maybeOpen(state, bodies) : [];
  const untried = heard.filter(
    ({ play, player }) => !bodies.some((body) => body.type === play && body.player === player),
  );
  const isNew = (/** @type {Opening} */ { play, player }) =>
    !untried.some((own) => own.play === play && (!player || own.player === player));
  return [...untried, ...guessed.filter(isNew)];
};
