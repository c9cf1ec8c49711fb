// A report as form controls, each of which writes straight into it.

import { el, words } from "../dom.js";
import { blank, isPlayer, partOf } from "./shapes.js";

const FIXED = new Set(["id", "type", "at"]);

/** `form` has the `record`, and `redraw` for when the report's parts change. */
export function fields(form, parent, shape, trail = []) {
  const keys = Array.isArray(parent) ? [...parent.keys()] : Object.keys(parent);
  const parts = keys.filter((key) => trail.length || !FIXED.has(key));
  parts.sort((one, other) => (one === "squares") - (other === "squares")); // It is long: dice first.
  return [
    parts.map((key) => field(form, parent, shape, key, trail)),
    adder(form, parent, shape, trail),
  ];
}

function field(form, parent, parentShape, key, above) {
  const [value, shape] = [parent[key], partOf(parentShape, key)];
  const label = labelOf(form, parentShape, key, above);
  const trail = [...above, label];
  const needed = parentShape.prefixItems || parentShape.required?.includes(key);
  const remover = !needed && el("button", removal(form, parent, key, trail), "✕");
  if (value === null || typeof value !== "object") {
    const input = control(form, shape, value, (chosen) => (parent[key] = chosen));
    input.setAttribute("aria-label", trail.join(" "));
    return el("div", { class: "field" }, el("label", {}, label, input), remover);
  }
  const legend = el("legend", {}, label, remover);
  return el("fieldset", {}, legend, el("div", { class: "row" }, fields(form, value, shape, trail)));
}

function labelOf({ record }, parentShape, key, above) {
  if (key in record.state.players) return fullName(record, key);
  if (typeof key === "string") return words(key);
  const first = parentShape.prefixItems?.[0];
  if (first?.minimum <= 0) return ["x", "y"][key]; // A square, since no die shows less than 1.
  if (!first?.enum) return String(key + 1);
  return (above.at(-1) === "hands" ? ["challenger", "referee"] : ["attacker", "victim"])[key];
}

const fullName = (record, player) => `${record.name(player)} (${player})`;

const removal = (form, parent, key, trail) => ({
  type: "button",
  class: "quiet remove",
  "aria-label": `Remove ${trail.join(" ")}`,
  onclick() {
    if (Array.isArray(parent)) parent.splice(key, 1);
    else delete parent[key];
    form.redraw();
  },
});

function control({ record }, shape, value, set) {
  const required = !shape.nullable;
  const choices = choicesOf(record, shape);
  if (choices.length) {
    if (value !== null && !choices.some(([choice]) => choice === value))
      choices.push([value, value]);
    const options = choices.map(([choice, text]) =>
      el("option", { selected: choice === value }, text),
    );
    const onchange = ({ target }) => set(choices[target.selectedIndex - 1]?.[0] ?? null);
    return el("select", { required, onchange }, el("option", { value: "" }, "–"), options);
  }
  const numeric = shape.type === "integer";
  const oninput = ({ target }) =>
    set(target.value ? (numeric ? +target.value : target.value) : null);
  const range = numeric && { type: "number", min: shape.minimum, max: shape.maximum };
  return el("input", { required, value, oninput, ...range });
}

function choicesOf(record, shape) {
  if (shape.type === "boolean")
    return [
      [true, "yes"],
      [false, "no"],
    ];
  const players = isPlayer(shape) ? Object.keys(record.state.players) : [];
  return [
    ...(shape.enum ?? []).map((choice) => [choice, words(choice)]),
    ...players.map((player) => [player, fullName(record, player)]),
  ];
}

/** Adds an item to a list, or one of the fields that an object lacks. */
function adder(form, parent, shape, trail) {
  const where = trail.join(" ") || "the report";
  const button = (key) => {
    const onclick = () => {
      if (key() === "") return;
      parent[key()] = blank(partOf(shape, key()));
      form.redraw();
    };
    return el(
      "button",
      { type: "button", class: "quiet", "aria-label": `Add to ${where}`, onclick },
      "Add",
    );
  };
  if (Array.isArray(parent)) return !shape.prefixItems && button(() => parent.length);
  const possible = Object.keys(shape.properties ?? form.record.state.players);
  const lacking = possible.filter((key) => !(key in parent) && !FIXED.has(key));
  if (!lacking.length) return null;
  const options = lacking.map((key) => el("option", { value: key }, labelOf(form, shape, key)));
  const prompt = el("option", { value: "" }, "more…");
  const choice = el("select", { "aria-label": `What to add to ${where}` }, prompt, options);
  return el(
    "div",
    { class: "field adder" },
    choice,
    button(() => choice.value),
  );
}
