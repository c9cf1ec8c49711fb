// The referee's calls, which stand in for dice that he did not see or that nobody can judge.

import { el } from "../../dom.js";
import { _ } from "../../messages.js";
import { SIDES } from "../../sides.js";
import { CALL, choices } from "../controls.js";
import { at } from "../paths.js";
import { shirts } from "../shirts.js";
import { blockCall, nextBlockCall } from "./block.js";

/** @import { Body, Edit, Path, Step, Talk } from "../types.js" */

const SUCCESS = ["success", "failure"];
const HARMS = ["unhurt", "stunned", "knocked_out", "badly_hurt", "seriously_injured", "dead"];
const BALL_WAY = ["scatter", "deviation", "bounces", "throw_ins", "held_by"];

/**
 * By the report's type, where the call is on the report as a whole.
 * @type {(edition: Body) => Record<string, string[] | false>}
 */
const callsIn = (edition) => ({
  pass: edition.pass_outcomes,
  injury: HARMS,
  foul: HARMS,
  apothecary: ["stunned", "reserves", "seriously_injured", "dead"],
  shoot_out: SIDES,
  weather: ["sweltering_heat", "very_sunny", "nice", "pouring_rain", "blizzard"],
  heat: edition.rolls_for_heat && SUCCESS,
  ...Object.fromEntries(["pick_up", "catch", "regenerate", "recovery"].map((type) => [type, SUCCESS])),
});

/**
 * The next call that a report needs when it has no dice, shaped like an `awaiting`.
 * @type {(draft: Body, edition: Body) => Body | null}
 */
export const nextCall = (draft, edition) => {
  const { type, called, held_by, interception } = draft;
  if (type === "block") return nextBlockCall(draft);
  if (interception && !interception.called) {
    const players = [interception.player];
    return { contest: "interception", players, path: ["interception", "called"] };
  }
  if (interception?.called === "success" && !edition.deflects) return null;
  if (callsIn(edition)[type] && !called) return { contest: type, players: [], path: ["called"] };
  if ((type === "pass" || type === "hand_off") && !held_by)
    return { contest: "ball", players: [], path: ["held_by"] };
  return null;
};

/**
 * The keys that call what the dice at `path` would have said.
 * @type {(talk: Talk, draft: Body, path: Path, answer: Edit) => unknown}
 */
export const call = (talk, draft, path, answer) => {
  if (path.some((part) => BALL_WAY.includes(String(part))))
    return whoHasIt(talk, answer, path[0] === "held_by");
  if (["reroll", "lasting", "chosen"].some((part) => path.includes(part))) return null;
  const owner = path[0] === "kicks" ? [] : path.slice(0, -1);
  if (!owner.length && draft.type === "block") return blockCall(talk, draft, answer);
  const ofPart = String(owner.at(-1)).endsWith("harm") ? HARMS : SUCCESS;
  const options = owner.length ? ofPart : callsIn(talk.match.edition)[draft.type];
  return choices(CALL, options, (/** @type {string} */ called) =>
    answer([[[...owner, "called"], called]]),
  );
};

/** @type {(talk: Talk, answer: Edit, open?: boolean) => Node} */
export const whoHasIt = (talk, answer, open = false) => {
  const held = (/** @type {string} */ holder) => answer([[["held_by"], holder]]);
  return el(
    "details",
    { open },
    el("summary", {}, _("The call: who has the ball?")),
    el("div", { class: "teams" }, shirts(talk.view, held)),
    choices(null, [["nobody", _("Nobody")]], held),
  );
};

/**
 * A serious injury that has just been called may be one that lasts.
 * @type {(talk: Talk, draft: Body, last: Path | null) => Step | null}
 */
export const whichInjury = (talk, draft, last) => {
  if (last?.at(-1) !== "called" || at(draft, last) !== "seriously_injured") return null;
  const wounds = [...talk.match.rulebook.wounds, [undefined, _("Not known")]];
  return {
    question: _("Which serious injury?"),
    render: (answer) =>
      choices(null, wounds, (/** @type {string} */ wound) =>
        answer([[[...last.slice(0, -1), "wound"], wound]]),
      ),
  };
};
