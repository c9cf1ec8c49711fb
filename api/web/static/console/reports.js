// What can be said of a report's body in any ruleset.
//
// A draft may hold, under `before`, reports that go in with it and ahead of it.

/** @import { Body, Change } from "./types.js" */

const PLAYER = /\b(?:home|away):\d+\b/g;
const STAMPS = ["half", "round", "turn"];
const PROSE = ["text", "reason", "override", "cause", "name"];
const NO_FACTS = ["id", "at", "before", "reason", "override", ...STAMPS];
/** The fields that name a play's players, in the order that their shirts are tapped. */
const ROLES = "by thrower player goal tacklers victim target receiver catcher leaper".split(" ");

/** @type {(body: Body, names: string[]) => Body} */
const without = (body, names) =>
  Object.fromEntries(Object.entries(body).filter(([name]) => !names.includes(name)));

/** @type {(body: Body) => Body} */
export const unstamped = (body) => without(body, STAMPS);

/**
 * What it says happened. A field that is null or false says nothing.
 * @type {(body: Body) => Body}
 */
export const factsOf = (body) =>
  Object.fromEntries(Object.entries(without(body, NO_FACTS)).filter(([, value]) => value));

/** @type {(body: Body) => string[]} */
export const playersIn = (body) => [
  ...new Set([
    ...castOf(body),
    ...(JSON.stringify(without(body, [...PROSE, "before"])).match(PLAYER) ?? []),
  ]),
];

/**
 * The shirts that would be tapped to enter it again.
 * @type {(body: Body) => string[]}
 */
export const castOf = (body) => [
  ...new Set(
    [body, ...(body.blows ?? [])].flatMap((part) => ROLES.flatMap((role) => part[role] ?? [])),
  ),
];

/**
 * The same report with each of the two players in the other's place.
 * @type {(body: Body, one: string, other: string) => Body}
 */
export const swapped = (body, one, other) => {
  const places = { [one]: other, [other]: one };
  const text = JSON.stringify(without(body, PROSE));
  return { ...body, ...JSON.parse(text.replace(PLAYER, (player) => places[player] ?? player)) };
};

/** @type {(draft: Body) => Body[]} */
export const reportsOf = ({ before = [], ...report }) => [...before, report];

/**
 * The changes that put a draft in the place of a report, which follows the one `previous`.
 * @type {(report: string, previous: string | null, draft: Body) => Change[]}
 */
export const replacing = (report, previous, { before = [], ...draft }) => [
  ...inserting(previous, before),
  { op: "replace", report, with: unstamped(draft) },
];

/** @type {(after: string | null, reports: Body[]) => Change[]} */
export const inserting = (after, reports) =>
  reports.map((report) => ({ op: "insert", after, with: unstamped(report) }));

/**
 * The id of the last report that counts before the one `id`.
 * @type {(reports: { id: string, counts: boolean }[], id: string) => string | null}
 */
export const previousOf = (reports, id) => {
  const place = reports.findIndex((report) => report.id === id);
  return reports.findLast(({ counts }, index) => counts && index < place)?.id ?? null;
};
