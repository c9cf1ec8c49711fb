// What can be done about an entry that the ledger refused. It stays until the referee decides.

import { newId } from "../api.js";
import { el } from "../dom.js";
import { countField } from "../fields.js";
import { choices, warning } from "./controls.js";
import { enter } from "./entering.js";
import { guide, judgeFor, overrideForm } from "./guide.js";
import { positionOf } from "./match.js";
import { struckBy } from "./outbox.js";

const TEXT_CHARS_MAX = 2_000;

const isReport = ({ route }) => route === "events";

/** Each gives the entry that takes the refused one's place, or null for none. */
const REMEDIES = {
  complete: {
    label: "Add what is missing",
    fits: ({ refusal }) => refusal.awaiting,
    apply: completed,
  },
  again: {
    label: "Enter it again",
    fits: ({ play }) => play,
    // Under its old id, so that it cannot go in twice if an earlier try was stored after all.
    apply: (talk, app, { play, when, body }) =>
      enter(talk, app, play, [], { when, id: body.id, mending: true }),
  },
  move: {
    label: "Change its round",
    fits: isReport,
    async apply(talk, app, entry) {
      const when = await askPosition(talk, app, "When was it?", positionOf(app.match.state));
      return completed(talk, app, { ...entry, when });
    },
  },
  keep: {
    label: "Keep the later plays as played",
    fits: ({ route, refusal }) =>
      route === "corrections" && refusal.conflicts?.every(({ keepable }) => keepable),
    apply(talk, app, entry) {
      const kept = entry.refusal.conflicts.map(({ report }) => ({ op: "keep", report }));
      return { ...entry, body: { ...entry.body, changes: [...entry.body.changes, ...kept] } };
    },
  },
  dispute: {
    label: "Ask the panel",
    fits: struckBy,
    async apply(talk, app, entry) {
      const { reason } = await talk.fill("What is wrong with it?", [
        { name: "reason", required: true },
      ]);
      return {
        route: "disputes",
        title: `Dispute: ${reason}`,
        body: { id: newId(), reports: [struckBy(entry)], reason },
      };
    },
  },
  note: {
    label: "Keep it as a note",
    fits: isReport,
    apply(talk, app, { title, body, refusal }) {
      const text = `Refused: ${title}. ${refusal.detail} ${JSON.stringify(body)}`;
      const note = { id: newId(), type: "note", text: [...text].slice(0, TEXT_CHARS_MAX).join("") };
      return { route: "events", title: `Note: ${title}`, body: note };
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
    warning(entry.refusal.detail),
    entry.refusal.overridable && overrideForm(answer),
    choices(
      null,
      remedies.map(([name, { label }]) => [name, label]),
      answer,
    ),
    el("p", { class: "muted small" }, "The reports behind it wait until this one is settled."),
  ]);
  const mended = choice.override
    ? await completed(talk, app, { ...entry, body: { ...entry.body, ...choice } })
    : await REMEDIES[choice].apply(talk, app, entry);
  const orphaned = !mended?.movesClock && outbox.entries.some(({ when }) => when?.after === id);
  const position = orphaned ? await askOrphans(talk, app, entry) : undefined;
  return () => {
    if (position) outbox.anchor(id, position);
    if (mended) outbox.replace(id, mended);
    else outbox.withdraw(id);
  };
}

async function completed(talk, app, entry) {
  const judge = judgeFor(app, entry.when ?? positionOf(app.match.state), { mending: true });
  return { ...entry, body: await guide(talk, { ...app, judge }, structuredClone(entry.body)) };
}

async function askOrphans(talk, app, entry) {
  const guess = await talk.wait(() => afterTwin(app, entry));
  return askPosition(talk, app, "When were the reports behind it?", guess);
}

/** If another referee moved the clock from the same position, where that led. */
async function afterTwin({ ledger, match, outbox, ruleset }, { body, when }) {
  const own = (when && outbox.place(when)) ?? positionOf(match.state);
  const reports = (await ledger.reports().catch(() => match.reports)).filter(
    ({ counts }) => counts,
  );
  const isTwin = (report) =>
    ruleset.movesClock(report.body) &&
    (report.type === "kickoff") === (body.type === "kickoff") &&
    report.half === own.half &&
    report.round === own.round &&
    (report.body.turn ?? own.turn) === own.turn;
  const twin = reports.findIndex(isTwin);
  if (twin < 0) return own;
  const next = reports[twin + 1];
  return positionOf(next ? { ...next, turn: next.body.turn } : match.state);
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
