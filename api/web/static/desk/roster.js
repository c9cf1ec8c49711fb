// One team's roster: changes, hires, departures and raises.

import { get } from "../api.js";
import { badge, el } from "../dom.js";
import { fields, fromSchema } from "../fields.js";
import { REASON, changed, counted, task } from "./forms.js";

export async function rosterSection(desk, id) {
  const path = `teams/${encodeURIComponent(id)}`;
  const [team, ruleset] = await Promise.all([
    desk.get(path),
    get(`/v1/rulesets/${desk.league.ruleset}`),
  ]);
  const specs = fromSchema(ruleset.player).map((spec) => ({ ...spec, hint: "" }));
  const dead = team.players.filter(({ health }) => health === "dead");
  return [editing(desk, path, team, specs), dead.length > 0 && raising(desk, path, dead)];
}

function editing(desk, path, team, specs) {
  const kept = team.players.map((player) => playerLine(player, specs));
  const hires = new Set();
  const list = el(
    "div",
    { class: "roster" },
    kept.map(({ node }) => node),
  );
  const reason = fields([{ ...REASON, value: "Roster change." }]);

  function hire() {
    const numbers = [...team.players, ...[...hires].map((line) => line.read())].map(
      ({ number }) => number ?? 0,
    );
    const line = hireLine(Math.max(0, ...numbers) + 1, specs, () => {
      hires.delete(line);
      line.node.remove();
      hiring.focus();
    });
    hires.add(line);
    list.append(line.node);
    line.node.querySelectorAll("input")[1].focus();
  }

  const hiring = el("button", { type: "button", onclick: hire }, "Hire a player");
  return task(desk, {
    title: `Roster of ${team.name}`,
    about: "Separate traits and skills with commas. A match that has kicked off keeps its sheets.",
    specs: [{ name: "name", label: "Team name", required: true, value: team.name }],
    parts: [list, el("div", {}, hiring), reason.nodes],
    action: "Save the roster",
    async send(named, id) {
      const moves = {
        players: kept
          .filter((line) => !line.leaves())
          .map((line) => line.changes())
          .filter(Boolean),
        hires: [...hires].map((line) => line.read()),
        departures: kept.filter((line) => line.leaves()).map(({ number }) => number),
      };
      await desk.post(`${path}/amendments`, {
        id,
        ...reason.read(),
        ...changed(team, named),
        ...moves,
      });
      const { players, hires: hired, departures } = moves;
      return `Saved: ${counted(hired.length, "hire")}, ${counted(players.length, "change")}, ${counted(departures.length, "departure")}.`;
    },
  });
}

function playerLine(player, specs) {
  const { number, health } = player;
  const inputs = fields(
    specs.filter(({ name }) => name !== "number"),
    player,
  );
  const leaves = fields([{ name: "leaves", kind: "check" }]);
  const before = inputs.read();
  const shirt = el(
    "div",
    { class: "worn" },
    el("b", {}, String(number)),
    health !== "healthy" && badge(health),
  );
  return {
    number,
    node: line(`Number ${number}`, shirt, inputs.nodes, leaves.nodes),
    leaves: () => leaves.read().leaves,
    changes() {
      const changes = changed(before, inputs.read());
      return Object.keys(changes).length ? { number, ...changes } : null;
    },
  };
}

function hireLine(number, specs, remove) {
  const { nodes, read } = fields(specs, { number });
  return {
    node: line(
      "New player",
      nodes,
      el("button", { type: "button", class: "quiet", onclick: remove }, "Remove"),
    ),
    read,
  };
}

const line = (label, ...children) =>
  el("div", { class: "line", role: "group", "aria-label": label }, children);

function raising(desk, path, dead) {
  const forms = desk.league.settings.raise_forms ?? [];
  return task(desk, {
    title: "Raise the dead",
    about: "Between matches it takes no throw.",
    specs: [
      {
        name: "number",
        label: "Player",
        options: dead.map(({ number, name }) => [number, `${number} ${name}`]),
        required: true,
      },
      ...(forms.length
        ? [{ name: "as", options: forms, hint: "By default, as the rules have it." }]
        : []),
    ],
    async send(values, id) {
      await desk.post(`${path}/raises`, { id, ...values });
      return `Number ${values.number} walks again.`;
    },
  });
}
