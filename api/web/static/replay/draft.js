// The changes that a panel has in mind, and what the server says they would do.

import { post, token } from "../api.js";

export class Draft {
  changes = [];
  /** The what-if's answer, or null while there are no changes. */
  trial = null;

  constructor(path) {
    this.path = path;
  }

  changeTo(report) {
    return this.changes.find((change) => change.report === report);
  }

  /** A report has one change at most, so a later one takes the place of an earlier. */
  add(change) {
    const earlier = change.report && this.changeTo(change.report);
    return this.try([...this.changes.filter((other) => other !== earlier), change]);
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
