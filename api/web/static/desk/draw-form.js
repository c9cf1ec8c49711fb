// Drawing fixtures. Nothing is stored until the commissioner has seen what it would be.

import { el, fill } from "../dom.js";
import { capital, countField } from "../fields.js";
import { _, ngettext, pgettext } from "../messages.js";
import { ask, warning } from "./asking.js";
import { DRAW_KINDS } from "./draws.js";
import { ID } from "./forms.js";
import { controlsOf, grid, inputs, lines } from "./inputs.js";
import { longRows, ofMatches } from "./lists.js";
import { placing } from "./season.js";
import { task } from "./task.js";

/** @import { Desk, Json, Season, Spec } from "./shapes.js" */

/** @typedef {{ nodes: unknown[], read(): Json, shuffle?(): void }} Terms */

const KIN = [
  ["club", _("Club")],
  ["race", _("Race")],
];

/** @type {(desk: Desk, season: Season, draws: Json[]) => HTMLElement} */
export const drawForm = (desk, season, draws) => {
  const kinds = kindsOf(desk, season, draws);
  const options = Object.keys(kinds).map((type) => [type, DRAW_KINDS[type]]);
  const kind = inputs(
    [{ name: "type", label: _("Kind of draw"), options, required: true }],
    { type: likelyKind(season, draws) },
  );
  const slot = el("div", { class: "stack slot" });
  /** @type {Terms | undefined} */
  let terms;
  const show = () => fill(slot, (terms = kinds[kind.read().type]?.())?.nodes);
  kind.nodes[0].addEventListener("change", show);
  show();
  return task(desk, {
    title: _("Generate fixtures"),
    parts: [kind.nodes, slot],
    action: _("Preview the draw"),
    async send(blank, id) {
      const body = () => ({ id, ...kind.read(), ...terms?.read() });
      const { matches, bye } = await agreed(desk, season, body, terms?.shuffle);
      await desk.post("draws", body());
      return `${ngettext("{count:n} match drawn.", "{count:n} matches drawn.", matches.length)} ${byeNews(desk, bye)}`;
    },
  });
};

/**
 * What the league did last. A new league is asked.
 * @type {(season: Season, draws: Json[]) => string | undefined}
 */
const likelyKind = ({ brackets }, draws) => {
  const last = draws.at(-1);
  if (!last?.bracket) return last?.type;
  return brackets.some(({ id }) => id === last.bracket) ? "next_ties" : "knockout";
};

/** @type {(desk: Desk, season: Season, draws: Json[]) => Record<string, () => Terms>} */
const kindsOf = (desk, { brackets }, draws) => {
  const field = desk.teams.filter(([id]) => !(id in desk.league.withdrawn));
  const some = { kind: "several", options: field, hint: _("With none chosen, all that have not withdrawn.") };
  const seeds = { kind: "ordered", options: field, hint: _("With none chosen, the table gives the seeds.") };
  const ids = brackets.map(({ id }) => [id, id]);
  // A cancelled bracket's name stays taken.
  const earlier = draws.filter(({ type }) => type === "knockout").length;
  const name = { ...ID, label: _("Name of the bracket"), required: true, hint: _("Letters, digits, - and _.") };
  return {
    swiss: () => swissTerms(field, some, draws.filter(({ type }) => type === "swiss").at(-1)),
    round_robin: () =>
      termsOf(
        [
          { name: "double", label: _("Home and away"), kind: "check" },
          countField("groups", { label: _("Groups"), min: 1, value: 1 }),
          countField("first_round", { label: _("First round"), hint: _("By default, the next.") }),
        ],
        some,
      ),
    knockout: () =>
      termsOf(
        [
          { ...name, value: earlier ? `cup-${earlier + 1}` : "cup" },
          countField("size", { label: _("Size"), min: 2, hint: _("By default, all.") }),
        ],
        seeds,
      ),
    ...(ids.length && {
      next_ties: () => inputs([{ name: "bracket", options: ids, value: ids[ids.length - 1][0] }]),
    }),
  };
};

/** @type {(specs: Spec[], teams: Json) => Terms & { nodes: HTMLElement[] }} */
const termsOf = (specs, teams) => {
  const [own, chosen] = [inputs(specs), inputs([{ name: "teams", label: _("Teams"), ...teams }])];
  return {
    nodes: [grid(own.nodes), el("details", {}, el("summary", {}, _("Choose the teams")), chosen.nodes)],
    read: () => ({ ...own.read(), ...(chosen.read().teams.length && chosen.read()) }),
  };
};

/**
 * A round starts from the terms of the `last`.
 * @type {(field: [string, string][], some: Json, last?: Json) => Terms}
 */
const swissTerms = (field, some, last) => {
  const newSeed = () => 1 + Math.floor(Math.random() * 999_999);
  const terms = termsOf(
    [
      { name: "seed", label: pgettext("number", "Shuffle"), kind: "number", value: newSeed(), hint: _("The same number orders level teams the same way.") },
      countField("bye_points", { label: _("Bye points"), value: last?.bye_points, hint: _("By default, as the scoring pays.") }),
      { name: "keep_apart", label: _("Keep apart"), kind: "several", options: KIN, value: last?.keep_apart, hint: _("Where it can be done.") },
    ],
    some,
  );
  const pairs = lines({
    name: "pairs",
    label: (nth) => _("Pair {nth}", { nth }),
    add: _("Fix a pair by hand"),
    specs: ["home", "away"].map((name) => ({ name, options: field, required: true })),
  });
  return {
    nodes: [terms.nodes, pairs.node],
    read: () => ({ ...terms.read(), pairs: pairs.read().map(({ home, away }) => [home, away]) }),
    shuffle: () => (controlsOf(terms.nodes[0])[0].value = String(newSeed())),
  };
};

/**
 * The draw that he agrees to. If the league moves on while he looks, he is shown the new one.
 * @type {(desk: Desk, season: Season, body: () => Json, shuffle?: () => void) => Promise<Json>}
 */
const agreed = async (desk, season, body, shuffle) => {
  const waiting = season.to_play;
  let seen;
  for (;;) {
    const draw = await desk.post("draws?dry_run=true", body());
    if (JSON.stringify(draw) === seen) return draw;
    await desk.readTeams();
    const { answer } = await ask({
      title: ngettext("Draw {count:n} match?", "Draw {count:n} matches?", draw.matches.length),
      body: [
        seen && warning(_("The league changed while you looked. This is the draw now.")),
        waiting > 0 &&
          warning(ngettext("The league has {count:n} match to play already.", "The league has {count:n} matches to play already.", waiting)),
        draw.bye && byeNews(desk, draw.bye),
        pairings(desk, draw.matches),
      ],
      answers: [pgettext("button", "Draw"), ...(shuffle ? [_("Shuffle again")] : [])],
    });
    if (answer) shuffle?.();
    seen = answer ? undefined : JSON.stringify(draw);
  }
};

/** @type {(desk: Desk, bye: string | null) => string} */
const byeNews = (desk, bye) => (bye ? _("{team} has a bye.", { team: desk.teamName(bye) }) : "");

/** @type {(desk: Desk, matches: Json[]) => Node} */
const pairings = (desk, matches) => {
  const kin = new Map(
    desk.entrants.map(({ id, race, club }) => [id, [race, club].filter(Boolean).join(" · ")]),
  );
  /** @type {(id: string) => unknown[]} */
  const side = (id) => [desk.teamName(id), el("small", {}, kin.get(id))];
  const { node, show } = longRows(_("The draw"), {
    headings: [_("Where"), capital("home"), capital("away")],
    row: (match) => [placing(match), side(match.home), side(match.away)],
    search: ofMatches(desk),
  });
  show(matches);
  return node;
};
