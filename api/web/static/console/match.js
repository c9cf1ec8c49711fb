// The match as it was last heard of: its state, its teams and its latest reports.

import { SIDES, numberOf, sideOf } from "../sides.js";
import { load, save } from "./storage.js";

const REPORTS_KEPT = 40;

/** Where play stands. Not every ruleset has a `turn`. */
export const positionOf = ({ half, round, turn }) => ({ half, round, turn: turn ?? undefined });

export class Match extends EventTarget {
  reachable = true;
  #ledger;
  #known;
  #reading = Promise.resolve();
  #next = null;
  #losses = 0;

  constructor(ledger) {
    super();
    this.#ledger = ledger;
    this.#known = load(`${ledger.key}.known`);
  }

  get state() {
    return this.#known?.state;
  }

  get reports() {
    return this.#known.reports;
  }

  get playerSchema() {
    return this.#known.playerSchema;
  }

  /** Until the kick-off fixes the sheets, the rosters stand in for them. */
  get players() {
    if (Object.keys(this.state.players).length) return this.state.players;
    const line = (side, { number, name, available, health }) => [
      `${side}:${number}`,
      { name, available, status: available ? "ready" : health },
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
    this.#setReachable(false);
  }

  #setReachable(reachable) {
    this.reachable = reachable;
    this.dispatchEvent(new Event("change"));
  }

  async #read() {
    const losses = this.#losses;
    try {
      this.#known = await this.#fetch(this.#known ?? { skipped: 0 });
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
    const [state, reports] = await Promise.all([ledger.state(), ledger.reports(known.skipped)]);
    const team = (side) =>
      (state.stage !== "scheduled" && known.teams?.[side]) || ledger.team(state[side]);
    const [home, away, { playerSchema, workings }] = await Promise.all([
      ...SIDES.map(team),
      known.workings ? known : ledger.ruleset(state.ruleset).then(worthKeeping),
    ]);
    const skipped = known.skipped + Math.max(0, reports.length - REPORTS_KEPT);
    return {
      state,
      teams: { home, away },
      playerSchema,
      workings,
      skipped,
      reports: reports.slice(-REPORTS_KEPT).map((report) => brief(report, workings)),
    };
  }
}

const worthKeeping = ({ player, presentation }) => ({
  playerSchema: player,
  workings: presentation.workings,
});

/** A report with what came of it in words. The throws are for the panel's replay. */
function brief({ events, ...report }, workings) {
  const told = events.filter(({ type }) => !workings.includes(type));
  return {
    ...report,
    sentences: told.map(({ sentence }) => sentence.replace(/\((home|away):(\d+)\)/g, "($2)")),
  };
}
