// What an upload would do, and what it did.

import { el } from "../dom.js";
import { capital } from "../fields.js";
import { warning } from "./asking.js";
import { counted, rowsOf } from "./forms.js";

/** @import { Json } from "./shapes.js" */

const COUNTS = {
  teams_entered: ["new team"],
  teams_amended: ["changed team"],
  matches_scheduled: ["new match", "new matches"],
  results_entered: ["result"],
  byes_given: ["bye"],
  sheets_entered: ["sheet"],
};

/** @type {Record<string, string>} */
const EFFECTS = {
  new: "New",
  fills: "Fills a fixture",
  changes: "Changes",
  repeat: "There already",
  skipped: "Passed over",
};

/** @type {Record<string, string>} */
const FIELDS = { league_round: "Round", naf_number: "NAF number", playoff: "Play-off", mvp: "MVP", by: "Hurt by" };

/** @type {(field: string) => string} */
export const fieldName = (field) =>
  FIELDS[field] ?? (field.length === 2 ? field.toUpperCase() : capital(field));

/** @type {(answer: Json) => string} */
export const added = (answer) => {
  const counts = Object.entries(COUNTS)
    .filter(([name]) => answer[name])
    .map(([name, [one, many]]) => counted(answer[name], one, many));
  return `${counted(answer.rows, "row")} read: ${counts.join(", ") || "nothing is new"}.`;
};

/** @type {(tried: Json) => unknown[]} */
export const previewOf = (tried) => [
  added(tried),
  tried.near_misses.map((/** @type {Json} */ { name, like }) =>
    warning(`“${name}” would be a new team, and the league has “${like}”. If they are one, mend the file.`),
  ),
  tried.ignored_columns.length > 0 && warning(`Columns that are not read: ${tried.ignored_columns.join(", ")}.`),
  tried.notes.map((/** @type {Json} */ { row, message }) => warning(row ? `Row ${row}: ${message}` : message)),
  tried.new_teams.length > 0 && `New teams: ${tried.new_teams.join(", ")}.`,
  tried.preview.length > 0 && rowsAsRead(tried.preview),
  tried.preview.length < tried.rows && el("small", {}, `These are the first ${tried.preview.length} rows.`),
];

/** @type {(rows: Json[]) => Node} */
const rowsAsRead = (rows) => {
  const fields = [...new Set(rows.flatMap(({ cells }) => Object.keys(cells)))];
  return rowsOf(
    "The rows as they are read",
    ["Row", "Effect", ...fields.map(fieldName)],
    rows.map(({ row, effect, cells }) => [String(row), EFFECTS[effect], ...fields.map((field) => cells[field])]),
  );
};
