// The panel's replay: what is shown, and what each control does.

import { byId, el, fill } from "../dom.js";
import { changeList, conflictList } from "./changes.js";
import { histories } from "./comparison.js";
import { hasToken, offerVerdicts } from "./decision.js";
import { disputeBar, disputedRange, listSteps, pointAt } from "./docket.js";
import { Draft } from "./draft.js";
import { closeEditor, edit } from "./editor.js";
import { sheets } from "./players.js";
import { loadRecord } from "./record.js";
import { stepAccount, stepHeading } from "./step.js";

const { league, match } = byId("page").dataset;
const path = `/v1/leagues/${league}/matches/${match}`;
const draft = new Draft(path);
const view = { path, draft, record: null, dispute: null, narrowed: false, step: null, mark: null };

const act = {
  add: (change) => hasToken() && guarded(() => amend(draft.add(change))),
  remove: (change) => guarded(() => amend(draft.remove(change))),
  change(report) {
    const { body } = view.record.step(report);
    write(draft.changeTo(report)?.with ?? body, { op: "replace", report });
  },
};

function write(body, change) {
  const attempt = (report) => amend(draft.add({ ...change, with: report }));
  if (hasToken()) guarded(() => edit(view.record, body, attempt));
}

async function amend(tried) {
  await tried;
  closeEditor();
  fill(byId("outcome"));
  if (draft.trial && draft.trial.version !== view.record.state.version) await catchUp();
  showDraft();
  (draft.trial ? byId("comparison") : byId("reports")).focus();
}

/** Somebody else has written to the match, so the panel must see it afresh before it decides. */
async function catchUp() {
  await load(view.dispute?.id);
  await draft.try(draft.changes);
  showDraft();
  tell("warn", "The match has changed since you opened it. Look again, and then decide.");
}

async function decide(send, done) {
  try {
    const { id, version, hash } = await send();
    await draft.try([]);
    view.mark = null;
    await load(view.dispute?.open ? view.dispute.id : id);
    tell("good", `${done} Its receipt is `, el("code", {}, `${version}:${hash}`));
  } catch (problem) {
    if (problem.status === 409) await guarded(catchUp);
    if (!problem.document?.type?.endsWith(":stale")) tell("bad", problem.message);
  }
}

function tell(tone, ...message) {
  fill(byId("outcome"), message).className = `notice ${tone}`;
}

async function guarded(work) {
  try {
    fill(byId("failure"));
    await work();
  } catch (problem) {
    fill(byId("failure"), problem.message).scrollIntoView({ block: "nearest" });
  }
}

async function load(dispute, report = view.step?.id) {
  view.record = await loadRecord(path);
  byId("replay").hidden = false;
  choose(dispute, view.narrowed, report);
  showDraft();
}

function choose(dispute, narrowed, report) {
  const { record } = view;
  view.dispute = record.disputes.find(({ id }) => id === dispute);
  view.narrowed = Boolean(view.dispute && narrowed);
  const steps = view.narrowed ? disputedRange(record, view.dispute) : record.steps;
  const focused = document.activeElement.id;
  fill(byId("disputes"), disputeBar(record, view, choose));
  byId(focused)?.focus({ preventScroll: true });
  listSteps(record, steps, view.dispute, showStep);
  showStep((steps.find(({ id }) => id === (report ?? view.step?.id)) ?? steps[0])?.id);
}

function showStep(report) {
  const { record } = view;
  const step = (view.step = record.step(report));
  const button = (text, onclick) => el("button", { onclick }, text);
  const insert = (text, after) => button(text, () => write(null, { op: "insert", after }));
  const tools = el(
    "div",
    { class: "row tools" },
    step?.counts && button("Change a throw", () => act.change(report)),
    step?.counts && button("Strike", () => act.add({ op: "strike", report })),
    step?.counts === false && button("Restore", () => act.add({ op: "restore", report })),
    step === record.steps[0] && insert("Insert first", null),
    step && insert("Insert after", report),
    step && rangeKey(report),
  );
  if (step) {
    pointAt(step);
    history.replaceState(null, "", `#report=${report}`);
    fill(byId("step"), stepHeading(record, step), tools, stepAccount(record, step));
    fill(byId("players"), sheets(record, step));
  } else {
    fill(byId("step"), el("p", {}, "This match has no reports yet."), tools);
  }
  offerVerdicts(view, decide);
}

/** A new dispute is about the reports from the marked one to the one that is shown. */
function rangeKey(report) {
  function onclick() {
    view.mark = view.mark ? null : report;
    showStep(report);
    byId("range").focus();
  }
  const text = view.mark ? `Drop the range from ${view.mark}` : "Start a range here";
  return el("button", { id: "range", onclick }, text);
}

function showDraft() {
  const { record } = view;
  byId("comparison").hidden = !draft.trial;
  fill(
    byId("comparison"),
    draft.trial && [
      el("h2", { class: "rubric" }, "What if"),
      changeList(record, draft, act),
      conflictList(record, draft, act),
      histories(record, draft),
    ],
  );
  offerVerdicts(view, decide);
}

const dispute = new URLSearchParams(location.search).get("dispute");
view.narrowed = dispute !== null;
guarded(() => load(dispute, new URLSearchParams(location.hash.slice(1)).get("report")));
