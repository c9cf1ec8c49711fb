// Asking for one roll of a classic play, and for what a coach may do about the last.

import { el, words } from "../../dom.js";
import { capital } from "../../fields.js";
import { _, listed } from "../../messages.js";
import { SIDES, sideOf } from "../../sides.js";
import { CALL, choices, key, rows } from "../controls.js";
import { shirts } from "../shirts.js";
import { at } from "../paths.js";
import { headed } from "../titles.js";
import { afterTheFace, isJustBlocked } from "./block.js";
import { call, whichInjury, whoHasIt } from "./calls.js";
import { profile } from "./profile.js";
import { DICE, FACES, die } from "./throws.js";

const REROLLED = ["pass", "hand_off", "pick_up", "catch"];
const LANDINGS = ["catches", "bounces", "throw_ins", "held_by"];
const BLOCK_OUTCOMES = {
  pushed: _("pushed back"),
  nobody_down: _("nobody falls"),
  wrestled: _("both are wrestled down"),
};

export function step(talk, draft, awaiting, { last }) {
  const { players, dice, path } = awaiting;
  const throwers = path[0] === "kicks" ? talk.sides.map(([, team]) => team) : undefined;
  return (
    whichInjury(talk, draft, last) ?? {
      question: questionFor(talk.match, awaiting),
      render(answer) {
        const roll = dice && DICE[dice]((value) => answer([[path, value]]), { ...awaiting, throwers });
        const roller = dice && !dice.startsWith("block") && players.map((own) => profile(talk.match, own));
        const others = [
          call(talk, draft, path, answer),
          rerolls(draft, last, answer),
          afterTheFace(talk, draft, answer),
          LANDINGS.includes(path[0]) && interference(talk, draft, answer),
          divingTackle(draft, path, answer),
          divingCatch(talk, draft, path, answer),
        ];
        // The sheet grows upwards, so the compass keeps its place from die to die by coming last.
        return dice === "direction" ? [others, roll] : [roller, roll, others];
      },
    }
  );
}

function questionFor(match, { contest, players, dice, path }) {
  const [part, index] = path.slice(-2);
  if (part === "scatter") return _("Scatter {number} of 3", { number: index + 1 });
  if (part === "deviation") return index === "distance" ? _("Deviation: how far?") : _("Deviation: which way?");
  if (part === "kicks") return _("Shoot-out: roll-off {number}", { number: index + 1 });
  if (dice === "block_choice") return _("Which face for {team}?", { team: match.teamName(sideOf(players[0])) });
  const names = SIDES.includes(path[0])
    ? [match.teamName(path[0])]
    : players.map((player) => match.label(player));
  const roll = contest === "interception" && match.edition.deflects ? _("Deflection") : capital(contest);
  const isAgain = path.includes("reroll") && contest !== "loner";
  return names.reduce(headed, isAgain ? _("{roll} re-roll", { roll }) : roll);
}

/** A last look before a play goes in, where its last die may yet be re-rolled or argued with. */
export function review(talk, draft, { events = [], last }) {
  const injury = whichInjury(talk, draft, last);
  if (injury) return injury;
  const { edition } = talk.match;
  const pleads = draft.type === "foul" || draft.type === "send_off";
  const intercepted = events.length > 0 && last?.[0] === "interception";
  const savable = intercepted && edition.intercepts_first && !draft.interception.safe_throw;
  const rest = events.findLast(({ type }) => type === "classic_ball_held");
  // With no squares to follow, the ledger can only suppose that nobody got to the ball.
  const isAstray = draft.type === "pass" && !draft.to && !draft.held_by && rest?.player === null;
  if (!(pleads || savable || isAstray || isJustBlocked(draft) || mayReroll(draft, last))) return null;
  const lines = rollsIn(events).map((line) => el("li", {}, line));
  return {
    question: _("Is that all?"),
    render: (answer) => [
      lines.length > 0 && el("ul", { class: "rolls" }, lines),
      pleads ? pleas(edition, draft, answer) : rerolls(draft, last, answer),
      afterTheFace(talk, draft, answer),
      isAstray && [whoHasIt(talk, answer), interference(talk, draft, answer)],
      savable && key(_("Safe Throw"), () => answer([[["interception", "safe_throw"], {}]])),
      key(_("Send"), () => answer([]), { class: "primary" }),
    ],
  };
}

function rollsIn(events) {
  const { outcomes } = events.findLast(({ type }) => type === "classic_block_rolled") ?? {};
  return events.flatMap(({ type, roll, dice, reads, face }) => {
    if (type === "classic_dice_rolled") return headed(`${capital(roll)} ${listed(dice.map(String))}`, words(reads));
    if (type !== "classic_block_face_chosen") return [];
    return headed(FACES[face], BLOCK_OUTCOMES[outcomes[face]] ?? words(outcomes[face]));
  });
}

function byWhom(talk, summary, onTap, isAble = () => true) {
  const players = Object.fromEntries(Object.entries(talk.view.players).filter(([own]) => isAble(own)));
  const teams = el("div", { class: "teams several" }, shirts({ match: talk.match, players }, onTap));
  return el("details", {}, el("summary", {}, summary), teams);
}

/** Where the edition has it after the pass roll: once the ball's course is known, and before it lands. */
function interference(talk, draft, answer) {
  const { intercepts_first, deflects } = talk.match.edition;
  const flies = draft.called ? !["fumble", "kept"].includes(draft.called) : draft.d6;
  const isTooLate = draft.interception || LANDINGS.some((field) => draft[field]);
  if (draft.type !== "pass" || draft.hail_mary || intercepts_first || !flies || isTooLate) return null;
  return byWhom(
    talk,
    deflects ? _("Deflection: by whom?") : _("Interception: by whom?"),
    (player) => answer([[["interception"], { player }]]),
    (player) => sideOf(player) !== sideOf(draft.thrower) && talk.view.players[player].available,
  );
}

function divingTackle(draft, path, answer) {
  const flag = [...path.slice(0, -1), "diving_tackle"];
  if (path.at(-2) !== "dodge" || at(draft, flag)) return null;
  return key(_("Diving Tackle"), () => answer([[flag, true]]));
}

function divingCatch(talk, { catches = [] }, path, answer) {
  if (path[0] !== "bounces") return null;
  const dives = (player) => answer([[["catches", catches.length], { player, diving: true }]]);
  return byWhom(talk, _("Diving Catch: by whom?"), dives);
}

function mayReroll({ type }, last) {
  if (!last || last.includes("reroll")) return false;
  return last[0] === "faces" || (REROLLED.includes(type) && last.at(-1) === "d6");
}

function rerolls(draft, last, answer) {
  if (!mayReroll(draft, last)) return null;
  const reroll = (source) => answer([[[...last.slice(0, -1), "reroll"], { source }]]);
  const legend = last[0] === "faces" ? _("Re-roll the block") : _("Re-roll the {die}", { die: at(draft, last) });
  return choices(legend, ["team", "skill", "other"], reroll);
}

function pleas({ argues_first }, { type, bribes = [] }, answer) {
  const verdict = type === "foul" ? "verdict" : "called";
  const bribe = rows([die(_("A bribe"))], ([d6]) => answer([[["bribes", bribes.length], d6]]));
  const argument = rows([die(_("Argue the call"))], ([d6]) => answer([[["argue"], d6]]));
  const argued = argues_first ? ["reprieved", _("Stays, with a turnover")] : "reserves";
  return el(
    "details",
    {},
    el("summary", {}, _("Bribe, argue or call the sending-off")),
    argues_first ? [argument, bribe] : [bribe, argument],
    choices(CALL, ["stays", argued, "sent_off"], (called) => answer([[[verdict], called]])),
  );
}
