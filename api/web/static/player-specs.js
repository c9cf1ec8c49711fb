// The inputs of a roster's line, as the league's ruleset and edition shape a player.

import { withAbilities } from "./abilities.js";
import { fromSchema } from "./fields.js";

/** @import { Json, Spec } from "./desk/shapes.js" */

export const NONE = "-";
const PRINTED_ORDER = ["number", "name", "position", "ma", "st", "ag", "pa", "av"];

/** @type {(spec: Spec) => number} */
const placeOf = ({ name }) => (PRINTED_ORDER.includes(name) ? PRINTED_ORDER.indexOf(name) : PRINTED_ORDER.length);

/** @type {(player: { properties: Json }, abilities?: string[]) => Spec[]} From the JSON Schema of a player. */
export const playerSpecs = (player, abilities = []) => {
  const specs = fromSchema(player).sort((one, other) => placeOf(one) - placeOf(other));
  return withAbilities(specs, abilities).map((spec) => ({
    ...spec,
    hint: "",
    ...targetNumbers(player.properties[spec.name].anyOf ?? []),
  }));
};

/**
 * A number that may also be sent as printed, such as `3+`, is chosen as printed.
 * @type {(ways: Json[]) => Json}
 */
const targetNumbers = ([number, printed, none]) => {
  if (number?.type !== "integer" || !printed?.enum) return {};
  const targets = Array.from({ length: number.maximum - number.minimum + 1 }, (_, step) => number.minimum + step);
  const options = targets.map((target) => [target, `${target}+`]);
  return none ? { kind: "choice", options: [[NONE, NONE], ...options], value: NONE } : { kind: "choice", options };
};
