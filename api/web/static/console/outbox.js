// The writes that wait on the phone. They go in one at a time, in order, and each once.
//
// An entry is described in types.js.
//
// `when` is the position in which the referee began the report. The page cannot know what follows
// a kick-off or the end of a round, so behind such an entry `when` is {after: its id}. Once that
// entry is in, the state at its own version gives the position, whatever others have sent since.
//
// `posted` is the JSON as it was first sent. From then on it may be in the ledger, so it is only
// ever sent again unchanged, until an answer says that it was stored or refused. It goes with
// `expect`, the version that it was reconciled with, so that no twin can slip in between.

import { Problem } from "../api.js";
import { LOCALE } from "../messages.js";
import { isPassing } from "./ledger.js";
import { positionOf } from "./match.js";
import { reportsOf } from "./reports.js";
import { load, saveSurely } from "./storage.js";
import { takeCharge } from "./tab.js";

const DONE_KEPT = 100;
const FAULTS_MAX = 3;
const RETRY_MS = { first: 500, most: 5_000 };

const isStale = ({ document }) => document.type?.endsWith(":stale");
const inThisLanguage = (refusal) => refusal && { ...refusal, locale: LOCALE };

export class Outbox extends EventTarget {
  #ledger;
  #match;
  #stamp;
  #reconcile;
  #key;
  #isInCharge;
  #sending = Promise.resolve();
  #retry;
  #pause = RETRY_MS.first;

  /**
   * `stamp(report, position)` gives the report with its half and round.
   * `reconcile(entry, position)` says whether it has dealt with an entry, which is then not sent.
   */
  constructor(ledger, match, stamp, reconcile) {
    super();
    this.#ledger = ledger;
    this.#match = match;
    this.#stamp = stamp;
    this.#reconcile = reconcile;
    this.#key = `${ledger.key}.outbox`;
    this.#isInCharge = takeCharge(`${ledger.key}.tab`, () => this.catchUp());
    addEventListener("storage", ({ key }) => key === this.#key && this.#changed());
  }

  get entries() {
    return this.#load().entries;
  }

  /** The ids of this phone's latest writes, oldest first. */
  get doneIds() {
    return this.#load().done.flatMap(({ id, added = [] }) => [...added, id]);
  }

  /** `{notice, at}` for each entry that did not go in as a report, while the language stays. */
  get notices() {
    return this.#load().done.filter(({ notice, locale }) => notice && locale === LOCALE);
  }

  /** What is sent for a draft: one report, or an array if others go ahead of it. */
  stamped(draft, position) {
    const reports = reportsOf(draft).map((report) => this.#stamp(report, position));
    return reports.length > 1 ? reports : reports[0];
  }

  /** The `when` of a report that begins now. */
  now() {
    const mover = this.entries.findLast((entry) => entry.movesClock);
    return mover ? { after: mover.body.id } : positionOf(this.#match.state);
  }

  /** The position that `when` stands for, if that is known yet. */
  place(when) {
    return when.after ? this.#load().done.find(({ id }) => id === when.after)?.ledTo : when;
  }

  add(entry) {
    this.#edit(({ entries }) => entries.push(entry));
    this.flush();
  }

  replace(id, entry) {
    const fresh = { ...entry, posted: undefined, faults: 0, refusal: undefined };
    this.#edit(
      (kept) => (kept.entries = kept.entries.map((old) => (old.body.id === id ? fresh : old))),
    );
    this.anchor(id, entry.movesClock ? { after: entry.body.id } : entry.when);
    this.flush();
  }

  /** It stays, and holds up those behind it, until the referee mends it. */
  hold(id, refusal) {
    this.#amend(id, { refusal: inThisLanguage(refusal) });
  }

  /** The entry is done with. Those behind it learn that it led to the position `ledTo`. */
  settle(id, ledTo, notice) {
    if (ledTo) this.anchor(id, ledTo);
    this.#edit((kept) => {
      const { before = [], changes = [] } =
        kept.entries.find(({ body }) => body.id === id)?.body ?? {};
      const added = [...before, ...changes.flatMap((change) => change.with ?? [])].map(
        (own) => own.id,
      );
      kept.entries = kept.entries.filter(({ body }) => body.id !== id);
      kept.done = [...kept.done, { id, added, ledTo, notice, locale: LOCALE, at: Date.now() }].slice(-DONE_KEPT);
    });
  }

  /** Give another `when` to the entries that wait to learn where the entry `id` leads. */
  anchor(id, when) {
    this.#edit(({ entries }) =>
      entries.forEach((entry) => entry.when?.after === id && (entry.when = when)),
    );
  }

  /** Take out an entry that is not in the ledger, as if it had never been. */
  withdraw(id) {
    this.#forget(id);
    this.flush();
  }

  /** Read the match, and then send. A failure shows as "No signal", and is tried again. */
  catchUp() {
    this.#match.refresh().then(
      () => this.flush(),
      () => {},
    );
  }

  /** Send what can be sent now. Resolves when the outbox is empty or held up. */
  flush() {
    this.#sending = this.#sending.then(() => this.#sendAll()).catch(reportError);
    return this.#sending;
  }

  async #sendAll() {
    clearTimeout(this.#retry);
    try {
      for (let entry; (entry = this.#next());) await this.#send(entry);
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      if (problem.status === 401) this.dispatchEvent(new Event("unauthorized"));
      else this.#retry = setTimeout(() => this.flush(), this.#pause);
      this.#pause = Math.min(2 * this.#pause, RETRY_MS.most);
      this.#changed();
    }
  }

  #next() {
    const [entry] = this.entries;
    return this.#isInCharge() && !entry?.refusal && entry;
  }

  async #send(entry) {
    const { id } = entry.body;
    // Unsent, it can still be undone without a trace. So look for the server before trying.
    if (!this.#match.reachable) return this.#match.refresh();
    const position = entry.when && this.place(entry.when);
    if (entry.when && !position) return this.#refuse(entry, { type: "no-round" });
    if (!entry.posted && this.#reconcile(entry, position)) return;
    const posted = entry.posted ?? (position ? this.stamped(entry.body, position) : entry.body);
    const expect = entry.posted ? entry.expect : this.#match.state.version;
    this.#amend(id, { posted, expect });
    let answer;
    try {
      answer = await this.#ledger.write(entry.route, posted, entry.route !== "disputes" && expect);
    } catch (problem) {
      return this.#fail(entry, problem);
    }
    // The entry stays until the state shows it, or a new report could take the old round.
    await this.#match.refresh();
    const ledTo = entry.movesClock ? positionOf(await this.#stateAt(answer.version)) : undefined;
    this.#pause = RETRY_MS.first;
    if (this.#isInCharge()) this.settle(id, ledTo, entry.notice);
  }

  /** Throws the problem on if the entry is worth sending again as it is. */
  #fail(entry, problem) {
    if (!this.#isInCharge()) return;
    const { id } = entry.body;
    if (problem.status === 0) this.#match.loseSignal();
    if (problem.status === 500) {
      const faults = (entry.faults ?? 0) + 1;
      this.#amend(id, { faults });
      if (faults >= FAULTS_MAX) return this.hold(id, { type: "keeps-failing" });
    }
    if (isPassing(problem) || problem.status === 401) throw problem;
    if (isStale(problem)) return this.#reconsider(entry);
    // A token that may not write here says nothing of what became of an earlier try.
    if (problem.status === 403 && entry.posted) this.hold(id, problem.document);
    else this.#refuse(entry, problem.document);
  }

  #stateAt(version) {
    return this.#match.state.version === version ? this.#match.state : this.#ledger.state(version);
  }

  /** Another referee's write came first. */
  async #reconsider(entry) {
    this.#refuse(entry, undefined);
    if (entry.insteadOf) this.replace(entry.body.id, entry.insteadOf);
    await this.#match.refresh();
  }

  /** The entry is surely not in the ledger, so a correction of it can be made on the phone. */
  #refuse({ body, when }, refusal) {
    const changesIt = (entry) => entry.body.changes?.some(({ report }) => report === body.id);
    const correction = this.entries.find(changesIt);
    if (!correction) return this.#amend(body.id, { refusal: inThisLanguage(refusal), posted: undefined });
    const { becomes } = correction;
    this.anchor(correction.body.id, becomes?.movesClock ? { after: body.id } : when);
    this.#forget(correction.body.id);
    if (becomes) this.replace(body.id, { ...becomes, when });
    else this.#forget(body.id);
  }

  #forget(id) {
    const { when } = this.entries.find(({ body }) => body.id === id) ?? {};
    if (when) this.anchor(id, when);
    this.#edit((kept) => (kept.entries = kept.entries.filter(({ body }) => body.id !== id)));
  }

  #amend(id, fields) {
    this.#edit(({ entries }) =>
      Object.assign(entries.find(({ body }) => body.id === id) ?? {}, fields),
    );
  }

  // Nothing is held in memory, so another tab can take over at any time.
  #load() {
    return load(this.#key) ?? { entries: [], done: [] };
  }

  #edit(change) {
    const kept = this.#load();
    change(kept);
    saveSurely(this.#key, kept);
    this.#changed();
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}
