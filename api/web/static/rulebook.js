// A league's ruleset, as its edition has it.

import { get } from "./api.js";

/** @typedef {Record<string, any>} Json */

/**
 * The ruleset's document. Where passes have squares it also has `ranges`: the band of a throw, by
 * |dx| and then |dy|.
 * @type {(league: Json, read?: (path: string) => Promise<Json>) => Promise<Json>}
 */
export const loadRulebook = async ({ ruleset, settings: { edition } }, read = get) => {
  const [path, query] = [`/v1/rulesets/${ruleset}`, new URLSearchParams(edition && { edition })];
  const book = await read(`${path}?${query}`);
  return { ...book, ...(book.presentation.pass_diagram && (await read(`${path}/ranges?${query}`))) };
};
