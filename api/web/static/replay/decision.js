// The form that writes to the ledger: its reason, its token and its buttons.

import { newId, post } from "../api.js";
import { el } from "../dom.js";
import { _ } from "../messages.js";
import { forgetTokens, keepToken, token } from "../token.js";
import { ask } from "./ask.js";
import { fillSteadily, region } from "./steady.js";
import { verdicts } from "./verdicts.js";

/**
 * @import { Json, View } from "./types.js"
 * @import { Verdict } from "./verdicts.js"
 */

const form = /** @type {HTMLFormElement} */ (region("decision"));
const reasonField = /** @type {HTMLTextAreaElement} */ (form.elements.namedItem("reason"));
const tokenField = /** @type {HTMLInputElement} */ (form.elements.namedItem("token"));
/** @type {Map<string, string>} */
const ids = new Map();

/** Whether there is a token. If not, its field asks for one. */
export const hasToken = () => tokenField.reportValidity();

/** @type {(view: View, onToken: () => void) => void} */
export const watchForm = (view, onToken) => {
  const showToken = () => (tokenField.value = token() ?? "");
  showToken();
  addEventListener("hashchange", () => (showToken(), onToken()));
  tokenField.oninput = () => {
    if (tokenField.value) keepToken(tokenField.value);
    else forgetTokens();
    onToken();
  };
  reasonField.oninput = () => view.draft.keep({ reason: reasonField.value });
};

/** @type {(view: View) => void} */
export const showReason = ({ draft }) => {
  if (reasonField.value !== draft.kept.reason) reasonField.value = draft.kept.reason;
};

/** @type {(view: View, decide: (verdict: Verdict) => void) => void} */
export const offerVerdicts = (view, decide) => {
  const buttons = verdicts(view).map(({ label, enactsDraft }) => {
    const onclick = () => {
      const verdict = verdicts(view).find((each) => each.label === label);
      if (verdict && form.reportValidity()) decide(verdict);
    };
    const props = enactsDraft && { class: "primary", disabled: !view.draft.isSettled };
    return el("button", { type: "button", onclick, ...props }, label);
  });
  const notes = stateOf(view).map((text) => el("p", { class: "small" }, text));
  fillSteadily(region("verdicts"), [...buttons, ...notes]);
};

/** @type {(view: View) => string[]} */
const stateOf = ({ draft, matter }) => {
  if (draft.fault) return [draft.fault];
  if (draft.trial?.conflicts.length) return [_("Settle the conflicts first.")];
  if (!matter.dispute?.open) return [];
  if (draft.isEmpty) return [_("Nothing has been tried, so a ruling would change nothing.")];
  return [_("Changes to plays in this ruling: {count}.", { count: draft.changes.length })];
};

/**
 * Its receipt and id, or null if the reader thinks better of it.
 * The same decision keeps its id, so that sending it again after a lost answer is safe.
 * @type {(view: View, verdict: Verdict) => Promise<Json | null>}
 */
export const deliver = async ({ path }, { route, body, doubt }) => {
  const asked = await doubt?.();
  if (asked?.lines.length && !(await ask(asked.question, asked.lines, asked.yes))) return null;
  const fields = { ...body, reason: reasonField.value };
  const key = JSON.stringify([route, fields]);
  const id = ids.get(key) ?? newId();
  ids.set(key, id);
  const receipt = await post(path + route, { ...fields, id }, token());
  ids.delete(key);
  return { ...receipt, id };
};
