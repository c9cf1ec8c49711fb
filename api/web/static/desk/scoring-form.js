// A league's scoring: a preset to start from, then every field and bonus.

import { get } from "../api.js";
import { el, fill } from "../dom.js";
import { fromSchema } from "../fields.js";
import { _ } from "../messages.js";
import { grid, inputs, lines } from "./inputs.js";

/** @import { Json, Spec } from "./shapes.js" */

const WORDING = {
  per_score: { hint: _("For each that a side scores.") },
  per_casualty: { hint: _("For each that a side inflicts.") },
  tie_breaks: { kind: "ordered", label: _("Tie-breaks") },
};

/** @type {(schema: Json, values?: Json) => Promise<{ node: HTMLElement, read(): Json }>} */
export const scoringPart = async (schema, values) => {
  /** @type {{ presets: Json[] }} */
  const { presets } = await get("/v1/scoring-presets");
  const options = presets.map((preset) => [preset, preset.name]);
  const choice = inputs([{ name: "preset", label: _("Start from a preset"), options }]);
  const about = el("p", { class: "notice", "aria-live": "polite" });
  let scoring = scoringInputs(schema, values);
  const slot = el("div", { class: "stack" }, scoring.nodes);
  choice.nodes[0].addEventListener("change", () => {
    const { preset } = choice.read();
    about.textContent = preset?.description ?? "";
    if (!preset) return;
    scoring = scoringInputs(schema, preset.scoring);
    fill(slot, scoring.nodes);
  });
  const node = el(
    "fieldset",
    { class: "stack", "data-path": "scoring" },
    el("legend", {}, _("Scoring")),
    choice.nodes,
    about,
    slot,
  );
  return { node, read: () => scoring.read() };
};

/** @type {(schema: any, values?: Json) => { nodes: unknown[], read(): Json }} */
const scoringInputs = (schema, values) => {
  /** @type {Spec[]} */
  const specs = fromSchema(schema, WORDING).filter(({ name }) => name !== "bonuses");
  specs.sort((one, other) => +(one.kind === "ordered") - +(other.kind === "ordered"));
  const plain = inputs(specs, values);
  const bonuses = lines({
    name: "bonuses",
    label: (nth) => _("Bonus {nth}", { nth }),
    add: _("Add a bonus"),
    specs: fromSchema(schema.$defs.Bonus, { stat: { label: _("Bonus for") } }),
    values: values?.bonuses,
  });
  return {
    nodes: [grid(plain.nodes), bonuses.node],
    read: () => ({ ...plain.read(), bonuses: bonuses.read() }),
  };
};
