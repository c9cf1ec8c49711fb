// The panel's replay: what is shown, and what each control does.

import { el, fill } from "../dom.js";
import { _, pieces } from "../messages.js";
import { refreshSoon } from "../public/live.js";
import { showDraft } from "./changes.js";
import { deliver, hasToken, offerVerdicts, showReason, watchForm } from "./decision.js";
import { Draft, withChange } from "./draft.js";
import { closeEditor, edit } from "./editor.js";
import { showEvidence } from "./evidence.js";
import { disputeQuery, matterInHand, nameMatter } from "./matter.js";
import { loadRecord } from "./record.js";
import { listSanctions, offerSanctions } from "./sanctions.js";
import { region } from "./steady.js";
import { showDocket } from "./stepping.js";

/**
 * @import { Change, Json, Problem, View } from "./types.js"
 * @import { Verdict } from "./verdicts.js"
 */

const CHANGED = _("The match has changed since you opened it. Look again, and then decide.");

const { league, match } = region("page").dataset;
const at = new URLSearchParams(location.search).get("at");
const view = /** @type {View} */ ({ path: `/v1/leagues/${league}/matches/${match}`, mark: null });
let isDeciding = false;

const tools = {
  isPast: at !== null,
  onStep: () => offerVerdicts(view, decide),
  /** @param {Change} change */
  add: (change) => hasToken() && guarded(() => add(change)),
  /** @param {string | null} after */
  insert: (after) => write(null, { op: "insert", after }),
  /** @param {string} report */
  change(report) {
    const body = view.draft.changeTo(report)?.with ?? view.record.step(report)?.body;
    write(body, { op: "replace", report });
  },
  /** @type {(change: Change, report: Json) => void} */
  retry: (change, report) => write(report, change, { atOnce: true }),
};

/**
 * The editor stays open on a report that the server refuses.
 * @param {Json | null} body
 * @param {Change} change
 * @param {{ atOnce?: boolean }} [options]
 */
function write(body, change, options) {
  /** @param {Json} report */
  async function attempt(report) {
    const written = { ...change, with: report };
    await view.draft.whatIf({ changes: withChange(view.draft.kept.changes, written) });
    closeEditor();
    await add(written);
  }
  if (hasToken()) guarded(() => edit(view.record, body, attempt, options));
}

/** @param {Change} change */
async function add(change) {
  fill(region("outcome"));
  await view.draft.add(change);
  turnToDraft();
}

/** To its head, where the conflicts are: a plain `focus` would go to the middle of a long one. */
function turnToDraft() {
  region("comparison").focus({ preventScroll: true });
  region("comparison").scrollIntoView();
}

/** @param {Verdict} verdict */
async function decide(verdict) {
  if (isDeciding) return;
  isDeciding = true;
  try {
    const receipt = await deliver(view, verdict);
    if (!receipt) return;
    const code = el("code", {}, `${receipt.version}:${receipt.hash}`);
    tell("good", verdict.done, " ", pieces(_("Its receipt is {code}"), { code }));
    await guarded(() => moveOn(verdict, receipt.id));
  } catch (caught) {
    const problem = /** @type {Problem} */ (caught);
    if (problem.status === 409) await guarded(load);
    if (problem.document?.type?.endsWith(":stale")) tell("warn", CHANGED);
    else tell("bad", view.record.why(problem.message));
  } finally {
    isDeciding = false;
    noteNews();
  }
}

/**
 * A new dispute is taken in hand, with the changes that went into it.
 * @param {Verdict} verdict
 * @param {string} id
 */
async function moveOn({ route }, id) {
  const { matter, draft } = view;
  const opened = route === "/disputes";
  if (opened && matter.dispute?.open) draft.keep({ reason: "" });
  else draft.discard();
  const dispute = opened ? id : (matter.dispute?.id ?? matter.reverses?.dispute);
  history.replaceState(null, "", location.pathname + disputeQuery(dispute) + location.hash);
  view.mark = null;
  refreshSoon();
  await load();
  region("outcome").scrollIntoView({ block: "nearest" });
}

/**
 * @param {string} tone
 * @param {unknown[]} message
 */
function tell(tone, ...message) {
  fill(region("outcome"), message).className = `notice ${tone}`;
}

/** @param {() => Promise<unknown>} work */
async function guarded(work) {
  try {
    fill(region("failure"));
    await work();
  } catch (problem) {
    const { message } = /** @type {Problem} */ (problem);
    fill(region("failure"), message).scrollIntoView({ block: "nearest" });
  }
}

async function load() {
  view.record = await loadRecord(view.path, at);
  view.matter = matterInHand(view.record);
  view.draft?.removeEventListener("change", onDraft);
  view.draft = new Draft(view.path, view.matter);
  view.draft.addEventListener("change", onDraft);
  region("replay").hidden = false;
  showDocket(view, tools, reportInAddress());
  showEvidence(view);
  if (tools.isPast) return;
  showReason(view);
  offerSanctions(view);
  noteNews();
  await view.draft.try();
}

const reportInAddress = () => new URLSearchParams(location.hash.slice(1)).get("report");

function onDraft() {
  const { trial, isBeingTried } = view.draft;
  if (!isBeingTried && trial && trial.version > view.record.state.version) {
    guarded(load).then(() => tell("warn", CHANGED));
    return;
  }
  nameMatter(view);
  showDraft(view, tools);
  listSanctions(view);
  offerVerdicts(view, decide);
}

/** The page never moves on by itself, since a panel must rule on the match that it has seen. */
function noteNews() {
  const isBehind =
    !isDeciding && Number(region("case").dataset.version) > view.record.state.version;
  const again = el("button", { type: "button", onclick: () => guarded(load) }, _("Show it afresh"));
  const news = _("Somebody has written to the match meanwhile.");
  fill(region("moved-on"), isBehind && [news, " ", again]);
}

/** Another tab has the same drafts. */
function followDrafts() {
  if (tools.isPast || isDeciding) return;
  showReason(view);
  nameMatter(view);
  view.draft.catchUp();
}

function onToken() {
  showEvidence(view);
  if (view.draft.fault) view.draft.try();
}

guarded(async () => {
  watchForm(view, onToken);
  await load();
  addEventListener("storage", followDrafts);
  addEventListener("pageshow", followDrafts);
  addEventListener("hashchange", () => showDocket(view, tools, reportInAddress() ?? view.step?.id));
  // Evidence makes no event, so the feed never tells of it.
  addEventListener("focus", () => showEvidence(view));
  document.addEventListener("refreshed", noteNews);
  if (view.matter.reverses) turnToDraft();
});
