// A refusal in the form's own words: labels for the API's field paths, and names for its ids.

import { _, capitalised, ngettext } from "../messages.js";
import { fieldWords } from "./field-names.js";
import { controlsOf } from "./inputs.js";
import { billing } from "./season.js";

/** @import { Desk, Json } from "./shapes.js" */

const CITING_IDS = /^(draw|team)\./;
const LEADING_PATH = /^\w+\[\d+\][\w.]*\s?: /;
const ANYTHING = "\0";
const OPEN_SLOTS = { kind: ANYTHING, actual: ANYTHING };

/**
 * The API's messages that are a programmer's, each with the desk's own. Both are in the page's language.
 * @type {(count: number) => [string, string][]}
 */
const plainerFor = (count) => [
  [_("Field required"), _("This is needed")],
  [
    ngettext(
      "{kind} should have at least {count} item after validation, not {actual}",
      "{kind} should have at least {count} items after validation, not {actual}",
      count,
      OPEN_SLOTS,
    ),
    _("Choose at least {count:n}", { count }),
  ],
  [
    ngettext(
      "{kind} should have at most {count} item after validation, not {actual}",
      "{kind} should have at most {count} items after validation, not {actual}",
      count,
      OPEN_SLOTS,
    ),
    _("There may be {count:n} at most", { count }),
  ],
  [
    ngettext("String should have at most {count} character", "String should have at most {count} characters", count),
    ngettext("It should have at most {count:n} character", "It should have at most {count:n} characters", count),
  ],
];

/**
 * A sentence for each fault. The inputs at fault are marked, and the first takes the focus.
 * @type {(desk: Desk, form: HTMLElement, problem: Json) => string[]}
 */
export const faultsIn = (desk, form, { message, status, document: told = {} }) => {
  if (status === 0 || status >= 500) return [_("{problem} It is safe to press again.", { problem: message })];
  if (told.type?.endsWith("id-taken")) return [_("That name or id is in use already. Choose another.")];
  if (told.type?.endsWith("stale")) return [_("Somebody has changed this since the page was read, so nothing was saved.")];
  if (told.rule === "draw.bracket" && told.match)
    return [_("{match} ended level. Name its winner first.", { match: withNames(desk, told.match) })];
  if (!told.errors?.length) return [CITING_IDS.test(told.rule) ? withNames(desk, plain(message)) : plain(message)];
  const sentences = told.errors.map((/** @type {Json} */ error) => fault(form, error));
  controlsOf(form).find((control) => control.ariaInvalid)?.focus();
  return sentences;
};

/** @type {(form: HTMLElement, error: Json) => string} */
const fault = (form, { row, field, message }) => {
  const said = capitalised(plain(message.replace(LEADING_PATH, ""))).replace(/(?<![.?])$/, ".");
  const place = row ? [_("Row {row}", { row }), field && fieldWords(field)] : placeOf(form, field ?? "");
  const where = place.filter(Boolean).join(", ");
  return where ? _("{place}: {fault}", { place: where, fault: said }) : said;
};

/** @type {(form: HTMLElement, field: string) => string[]} */
const placeOf = (form, field) => {
  const trail = [...form.querySelectorAll("[data-path]")].filter((node) =>
    `${field}.`.replaceAll("[", ".[").startsWith(`${pathOf(node)}.`.replaceAll("[", ".[")),
  );
  const nearest = trail.at(-1);
  if (!nearest) return [capitalised(fieldWords(field.match(/[a-z_]+/g)?.at(-1) ?? ""))];
  const [control] = controlsOf(nearest);
  if (control) control.ariaInvalid = "true";
  return trail.map((node) => node.ariaLabel ?? node.querySelector("legend, label")?.textContent ?? "");
};

/** @type {(node: Element) => string} */
const pathOf = (node) => {
  const above = node.parentElement?.closest("[data-path]");
  return `${above ? `${pathOf(above)}.` : ""}${node.getAttribute("data-path")}`;
};

/** @type {(message: string) => string} */
const plain = (message) => {
  const count = Number(message.match(/\d+/)?.[0] ?? 0);
  const known = plainerFor(count).find(([jargon]) => jargon.split(ANYTHING).every((part) => message.includes(part)));
  return known?.[1] ?? message.replace(/`([^`]+)`/g, (quoted, name) => fieldWords(name));
};

/** @type {(desk: Desk, message: string) => string} */
const withNames = (desk, message) => {
  const matches = (desk.matches ?? []).map((match) => [match.id, billing(desk, match)]);
  const names = new Map(/** @type {[string, string][]} */ ([...matches, ...desk.teams]));
  // A bare number is a round or a count, even where a team has it as its id.
  return message.replace(/[\p{L}\d_-]+/gu, (word) => (/\D/.test(word) && names.get(word)) || word);
};
