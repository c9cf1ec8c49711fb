// The changes that a panel has in mind, and what the server says they would do.

import { post } from "../api.js";
import { token } from "../token.js";

export class Draft {
  changes = [];
  /** The what-if's answer, or null while there are no changes. */
  trial = null;

  constructor(path) {
    this.path = path;
  }

  changeTo(report) {
    return this.changes.findLast((change) => change.report === report);
  }

  /** A change takes the place of an earlier one to its report, but builds on a restore. */
  add(change) {
    const isRestore = ({ op }) => op === "restore";
    const yields = (other) =>
      change.report && other.report === change.report && (isRestore(change) || !isRestore(other));
    return this.try([...this.changes.filter((other) => !yields(other)), change]);
  }

  remove(change) {
    return this.try(this.changes.filter((other) => other !== change));
  }

  /** Changes that the server refuses leave the draft as it was. */
  async try(changes) {
    this.trial = changes.length ? await post(`${this.path}/what-if`, { changes }, token()) : null;
    this.changes = changes;
  }
}
