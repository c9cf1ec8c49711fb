// The desk's lists that may run to thousands.

import { el } from "../dom.js";
import { browsable } from "../finding.js";
import { _ } from "../messages.js";
import { rowsOf } from "./forms.js";
import { billing, placing } from "./season.js";

/** @import { Sought } from "../finding.js" */
/** @import { Desk, Json } from "./shapes.js" */

/** @typedef {{ label: string, soughtBy: (item: any) => Sought }} Search */
/** @typedef {{ headings: string[], row: (item: any) => unknown[], empty?: string, search: Search }} Columns */

/** @type {(desk: Desk) => Search} */
export const ofMatches = (desk) => ({
  label: _("Find a team, a coach or a table"),
  soughtBy: (match) => ({ text: `${billing(desk, match)} ${placing(match)}`, table: match.table }),
});

/** @type {(textOf: (item: Json) => string) => Search} */
export const ofTeams = (textOf) => ({
  label: _("Find a team or a coach"),
  soughtBy: (item) => ({ text: textOf(item) }),
});

/** @type {(title: string, columns: Columns) => ReturnType<typeof browsable<Json>>} */
export const longRows = (title, { headings, row, empty, search }) =>
  browsable(title, { ...search, empty, draw: (items) => rowsOf(title, headings, items.map(row)) });

/** @type {(title: string, ...parts: unknown[]) => HTMLElement} */
export const card = (title, ...parts) => el("section", { class: "card stack" }, el("h2", {}, title), parts);

/**
 * `others` show only when they are searched for.
 * @type {(title: string, columns: Columns, items: Json[], others?: Json[]) => HTMLElement}
 */
export const longTable = (title, columns, items, others) => {
  const { node, show } = longRows(title, columns);
  show(items, others);
  return card(title, node);
};
