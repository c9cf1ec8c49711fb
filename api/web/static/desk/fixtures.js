// The list of matches, the draws that make them, and adding one by hand.

import { badge, el, fill } from "../dom.js";
import { countField, fields } from "../fields.js";
import { ID, counted, spread, table, task } from "./forms.js";

export const billing = (desk, { home, away }) => `${desk.teamName(home)} v ${desk.teamName(away)}`;

export function matchTable(desk, title, matches, empty) {
  const row = (match) => {
    const { id, stage, score, playoff, league_round, group, annulled } = match;
    const page = `/leagues/${desk.league.id}/matches/${id}`;
    const status = annulled
      ? badge("annulled")
      : badge(stage, stage === "scheduled" ? stage : `${score.home}–${score.away}`);
    const round = playoff
      ? "Play-off"
      : [league_round, group].filter((part) => part !== null).join(" · ");
    const onConsole = el(
      "a",
      { href: `${page}/referee`, "aria-label": `Console: ${billing(desk, match)}` },
      "Console",
    );
    return [el("a", { href: page }, billing(desk, match)), round, status, onConsole];
  };
  return table(title, ["Match", "Round", "State", "Referee"], matches.map(row), empty);
}

export async function fixturesSection(desk) {
  const [matches, { brackets }] = await Promise.all([desk.list("matches"), desk.get("brackets")]);
  return spread(matchTable(desk, "Fixtures", matches, "No match is scheduled yet."), [
    drawing(desk, brackets),
    adding(desk),
  ]);
}

function drawKinds(desk, brackets) {
  const teams = (kind, hint) => ({ name: "teams", kind, options: desk.teams, hint });
  const some = teams("several", "With none chosen, all that have not withdrawn.");
  const ids = brackets.map(({ id }) => [id, id]);
  return {
    round_robin: [
      { name: "double", label: "Home and away", kind: "check" },
      countField("groups", { min: 1, value: 1 }),
      countField("first_round", { hint: "By default, the next." }),
      some,
    ],
    swiss: [countField("bye_points", { hint: "By default, as for a win." }), some],
    knockout: [
      {
        ...ID,
        label: "Name of the bracket",
        required: true,
        value: ids.length ? `cup-${ids.length + 1}` : "cup",
        hint: "Letters, digits, - and _.",
      },
      countField("size", { min: 2, hint: "By default, all." }),
      teams("ordered", "With none chosen, the table gives the seeds."),
    ],
    ...(ids.length && { next_ties: [{ name: "bracket", options: ids, value: ids.at(-1)[0] }] }),
  };
}

function drawing(desk, brackets) {
  const kinds = drawKinds(desk, brackets);
  const kind = fields([
    { name: "type", label: "Kind of draw", options: Object.keys(kinds), value: "round_robin" },
  ]);
  const slot = el("div", { class: "fields" });
  let inputs;
  function show() {
    inputs = fields(kinds[kind.read().type]);
    fill(slot, inputs.nodes);
  }
  kind.nodes[0].addEventListener("change", show);
  show();
  return task(desk, {
    title: "Generate fixtures",
    parts: [kind.nodes, slot],
    async send(_, id) {
      const { teams, ...values } = inputs.read();
      const { events } = await desk.post("draws", {
        id,
        ...kind.read(),
        ...values,
        teams: teams?.length ? teams : undefined,
      });
      const { matches, bye } = events.find((event) => event.matches);
      return `${counted(matches.length, "match", "matches")} drawn.${bye ? ` ${desk.teamName(bye)} has a bye.` : ""}`;
    },
  });
}

function adding(desk) {
  const side = (name) => ({ name, options: desk.teams, required: true });
  return task(desk, {
    title: "Add one match",
    specs: [
      side("home"),
      side("away"),
      countField("league_round", { label: "Round" }),
      { name: "group" },
      { name: "playoff", label: "A play-off, which the table does not count", kind: "check" },
    ],
    async send(values, id) {
      await desk.post("matches", { id, ...values });
      return `${billing(desk, values)} is scheduled.`;
    },
  });
}
