// What the scripts say, in the page's language. A slot is `{name}`, `{name:n}` or `{name:capital}`.

/** @typedef {Record<string, any>} Values */
/** @typedef {{locale: string, entries: Record<string, string | string[]>, plural: (n: number) => number}} Catalogue */

/** @type {Catalogue} */
const catalogue = Reflect.get(globalThis, "catalogue") ?? { locale: "en-GB", entries: {}, plural: Number };
const entries = new Map(Object.entries(catalogue.entries));

/** For `Intl`, and for the `toLocale…` methods. */
export const LOCALE = catalogue.locale;

/** @type {(text: string, values?: Values) => string} */
export const _ = (text, values) => filled(String(entries.get(text) || text), values);

/**
 * For English that another language says in two ways.
 * @type {(context: string, text: string, values?: Values) => string}
 */
export const pgettext = (context, text, values) =>
  filled(String(entries.get(`${context}\x04${text}`) || text), values);

/** @type {(text: string, plural: string, count: number, values?: Values) => string} */
export const ngettext = (text, plural, count, values) =>
  filled(entries.get(text)?.[catalogue.plural(count)] || (count === 1 ? text : plural), { count, ...values });

/** @type {(text: string) => string} */
export const capitalised = (text) => text.charAt(0).toLocaleUpperCase(LOCALE) + text.slice(1);

/** @type {(items: string[]) => string} */
export const listed = (items) => new Intl.ListFormat(LOCALE).format(items);

/**
 * A message that was translated without its values, as children for `el`: a value may be a node.
 * @type {(template: string, values: Values) => any[]}
 */
export const pieces = (template, values) =>
  template.split(/\{(\w+(?::\w+)?)\}/).map((piece, place) => {
    if (place % 2 === 0) return piece;
    const [slot, style] = piece.split(":");
    if (style === "n") return values[slot].toLocaleString(LOCALE);
    return style === "capital" ? capitalised(values[slot]) : values[slot];
  });

/** @type {(template: string, values?: Values) => string} */
const filled = (template, values) => (values ? pieces(template, values).join("") : template);
