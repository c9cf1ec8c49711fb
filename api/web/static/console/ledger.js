// One match's routes. On a weak signal a request may hang, so each has a time limit.

import { Problem, get, getAll, post } from "../api.js";
import { token } from "../token.js";

const PATIENCE_MS = 12_000;

/** Whether nothing was decided, so that the same request is worth sending again. */
export const isPassing = ({ status }) =>
  status === 0 || status === 408 || status === 429 || status >= 500;

function inTime(promise) {
  const silence = new Problem({ status: 0, detail: "The server does not answer." });
  return Promise.race([
    promise,
    new Promise((_, reject) => setTimeout(reject, PATIENCE_MS, silence)),
  ]);
}

export function ledgerOf(league, match) {
  const base = `/v1/leagues/${league}/matches/${match}`;
  const read = (path) => inTime(get(path));
  return {
    key: `tuomari.console.${league}/${match}`,
    state: (at) => read(at ? `${base}?at=${at}` : base),
    reports: (after = 0) => inTime(getAll(`${base}/reports?after=${after}`, "reports")),
    team: (id) => read(`/v1/leagues/${league}/teams/${id}`),
    ruleset: (name) => read(`/v1/rulesets/${name}`),
    write: (route, body) => inTime(post(`${base}/${route}`, body, token())),
    dryRun: (report) => inTime(post(`${base}/events?dry_run=true`, report, token())),
  };
}
