// What can be done about an entry that the ledger refused. It stays until the referee decides.

import { newId } from "../api.js";
import { el } from "../dom.js";
import { countField } from "../fields.js";
import { LOCALE, _, capitalised } from "../messages.js";
import { foreseen } from "./clock.js";
import { settled } from "./conflicts.js";
import { choices, warning } from "./controls.js";
import { askPanel, clipped, correction } from "./corrections.js";
import { enter } from "./entering.js";
import { guide, overrideForm } from "./guide.js";
import { judgeFor } from "./judging.js";
import { positionOf } from "./match.js";
import { inPlaceOf, placing } from "./reconcile.js";
import { inWords } from "./refusals.js";
import { forTheRecord, titleOf } from "./titles.js";
import { moverFrom, positionAfter } from "./twins.js";

/** The report that the referee entered, even if the console has made a correction of it. */
const reportIn = (entry) => (entry.route === "events" ? entry : entry.insteadOf);

/** Each gives the entry that takes the refused one's place, or null for none. */
const REMEDIES = {
  complete: {
    label: _("Add what is missing"),
    fits: (entry) => entry.refusal.awaiting && reportIn(entry),
    apply: completed,
  },
  ball: {
    label: _("Say who had the ball"),
    fits: (entry) => entry.refusal.holder && reportIn(entry),
    apply: completed,
  },
  settle: {
    label: _("Settle what it upsets"),
    fits: ({ refusal }) => refusal.conflicts,
    async apply(talk, app, entry) {
      const { body, when } = entry;
      const first =
        body.changes ?? (await talk.once(() => placing(app, body, app.outbox.place(when))));
      const changes = await settled(talk, app, first, true);
      return correction(app, titleOf(app, entry), changes, body.changes ? body.reason : "Reported late.");
    },
  },
  prevail: {
    label: _("Put mine in its place"),
    fits: ({ refusal }) => refusal.twin,
    apply: (talk, app, entry) => ({
      ...inPlaceOf(app, entry, entry.refusal.twin),
      insteadOf: undefined,
    }),
  },
  again: {
    label: _("Enter it again"),
    fits: ({ play }) => play,
    // Under its old id, so that it cannot go in twice if an earlier try was stored after all.
    apply: (talk, app, { play, when, body }) =>
      enter(talk, app, play, [], { when, id: body.id, clock: foreseen(app), mending: true }),
  },
  move: {
    label: _("Change its round"),
    fits: reportIn,
    async apply(talk, app, entry) {
      const when = await askPosition(talk, app, _("When was it?"), positionOf(app.match.state));
      return completed(talk, app, { ...reportIn(entry), when });
    },
  },
  dispute: {
    label: _("Ask the panel"),
    fits: ({ route }) => route === "corrections",
    apply: (talk, app, { body }) => askPanel(talk, body.changes),
  },
  note: {
    label: _("Keep it as a note"),
    fits: reportIn,
    apply(talk, app, entry) {
      const report = reportIn(entry);
      const why = entry.refusal.rule ?? entry.refusal.type;
      const text = `Refused: ${forTheRecord(app, report)} (${why}). ${JSON.stringify(report.body)}`;
      const note = { id: newId(), type: "note", text: clipped(text) };
      return { route: "events", body: note, afterFinish: true };
    },
  },
  retry: { label: _("Send it again"), fits: () => true, apply: (talk, app, entry) => entry },
  discard: {
    label: _("Discard it"),
    fits: () => true,
    apply: (talk, app, entry) =>
      talk.choose(_("Discard “{report}”?", { report: titleOf(app, entry) }), [[null, _("Yes, discard it")]]),
  },
};

/** Ask, and give the deed. */
export async function mend(talk, app, entry) {
  const { outbox } = app;
  const { id } = entry.body;
  const remedies = Object.entries(REMEDIES).filter(([, { fits }]) => fits(entry));
  const choice = await talk.ask(titleOf(app, entry), (answer) => [
    warning(inWords(entry.refusal, app)),
    entry.refusal.overridable && reportIn(entry) && overrideForm(answer),
    choices(
      null,
      remedies.map(([name, { label }]) => [name, label]),
      answer,
    ),
    el("p", { class: "muted small" }, _("The reports behind it wait until this one is settled.")),
  ]);
  const mended = choice.override
    ? await completed(talk, app, overridden(reportIn(entry), choice))
    : await REMEDIES[choice].apply(talk, app, entry);
  const orphaned = !mended?.movesClock && outbox.entries.some(({ when }) => when?.after === id);
  const position = orphaned ? await askOrphans(talk, app, reportIn(entry) ?? entry) : undefined;
  return () => {
    if (position) outbox.anchor(id, position);
    if (mended) outbox.replace(id, mended);
    else outbox.withdraw(id);
  };
}

/** A report that was refused in another language is tried again, dry, for the words alone. */
export async function retell(app) {
  const [{ route, body, when, refusal } = {}] = app.outbox.entries;
  if (route !== "events" || !when || !refusal?.detail || refusal.locale === LOCALE) return;
  app.outbox.hold(body.id, refusal);
  const verdict = await judgeFor(app, when, { mending: true })(body);
  const [held] = app.outbox.entries;
  if (verdict.refusal && held?.refusal && held.body.id === body.id) app.outbox.hold(body.id, verdict.refusal);
}

const overridden = (entry, choice) => ({ ...entry, body: { ...entry.body, ...choice } });

async function completed(talk, app, refused) {
  const entry = reportIn(refused);
  const judge = judgeFor(app, entry.when ?? positionOf(app.match.state), { mending: true });
  return { ...entry, body: await guide(talk, app, judge, structuredClone(entry.body)) };
}

/** If another referee moved the clock from the same position, they follow his report. */
function askOrphans(talk, app, { body, when }) {
  const own = (when && app.outbox.place(when)) ?? positionOf(app.match.state);
  const twin = when && moverFrom(app, body, own);
  if (twin) return positionAfter(app, twin);
  return askPosition(talk, app, _("When were the reports behind it?"), own);
}

function askPosition(talk, { roundName, match }, question, guess) {
  const number = (name, label) => countField(name, { label, required: true });
  const turn =
    "turn" in match.state ? [{ name: "turn", label: _("Whose turn"), options: talk.sides }] : [];
  return talk.fill(
    question,
    [number("half"), number("round", capitalised(roundName)), ...turn],
    guess,
    _("Go on"),
  );
}
