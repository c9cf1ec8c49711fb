// What can be decided now: a ruling, a correction, a reversal or a new dispute.

import { _, ngettext } from "../messages.js";
import { changesNothing } from "./changes.js";
import { hasLooseEvidence } from "./evidence.js";
import { disputeNumber } from "./matter.js";
import { describePlay } from "./plays.js";
import { REVERSING } from "./reversing.js";
import { hasLooseSanction } from "./sanctions.js";

/**
 * @import { Json, Trial, View } from "./types.js"
 * @typedef {object} Verdict
 * @property {string} label
 * @property {string} route Under the match's.
 * @property {Json} body All but the id and the reason.
 * @property {string} done What the page says afterwards.
 * @property {boolean} [enactsDraft] It waits until the draft is settled.
 * @property {() => Promise<Doubt>} [doubt] What to ask first, if it has any `lines`.
 * @typedef {{ question: string, lines: string[], yes: string }} Doubt
 */

/** @type {(view: View) => Verdict[]} */
export const verdicts = (view) => {
  const { matter, draft, mark } = view;
  if (matter.reverses) return [reversal(view, matter.reverses)];
  if (matter.dispute?.open) {
    return [...rulings(view, matter.dispute), ...(mark ? newDisputes(view, []).slice(0, 1) : [])];
  }
  return [...(draft.isEmpty ? [] : [correction(view)]), ...newDisputes(view, draft.changes)];
};

/** @type {(view: View) => string} */
const asSeen = ({ record }) => `?expect=${record.state.version}`;

/** @type {(trial: Trial | null) => string[]} */
const upsets = (trial) =>
  trial?.knock_on.map(({ detail }) => _("It enters a contradiction: {detail}", { detail })) ?? [];

/** @type {(view: View) => string[]} */
const futility = ({ draft }) => {
  if (draft.isEmpty) return [_("Nothing has been tried, so this ruling would change nothing.")];
  if (draft.sanctions.length || !draft.trial || !changesNothing(draft.trial)) return [];
  return [_("The changes would leave the score, the players and the table as they are.")];
};

const looseEnds = () => [
  ...(hasLooseSanction() ? [_("A sanction is filled in but not added, and would be left out.")] : []),
  ...(hasLooseEvidence()
    ? [_("Evidence is typed but not added, and none is heard after a ruling.")]
    : []),
];

/** @type {(view: View, dispute: Json) => Verdict[]} */
const rulings = (view, dispute) => {
  const { draft } = view;
  const { changes, sanctions } = draft;
  const route = `/disputes/${dispute.id}/ruling${asSeen(view)}`;
  const number = disputeNumber(view.record, dispute);
  return [
    {
      label: _("Uphold dispute {number}", { number }),
      route,
      body: { verdict: "upheld", changes, sanctions },
      done: _("The dispute is upheld."),
      enactsDraft: true,
      doubt: async () => ({
        question: _("Uphold dispute {number}?", { number }),
        lines: [...futility(view), ...upsets(draft.trial), ...looseEnds()],
        yes: _("Yes, uphold it"),
      }),
    },
    {
      label: _("Dismiss it"),
      route,
      body: { verdict: "dismissed", sanctions },
      done: _("The dispute is dismissed."),
      doubt: async () => ({
        question: _("Dismiss dispute {number}?", { number }),
        lines: [
          ...(changes.length
            ? [_("A dismissal changes no play, so the changes tried are dropped.")]
            : []),
          ...(sanctions.length ? [_("The sanctions are imposed all the same.")] : []),
          ...upsets(sanctions.length ? await draft.whatIf({ changes: [] }) : null),
          ...looseEnds(),
        ],
        yes: _("Yes, dismiss it"),
      }),
    },
  ];
};

/** @type {(view: View) => Verdict} */
const correction = (view) => ({
  label: _("Record the correction"),
  route: `/corrections${asSeen(view)}`,
  body: { changes: view.draft.changes },
  done: _("The match is corrected."),
  enactsDraft: true,
  doubt: async () => ({
    question: _("Record the correction?"),
    lines: [...futility(view), ...upsets(view.draft.trial)],
    yes: _("Yes, record it"),
  }),
});

/** @type {(view: View, version: Json) => Verdict} */
const reversal = (view, { id, kind, reason, sanctions }) => ({
  label: REVERSING[kind].label,
  route: `/reversals${asSeen(view)}`,
  body: { of: id, changes: view.draft.changes },
  done: REVERSING[kind].done,
  enactsDraft: true,
  doubt: async () => {
    const { home, away } = view.draft.trial?.diff.score.after ?? {};
    return {
      question: REVERSING[kind].question,
      lines: [
        _("“{reason}”", { reason }),
        _("All that it did is undone, and the score will be {home}–{away}.", { home, away }),
        ...(sanctions.length ? [_("Its sanctions are lifted.")] : []),
        ...upsets(view.draft.trial),
      ],
      yes: _("Yes, reverse it"),
    };
  },
});

/**
 * The `changes` go with it, so that a panel at any screen starts from them.
 * @type {(view: View, changes: Json[]) => Verdict[]}
 */
const newDisputes = (view, changes) => {
  const { record } = view;
  const reports = disputable(view);
  const label =
    reports.length > 1
      ? ngettext("Open a dispute on {count} report", "Open a dispute on {count} reports", reports.length)
      : _("Open a dispute on {play}", { play: describePlay(record, record.step(reports[0])) });
  /** @type {(label: string, reports: string[]) => Verdict} */
  const dispute = (label, reports) => ({
    label,
    route: "/disputes",
    body: { reports, changes },
    done: _("The dispute is open."),
  });
  const whole = dispute(_("Dispute the whole match"), []);
  return reports.length ? [dispute(label, reports), whole] : [whole];
};

/**
 * The marked range, or else the reports that are changed, or else the one that is shown.
 * @type {(view: View) => string[]}
 */
const disputable = ({ record, draft, step, mark }) => {
  const ids = record.steps.map(({ id }) => id);
  if (mark) {
    const ends = [ids.indexOf(mark), ids.indexOf(step?.id)];
    return ids.slice(Math.min(...ends), Math.max(...ends) + 1);
  }
  const changed = ids.filter((id) => draft.changeTo(id));
  return changed.length || !step ? changed : [step.id];
};
