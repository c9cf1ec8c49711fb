// Giving a free number to a player who lives after all.

import { get, newId, post } from "../api.js";
import { el, fill } from "../dom.js";
import { fields } from "../fields.js";
import { _ } from "../messages.js";
import { signInForm } from "../sign-in.js";
import { token } from "../token.js";
import { ask } from "./ask.js";
import { region } from "./steady.js";

/** @import { Json, Problem } from "./types.js" */

const WHO_MAY = _("This takes a panel’s or a commissioner’s token.");

const page = region("rejoin");
const path = page.dataset.team;

async function show() {
  const team = await get(path);
  const waiting = team.former_players.filter((/** @type {Json} */ line) => line.may_rejoin);
  if (!waiting.length)
    return fill(page, el("p", { class: "empty" }, _("Nobody is waiting to rejoin.")));
  if (!token()) return fill(page, signInForm(WHO_MAY, show));
  fill(
    page,
    waiting.map((/** @type {Json} */ line) => offer(line, team.players)),
  );
}

/** @type {(line: Json, players: Json[]) => Node} */
const offer = ({ name, number, career }, players) => {
  const worn = players.map((player) => player.number);
  let free = 1;
  while (worn.includes(free)) free += 1;
  const hint = _("On the roster now: {numbers}.", { numbers: worn.join(", ") });
  const label = _("New number");
  const inputs = fields([
    { name: "new_number", label, kind: "number", min: 0, value: free, required: true, hint },
  ]);
  const refusal = el("p", { class: "notice bad", role: "alert" });
  const id = newId();

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const { new_number } = inputs.read();
    const question = _("Shall {name} rejoin as number {number}?", { name, number: new_number });
    if (!(await ask(question, [_("It enters the audit trail.")], _("Yes, he rejoins")))) return;
    try {
      await post(`${path}/rejoins`, { id, number, career, new_number }, token());
      fill(region("outcome"), _("{name} has rejoined as number {number}.", { name, number: new_number }));
      await show();
    } catch (problem) {
      const { status, message } = /** @type {Problem} */ (problem);
      if (status === 401 || status === 403) fill(page, signInForm(WHO_MAY, show));
      else fill(refusal, message);
    }
  }

  return el(
    "form",
    { class: "card stack", onsubmit },
    el("h2", {}, _("{name}, once number {number}", { name, number })),
    inputs.nodes,
    refusal,
    el("button", { class: "primary" }, _("Rejoin")),
  );
};

show().catch((problem) => fill(page, el("p", { class: "notice bad" }, problem.message)));
