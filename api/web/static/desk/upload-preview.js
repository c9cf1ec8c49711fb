// What an upload would do, and what it did.

import { el } from "../dom.js";
import { _, capitalised, ngettext, pgettext } from "../messages.js";
import { warning } from "./asking.js";
import { fieldWords } from "./field-names.js";
import { rowsOf } from "./forms.js";

/** @import { Json } from "./shapes.js" */

const NAMED_MAX = 50;

/** @type {Record<string, (count: number) => string>} */
const COUNTS = {
  teams_entered: (count) => ngettext("{count:n} new team", "{count:n} new teams", count),
  teams_amended: (count) => ngettext("{count:n} changed team", "{count:n} changed teams", count),
  matches_scheduled: (count) => ngettext("{count:n} new match", "{count:n} new matches", count),
  results_entered: (count) => ngettext("{count:n} result", "{count:n} results", count),
  byes_given: (count) => ngettext("{count:n} bye", "{count:n} byes", count),
  sheets_entered: (count) => ngettext("{count:n} sheet", "{count:n} sheets", count),
};

/** @type {Record<string, string>} */
const EFFECTS = {
  new: _("New"),
  fills: _("Fills a fixture"),
  changes: pgettext("effect", "Changes"),
  repeat: _("There already"),
  skipped: _("Passed over"),
};

/** @type {(field: string) => string} */
export const fieldName = (field) => capitalised(fieldWords(field));

/** @type {(answer: Json) => string} */
export const added = (answer) => {
  const counts = Object.entries(COUNTS)
    .filter(([name]) => answer[name])
    .map(([name, counted]) => counted(answer[name]));
  const news = counts.join(", ") || _("nothing is new");
  return ngettext("{count:n} row read: {news}.", "{count:n} rows read: {news}.", answer.rows, { news });
};

/** @type {(tried: Json) => unknown[]} */
export const previewOf = (tried) => [
  added(tried),
  tried.near_misses.map((/** @type {Json} */ { name, like }) =>
    warning(_("“{name}” would be a new team, and the league has “{like}”. If they are one, mend the file.", { name, like })),
  ),
  tried.ignored_columns.length > 0 &&
    warning(_("Columns that are not read: {columns}.", { columns: tried.ignored_columns.join(", ") })),
  tried.notes.map((/** @type {Json} */ { row, message }) =>
    warning(row ? _("Row {row}: {note}", { row, note: message }) : message),
  ),
  tried.new_teams.length > 0 && _("New teams: {teams}.", { teams: firstOf(tried.new_teams) }),
  tried.preview.length > 0 && rowsAsRead(tried.preview),
  tried.preview.length < tried.rows &&
    el("small", {}, _("These are the first {count:n} rows.", { count: tried.preview.length })),
];

/** @type {(names: string[]) => string} */
const firstOf = (names) =>
  names.length > NAMED_MAX
    ? _("{names} and {count:n} more", { names: names.slice(0, NAMED_MAX).join(", "), count: names.length - NAMED_MAX })
    : names.join(", ");

/** @type {(rows: Json[]) => Node} */
const rowsAsRead = (rows) => {
  const fields = [...new Set(rows.flatMap(({ cells }) => Object.keys(cells)))];
  return rowsOf(
    _("The rows as they are read"),
    [_("Row"), _("Effect"), ...fields.map(fieldName)],
    rows.map(({ row, effect, cells }) => [String(row), EFFECTS[effect], ...fields.map((field) => cells[field])]),
  );
};
