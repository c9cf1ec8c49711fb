// The entries that change what is in the ledger, or ask the panel to.

import { newId } from "../api.js";
import { _ } from "../messages.js";
import { ENDINGS, foreseen } from "./clock.js";
import { positionOf } from "./match.js";

/** @import { App, Body, Change, Entry, Talk } from "./types.js" */

const TEXT_CHARS_MAX = 2_000;

/** @type {(text: string) => string} */
export const clipped = (text) => [...text].slice(0, TEXT_CHARS_MAX).join("");

/**
 * Once the match is finished.
 * @type {(app: App) => boolean}
 */
export const mustAskPanel = ({ link }) => ["referee", "coach"].includes(link.role ?? "");

/**
 * The `reason` goes into the ledger, so it is never translated.
 * @type {(app: App, title: string, changes: Change[], reason: string) => Entry}
 */
export const correction = (app, title, changes, reason) => {
  const { match, outbox, ruleset } = app;
  /** @type {(body?: Body) => boolean} */
  const moves = (body) =>
    Boolean(body && (ruleset.movesClock(body) || ENDINGS.includes(body.type)));
  /** @type {(report: { body: Body }) => boolean} */
  const isChanged = ({ body }) => changes.some(({ report }) => report === body.id);
  const movers = match.reports.filter(({ counts, body }) => counts && moves(body));
  const last = movers.at(-1);
  return {
    route: "corrections",
    title,
    body: { id: newId(), reason, changes },
    movesClock:
      [...movers, ...outbox.entries.filter(({ body }) => moves(body))].some(isChanged) ||
      changes.some((change) => moves(change.with)),
    rewindsTo: last && isChanged(last) ? positionOf(last) : undefined,
    // An ending that is still on its way counts too, for one who may undo it.
    afterFinish: (mustAskPanel(app) ? match.state : foreseen(app)).stage === "finished",
  };
};

/**
 * The panel finds `changes` ready to be tried.
 * @type {(reason: string, reports: string[], changes: Change[]) => Entry}
 */
export const dispute = (reason, reports, changes) => ({
  route: "disputes",
  title: _("Dispute: {reason}", { reason }),
  body: { id: newId(), reports, reason: clipped(reason), changes },
  notice: _("Sent to the panel as a dispute: {reason}", { reason }),
});

/** @type {(talk: Talk, changes: Change[]) => Promise<Entry>} */
export const askPanel = async (talk, changes) => {
  const why = { name: "reason", required: true };
  const { reason } = await talk.fill(_("Only the panel may change it. What is wrong?"), [why]);
  return dispute(
    reason,
    changes.flatMap(({ report }) => report ?? []),
    changes,
  );
};
