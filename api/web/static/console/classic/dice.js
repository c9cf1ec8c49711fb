// Asking for one roll of a classic play, or for the referee's call in its place.

import { el, words } from "../../dom.js";
import { capital } from "../../fields.js";
import { SIDES } from "../../sides.js";
import { choices, key, rows } from "../controls.js";
import { shirts } from "../shirts.js";
import { at } from "../paths.js";

const CALL = "The call";
const SUCCESS = ["success", "failure"];
const HARMS = ["unhurt", "stunned", "knocked_out", "badly_hurt", "seriously_injured", "dead"];
const COMPASS = ["NW", "N", "NE", "W", null, "E", "SW", "S", "SE"];
const ARROWS = "↖↑↗← →↙↓↘";
const BALL_WAY = ["scatter", "bounces", "throw_ins", "held_by"];
const CALLS = {
  pass: ["accurate", "inaccurate", "fumble", "kept"],
  injury: HARMS,
  foul: HARMS,
  apothecary: ["stunned", "reserves", "seriously_injured", "dead"],
  shoot_out: SIDES,
  weather: ["sweltering_heat", "very_sunny", "nice", "pouring_rain", "blizzard"],
  ...Object.fromEntries(
    ["pick_up", "catch", "regenerate", "recovery", "heat"].map((type) => [type, SUCCESS]),
  ),
};
const REROLLED = ["pass", "hand_off", "pick_up", "catch"];

const die = (legend, sides = 6) => ({
  legend,
  options: Array.from({ length: sides }, (_, i) => [i + 1, `${i + 1}`]),
});

const DICE = {
  d6: (answer) => rows([die("The die")], ([d6]) => answer(d6)),
  "2d6": (answer) => rows([die("First die"), die("Second die")], answer),
  d68: (answer) => rows([die("The D6"), die("The D8", 8)], answer),
  throw_in: (answer) =>
    rows(
      [die("Direction"), die("Distance, first die"), die("Distance, second die")],
      ([direction, ...distance]) => answer({ direction, distance }),
    ),
  direction(answer) {
    const point = (way, i) => (way ? key(`${ARROWS[i]} ${way}`, () => answer(way)) : el("span"));
    return el("div", { class: "compass" }, COMPASS.map(point));
  },
};

/** The next call that a report needs when it has no dice, shaped like an `awaiting`. */
export function nextCall({ type, called, held_by, interception }) {
  if (interception && !interception.called) {
    return {
      contest: "interception",
      players: [interception.player],
      path: ["interception", "called"],
    };
  }
  if (interception?.called === "success") return null;
  if (type in CALLS && !called) return { contest: type, players: [], path: ["called"] };
  if ((type === "pass" || type === "hand_off") && !held_by)
    return { contest: "ball", players: [], path: ["held_by"] };
  return null;
}

export function step(talk, draft, { contest, players, dice, path }, { last }) {
  const names = SIDES.includes(path[0])
    ? [talk.match.teamName(path[0])]
    : players.map((player) => talk.match.label(player));
  const whose = names.map((name) => `: ${name}`).join("");
  const which = path.includes("reroll")
    ? " re-roll"
    : path[0] === "scatter"
      ? ` ${path[1] + 1} of 3`
      : "";
  return {
    question: `${capital(contest)}${which}${whose}`,
    render(answer) {
      const roll = dice && DICE[dice]((value) => answer([[path, value]]));
      const others = [
        call(talk, draft, path, answer),
        rerolls(draft, last, answer),
        divingTackle(draft, path, answer),
        divingCatch(talk, draft, path, answer),
      ];
      // The sheet grows upwards, so the compass keeps its place from die to die by coming last.
      return dice === "direction" ? [others, roll] : [roll, others];
    },
  };
}

/** A last look before a play goes in, where its last die may yet be re-rolled or argued with. */
export function review(talk, draft, { events = [], last }) {
  const pleads = draft.type === "foul" || draft.type === "send_off";
  const intercepted = events.length > 0 && last?.[0] === "interception";
  const savable = intercepted && !draft.interception.safe_throw;
  if (!pleads && !savable && !mayReroll(draft, last)) return null;
  const rolls = events.filter(({ type }) => type === "classic_dice_rolled");
  const told = ({ roll, dice, reads }) =>
    el("li", {}, `${capital(roll)} ${dice.join(" and ")}: ${words(reads)}`);
  return {
    question: "Is that all?",
    render: (answer) => [
      rolls.length > 0 && el("ul", { class: "rolls" }, rolls.map(told)),
      pleads ? pleas(draft, answer) : rerolls(draft, last, answer),
      savable && key("Safe Throw", () => answer([[["interception", "safe_throw"], {}]])),
      key("Send", () => answer([]), { class: "primary" }),
    ],
  };
}

function call(talk, draft, path, answer) {
  if (BALL_WAY.includes(path[0])) {
    const held = (holder) => answer([[["held_by"], holder]]);
    const summary = el("summary", {}, `${CALL}: who has the ball?`);
    return el(
      "details",
      { open: path[0] === "held_by" },
      summary,
      teams(talk, held),
      choices(null, ["nobody"], held),
    );
  }
  if (path.includes("reroll")) return null;
  const owner = path.slice(0, -1);
  const options = !owner.length ? CALLS[draft.type] : owner[0] === "harm" ? HARMS : SUCCESS;
  return choices(CALL, options, (called) => answer([[[...owner, "called"], called]]));
}

const teams = (talk, onTap) => el("div", { class: "teams" }, shirts(talk.view, onTap));

function divingTackle(draft, path, answer) {
  const flag = [...path.slice(0, -1), "diving_tackle"];
  if (path.at(-2) !== "dodge" || at(draft, flag)) return null;
  return key("Diving Tackle", () => answer([[flag, true]]));
}

function divingCatch(talk, { catches = [] }, path, answer) {
  if (path[0] !== "bounces") return null;
  const dives = (player) => answer([[["catches", catches.length], { player, diving: true }]]);
  return el("details", {}, el("summary", {}, "Diving Catch: by whom?"), teams(talk, dives));
}

const mayReroll = ({ type }, last) =>
  REROLLED.includes(type) && last?.at(-1) === "d6" && !last.includes("reroll");

function rerolls(draft, last, answer) {
  if (!mayReroll(draft, last)) return null;
  const reroll = (source) => answer([[[...last.slice(0, -1), "reroll"], { source }]]);
  return choices(`Re-roll the ${at(draft, last)}`, ["team", "skill", "other"], reroll);
}

function pleas({ type, bribes = [] }, answer) {
  const verdict = type === "foul" ? "verdict" : "called";
  return el(
    "details",
    {},
    el("summary", {}, "Bribe, argue or call the sending-off"),
    rows([die("A bribe")], ([d6]) => answer([[["bribes", bribes.length], d6]])),
    rows([die("Argue the call")], ([d6]) => answer([[["argue"], d6]])),
    choices(CALL, ["stays", "reserves", "sent_off"], (called) => answer([[[verdict], called]])),
  );
}
