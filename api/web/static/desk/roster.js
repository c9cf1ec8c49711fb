// One team's roster: changes, hires, departures and raises.

import { badge, el } from "../dom.js";
import { _, ngettext, pgettext } from "../messages.js";
import { playerSpecs } from "../player-specs.js";
import { loadRulebook } from "../rulebook.js";
import { ask } from "./asking.js";
import { changed, reasonOr, spread } from "./forms.js";
import { inputs, line, lines } from "./inputs.js";
import { task } from "./task.js";
import { detailsForm, erasingForm, removalForm } from "./team-form.js";

export async function rosterSection(desk, id) {
  const path = `teams/${encodeURIComponent(id)}`;
  const [team, rulebook] = await Promise.all([desk.get(path), loadRulebook(desk.league)]);
  const specs = playerSpecs(rulebook.player, rulebook.presentation.abilities);
  const dead = team.players.filter(({ health }) => health === "dead");
  const mayRaise = dead.length > 0 && "raise_forms" in desk.league.settings;
  return [
    editing(desk, path, team, specs),
    spread(detailsForm(desk, team), [
      mayRaise && raising(desk, path, dead),
      erasingForm(desk, team),
      removalForm(desk, team),
    ]),
  ];
}

function editing(desk, path, team, specs) {
  const kept = team.players.map((player) => playerLine(player, specs));
  const list = el(
    "div",
    { class: "roster" },
    kept.map(({ node }) => node),
  );
  const hiring = lines({
    name: "hires",
    label: (nth) => _("New player {nth}", { nth }),
    add: _("Hire a player"),
    specs,
    fresh: (hires) => ({
      number: 1 + Math.max(0, ...[...team.players, ...hires].map(({ number }) => number ?? 0)),
    }),
  });
  const reason = inputs([reasonOr("Roster change.", _("Roster change."))]);
  return task(desk, {
    title: _("Roster of {team}", { team: team.name }),
    key: "roster",
    about: _("Separate traits and skills with commas. A match that has kicked off keeps its sheets."),
    parts: [list, hiring.node, reason.nodes],
    action: _("Save the roster"),
    long: true,
    async send(blank, id) {
      const leaving = kept.filter((line) => line.leaves());
      const edited = kept.filter((line) => !line.leaves() && line.changes());
      const hires = hiring.read();
      if (!(leaving.length || edited.length || hires.length)) return _("Nothing was changed.");
      for (const line of kept) line.node.dataset.path = `players[${edited.indexOf(line)}]`;
      if (leaving.length) {
        const body = leaving.map(({ number, name }) => _("Number {number}, {name}, leaves for good.", { number, name }));
        const title = ngettext("{count:n} departure?", "{count:n} departures?", leaving.length);
        await ask({ title, body, answers: [_("Save the roster")] });
      }
      await desk.post(`${path}/amendments`, {
        id,
        ...reason.read(),
        players: edited.map((line) => line.changes()),
        hires,
        departures: leaving.map(({ number }) => number),
        // The men that this page shows, and not whoever wears their numbers by now.
        careers: Object.fromEntries([...edited, ...leaving].map((own) => [own.number, own.career])),
      });
      return _("Saved: {hires}, {changes}, {departures}.", {
        hires: ngettext("{count:n} hire", "{count:n} hires", hires.length),
        changes: ngettext("{count:n} change", "{count:n} changes", edited.length),
        departures: ngettext("{count:n} departure", "{count:n} departures", leaving.length),
      });
    },
  });
}

function playerLine(player, specs) {
  const { number, name, career, health } = player;
  const own = inputs(
    specs.filter(({ name }) => name !== "number"),
    player,
  );
  const leaves = inputs([{ name: "leaves", label: _("Leaves"), kind: "check" }]);
  const before = own.read();
  const shirt = el(
    "div",
    { class: "worn", "data-number": number },
    el("b", {}, String(number)),
    health !== "healthy" && badge(health),
  );
  return {
    number,
    name,
    career,
    node: line(_("Number {number}", { number }), shirt, own.nodes, leaves.nodes),
    leaves: () => leaves.read().leaves,
    changes() {
      const changes = changed(before, own.read());
      return Object.keys(changes).length ? { number, ...changes } : null;
    },
  };
}

function raising(desk, path, dead) {
  const forms = desk.league.settings.raise_forms;
  return task(desk, {
    title: _("Raise the dead"),
    about: _("Between matches it takes no throw."),
    specs: [
      {
        name: "number",
        label: _("Player"),
        options: dead.map(({ number, name }) => [number, `${number} ${name}`]),
        required: true,
      },
      ...(forms.length
        ? [{ name: "as", options: forms, hint: _("By default, as the rules have it.") }]
        : []),
    ],
    async send(values, id) {
      const body = [_("He plays on as one of the undead. It cannot be undone.")];
      await ask({ title: _("Raise number {number}?", values), body, answers: [pgettext("button", "Raise")] });
      await desk.post(`${path}/raises`, { id, ...values });
      // A roster with unsaved edits is not drawn afresh.
      document.querySelector(`.worn[data-number="${values.number}"] .badge`).remove();
      return _("Number {number} walks again.", values);
    },
  });
}
