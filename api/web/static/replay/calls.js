// A referee's call outranks the hands and dice, so changing these under one changes nothing.

import { el } from "../dom.js";
import { _ } from "../messages.js";
import { alike } from "./draft.js";
import { describePlay } from "./plays.js";

/** @import { Change, Json, View } from "./types.js" */

export const CALLS = ["called", "verdict", "held_by", "completion"];

/**
 * `edited` without the nearest call over each value in which it differs from `recorded`.
 * @type {(recorded: Json, edited: Json) => Json}
 */
const withoutCalls = (recorded, edited) => {
  /** Whether the part has a change that no call of its own covers. @type {(old: any, part: any) => boolean} */
  const lift = (old, part) => {
    if (part === null || typeof part !== "object") return !alike(old, part);
    const keys = Object.keys({ ...old, ...part }).filter((key) => !["id", ...CALLS].includes(key));
    const changed = keys.filter((key) => lift(old?.[key], part[key])).length > 0;
    const calls = CALLS.filter((key) => part[key] != null && alike(old?.[key], part[key]));
    if (changed) for (const key of calls) delete part[key];
    return changed && !calls.length;
  };
  const copy = structuredClone(edited);
  lift(recorded, copy);
  return copy;
};

/**
 * A warning for each change that a call overrules, with the way to let it count.
 * @type {(view: View, retry: (change: Change, report: Json) => void) => Node[]}
 */
export const callWarnings = ({ record, draft }, retry) =>
  draft.changes.flatMap((change) => {
    const before = record.step(change.report);
    const after = draft.trial?.steps.find(({ id }) => id === change.with?.id);
    if (!before || !after || !change.with) return [];
    const uncalled = withoutCalls(before.body, change.with);
    /** @type {Json | undefined} */
    const overruled = after.events.find(
      (/** @type {Json} */ { type }) => type === "discrepancy_noted",
    );
    if (alike(uncalled, change.with) || !(overruled || alike(before.diff, after.diff))) return [];
    const text = _("The referee’s call on {play} outranks what you changed.", {
      play: describePlay(record, before),
    });
    return el(
      "div",
      { class: "notice warn outranked" },
      el("p", {}, el("b", {}, text), " ", overruled && record.told(overruled)),
      el("button", { onclick: () => retry(change, uncalled) }, _("Set the call aside")),
    );
  });
