// The parts that questions are made of.

import { el } from "../dom.js";
import { fields, pair } from "../fields.js";
import { _ } from "../messages.js";

export const CALL = _("The call");

export const key = (label, onPress, props) =>
  el("button", { type: "button", onclick: () => onPress(), ...props }, label);

export function group(legend, ...children) {
  const keys = el("div", { class: "keys" }, children);
  return legend ? el("fieldset", {}, el("legend", {}, legend), keys) : keys;
}

/** A key for each option, which is a word or `[value, label]`. */
export function choices(legend, options, answer) {
  return group(
    legend,
    options.map(pair).map(([value, label]) => key(label, () => answer(value))),
  );
}

/** Rows of `{legend, options, side}` that each take one option. Answers once all have theirs. */
export function rows(specs, answer) {
  const values = specs.map(() => undefined);
  return specs.map(({ legend, options, side }, row) => {
    const keys = options.map(pair).map(([value, label]) => {
      const own = key(label, () => {
        values[row] = value;
        for (const other of keys) other.setAttribute("aria-pressed", other === own);
        if (!values.includes(undefined)) answer(values);
      });
      own.setAttribute("aria-pressed", false);
      return own;
    });
    const node = group(legend, keys);
    node.classList.add("throw", side ?? "neutral");
    return node;
  });
}

export function form(specs, values, action, answer) {
  const inputs = fields(specs, values);
  const onsubmit = (event) => {
    event.preventDefault();
    answer(inputs.read());
  };
  const submit = el("button", { class: "primary" }, action);
  return el(
    "form",
    { class: "stack", onsubmit },
    el("div", { class: "fields" }, inputs.nodes),
    submit,
  );
}

export const warning = (text) => el("p", { class: "notice bad" }, text);
