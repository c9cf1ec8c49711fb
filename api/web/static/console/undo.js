// Taking a report back: out of the outbox if it never left the phone, and else by a correction.

import { newId } from "../api.js";
import { el } from "../dom.js";
import { key, warning } from "./controls.js";
import { told } from "./log.js";
import { struckBy } from "./outbox.js";

/** Ask, and give the deed. It takes the report `id`, or this phone's last, or anybody's last. */
export async function undo(talk, app, id) {
  const target = await talk.wait(() =>
    id ? undoable(app).find(({ body }) => body.id === id) : latest(app),
  );
  await talk.ask(
    target ? "Undo this?" : "Nothing to undo",
    (answer) =>
      target && [
        el("p", { class: "quote" }, target.title),
        target.foreign && warning("It was not entered on this phone."),
        key("Undo it", () => answer(true), { class: "primary" }),
      ],
  );
  return () => takeBack(app, target);
}

/** Oldest first: others' reports, this phone's, and those that wait. */
function undoable({ match, outbox }) {
  const { entries, doneIds } = outbox;
  const struck = entries.map(struckBy);
  const stored = match.reports
    .filter(({ counts }) => counts)
    .map((own) => ({ body: own.body, title: told(own), foreign: !doneIds.includes(own.id) }))
    .sort((one, other) => doneIds.indexOf(one.body.id) - doneIds.indexOf(other.body.id));
  return [...stored, ...entries.filter(({ route }) => route === "events")].filter(
    ({ body }) => !struck.includes(body.id),
  );
}

const latest = (app) => undoable(app).at(-1);

function takeBack({ outbox, ruleset }, { body, title }) {
  const waiting = outbox.entries.find((entry) => entry.body.id === body.id);
  if (waiting && !waiting.posted) return outbox.withdraw(body.id);
  outbox.add({
    route: "corrections",
    title: `Undo: ${title}`,
    body: {
      id: newId(),
      reason: "Undone on the referee’s console.",
      changes: [{ op: "strike", report: body.id }],
    },
    movesClock: ruleset.movesClock(body),
  });
}
