// A report as parts that a panel adds, removes and changes in place. The inputs are fields.js's.

import { el, words } from "../dom.js";
import { fields, fromSchema } from "../fields.js";
import { _ } from "../messages.js";
import { CALLS } from "./calls.js";
import { playerLabel, spelt, trailTo } from "./labels.js";
import { blank, isPlayer, partOf } from "./shapes.js";

/**
 * @typedef {Record<string, any>} Shape A JSON Schema, with its references resolved.
 * @typedef {Record<string | number, any>} Whole The report, or an object or list in it.
 * @typedef {import("./types.js").MatchRecord} Match
 * @typedef {import("./labels.js").Trail} Trail
 * @typedef {{ record: Match, redraw(): void }} Form `redraw` is for when parts come or go.
 */

const FIXED = new Set(["id", "type", "at"]);

/**
 * `trail` leads to this one.
 * @type {(form: Form, whole: Whole, shape: Shape, trail?: Trail) => unknown[]}
 */
export const parts = (form, whole, shape, trail = []) => {
  const keys = Array.isArray(whole) ? [...whole.keys()] : Object.keys(whole);
  const shown = keys.filter((key) => trail.length || !FIXED.has(String(key)));
  shown.sort((one, other) => +(one === "squares") - +(other === "squares")); // Long: dice first.
  return [shown.map((key) => part(form, whole, shape, key, trail)), adder(form, whole, shape, trail)];
};

/** @type {(form: Form, whole: Whole, shape: Shape, key: string | number, above: Trail) => Node} */
const part = (form, whole, wholeShape, key, above) => {
  const [value, shape] = [whole[key], partOf(wholeShape, key)];
  const trail = trailTo(form.record, wholeShape, key, above);
  const label = trail.at(-1)?.label;
  const hint = CALLS.includes(String(key)) ? _("It outranks the hands and dice.") : null;
  const needed = wholeShape.prefixItems || wholeShape.required?.includes(key);
  const remove = !needed && remover(form, whole, key, trail);
  if (value !== null && typeof value === "object") {
    const row = el("div", { class: "row" }, parts(form, value, shape, trail));
    return el("fieldset", {}, el("legend", {}, label, remove), row);
  }
  const choices = choicesOf(form.record, shape, value);
  const changes = {
    ...{ label, value: null, empty: null, hint, required: !shape.nullable },
    ...(choices.length ? { kind: "choice", options: choices } : { options: null }),
  };
  const specs = fromSchema({ properties: { value: shape } }, { value: changes });
  const { nodes, read } = fields(specs, { value });
  nodes[0].querySelector("input, select").setAttribute("aria-label", spelt(trail));
  return el("div", { class: "part", oninput: () => (whole[key] = read().value) }, nodes, remove);
};

/** @type {(match: Match, shape: Shape, value: unknown) => unknown[][]} */
const choicesOf = (match, shape, value) => {
  if (shape.type === "boolean") return [true, false].map((is) => [is, is ? _("yes") : _("no")]);
  const players = isPlayer(shape) ? Object.keys(match.state.players) : [];
  const choices = [
    ...Array.from(shape.enum ?? [], (choice) => [choice, words(choice)]),
    ...players.map((player) => [player, playerLabel(match, player)]),
  ];
  const unlisted = choices.length && value !== null && !choices.some(([own]) => own === value);
  return unlisted ? [...choices, [value, value]] : choices;
};

/** @type {(form: Form, whole: Whole, key: string | number, trail: Trail) => Node} */
const remover = (form, whole, key, trail) => {
  const onclick = () => {
    if (Array.isArray(whole)) whole.splice(Number(key), 1);
    else delete whole[key];
    form.redraw();
  };
  const props = { type: "button", class: "quiet remove", onclick };
  return el("button", { ...props, "aria-label": _("Remove {part}", { part: spelt(trail) }) }, "✕");
};

/**
 * Adds an item to a list, or one of the fields that an object lacks.
 * @type {(form: Form, whole: Whole, shape: Shape, trail: Trail) => Node | null}
 */
const adder = (form, whole, shape, trail) => {
  const part = spelt(trail) || _("the report");
  /** @param {() => string | number} key */
  const button = (key) => {
    const onclick = () => {
      if (key() === "") return;
      whole[key()] = blank(partOf(shape, key()));
      form.redraw();
    };
    const label = _("Add to {part}", { part });
    const props = { type: "button", class: "quiet", "aria-label": label, onclick };
    return el("button", props, _("Add"));
  };
  if (Array.isArray(whole)) return shape.prefixItems ? null : button(() => whole.length);
  const possible = Object.keys(shape.properties ?? form.record.state.players);
  const options = possible
    .filter((key) => !(key in whole) && !FIXED.has(key))
    .map((key) => el("option", { value: key }, trailTo(form.record, shape, key, trail).at(-1)?.label));
  if (!options.length) return null;
  const prompt = el("option", { value: "" }, _("more…"));
  const choice = el("select", { "aria-label": _("What to add to {part}", { part }) }, prompt, options);
  return el("div", { class: "part adder" }, choice, button(() => choice.value));
};
