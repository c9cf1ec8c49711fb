// What can be done about an entry that the ledger refused. It stays until the referee decides.

import { newId } from "../api.js";
import { el } from "../dom.js";
import { countField } from "../fields.js";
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
import { moverFrom, positionAfter } from "./twins.js";

/** The report that the referee entered, even if the console has made a correction of it. */
const reportIn = (entry) => (entry.route === "events" ? entry : entry.insteadOf);

/** Each gives the entry that takes the refused one's place, or null for none. */
const REMEDIES = {
  complete: {
    label: "Add what is missing",
    fits: (entry) => entry.refusal.awaiting && reportIn(entry),
    apply: completed,
  },
  ball: {
    label: "Say who had the ball",
    fits: (entry) => entry.refusal.holder && reportIn(entry),
    apply: completed,
  },
  settle: {
    label: "Settle what it upsets",
    fits: ({ refusal }) => refusal.conflicts,
    async apply(talk, app, entry) {
      const { body, title, when } = entry;
      const first =
        body.changes ?? (await talk.once(() => placing(app, body, app.outbox.place(when))));
      const changes = await settled(talk, app, first, true);
      return correction(app, title, changes, body.changes ? body.reason : "Reported late.");
    },
  },
  prevail: {
    label: "Put mine in its place",
    fits: ({ refusal }) => refusal.twin,
    apply: (talk, app, entry) => ({
      ...inPlaceOf(app, entry, entry.refusal.twin),
      insteadOf: undefined,
    }),
  },
  again: {
    label: "Enter it again",
    fits: ({ play }) => play,
    // Under its old id, so that it cannot go in twice if an earlier try was stored after all.
    apply: (talk, app, { play, when, body }) =>
      enter(talk, app, play, [], { when, id: body.id, clock: foreseen(app), mending: true }),
  },
  move: {
    label: "Change its round",
    fits: reportIn,
    async apply(talk, app, entry) {
      const when = await askPosition(talk, app, "When was it?", positionOf(app.match.state));
      return completed(talk, app, { ...reportIn(entry), when });
    },
  },
  dispute: {
    label: "Ask the panel",
    fits: ({ route }) => route === "corrections",
    apply: (talk, app, { body }) => askPanel(talk, body.changes),
  },
  note: {
    label: "Keep it as a note",
    fits: reportIn,
    apply(talk, app, entry) {
      const { title, body } = reportIn(entry);
      const text = `Refused: ${title}. ${inWords(entry.refusal, app)} ${JSON.stringify(body)}`;
      const note = { id: newId(), type: "note", text: clipped(text) };
      return { route: "events", title: `Note: ${title}`, body: note, afterFinish: true };
    },
  },
  retry: { label: "Send it again", fits: () => true, apply: (talk, app, entry) => entry },
  discard: {
    label: "Discard it",
    fits: () => true,
    apply: (talk, app, { title }) =>
      talk.choose(`Discard “${title}”?`, [[null, "Yes, discard it"]]),
  },
};

/** Ask, and give the deed. */
export async function mend(talk, app, entry) {
  const { outbox } = app;
  const { id } = entry.body;
  const remedies = Object.entries(REMEDIES).filter(([, { fits }]) => fits(entry));
  const choice = await talk.ask(entry.title, (answer) => [
    warning(inWords(entry.refusal, app)),
    entry.refusal.overridable && reportIn(entry) && overrideForm(answer),
    choices(
      null,
      remedies.map(([name, { label }]) => [name, label]),
      answer,
    ),
    el("p", { class: "muted small" }, "The reports behind it wait until this one is settled."),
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
  return askPosition(talk, app, "When were the reports behind it?", own);
}

function askPosition(talk, { ruleset, match }, question, guess) {
  const number = (name, label) => countField(name, { label, required: true });
  const turn =
    "turn" in match.state ? [{ name: "turn", label: "Whose turn", options: talk.sides }] : [];
  return talk.fill(
    question,
    [number("half"), number("round", ruleset.roundName), ...turn],
    guess,
    "Go on",
  );
}
