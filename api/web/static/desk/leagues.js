// Founding a league, and changing its name, settings and scoring.

import { withAbilities } from "../abilities.js";
import { get, getAll, post } from "../api.js";
import { el, fill } from "../dom.js";
import { capital, fromSchema } from "../fields.js";
import { _ } from "../messages.js";
import { token } from "../token.js";
import { ID, REASON, changed, slug, spread, table } from "./forms.js";
import { grid, inputs } from "./inputs.js";
import { scoringPart } from "./scoring-form.js";
import { task } from "./task.js";

function settingsPart({ settings, presentation }, values) {
  const { nodes, read } = inputs(withAbilities(fromSchema(settings), presentation.abilities), values);
  const legend = el("legend", {}, _("Settings"));
  return { node: el("fieldset", { "data-path": "settings" }, legend, grid(nodes)), read };
}

// The API's defaults are those that older programs rely on.
const betterChoices = ({ properties }) => ({ strict: true, edition: properties.edition?.enum.at(-1) });

export async function frontDesk(desk) {
  const leagues = (await getAll("/v1/leagues", "leagues")).filter(
    ({ id }) => (desk.grant.league ?? id) === id,
  );
  const row = ({ id, name, ruleset }) => [
    el("a", { href: `/leagues/${id}/desk` }, name),
    capital(ruleset),
  ];
  const list = table(_("Your leagues"), [_("League"), _("Ruleset")], leagues.map(row), _("There is none yet."));
  return spread(list, (!desk.grant.league || !leagues.length) && (await founding(desk)));
}

async function founding(desk) {
  const schemas = await Promise.all(desk.rulesets.map((name) => get(`/v1/rulesets/${name}`)));
  const settings = new Map(
    schemas.map((rulebook, index) => [
      desk.rulesets[index],
      settingsPart(rulebook, betterChoices(rulebook.settings)),
    ]),
  );
  const options = desk.rulesets.map((name, index) => [
    name,
    _("{ruleset}: {title}", { ruleset: capital(name), title: schemas[index].presentation.title }),
  ]);
  const ruleset = inputs([{ name: "ruleset", label: _("Ruleset"), options, value: desk.rulesets[0] }]);
  const scoring = await scoringPart(desk.scoring);
  const slot = el("div", {}, settings.get(desk.rulesets[0]).node);
  const chosen = () => settings.get(ruleset.read().ruleset);
  ruleset.nodes[0].addEventListener("change", () => fill(slot, chosen().node));
  return task(desk, {
    title: _("Create a league"),
    specs: [
      { name: "name", required: true },
      { ...ID, value: desk.grant.league },
    ],
    parts: [ruleset.nodes, slot, scoring.node],
    async send({ name, id }, attempt) {
      id ??= slug(name) || attempt;
      await post(
        "/v1/leagues",
        { id, name, ...ruleset.read(), settings: chosen().read(), scoring: scoring.read() },
        token(),
      );
      location.assign(`/leagues/${id}/desk`);
    },
  });
}

export async function settingsSection(desk) {
  const { league } = desk;
  const settings = settingsPart(await get(`/v1/rulesets/${league.ruleset}`), league.settings);
  const scoring = await scoringPart(desk.scoring, league.scoring);
  const [before, reason] = [settings.read(), inputs([REASON])];
  return task(desk, {
    title: _("Change the league"),
    about:
      _("Matches that have kicked off keep their settings. The table follows the new scoring at once."),
    specs: [{ name: "name", required: true, value: league.name }],
    parts: [el("div", { class: "columns" }, settings.node, scoring.node), reason.nodes],
    action: _("Save the changes"),
    long: true,
    async send(named, id) {
      const changes = {
        settings: changed(before, settings.read()),
        scoring: changed(league.scoring, scoring.read()),
      };
      await desk.post("amendments", {
        id,
        ...reason.read(),
        ...changed(league, named),
        ...changes,
      });
      return _("The league is changed.");
    },
  });
}
