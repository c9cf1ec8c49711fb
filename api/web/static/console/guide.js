// Leads a report to completion by dry runs: the server says what it awaits, and the referee is asked.

import { words } from "../dom.js";
import { form, key, warning } from "./controls.js";
import { isPassing } from "./ledger.js";
import { put } from "./paths.js";

/**
 * Give the draft with its throws or calls. Each answer is a list of `[path, value]` to put in it,
 * and an empty one accepts it. `last` is the path of the latest.
 * With no signal nobody can say what the throws come to, so the referee's calls are asked for.
 */
export async function guide(talk, { ruleset, judge }, draft) {
  let unaided = false;
  let last = null;
  function giveUp() {
    talk.match.loseSignal();
    return { unaided: true };
  }
  for (;;) {
    const verdict = unaided ? { unaided } : await talk.wait(() => judge(draft), giveUp);
    unaided = Boolean(verdict.unaided);
    const awaiting = unaided ? ruleset.nextCall(draft) : verdict.refusal?.awaiting;
    const step = awaiting
      ? ruleset.step(talk, draft, awaiting, { unaided, last })
      : verdict.refusal
        ? refused(verdict.refusal)
        : ruleset.review?.(talk, draft, { ...verdict, last });
    if (!step) return draft;
    const details = ruleset.details[draft.type];
    const edits = await talk.ask(step.question, (answer) => [
      step.render(answer),
      details && detailsKey(details, answer),
    ]);
    if (edits?.length === 0) return draft;
    for (const [path, value] of edits ?? (await askDetails(talk, details, draft)))
      put(draft, path, value);
    last = edits?.at(-1)[0] ?? last;
  }
}

/** A function that gives `{events}`, `{refusal}` or `{unaided}` for a draft in the round `when`. */
export function judgeFor({ ledger, match, outbox, ruleset }, when, { mending = false } = {}) {
  return async (draft) => {
    try {
      // A draft can only be judged once all that came before it is in.
      if (!mending && match.reachable) await outbox.flush();
      const position = outbox.place(when);
      if (!match.reachable || !position || (!mending && outbox.entries.length))
        return { unaided: true };
      return { events: (await ledger.dryRun(ruleset.stamp(draft, position))).events };
    } catch (problem) {
      if (problem.status === 0) match.loseSignal();
      return isPassing(problem) || problem.status === 401
        ? { unaided: true }
        : { refusal: problem.document };
    }
  };
}

export const overrideForm = (answer) =>
  form(
    [{ name: "override", label: "Why the rule is set aside", required: true }],
    {},
    "Override",
    answer,
  );

const asEdits = (values) => Object.entries(values).map(([name, value]) => [[name], value]);

function refused({ detail, overridable, conflicts }) {
  return {
    question: "Refused",
    render: (answer) => [
      warning(detail),
      overridable && overrideForm((values) => answer(asEdits(values))),
      conflicts && key("Keep it to be mended", () => answer([])),
    ],
  };
}

function detailsKey(details, answer) {
  const names = details.map(({ name }) => words(name));
  const label = `Details: ${names.slice(0, 2).join(", ")}${names.length > 2 ? "…" : ""}`;
  return key(label, () => answer(null), { class: "aside" });
}

async function askDetails(talk, details, draft) {
  const values = await talk.fill("Details", details, draft, "Go on");
  return details.map(({ name }) => [[name], values[name]]);
}
