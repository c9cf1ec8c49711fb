// The shapes that the console's scripts share.

/**
 * @typedef {Record<string, any>} Body A report as it is sent. See reports.js for its `before`.
 * @typedef {Record<string, any>} State The match as the ledger answers it.
 * @typedef {Record<string, any>} Refusal A problem document, or one of its conflicts.
 * @typedef {{ stage?: string, half?: number, round?: number, turn?: string }} Position
 * @typedef {Position & { after?: string }} When See outbox.js.
 * @typedef {(string | number)[]} Path See paths.js.
 * @typedef {(edits: [Path, unknown][]) => void} Edit See guide.js.
 * @typedef {{ question: string, render: (answer: Edit) => unknown }} Step
 * @typedef {{ op: string, report?: string, after?: string | null, with?: Body }} Change
 *
 * @typedef {object} Heard
 * @property {string} id
 * @property {string} type
 * @property {Body} body
 * @property {boolean} counts
 * @property {string[]} sentences What came of it, the main outcome first.
 * @property {number} heardAt When this phone learnt that it counts, or no longer does.
 * @property {boolean} heardLate The phone had been out of touch, so it may be much older.
 * @typedef {Heard & Required<Position>} Listed A report in the ledger, and where it found the match.
 *
 * @typedef {object} Entry A write that waits on the phone.
 * @property {string} route One of "events", "corrections" and "disputes".
 * @property {Body} body
 * @property {string} [title] For all but a report. See titles.js.
 * @property {string} [play] The name of the play that it was entered as.
 * @property {When} [when]
 * @property {boolean} [movesClock]
 * @property {Position} [rewindsTo] For a correction of the clock's last move: where that began.
 * @property {boolean} [afterFinish] The referee knew that the match was over.
 * @property {boolean} [meant] He was shown its twin, and wants both.
 * @property {Entry} [insteadOf] For a correction that the console made of a report: that report.
 * @property {Entry | null} [becomes] For a correction of a line: what that is to be, or null for nothing.
 * @property {string[]} [stranded] For a dispute that the console made: what it holds, for the record.
 * @property {string[]} [strandedTitles] The same, for the referee.
 * @property {string} [notice] What to tell the referee once it is in.
 * @property {Body} [posted]
 * @property {Refusal} [refusal]
 *
 * @typedef {object} Match See match.js.
 * @property {State} state
 * @property {Listed[]} reports
 * @property {boolean} reachable
 * @property {Record<string, Body>} players
 * @property {Body} rulebook See rulebook.js.
 * @property {Body} edition The ruleset's outline of it.
 * @property {(player: string) => string} label
 * @property {(side: string) => string} teamName
 * @property {() => Promise<void>} refresh
 * @property {() => void} loseSignal
 *
 * @typedef {object} App
 * @property {ReturnType<typeof import("./ledger.js").ledgerOf>} ledger
 * @property {Match} match
 * @property {Omit<import("./outbox.js").Outbox, "entries"> & { entries: Entry[] }} outbox
 * @property {import("./link.js").Link} link
 * @property {Record<string, any>} ruleset See the ruleset.js in its folder.
 * @property {string} roundName The ruleset's word for what a match's `round` counts.
 * @property {Record<string, Record<string, any>>} players
 *
 * @typedef {object} Talk See sheet.js and questions.js.
 * @property {(question: string, render: (answer: (value?: any) => void) => unknown) => Promise<any>} ask
 * @property {<T>(work: () => T | Promise<T>, otherwise?: () => T) => Promise<T>} wait
 * @property {<T>(look: () => T) => Promise<T>} once
 * @property {(question: string, options: unknown[]) => Promise<any>} choose
 * @property {(question: string, specs: object[], values?: object, action?: string) => Promise<any>} fill
 * @property {(question: string, nobody?: string) => Promise<string>} player
 * @property {() => string} stage The stage that the referee has entered the match into.
 * @property {Match} match
 * @property {App} view
 *
 * @typedef {{ events?: Body[], refusal?: Refusal, unaided?: boolean }} Verdict
 * @typedef {(draft: Body) => Promise<Verdict>} Judge
 */

export {};
