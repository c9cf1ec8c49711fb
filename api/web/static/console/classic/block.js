// A block: how many dice, and what the coaches choose beside the face.

import { countField } from "../../fields.js";
import { _, ngettext } from "../../messages.js";
import { CALL, choices, key } from "../controls.js";
import { profile } from "./profile.js";

/** @import { Body, Edit, Talk } from "../types.js" */

const FOR_THE_BLOCKER = [1, 2, 3].map((dice) => [{ dice }, ngettext("{count} die", "{count} dice", dice)]);
const UPHILL = [2, 3].map((dice) => [{ dice, uphill: true }, _("{count} against", { count: dice })]);
const STRENGTHS = [
  countField("strength", { label: _("Blocker’s ST"), min: 1, required: true }),
  countField("assists", { label: _("His assists"), value: 0 }),
  countField("target_strength", { label: _("Target’s ST"), min: 1, required: true }),
  countField("defending_assists", { label: _("Defending assists"), value: 0 }),
];

/** @type {(talk: Talk, players: string[]) => Promise<Body>} */
export const block = async (talk, [by, target]) => {
  const draft = { type: "block", by, target };
  // With no signal the block is called, and its dice do not matter.
  if (!(await talk.once(() => talk.match.reachable))) return draft;
  const count = await talk.ask(_("How many block dice?"), (answer) => [
    [by, target].map((player) => profile(talk.match, player, { named: true })),
    choices(_("The blocker’s coach picks"), FOR_THE_BLOCKER, answer),
    choices(_("The target’s coach picks"), UPHILL, answer),
    key(_("By strength and assists"), () => answer(null), { class: "aside" }),
  ]);
  const [strength, target_strength] = [by, target].map((own) => talk.view.players[own]?.st);
  const rostered = { strength, target_strength };
  return { ...draft, ...(count ?? (await talk.fill(_("Who is stronger?"), STRENGTHS, rostered, _("Go on")))) };
};

/** @type {(draft: Body) => Body | null} */
export const nextBlockCall = (draft) => {
  const { by, target, called, crowd } = draft;
  if (!called) return { contest: "block", players: [], path: ["called"] };
  const harms = [
    ["target_harm", target, crowd || ["target_down", "both_down"].includes(called)],
    ["blocker_harm", by, ["blocker_down", "both_down"].includes(called)],
  ];
  const [field, player] = harms.find(([own, , falls]) => falls && !draft[own]?.called) ?? [];
  return field ? { contest: "harm", players: [player], path: [field, "called"] } : null;
};

/** @type {(talk: Talk, draft: Body, answer: Edit) => unknown} */
export const blockCall = ({ match }, { by, target }, answer) => {
  const calls = [
    ["target_down", _("{player} falls", { player: match.label(target) })],
    ["blocker_down", _("{player} falls", { player: match.label(by) })],
    ["both_down", _("Both fall")],
    ["pushed", _("Pushed")],
    ["nobody_down", _("Nobody falls")],
    ["wrestled", _("Wrestled")],
  ];
  return choices(CALL, calls, (/** @type {string} */ called) => answer([[["called"], called]]));
};

/**
 * Whether its result is in, and nobody's harm yet.
 * @type {(draft: Body) => boolean}
 */
export const isJustBlocked = (draft) =>
  draft.type === "block" && Boolean(draft.called ?? faceOf(draft)) && !draft.target_harm && !draft.blocker_harm;

/** @type {(draft: Body) => string | undefined} */
const faceOf = ({ faces = [], reroll, chosen }) => {
  const [sole, other] = new Set(reroll?.faces ?? faces);
  return other ? chosen : sole;
};

/**
 * What may yet come between a block's result and its harm.
 * @type {(talk: Talk, draft: Body, answer: Edit) => unknown[]}
 */
export const afterTheFace = (talk, draft, answer) => {
  if (!isJustBlocked(draft)) return [];
  const { by, target, called, crowd, wrestle } = draft;
  const face = called ? undefined : faceOf(draft);
  const isPush = ["pushed", "target_down", "push_back", "stumble", "pow"].includes(called ?? face);
  const skills = [by, target].flatMap((player) => talk.view.players[player]?.skills ?? []);
  const mayWrestle = face === "both_down" && skills.some((skill) => /^wrestle$/i.test(skill));
  const uses = [
    [true, _("Used")],
    [false, _("Not used")],
  ];
  return [
    isPush && !crowd && key(_("Into the crowd"), () => answer([[["crowd"], true]])),
    mayWrestle &&
      wrestle === undefined &&
      choices(_("Wrestle"), uses, (/** @type {boolean} */ used) => answer([[["wrestle"], used]])),
  ];
};
