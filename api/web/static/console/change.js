// Changing or undoing a line under Reports: in the outbox if it never left the phone, and else by
// a correction.

import { el } from "../dom.js";
import { _ } from "../messages.js";
import { settled } from "./conflicts.js";
import { key, warning } from "./controls.js";
import { askPanel, correction, mustAskPanel } from "./corrections.js";
import { entryOf } from "./entering.js";
import { UNAIDED, judgeInPlaceOf } from "./judging.js";
import { askWhatWasWrong } from "./redraft.js";
import { previousOf, replacing } from "./reports.js";
import { titleOf, told } from "./titles.js";

/**
 * @import { App, Change, Entry, Talk } from "./types.js"
 * @typedef {import("./redraft.js").Line & { waiting?: Entry }} Line
 */

/**
 * What can be changed, oldest first: others' reports, this phone's, and what waits.
 * @type {(app: App) => Line[]}
 */
export const linesOf = (app) => {
  const { match, outbox } = app;
  const { entries, doneIds } = outbox;
  const changed = entries.flatMap(({ body }) => body.changes ?? []).map(({ report }) => report);
  const stored = match.reports
    .filter(({ counts, id }) => counts && !entries.some(({ body }) => body.id === id))
    .map((own) => ({ body: own.body, title: told(own), foreign: !doneIds.includes(own.id) }))
    .sort((one, other) => doneIds.indexOf(one.body.id) - doneIds.indexOf(other.body.id));
  const waiting = entries
    .filter(({ route, posted }) => route === "events" || !posted)
    .map((entry) => ({ body: entry.body, title: titleOf(app, entry), waiting: entry }));
  return [...stored, ...waiting].filter(({ body }) => !changed.includes(body.id));
};

/**
 * The line that the Undo key takes back. An undo that waits is not undone by it.
 * @type {(app: App) => Line | undefined}
 */
export const lastLine = (app) => linesOf(app).findLast(({ body }) => body.type);

/**
 * Ask, and give the deed.
 * @type {(talk: Talk, app: App, line?: Line) => Promise<() => void>}
 */
export const undo = async (talk, app, line) => {
  if (!line) return talk.ask(_("Nothing to undo"), () => null);
  await talk.ask(_("Undo this?"), (answer) => [
    el("p", { class: "quote" }, line.title),
    line.foreign && warning(_("It was not entered on this phone.")),
    key(_("Undo it"), answer, { class: "primary" }),
  ]);
  return revise(talk, app, line, null);
};

/**
 * Ask, and give the deed.
 * @type {(talk: Talk, app: App, line: Line) => Promise<() => void>}
 */
export const change = async (talk, app, line) => {
  const { body, waiting } = line;
  if (waiting && waiting.route !== "events") return undo(talk, app, line);
  const judge = waiting ? async () => UNAIDED : judgeInPlaceOf(app, body.id);
  const draft = await askWhatWasWrong(talk, app, line, judge);
  return revise(talk, app, line, draft && entryOf(app, draft.play, draft.body));
};

/** @type {(talk: Talk, app: App, line: Line, entry: Entry | null) => Promise<() => void>} */
const revise = async (talk, app, { body: { id }, title, waiting }, entry) => {
  const { match, outbox } = app;
  /** @type {Change[]} */
  let changes = entry
    ? replacing(id, previousOf(match.reports, id), entry.body)
    : [{ op: "strike", report: id }];
  if (!waiting) changes = await settled(talk, app, changes);
  if (!waiting && match.state.stage === "finished" && mustAskPanel(app)) {
    const dispute = await askPanel(talk, changes);
    return () => outbox.add(dispute);
  }
  const [line, reason] = entry
    ? [_("Changed to {report}", { report: titleOf(app, entry) }), "Changed on the referee’s console."]
    : [_("Undo: {report}", { report: title }), "Undone on the referee’s console."];
  // It may have left the phone while the referee was answering.
  return () => {
    const unsent = outbox.entries.find(({ body, posted }) => body.id === id && !posted);
    if (unsent && entry) outbox.replace(id, { ...unsent, ...entry, when: unsent.when });
    else if (unsent) outbox.withdraw(id);
    else if (!waiting || waiting.route === "events")
      outbox.add({ ...correction(app, line, changes, reason), becomes: entry });
  };
};
