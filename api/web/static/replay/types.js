// What the replay's scripts hand to each other.

/**
 * @typedef {Record<string, any>} Json
 * @typedef {{ op: string, report?: string, after?: string | null, with?: Json }} Change
 * @typedef {{ team: string, points?: number, number?: number, matches?: number }} Sanction
 * @typedef {{ changes: Change[], sanctions: Sanction[], reason: string }} Work
 * @typedef {{ report: string, rule: string, detail: string, keepable: boolean }} Conflict
 * @typedef {{ match: string, was: string, detail: string }} KnockOn
 * @typedef {Error & { status?: number, document?: Json }} Problem
 *
 * @typedef {object} Trial A what-if's answer.
 * @property {number} version
 * @property {Json} diff
 * @property {Json[]} steps
 * @property {Conflict[]} conflicts
 * @property {KnockOn[]} knock_on
 *
 * @typedef {object} MatchRecord
 * @property {Json} state
 * @property {Json[]} steps
 * @property {Json[]} disputes
 * @property {Json[]} versions
 * @property {Record<string, Json>} rosters By side.
 * @property {Record<string, string>} rules
 * @property {(id?: string | null) => Json | undefined} step
 * @property {(side: string) => string} team
 * @property {(player: string) => string} name
 * @property {(event: Json) => string} told Its sentence, with no ids.
 * @property {(detail: string) => string} why A refusal's, likewise.
 * @property {(step: any) => string} moment
 *
 * @typedef {object} Matter What is in hand: a dispute, a version to reverse, or neither.
 * @property {string} query The part of the address that names it, and the key of its draft.
 * @property {Json} [dispute]
 * @property {Json} [reverses]
 *
 * @typedef {object} View
 * @property {string} path The match's, in the API.
 * @property {MatchRecord} record
 * @property {Matter} matter
 * @property {import("./draft.js").Draft} draft
 * @property {Json} [step] The one that is shown.
 * @property {string | null} mark The report at which a range begins.
 */

export {};
