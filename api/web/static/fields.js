// Labelled inputs from plain descriptions: {name, label, kind, options, value, required, hint}.

import { el, fill, words } from "./dom.js";
import { newId } from "./api.js";
import { PAGE_ITEMS, found, searchBox } from "./finding.js";
import { _, capitalised } from "./messages.js";

export const capital = (name) => capitalised(words(name));

/** Two letters are a characteristic, such as MA. */
export const fieldLabel = (name) => (name.length === 2 ? words(name).toUpperCase() : capital(name));

export const countField = (name, more) => ({ name, kind: "number", min: 0, ...more });

/** An option is a word, or `[value, label]`. One that is a match may add its table's number. */
export const pair = (option) => (Array.isArray(option) ? option : [option, capital(option)]);

/** `list` with the item added, or taken out if it was there. */
export const toggled = (list, item) =>
  list.includes(item) ? list.filter((own) => own !== item) : [...list, item];

/** The `nodes` to show, and `read()` for their values by name. An empty one is left out. */
export function fields(specs, values = {}) {
  const controls = specs.map((spec) => control(spec, values[spec.name] ?? spec.value));
  const entries = () => specs.map(({ name }, index) => [name, controls[index].read()]);
  return {
    nodes: controls.map(({ node }) => node),
    read: () => Object.fromEntries(entries().filter(([, value]) => value !== undefined)),
  };
}

/** The descriptions of a JSON Schema's properties. `changes` has what to say otherwise, by name. */
export function fromSchema({ properties, required = [] }, changes = {}) {
  return Object.entries(properties).map(([name, property]) => {
    const { type, items, minimum, maximum, enum: options } = property.anyOf?.[0] ?? property;
    const list = items?.enum ? "several" : "words";
    return {
      name,
      label: fieldLabel(name),
      kind: { integer: "number", boolean: "check", array: list }[type],
      options: options ?? items?.enum,
      min: minimum,
      max: maximum,
      value: property.default,
      empty: property.anyOf ? null : undefined,
      required: required.includes(name),
      hint: property.description && hintOf(property.description),
      ...changes[name],
    };
  });
}

// A description is written for the API, and its translations for the form.
const hintOf = (description) => _(description).replaceAll("`", "").replace(/\bnull\b/, "empty");

function control(spec, value) {
  const kind = spec.kind ?? (spec.options ? "choice" : "text");
  return KINDS[kind](
    { ...spec, kind, label: spec.label ?? capital(spec.name) },
    value ?? undefined,
  );
}

function labelled({ label, hint, required, kind, wide }, input, read, search) {
  const id = `field-${newId()}`;
  const note = hint ? el("small", { id: `${id}-hint`, class: "muted" }, hint) : null;
  Object.assign(input, { id, required: Boolean(required) });
  if (note) input.setAttribute("aria-describedby", note.id);
  return {
    node: el(
      "div",
      { class: `field ${kind}${wide ? " wide" : ""}` },
      el("label", { for: id }, label),
      search,
      input,
      note,
    ),
    read,
  };
}

const KINDS = {
  text(spec, value) {
    const { type, pattern, placeholder } = spec;
    const input = el("input", { value, type, pattern, placeholder, autocomplete: "off" });
    return labelled(spec, input, () => input.value.trim() || spec.empty);
  },

  number(spec, value) {
    const input = el("input", { type: "number", value, min: spec.min, max: spec.max });
    return labelled(spec, input, () => (input.value === "" ? spec.empty : Number(input.value)));
  },

  check(spec, value) {
    const input = el("input", { type: "checkbox", checked: Boolean(value) });
    return labelled({ ...spec, required: false }, input, () => input.checked);
  },

  words(spec, value = []) {
    const { shown = String, meant = String } = spec;
    const held = new Map(value.map((word) => [shown(word), word]));
    const input = el("input", { value: [...held.keys()].join(", "), autocomplete: "off" });
    const read = () =>
      input.value
        .split(/[,;]/)
        .map((word) => word.trim())
        .filter(Boolean)
        .map((word) => held.get(word) ?? meant(word));
    return labelled({ ...spec, hint: spec.hint ?? _("Separated by commas.") }, input, read);
  },

  file(spec) {
    const input = el("input", { type: "file" });
    return labelled(spec, input, () => input.files[0]);
  },

  choice(spec, value) {
    const options = spec.options.map(pair);
    const row = (index) => el("option", { value: index, selected: options[index][0] === value }, options[index][1]);
    const rows = (places, chosen) => [
      places.filter((place, nth) => nth < PAGE_ITEMS || place === chosen).map(row),
      places.length > PAGE_ITEMS && el("option", { value: "", disabled: true }, _("Search for the others.")),
    ];
    const start = options.findIndex(([own]) => own === value);
    const blank = el("option", { value: "" }, "–");
    const input = el("select", {}, spec.value == null && blank, rows([...options.keys()], start));
    const read = () => (input.value === "" ? spec.empty : options[input.value][0]);
    // A search that has one best answer chooses it.
    const search = searchOf(spec.label, options, (tiers, query) => {
      const before = input.value;
      fill(input, blank, rows(tiers.flat(), Number(before)));
      input.value = !query ? before : tiers[0]?.length === 1 ? tiers[0][0] : "";
      if (input.value !== before) input.dispatchEvent(new Event("change", { bubbles: true }));
    });
    return labelled({ ...spec, wide: spec.wide || search }, input, read, search);
  },

  several({ label, options, hint }, value = []) {
    const boxes = options.map(pair).map(([own, text]) => {
      return { own, text, box: el("input", { type: "checkbox", checked: value.includes(own) }) };
    });
    return {
      node: group(
        "several",
        { label, hint, options },
        boxes.map(({ box, text }) => el("label", {}, box, text)),
        (index) => boxes[index].box.checked,
      ),
      read: () => boxes.filter(({ box }) => box.checked).map(({ own }) => own),
    };
  },

  /** Some of the options, in the order in which they are pressed. */
  ordered({ label, options, hint }, value = []) {
    let chosen = [...value];
    const buttons = options.map(pair).map(([own, text]) => {
      const onclick = () => {
        chosen = toggled(chosen, own);
        number();
      };
      return { own, text, button: el("button", { type: "button", onclick }) };
    });
    function number() {
      for (const { own, text, button } of buttons) {
        const place = chosen.indexOf(own) + 1;
        fill(button, place ? `${place}. ${text}` : text).setAttribute("aria-pressed", place > 0);
      }
    }
    number();
    const note = `${hint ?? ""} ${_("Press them in order.")}`;
    return {
      node: group(
        "ordered",
        { label, hint: note, options },
        buttons.map(({ button }) => button),
        (index) => chosen.includes(buttons[index].own),
      ),
      read: () => chosen,
    };
  },
};

/** A search box, if the options are too many to look through. `show` gets the places of those found. */
function searchOf(label, options, show) {
  const soughtBy = (index) => ({ text: pair(options[index])[1], table: pair(options[index])[2] });
  const search = (query) => show(found([...options.keys()], soughtBy, query), query);
  return options.length > PAGE_ITEMS && searchBox(_("Search: {field}", { field: label }), search);
}

function group(kind, { label, hint, options }, controls, isChosen) {
  const row = el("div", { class: "row" });
  const show = (places) => {
    const shown = new Set([...[...options.keys()].filter(isChosen), ...places.slice(0, PAGE_ITEMS)]);
    fill(row, [...shown].map((index) => controls[index]));
  };
  const search = searchOf(label, options, (tiers, query) => show(query ? tiers.flat() : []));
  if (search) show([]);
  else fill(row, controls);
  const note = hint && el("small", { class: "muted" }, hint);
  return el("fieldset", { class: `field ${kind}` }, el("legend", {}, label), search, row, note);
}
