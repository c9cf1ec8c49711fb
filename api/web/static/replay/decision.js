// The form that writes to the ledger: a dispute, a ruling or a correction.

import { keepToken, newId, post, token } from "../api.js";
import { el, fill } from "../dom.js";

const form = document.getElementById("decision");
const ids = new Map();

form.elements.token.value = token() ?? "";
form.elements.token.addEventListener("input", ({ target }) => keepToken(target.value));
form.addEventListener("submit", (event) => event.preventDefault());

/** Whether there is a token. If not, its field asks for one. */
export const hasToken = () => form.elements.token.reportValidity();

/** Offer what can be decided now. `decide(write, done)` is called with the one that is chosen. */
export function offerVerdicts({ path, record, draft, dispute, step }, decide) {
  const { changes, trial } = draft;
  const unsettled = trial?.conflicts.length > 0;
  const expect = `?expect=${record.state.version}`;

  function button(text, props, route, body, done) {
    const onclick = () => form.reportValidity() && decide(() => write(path + route, body), done);
    return el("button", { type: "button", onclick, ...props }, text);
  }

  const main = { class: "primary", disabled: unsettled };
  const ruling = `/disputes/${dispute?.id}/ruling${expect}`;
  const reports = changes.length
    ? changes.map((change) => change.report).filter(Boolean)
    : [step?.id];
  const buttons = dispute?.open
    ? [
        button(
          "Uphold the dispute",
          main,
          ruling,
          { verdict: "upheld", changes },
          "The dispute is upheld.",
        ),
        button("Dismiss it", {}, ruling, { verdict: "dismissed" }, "The dispute is dismissed."),
      ]
    : [
        trial &&
          button(
            "Record the correction",
            main,
            `/corrections${expect}`,
            { changes },
            "The match is corrected.",
          ),
        reports[0] &&
          button(
            `Open a dispute on ${reports.join(", ")}`,
            {},
            "/disputes",
            { reports },
            "The dispute is open.",
          ),
      ];
  fill(document.getElementById("verdicts"), buttons, unsettled && "Settle the conflicts first.");
}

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
