// The shapes of a ruleset's reports, from the server, so that the editor knows none.

import { get } from "../api.js";

let union;

/** The JSON Schema of each type of report. */
export async function loadShapes(ruleset) {
  union ??= (await get(`/v1/rulesets/${ruleset}/reports`)).reports;
  const types = Object.entries(union.discriminator.mapping);
  return Object.fromEntries(types.map(([type, $ref]) => [type, resolve({ $ref })]));
}

function resolve(shape = {}) {
  if (shape.$ref) return resolve(union.$defs[shape.$ref.split("/").at(-1)]);
  if (!shape.anyOf) return shape;
  const options = shape.anyOf.filter((option) => option.type !== "null").map(resolve);
  const nullable = options.length < shape.anyOf.length;
  if (options.length === 1) return { ...options[0], nullable };
  // A choice among kinds of word is one list of words, where a player is one kind.
  const words = options.flatMap((option) => option.enum ?? option.const ?? []);
  return { ...options[0], pattern: options.find(isPlayer)?.pattern, enum: words, nullable };
}

export const partOf = (shape, key) =>
  resolve(
    shape.properties?.[key] ??
      shape.prefixItems?.[key] ??
      shape.items ??
      Object.values(shape.patternProperties ?? {})[0],
  );

export const isPlayer = (shape) => Boolean(shape.pattern?.includes("home|away"));

/** A value of this shape with nothing filled in: its required fields, and the usual ones. */
export function blank(shape) {
  if (shape.type === "array") return (shape.prefixItems ?? []).map((part) => blank(resolve(part)));
  if (shape.type !== "object") return shape.const ?? null;
  const usual = Object.keys(shape.properties ?? {}).filter(
    (key) => shape.required?.includes(key) || shape.properties[key]["x-usual"],
  );
  return Object.fromEntries(usual.map((key) => [key, blank(partOf(shape, key))]));
}

/** Make room in a report for the throw or die that a refusal awaits. */
export function makeRoom(report, shape, { path, index, players, victim, by, testers }) {
  let part = report;
  for (const key of index === undefined || index === null ? path : [...path, index]) {
    shape = partOf(shape, key);
    part = part[key] ??= blank(shape);
    if (testers && shape.properties?.victim) Object.assign(part, { victim, by: by ?? testers[0] });
  }
  if (shape.patternProperties) for (const player of players) part[player] ??= null;
}
