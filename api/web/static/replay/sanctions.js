// Bans and points, entered as part of a ruling.

import { el, fill } from "../dom.js";
import { fields } from "../fields.js";
import { _, ngettext } from "../messages.js";
import { SIDES } from "../sides.js";
import { region } from "./steady.js";

/** @import { Json, MatchRecord, Problem, Sanction, View } from "./types.js" */

const box = region("sanctions");

/**
 * A side's names by number. A ban falls on the man who wore it in this match, or else on its wearer.
 * @type {(record: MatchRecord, side: string) => Map<number, string>}
 */
const wearers = ({ state, rosters }, side) => {
  const fielded = Object.values(state.players).filter((player) => player.side === side);
  return new Map([...rosters[side].players, ...fielded].map(({ number, name }) => [number, name]));
};

/** @type {(record: MatchRecord, sanction: Sanction) => string} */
export const describeSanction = (record, { team, points, number = 0, matches = 0 }) => {
  const side = team === record.state.home ? "home" : "away";
  const [club, player] = [record.team(side), wearers(record, side).get(number)];
  const who = { team: club, player };
  if (!points)
    return ngettext(
      "Ban {player} of {team} for {count} match",
      "Ban {player} of {team} for {count} matches",
      matches,
      who,
    );
  return points < 0
    ? ngettext("Dock {count} point from {team}", "Dock {count} points from {team}", -points, who)
    : ngettext("Give {count} point to {team}", "Give {count} points to {team}", points, who);
};

/** @type {(view: View, sanction: Sanction) => Sanction[]} */
const others = ({ draft }, { team, number }) =>
  draft.kept.sanctions.filter((other) => other.team !== team || other.number !== number);

/** @type {(view: View, sanction: Sanction) => Promise<void>} */
export const liftSanction = (view, sanction) =>
  view.draft.keep({ sanctions: others(view, sanction) });

/** @type {(view: View) => void} */
export const listSanctions = ({ record, draft }) => {
  const lines = draft.sanctions.map((sanction) =>
    el("div", {}, describeSanction(record, sanction)),
  );
  fill(region("imposed"), lines.length > 0 && [el("b", {}, _("Sanctions in this ruling")), lines]);
};

/** Whether one has been filled in and not added. */
export const hasLooseSanction = () =>
  !box.hidden && [...box.querySelectorAll("select")].some(({ value }) => value);

/** @type {(view: View) => void} */
export const offerSanctions = (view) => {
  const { record, matter } = view;
  box.hidden = !matter.dispute?.open;
  if (box.children.length) return;
  const teams = SIDES.map((side) => [record.state[side], record.team(side)]);
  const players = SIDES.flatMap((side) =>
    Array.from(wearers(record, side), ([number, name]) => [
      { team: record.state[side], number },
      `${name} (${record.team(side)} ${number})`,
    ]),
  );
  const amount = { kind: "number", min: 1, value: 1, required: true };
  const ban = [
    { name: "player", label: _("Player to ban"), options: players, required: true },
    { name: "matches", label: _("Matches"), ...amount },
  ];
  const points = [
    { name: "team", options: teams, required: true },
    { name: "points", ...amount },
  ];
  fill(
    box,
    el("summary", {}, _("Add a sanction")),
    entry(view, ban, { [_("Ban")]: ({ player, matches }) => ({ ...player, matches }) }),
    entry(view, points, {
      [_("Dock")]: ({ team, points }) => ({ team, points: -points }),
      [_("Give")]: ({ team, points }) => ({ team, points }),
    }),
  );
};

/**
 * A second sanction on the same player or team takes the place of the first.
 * @type {(view: View, specs: Json[], verbs: Record<string, (values: Json) => Sanction>) => Node}
 */
const entry = (view, specs, verbs) => {
  const inputs = fields(specs);
  const refusal = el("p", { class: "notice bad", role: "alert" });
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const sanction = verbs[String(event.submitter?.textContent)](inputs.read());
    const sanctions = () => [...others(view, sanction), sanction];
    try {
      await view.draft.whatIf({ sanctions: sanctions() });
    } catch (problem) {
      return fill(refusal, view.record.why(/** @type {Problem} */ (problem).message));
    }
    fill(refusal);
    form.reset();
    await view.draft.keep({ sanctions: sanctions() });
  }
  const buttons = Object.keys(verbs).map((verb) => el("button", {}, verb));
  const form = el("form", { class: "entry", onsubmit }, inputs.nodes, buttons, refusal);
  return form;
};
