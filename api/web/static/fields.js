// Labelled inputs from plain descriptions: {name, label, kind, options, value, required, hint}.

import { el, fill, words } from "./dom.js";
import { newId } from "./api.js";
import { _, capitalised } from "./messages.js";

export const capital = (name) => capitalised(words(name));

/** Two letters are a characteristic, such as MA. */
export const fieldLabel = (name) => (name.length === 2 ? words(name).toUpperCase() : capital(name));

export const countField = (name, more) => ({ name, kind: "number", min: 0, ...more });

/** An option is a word, or `[value, label]`. */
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

function labelled({ label, hint, required, kind, wide }, input, read) {
  const id = `field-${newId()}`;
  const note = hint ? el("small", { id: `${id}-hint`, class: "muted" }, hint) : null;
  Object.assign(input, { id, required: Boolean(required) });
  if (note) input.setAttribute("aria-describedby", note.id);
  return {
    node: el(
      "div",
      { class: `field ${kind}${wide ? " wide" : ""}` },
      el("label", { for: id }, label),
      input,
      note,
    ),
    read,
  };
}

const KINDS = {
  text(spec, value) {
    const { type, pattern } = spec;
    const input = el("input", { value, type, pattern, autocomplete: "off" });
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
    const input = el("input", { value: value.join(", "), autocomplete: "off" });
    const read = () =>
      input.value
        .split(/[,;]/)
        .map((word) => word.trim())
        .filter(Boolean);
    return labelled({ ...spec, hint: spec.hint ?? _("Separated by commas.") }, input, read);
  },

  file(spec) {
    const input = el("input", { type: "file" });
    return labelled(spec, input, () => input.files[0]);
  },

  choice(spec, value) {
    const options = spec.options.map(pair);
    const rows = options.map(([own, label], index) =>
      el("option", { value: index, selected: own === value }, label),
    );
    const input = el("select", {}, spec.value == null && el("option", { value: "" }, "–"), rows);
    return labelled(spec, input, () => (input.value === "" ? spec.empty : options[input.value][0]));
  },

  several({ label, options, hint }, value = []) {
    const boxes = options.map(pair).map(([own, text]) => {
      return { own, text, box: el("input", { type: "checkbox", checked: value.includes(own) }) };
    });
    return {
      node: group(
        "several",
        label,
        hint,
        boxes.map(({ box, text }) => el("label", {}, box, text)),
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
        label,
        note,
        buttons.map(({ button }) => button),
      ),
      read: () => chosen,
    };
  },
};

function group(kind, label, hint, controls) {
  const note = hint && el("small", { class: "muted" }, hint);
  return el(
    "fieldset",
    { class: `field ${kind}` },
    el("legend", {}, label),
    el("div", { class: "row" }, controls),
    note,
  );
}
