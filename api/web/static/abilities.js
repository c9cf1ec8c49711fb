// Traits and skills are read and typed in the page's language, and sent as the rules spell them.

import { words } from "./dom.js";
import { capitalised } from "./messages.js";

/** @import { Spec } from "./desk/shapes.js" */

/** @type {(text: string) => string} */
const letters = (text) => text.normalize("NFKD").toLowerCase().replace(/\P{L}/gu, "");

/**
 * Replaces a name that `names` has, and keeps any rating after it, as in `Loner (4+)`.
 * @type {(names: Map<string, string>) => (written: string) => string}
 */
const renaming = (names) => (written) => written.replace(/^[^(+\d]*[^(+\d\s]/, (name) => names.get(letters(name)) ?? name);

/**
 * A league's own skills stay as they are written.
 * @type {(specs: Spec[], abilities: string[]) => Spec[]}
 */
export const withAbilities = (specs, abilities) => {
  const foreign = abilities.filter((id) => letters(words(id)) !== letters(id));
  const shown = renaming(new Map(foreign.map((id) => [letters(id), words(id)])));
  const meant = renaming(new Map(foreign.map((id) => [letters(words(id)), id.split("_").map(capitalised).join(" ")])));
  return specs.map((spec) => (spec.kind === "words" ? { ...spec, shown, meant } : spec));
};
