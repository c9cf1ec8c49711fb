// Both histories side by side: the result, the players, the table and the reports that differ.

import { badge, el } from "../dom.js";
import { LOCALE, _, pgettext } from "../messages.js";
import { facets, shirt } from "./players.js";
import { playNoun } from "./plays.js";
import { scoreline } from "./record.js";
import { stepAccount } from "./step.js";

const HISTORIES = { before: _("As recorded"), after: _("With the changes") };
const WHOLE_TABLE_ROWS_MAX = 8;

export function histories(record, { changes, trial }) {
  const asked = new Set(changes.flatMap((change) => [change.report, change.with?.id]));
  const replaced = changes.filter((change) => change.op === "replace");
  const steps = trial.steps.filter((step) => !replaced.some(({ report }) => report === step.id));
  const pair = (step) => {
    const original = replaced.find((change) => change.with.id === step.id)?.report ?? step.id;
    return accounts(record, { before: record.step(original), after: step });
  };
  const later = steps.filter((step) => !asked.has(step.id));
  return [
    sideBySide((when) => outcome(record, trial, when), "outcomes"),
    steps.filter((step) => asked.has(step.id)).map(pair),
    later.length > 0 &&
      el(
        "details",
        {},
        el("summary", {}, _("Reports that are judged differently")),
        later.map(pair),
      ),
  ];
}

const sideBySide = (content, kind) =>
  el(
    "div",
    { class: `histories ${kind}` },
    Object.entries(HISTORIES).map(([when, title]) =>
      el("div", { class: `card ${when}` }, el("h3", { class: "eyebrow" }, title), content(when)),
    ),
  );

function outcome(record, trial, when) {
  const state = when === "before" ? record.state : trial.state;
  const result = state.winner ? _("{team} win", { team: record.team(state.winner) }) : _("no winner");
  const players = Object.entries(trial.diff.players).map(([player, changed]) =>
    el(
      "li",
      {},
      shirt(player),
      el("bdi", {}, record.name(player)),
      changed.status
        ? badge(changed.status[when] ?? "absent", changed.status[when] ? undefined : _("absent"))
        : el("small", {}, facets(changed, when)),
    ),
  );
  return [
    el(
      "p",
      { class: "row" },
      el("b", { class: "score" }, scoreline(state.score)),
      state.annulled ? _("annulled") : result,
      " · ",
      _("casualties {score}", { score: scoreline(state.casualties) }),
    ),
    players.length > 0 && el("ul", { class: "sheet" }, players),
    table(record, trial.diff.table, when),
  ];
}

function table({ state }, tables, when) {
  const figures = (row) => [
    row.rank,
    row.name,
    `${row.score_for}–${row.score_against}`,
    `${row.casualties_for}–${row.casualties_against}`,
    row.points.toLocaleString(LOCALE),
  ];
  const others = new Set(tables[when === "before" ? "after" : "before"].map(figures).map(String));
  const moved = (row) => !others.has(String(figures(row)));
  const shown = (row) =>
    tables[when].length <= WHOLE_TABLE_ROWS_MAX ||
    moved(row) ||
    [state.home, state.away].includes(row.team);
  const line = (tag, cells, note) =>
    cells.map((cell, column) =>
      column === 1 ? el(tag, {}, cell, note) : el(tag, { class: "number" }, cell),
    );
  const rows = tables[when].filter(shown).map((row) => {
    const note = moved(row) && [" ", badge("differs", _("differs"))];
    return el("tr", { class: moved(row) && "differs" }, line("td", figures(row), note));
  });
  const head = el("tr", {}, line("th", ["#", _("Team"), _("Score"), _("Cas"), _("Pts")]));
  return el(
    "table",
    { "aria-label": _("The table: {history}", { history: HISTORIES[when] }) },
    el("thead", {}, head),
    el("tbody", {}, rows),
  );
}

const accounts = (record, steps) =>
  sideBySide((when) => {
    const [step, other] =
      when === "before" ? [steps.before, steps.after] : [steps.after, steps.before];
    if (!step) return el("p", { class: "muted" }, _("No such report."));
    const title = `${record.moment(step)}: ${playNoun(step.type)} `;
    return [
      el("p", {}, el("b", {}, title), !step.counts && badge("struck", pgettext("a report", "struck"))),
      stepAccount(record, step, other),
    ];
  }, "accounts");
