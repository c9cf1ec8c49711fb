// Giving a free number to a player who lives after all.

import { get, newId, post } from "../api.js";
import { el, fill } from "../dom.js";
import { fields } from "../fields.js";
import { signInForm } from "../sign-in.js";
import { token } from "../token.js";
import { ask } from "./ask.js";
import { region } from "./steady.js";

/** @import { Json, Problem } from "./types.js" */

const WHO_MAY = "This takes a panel’s or a commissioner’s token.";

const page = region("rejoin");
const path = page.dataset.team;

async function show() {
  const team = await get(path);
  const waiting = team.former_players.filter((/** @type {Json} */ line) => line.may_rejoin);
  if (!waiting.length)
    return fill(page, el("p", { class: "empty" }, "Nobody is waiting to rejoin."));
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
  const hint = `On the roster now: ${worn.join(", ")}.`;
  const inputs = fields([
    { name: "new_number", kind: "number", min: 0, value: free, required: true, hint },
  ]);
  const refusal = el("p", { class: "notice bad", role: "alert" });
  const id = newId();

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const { new_number } = inputs.read();
    const question = `Shall ${name} rejoin as number ${new_number}?`;
    if (!(await ask(question, ["It enters the audit trail."], "Yes, he rejoins"))) return;
    try {
      await post(`${path}/rejoins`, { id, number, career, new_number }, token());
      fill(region("outcome"), `${name} has rejoined as number ${new_number}.`);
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
    el("h2", {}, `${name}, once number ${number}`),
    inputs.nodes,
    refusal,
    el("button", { class: "primary" }, "Rejoin"),
  );
};

show().catch((problem) => fill(page, el("p", { class: "notice bad" }, problem.message)));
