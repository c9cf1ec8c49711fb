// The sheet after the match: who scored, who hurt whom, the MVP and the injuries.

import { el, fill } from "../dom.js";
import { capital, countField } from "../fields.js";
import { _ } from "../messages.js";
import { loadRulebook } from "../rulebook.js";
import { lines } from "./inputs.js";

/** @import { Desk, Json, Match, Side, Spec } from "./shapes.js" */

export const SIDES = /** @type {Side[]} */ (["home", "away"]);
const COUNTS = ["scores", "casualties", "completions", "interceptions"];
const HURT = ["lightly_injured", "seriously_injured"];

/**
 * The lines that a match's result has now.
 * @type {(desk: Desk, match: Match) => Promise<Json[]>}
 */
export const sheetOf = async (desk, { id, stage, half }) => {
  if (stage !== "finished" || half) return [];
  const reports = await desk.list(`matches/${id}/reports`, "reports");
  return reports.find(({ type, counts }) => counts && type === "result")?.body.players ?? [];
};

/**
 * Each player's id with his label: from the match once it has its sheets, or else from the rosters.
 * @type {(desk: Desk, match: Match) => Promise<Map<string, string>>}
 */
const playersOf = async (desk, match) => {
  const state = await desk.get(`matches/${match.id}`);
  /** @type {(side: Side) => Promise<[string, string][]>} */
  const of = async (side) => {
    const fixed = Object.values(state.players).filter((/** @type {Json} */ own) => own.side === side);
    /** @type {Json[]} */
    const players = fixed.length ? fixed : (await desk.get(`teams/${match[side]}`)).players;
    return players.map(({ number, name }) => [`${side}:${number}`, `${desk.teamName(match[side])}: ${number} ${name}`]);
  };
  return new Map((await Promise.all(SIDES.map(of))).flat());
};

/**
 * It shows once the rosters are read, and not at all for teams that have none.
 * @type {(desk: Desk, match: Match, start?: Json[]) => { node: HTMLElement, read(): Json[] | undefined }}
 */
export const playersSheet = (desk, match, start) => {
  const node = el("fieldset", { class: "players-sheet", hidden: true });
  let read = () => start;

  const show = async () => {
    const [players, ruleset, values] = await Promise.all([
      playersOf(desk, match),
      loadRulebook(desk.league),
      start ?? sheetOf(desk, match),
    ]);
    const list = lines({
      name: "players",
      label: (nth) => _("Player {nth}", { nth }),
      add: _("Add a player"),
      specs: specsOf([...players], ruleset),
      values: values.map(({ health, wound, ...line }) => ({ ...line, injury: wound ?? health })),
    });
    read = () => list.read().map(asReported);
    fill(node, el("legend", {}, _("Scorers and injuries")), list.node).hidden = !players.size;
  };

  show().catch((problem) => {
    fill(node, el("p", { class: "notice warn" }, _("The players could not be read. {problem}", { problem: problem.message }))).hidden = false;
  });
  return { node, read: () => read() };
};

/** @type {(players: [string, string][], ruleset: Json) => Spec[]} */
const specsOf = (players, { presentation: { stats }, wounds }) => {
  return [
    { name: "player", options: players, required: true },
    ...COUNTS.map((stat) => countField(stat, { label: stats[stat] })),
    { name: "injury", label: _("His injury"), options: [...HURT, ...wounds, "dead"] },
    { name: "by", label: _("Hurt by"), options: players },
    { name: "mvp", label: _("MVP"), kind: "check" },
  ];
};

/** @type {(line: Json) => Json} */
const asReported = ({ injury, ...line }) =>
  injury ? { ...line, [[...HURT, "dead"].includes(injury) ? "health" : "wound"]: injury } : line;

/**
 * The lines as a list to read through, or nothing if there are none.
 * @type {(desk: Desk, match: Match, sheet: Json[]) => Promise<Node | false>}
 */
export const sheetInWords = async (desk, match, sheet) => {
  if (!sheet.length) return false;
  const [players, { presentation }] = await Promise.all([playersOf(desk, match), loadRulebook(desk.league)]);
  /** @type {(line: Json) => Node} */
  const item = (line) => {
    const facts = [
      ...COUNTS.map((stat) => line[stat] && `${presentation.stats[stat]} ${line[stat]}`),
      line.mvp && _("MVP"),
      (line.wound ?? line.health) && capital(line.wound ?? line.health),
      line.by && _("Hurt by {player}", { player: players.get(line.by) }),
    ];
    return el("li", {}, el("b", {}, players.get(line.player)), el("br"), facts.filter(Boolean).join(" · "));
  };
  return el("ul", {}, sheet.map(item));
};
