// One match's routes. On a weak signal a request may hang, so each has a time limit.

import { PATIENCE_MS, get, getAll, post } from "../api.js";
import { loadRulebook } from "../rulebook.js";
import { token } from "../token.js";

/** Whether nothing was decided, so that the same request is worth sending again. */
export const isPassing = ({ status }) =>
  status === 0 || status === 408 || status === 429 || status >= 500;

export function ledgerOf(league, match) {
  const base = `/v1/leagues/${league}/matches/${match}`;
  const underWay = new Set();

  async function inTime(request) {
    const control = new AbortController();
    const timer = setTimeout(() => control.abort(), PATIENCE_MS);
    underWay.add(control);
    try {
      return await request(control.signal);
    } finally {
      clearTimeout(timer);
      underWay.delete(control);
    }
  }

  const read = (path, bearer) => inTime((signal) => get(path, bearer, signal));
  const send = (path, body) => inTime((signal) => post(`${base}/${path}`, body, token(), signal));
  return {
    key: `tuomari.console.${league}/${match}`,
    state: (at) => read(at ? `${base}?at=${at}` : base),
    reports: (after, at) =>
      inTime((signal) => getAll(`${base}/reports?after=${after}&at=${at}`, "reports", signal)),
    team: (id) => read(`/v1/leagues/${league}/teams/${id}`),
    rulebook: async () => loadRulebook(await read(`/v1/leagues/${league}`), read),
    token: () => read("/v1/token", token()),
    write: (route, body, expect) => send(expect ? `${route}?expect=${expect}` : route, body),
    dryRun: (report) => send("events?dry_run=true", report),
    whatIf: (changes) => send("what-if", { changes }),
    /** Give up all that is under way, so that nothing waits behind a request that hangs. */
    hangUp: () => underWay.forEach((control) => control.abort()),
  };
}
