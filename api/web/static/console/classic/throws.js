// The keys with which each kind of dice is entered.

import { el, words } from "../../dom.js";
import { _, pgettext } from "../../messages.js";
import { choices, key, rows } from "../controls.js";

/**
 * @import { Body } from "../types.js"
 * @typedef {(value: any) => void} Answer
 */

const COMPASS = ["NW", "N", "NE", "W", null, "E", "SW", "S", "SE"];
const ARROWS = "↖↑↗← →↙↓↘";
const ORDINALS = [_("First die"), _("Second die"), _("Third die")];

/** @type {Record<string, string>} */
export const FACES = {
  player_down: pgettext("face", "Player down"),
  both_down: pgettext("face", "Both down"),
  push_back: pgettext("face", "Push back"),
  stumble: pgettext("face", "Stumble"),
  pow: pgettext("face", "POW"),
};

/** @type {(legend: string, sides?: number) => object} */
export const die = (legend, sides = 6) => ({
  legend,
  options: Array.from({ length: sides }, (face, i) => [i + 1, `${i + 1}`]),
});

/** @type {(keys: unknown, kind: string) => Node} */
const laidOut = (keys, kind) => el("div", { class: kind }, keys);

/**
 * By an `awaiting`'s `dice`. A pair is legended by `throwers` if each die is another's.
 * @type {Record<string, (answer: Answer, awaiting: Body) => unknown>}
 */
export const DICE = {
  d6: (answer) => rows([die(_("The die"))], (/** @type {number[]} */ [d6]) => answer(d6)),
  "2d6": (answer, { throwers = ORDINALS }) => rows([die(throwers[0]), die(throwers[1])], answer),
  d16: (answer) =>
    laidOut(
      rows([die(_("The D16"), 16)], (/** @type {number[]} */ [d16]) => answer(d16)),
      "d16",
    ),
  d68: (answer) => rows([die(_("The D6")), die(_("The D8"), 8)], answer),
  throw_in: (answer) =>
    rows(
      [die(_("Direction")), die(_("Distance, first die")), die(_("Distance, second die"))],
      (/** @type {number[]} */ [direction, ...distance]) => answer({ direction, distance }),
    ),
  direction: (answer) =>
    laidOut(
      COMPASS.map((way, i) => (way ? key(`${ARROWS[i]} ${words(way)}`, () => answer(way)) : el("span"))),
      "compass",
    ),
  block(answer, { count }) {
    const legends = count === 1 ? [_("The die")] : ORDINALS.slice(0, count);
    const dice = legends.map((legend) => ({ legend, options: Object.entries(FACES) }));
    return laidOut(rows(dice, answer), "faces");
  },
  block_choice(answer, { options }) {
    const faces = options.map((/** @type {string} */ face) => [face, FACES[face]]);
    return choices(null, faces, answer);
  },
};
