// A match's place in the schedule: its round and table, and a day or a time by this browser's clock.

import { countField } from "../fields.js";
import { LOCALE, _, pgettext } from "../messages.js";

/** @import { Json, Spec } from "./shapes.js" */

/** @type {Spec[]} */
export const SCHEDULE = [
  countField("league_round", { label: pgettext("league round", "Round"), empty: null }),
  countField("table", { label: pgettext("seat", "Table"), empty: null }),
  { name: "date", label: _("Date"), type: "date", empty: null },
  { name: "time", label: pgettext("of day", "Time"), type: "time", hint: _("Of that date.") },
];

/** @type {(number: number) => string} */
const padded = (number) => String(Math.trunc(number)).padStart(2, "0");

/**
 * A match's fields from the values of `SCHEDULE`.
 * @type {(values: Json) => Json}
 */
export const scheduled = ({ date, time, ...others }) => {
  if (time && !date) throw new Error(_("Date: a time needs its date."));
  if (!time) return { ...others, date };
  const ahead = -new Date(`${date}T${time}`).getTimezoneOffset();
  const offset = `${ahead < 0 ? "-" : "+"}${padded(Math.abs(ahead) / 60)}:${padded(Math.abs(ahead) % 60)}`;
  return { ...others, date: `${date}T${time}:00${offset}` };
};

/** @type {(date: string) => string} A bare day is the same in every time zone. */
export const whenInWords = (date) =>
  date.includes("T")
    ? new Date(date).toLocaleString(LOCALE, { dateStyle: "medium", timeStyle: "short" })
    : new Date(date).toLocaleDateString(LOCALE, { dateStyle: "medium", timeZone: "UTC" });

/** @type {(date: string | null) => { date: string | null, time?: string }} */
export const dayAndTime = (date) => {
  if (!date?.includes("T")) return { date };
  const at = new Date(date);
  return {
    date: `${at.getFullYear()}-${padded(at.getMonth() + 1)}-${padded(at.getDate())}`,
    time: `${padded(at.getHours())}:${padded(at.getMinutes())}`,
  };
};
