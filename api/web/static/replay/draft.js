// What a panel has in mind for one matter, and what the server says it would do.
// It is kept in the browser before it is tried, so no reload, second tab or lost answer drops it.

import { post } from "../api.js";
import { _ } from "../messages.js";
import { token } from "../token.js";

/** @import { Change, Conflict, Matter, Problem, Sanction, Trial, Work } from "./types.js" */

const NO_TOKEN = _("Trying this takes a token of the league. Paste yours under “Your token”.");

/** @type {(path: string, query: string) => string} */
const keyOf = (path, query) => `tuomari.draft.${path}${query}`;

/** @type {(path: string, query: string) => Work | null} */
export const keptDraft = (path, query) =>
  JSON.parse(localStorage.getItem(keyOf(path, query)) ?? "null");

/**
 * A change takes the place of an earlier one to its report, but builds on a restore.
 * @type {(changes: Change[], change: Change) => Change[]}
 */
export const withChange = (changes, change) => {
  /** @param {Change} other */
  const yields = (other) =>
    change.report &&
    other.report === change.report &&
    (change.op === "restore" || other.op !== "restore");
  return [...changes.filter((other) => !yields(other)), change];
};

/** @type {(one: unknown, other: unknown) => boolean} */
export const alike = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** It sends `change` when it is edited, and again when the server has answered. */
export class Draft extends EventTarget {
  /** @type {Change[]} */
  changes = [];
  /** @type {Sanction[]} */
  sanctions = [];
  /** @type {Trial | null} Null while there is nothing to try, or a `fault`. */
  trial = null;
  /** @type {string | null} Why it could not be tried. */
  fault = null;
  /** @type {Map<string, Conflict>} By report: the conflicts, those since settled too. */
  upset = new Map();
  isBeingTried = false;
  #turn = 0;
  #path;
  #matter;

  /**
   * @param {string} path
   * @param {Matter} matter
   */
  constructor(path, matter) {
    super();
    this.#path = path;
    this.#matter = matter;
  }

  /** Until it is first edited, it holds what the dispute's sender proposed. @returns {Work} */
  get kept() {
    const { query, dispute } = this.#matter;
    const changes = dispute?.open ? dispute.changes : [];
    return keptDraft(this.#path, query) ?? { changes, sanctions: [], reason: "" };
  }

  get isEmpty() {
    return !this.changes.length && !this.sanctions.length && !this.#matter.reverses;
  }

  get isSettled() {
    return !this.isBeingTried && !this.fault && !this.trial?.conflicts.length;
  }

  /** @param {string} report */
  changeTo(report) {
    return this.changes.findLast((change) => change.report === report);
  }

  /** @param {Change} change */
  add(change) {
    return this.keep({ changes: withChange(this.kept.changes, change) });
  }

  /** @param {Change} change */
  remove(change) {
    return this.keep({ changes: this.kept.changes.filter((other) => !alike(other, change)) });
  }

  /** Move another matter's changes into this one. @param {string} query */
  takeOver(query) {
    const moved = keptDraft(this.#path, query)?.changes ?? [];
    const tried = this.keep({ changes: moved.reduce(withChange, this.kept.changes) });
    localStorage.removeItem(keyOf(this.#path, query));
    return tried;
  }

  /** @param {Partial<Work>} work */
  keep(work) {
    const key = keyOf(this.#path, this.#matter.query);
    localStorage.setItem(key, JSON.stringify({ ...this.kept, ...work }));
    return this.catchUp();
  }

  discard() {
    localStorage.removeItem(keyOf(this.#path, this.#matter.query));
  }

  /** Try what is kept, if it is not what was tried last. */
  async catchUp() {
    const { changes, sanctions } = this.#work();
    if (!alike([changes, sanctions], [this.changes, this.sanctions])) await this.try();
  }

  /** Only the latest answer counts, in whatever order they come. */
  async try() {
    const turn = ++this.#turn;
    Object.assign(this, this.#work(), { isBeingTried: true });
    this.dispatchEvent(new Event("change"));
    const outcome = await (this.isEmpty ? Promise.resolve(null) : this.whatIf({})).then(
      (trial) => ({ trial, fault: null }),
      (/** @type {Problem} */ problem) => ({ trial: null, fault: problem.message }),
    );
    if (turn !== this.#turn) return;
    Object.assign(this, outcome, { isBeingTried: false });
    this.#noteConflicts();
    this.dispatchEvent(new Event("change"));
  }

  /**
   * What it would do with other changes or sanctions. Nothing is kept.
   * @param {Partial<Work>} instead
   * @returns {Promise<Trial>}
   */
  async whatIf(instead) {
    if (!token()) throw new Error(NO_TOKEN);
    const asked = { ...this.#work(), ...instead, reverses: this.#matter.reverses?.id };
    return post(`${this.#path}/what-if`, asked, token());
  }

  /** Only a ruling carries sanctions. */
  #work() {
    const { changes, sanctions } = this.kept;
    return { changes, sanctions: this.#matter.dispute?.open ? sanctions : [] };
  }

  #noteConflicts() {
    const left = new Map(this.trial?.conflicts.map((conflict) => [conflict.report, conflict]));
    const stays = [...this.upset].filter(([report]) => left.has(report) || this.changeTo(report));
    this.upset = new Map([...stays, ...left]);
  }
}
