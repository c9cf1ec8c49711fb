// The form that writes to the ledger: a dispute, a ruling or a correction.

import { newId, post } from "../api.js";
import { el, fill } from "../dom.js";
import { forgetTokens, keepToken, token } from "../token.js";

const form = document.getElementById("decision");
const ids = new Map();

form.elements.token.value = token() ?? "";
form.elements.token.addEventListener("input", ({ target }) =>
  target.value ? keepToken(target.value) : forgetTokens(),
);

/** Whether there is a token. If not, its field asks for one. */
export const hasToken = () => form.elements.token.reportValidity();

/** Offer what can be decided now. `decide(write, done)` is called with the one that is chosen. */
export function offerVerdicts(view, decide) {
  const { path, record, draft, dispute, mark } = view;
  const { changes, trial } = draft;
  const unsettled = trial?.conflicts.length > 0;
  const expect = `?expect=${record.state.version}`;

  function button(text, route, body, done, props) {
    const onclick = () => form.reportValidity() && decide(() => write(path + route, body), done);
    return el("button", { type: "button", onclick, ...props }, text);
  }

  const main = { class: "primary", disabled: unsettled };
  const ruling = `/disputes/${dispute?.id}/ruling${expect}`;
  const correction = `/corrections${expect}`;
  const corrected = "The match is corrected.";
  const upheld = { verdict: "upheld", changes };
  const buttons = dispute?.open
    ? [
        button("Uphold the dispute", ruling, upheld, "The dispute is upheld.", main),
        button("Dismiss it", ruling, { verdict: "dismissed" }, "The dispute is dismissed."),
      ]
    : [trial && button("Record the correction", correction, { changes }, corrected, main)];
  const reports = dispute?.open && !mark ? [] : disputable(view);
  if (reports.length) {
    const text = `Open a dispute on ${listed(reports)}`;
    buttons.push(button(text, "/disputes", { reports }, "The dispute is open."));
  }
  fill(document.getElementById("verdicts"), buttons, unsettled && "Settle the conflicts first.");
}

/** The marked range, or else the reports that are changed, or else the one that is shown. */
function disputable({ record, draft, step, mark }) {
  if (mark) {
    const ids = record.steps.map(({ id }) => id);
    const ends = [ids.indexOf(mark), ids.indexOf(step.id)];
    return ids.slice(Math.min(...ends), Math.max(...ends) + 1);
  }
  const named = draft.changes.length ? draft.changes.map(({ report }) => report) : [step?.id];
  return [...new Set(named)].filter(Boolean);
}

const listed = (ids) =>
  ids.length > 2 ? `${ids.length} reports, ${ids[0]} to ${ids.at(-1)}` : ids.join(" and ");

/** The same decision keeps its id, so that sending it again after a lost answer is safe. */
async function write(url, fields) {
  const body = { ...fields, reason: form.elements.reason.value };
  const key = JSON.stringify([url, body]);
  if (!ids.has(key)) ids.set(key, newId());
  const receipt = await post(url, { ...body, id: ids.get(key) }, token());
  form.elements.reason.value = "";
  const id = ids.get(key);
  ids.delete(key);
  return { ...receipt, id };
}
