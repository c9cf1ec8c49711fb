// The matter in hand, which the address names and nothing else does.

import { el, fill } from "../dom.js";
import { _ } from "../messages.js";
import { keptDraft } from "./draft.js";
import { REVERSING } from "./reversing.js";
import { region } from "./steady.js";

/** @import { Json, MatchRecord, Matter, View } from "./types.js" */

/** @type {(id?: string | null) => string} */
export const disputeQuery = (id) => (id ? `?dispute=${id}` : "");

/** @type {(record: MatchRecord) => Matter} */
export const matterInHand = ({ disputes, versions }) => {
  const address = new URLSearchParams(location.search);
  const reverses = versions.find(({ id }) => id === address.get("reverse"));
  if (reverses) return { query: `?reverse=${reverses.id}`, reverses };
  const dispute = disputes.find(({ id }) => id === address.get("dispute"));
  return { query: disputeQuery(dispute?.id), dispute };
};

/** @type {(record: MatchRecord, dispute: Json) => number} */
export const disputeNumber = (record, dispute) => record.disputes.indexOf(dispute) + 1;

/**
 * Name it in the Decide box, and say which work is no part of it.
 * @type {(view: View) => void}
 */
export const nameMatter = (view) => {
  const { dispute, reverses } = view.matter;
  const [title, effect] = billing(view);
  const quoted = (reverses ?? dispute)?.reason;
  region("decide").textContent = title;
  fill(
    region("matter"),
    quoted && el("div", { class: "dispute" }, el("blockquote", {}, quoted)),
    effect && el("p", { class: "small" }, effect),
    !reverses && strayWork(view),
  );
};

/** @type {(view: View) => string[]} */
const billing = ({ record, matter: { dispute, reverses } }) => {
  if (reverses)
    return [REVERSING[reverses.kind].label, _("All that it did is undone, sanctions too.")];
  if (!dispute) {
    const waiting = record.disputes.some(({ open }) => open);
    const aside =
      _("Changes are recorded as a correction. To rule on an open dispute, choose it above.");
    return [_("Decide, under no dispute"), waiting ? aside : ""];
  }
  const number = disputeNumber(record, dispute);
  if (dispute.open) return [_("Decide dispute {number}", { number })];
  return [
    _("Dispute {number} has its ruling", { number }),
    _("Further changes are recorded as a correction."),
  ];
};

/** @type {(view: View) => unknown} */
const strayWork = ({ path, record, matter, draft }) => {
  /** @param {string} query */
  const hasChanges = (query) => query !== matter.query && keptDraft(path, query)?.changes.length;
  const bring = el("button", { onclick: () => draft.takeOver("") }, _("Bring them here"));
  return [
    hasChanges("")
      ? el(
          "p",
          { class: "notice row" },
          _("Changes tried under no dispute are no part of this."),
          bring,
        )
      : null,
    record.disputes
      .filter(({ id }) => hasChanges(disputeQuery(id)))
      .map((other) => {
        const number = disputeNumber(record, other);
        const text = _("Dispute {number} keeps changes of its own.", { number });
        return el("p", { class: "small" }, el("a", { href: disputeQuery(other.id) }, text));
      }),
  ];
};
