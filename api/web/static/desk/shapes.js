// The shapes that the desk's scripts hand to each other.

/**
 * @typedef {Record<string, any>} Json A body, an answer, or a form's values.
 * @typedef {{ name: string } & Json} Spec An input, as fields.js takes it.
 * @typedef {"home" | "away"} Side
 * @typedef {Record<Side, number>} Score
 */

/**
 * @typedef {object} Team
 * @property {string} id
 * @property {string} name
 * @property {string | null} race
 * @property {string | null} club
 * @property {number | null} rating
 * @property {{ name: string, naf_number: number | null } | null} coach
 */

/**
 * @typedef {object} Match
 * @property {string} id
 * @property {string} home
 * @property {string} away
 * @property {number} version
 * @property {number | null} league_round
 * @property {number | null} table
 * @property {string | null} group
 * @property {string | null} date
 * @property {boolean} playoff
 * @property {string} [tie] Its stage in a bracket, such as "Semi-final".
 * @property {string} stage
 * @property {number} half 0 if it has no plays.
 * @property {Score} score
 * @property {Score} played_score
 * @property {Score} casualties
 * @property {Side | null} winner
 * @property {Side[]} gave_up
 * @property {string | null} ended_by
 * @property {boolean} awarded
 * @property {boolean} annulled
 * @property {boolean} disputed
 * @property {Side | null} to_confirm
 */

/**
 * @typedef {object} Shown
 * @property {Match[]} matches Of the round that is shown, but for annulled ones.
 * @property {Json[]} brackets
 * @property {number} to_play How many, in all rounds.
 * @property {string[]} begun The draws that it is too late to cancel.
 * @typedef {Shown & import("../rounds.js").Rounds} Season
 */

/**
 * @typedef {object} Desk Its paths are relative to the league's.
 * @property {Json} league
 * @property {Json} scoring The JSON Schema of a league's scoring.
 * @property {Team[]} entrants
 * @property {[string, string][]} teams Each id with its label: the options of a list.
 * @property {Match[]} [matches] As the season was last read.
 * @property {(id: string) => string} teamName
 * @property {(season: Season) => Node | false} roundChoice
 * @property {() => Promise<void>} readTeams Another desk may have entered one.
 * @property {(path: string) => Promise<any>} get
 * @property {(path: string, key?: string) => Promise<any[]>} list
 * @property {(path: string, body: unknown) => Promise<any>} post
 * @property {(path: string) => Promise<any>} delete
 * @property {(news: string, title?: string) => Promise<void>} announce
 */

export {};
