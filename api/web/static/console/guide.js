// Leads a report to completion by dry runs: the server says what it awaits, and the referee is asked.

import { newId } from "../api.js";
import { el, words } from "../dom.js";
import { _, pgettext } from "../messages.js";
import { form, key, warning } from "./controls.js";
import { UNAIDED } from "./judging.js";
import { put } from "./paths.js";
import { inWords } from "./refusals.js";
import { shirts } from "./shirts.js";

/**
 * Give the draft with its throws or calls. Each answer is a list of `[path, value]` to put in it,
 * and an empty one accepts it. `last` is the path of the latest.
 * With no signal nobody can say what the throws come to, so the referee's calls are asked for.
 */
export async function guide(talk, app, judge, draft) {
  const { ruleset } = app;
  let unaided = false;
  let last = null;
  function giveUp() {
    talk.match.loseSignal();
    return UNAIDED;
  }
  for (;;) {
    const verdict = unaided ? { unaided } : await talk.wait(() => judge(draft), giveUp);
    unaided = Boolean(verdict.unaided);
    const awaiting = unaided ? ruleset.nextCall(draft, app.match.edition) : verdict.refusal?.awaiting;
    const step = awaiting
      ? ruleset.step(talk, draft, awaiting, { unaided, last })
      : verdict.refusal
        ? refused(app, draft, verdict.refusal)
        : ruleset.review?.(talk, draft, { ...verdict, last });
    if (!step) return draft;
    const details = ruleset.details[draft.type]?.filter(({ exists }) => !exists || exists(app.match));
    const edits = await talk.ask(step.question, (answer) => [
      step.render(answer),
      details?.length > 0 && detailsKey(details, answer),
    ]);
    if (edits?.length === 0) return draft;
    for (const [path, value] of edits ?? (await askDetails(talk, details, draft)))
      put(draft, path, value);
    last = edits?.at(-1)[0] ?? last;
  }
}

export const overrideForm = (answer) =>
  form(
    [{ name: "override", label: _("Why the rule is set aside"), required: true }],
    {},
    pgettext("key", "Override"),
    answer,
  );

const asEdits = (values) => Object.entries(values).map(([name, value]) => [[name], value]);

function refused(app, draft, refusal) {
  const { overridable, conflicts, holder } = refusal;
  if (holder && !draft.before) return whoHasTheBall(app, draft, refusal);
  return {
    question: _("Refused"),
    render: (answer) => [
      warning(inWords(refusal, app)),
      overridable && overrideForm((values) => answer(asEdits(values))),
      conflicts && key(_("Keep it to be mended"), () => answer([])),
    ],
  };
}

/** The ledger believes that another has it. If he has, the refusal is shown as any other. */
function whoHasTheBall(app, draft, { holder }) {
  const likely = app.ruleset.ballWantedBy(draft);
  const taken = (player) => (player === holder ? [] : [{ id: newId(), type: "ball", player }]);
  return {
    question: _("Who has the ball?"),
    render(answer) {
      const has = (player) => answer([[["before"], taken(player)]]);
      return [
        el("p", {}, _("It was last reported with {player}.", { player: app.match.label(holder) })),
        el("div", { class: "teams" }, shirts(app, has)),
        likely &&
          key(_("{player} took it", { player: app.match.label(likely) }), () => has(likely), { class: "primary" }),
      ];
    },
  };
}

function detailsKey(details, answer) {
  const names = details.map(({ name, brief }) => brief ?? words(name));
  const label = _("Details: {some}", { some: `${names.slice(0, 2).join(", ")}${names.length > 2 ? "…" : ""}` });
  return key(label, () => answer(null), { class: "aside" });
}

async function askDetails(talk, details, draft) {
  const values = await talk.fill(_("Details"), details, draft, _("Go on"));
  return details.map(({ name }) => [[name], values[name]]);
}
