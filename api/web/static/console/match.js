// The match as it was last heard of: its state, its teams and its latest reports.

import { withNames } from "../game-words.js";
import { LOCALE } from "../messages.js";
import { SIDES, numberOf, sideOf } from "../sides.js";
import { load, save } from "./storage.js";

const REPORTS_KEPT = 40;
/** A phone in use reads more often than this, so a longer gap was a sleep or a loss of signal. */
const AWAY_MS = 25_000;

/** Where play stands. Not every ruleset has a `turn`. */
export const positionOf = ({ stage, half, round, turn }) => ({
  stage,
  half,
  round,
  turn: turn ?? undefined,
});

export class Match extends EventTarget {
  reachable = true;
  #ledger;
  #outcomes;
  #mayForget;
  #known;
  #reading = Promise.resolve();
  #next = null;
  #losses = 0;

  /** `outcomes` ranks the types of event. Older reports are dropped only when `mayForget()`. */
  constructor(ledger, outcomes, mayForget) {
    super();
    this.#ledger = ledger;
    this.#outcomes = outcomes;
    this.#mayForget = mayForget;
    this.#known = load(`${ledger.key}.known`);
  }

  get state() {
    return this.#known?.state;
  }

  get reports() {
    return this.#known.reports;
  }

  /** What an earlier release kept has none, until there is signal. */
  get rulebook() {
    const { rulebook, playerSchema: player } = this.#known;
    return rulebook ?? { player, edition: {}, wounds: [], ranges: [] };
  }

  get edition() {
    return this.rulebook.edition;
  }

  /** Until the kick-off fixes the sheets, the rosters stand in for them. */
  get players() {
    if (Object.keys(this.state.players).length) return this.state.players;
    const line = (side, his) => [
      `${side}:${his.number}`,
      { ...his, status: his.available ? "ready" : (his.status ?? his.health) },
    ];
    return Object.fromEntries(
      SIDES.flatMap((side) => this.#known.teams[side].players.map((his) => line(side, his))),
    );
  }

  teamName(side) {
    return this.#known.teams[side].name;
  }

  label(player) {
    return `${numberOf(player)} ${this.players[player]?.name ?? this.teamName(sideOf(player))}`;
  }

  /** Resolves after a read that began after this call. Callers that come together share one. */
  refresh() {
    if (!this.#next) {
      this.#next = this.#reading.then(() => {
        this.#next = null;
        return this.#read();
      });
      this.#reading = this.#next.catch(() => {});
    }
    return this.#next;
  }

  /** It stays lost until a read that begins after this succeeds. */
  loseSignal() {
    this.#losses += 1;
    this.#ledger.hangUp();
    this.#setReachable(false);
  }

  #setReachable(reachable) {
    this.reachable = reachable;
    this.dispatchEvent(new Event("change"));
  }

  async #read() {
    const losses = this.#losses;
    try {
      const known = await this.#fetch(this.#known ?? { skipped: 0 });
      this.#known = { ...known, readAt: Date.now() };
    } catch (problem) {
      this.loseSignal();
      throw problem;
    }
    try {
      save(`${this.#ledger.key}.known`, this.#known);
    } catch {
      // A full phone only loses the view after a reload.
    }
    this.#setReachable(losses === this.#losses);
  }

  async #fetch(known) {
    const ledger = this.#ledger;
    const state = await ledger.state();
    // Before the kick-off the rosters may change, and the match's version does not tell.
    const isSame = state.version === known.state?.version && state.stage !== "scheduled";
    if (isSame && known.rulebook && known.locale === LOCALE) return known;
    const team = (side) =>
      (state.stage !== "scheduled" && known.teams?.[side]) || ledger.team(state[side]);
    const [reports, home, away, rulebook] = await Promise.all([
      ledger.reports(known.skipped, state.version),
      ...SIDES.map(team),
      known.rulebook ?? ledger.rulebook().then(worthKeeping),
    ]);
    const dropped = this.#mayForget() ? Math.max(0, reports.length - REPORTS_KEPT) : 0;
    const now = Date.now();
    const wasAway = now - known.readAt > AWAY_MS;
    const brief = ({ events, ...report }) => ({
      ...report,
      sentences: outcomeFirst(events, rulebook.workings, this.#outcomes).map(({ sentence }) =>
        withNames(sentence, state),
      ),
      heardAt: heardAt(report, known.reports, now),
      heardLate: known.reports?.find(({ id }) => id === report.id)?.heardLate ?? wasAway,
    });
    return {
      state,
      teams: { home, away },
      rulebook,
      locale: LOCALE,
      skipped: known.skipped + dropped,
      reports: reports.slice(dropped).map(brief),
    };
  }
}

const worthKeeping = ({ player, presentation, edition, wounds, ranges }) => ({
  ...{ player, edition, wounds, ranges },
  workings: presentation.workings,
  abilities: presentation.abilities,
});

/** The throws are left out, as they are for the panel's replay. */
function outcomeFirst(events, workings, outcomes) {
  const told = events.filter(({ type }) => !workings.includes(type));
  const main = outcomes.map((outcome) => told.find(({ type }) => type === outcome)).find(Boolean);
  return main ? [main, ...told.filter((event) => event !== main)] : told;
}

/** A phone that has only now opened the match goes by the clock of the one that sent it. */
function heardAt({ id, counts, body }, earlier, now) {
  if (!earlier) return Math.min(now, Date.parse(body.at) || 0);
  const same = earlier.find((report) => report.id === id && report.counts === counts);
  return same ? (same.heardAt ?? 0) : now;
}
