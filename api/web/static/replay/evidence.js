// The evidence in the dispute in hand, which only the league's tokens may read.

import { get, newId, post, send } from "../api.js";
import { el, fill, words } from "../dom.js";
import { LOCALE, _ } from "../messages.js";
import { token } from "../token.js";
import { ask } from "./ask.js";
import { region } from "./steady.js";

/** @import { Json, Problem, View } from "./types.js" */

const list = el("ol", { class: "changes" });
const notice = el("p", { class: "small muted", role: "status" });
const refusal = el("p", { class: "notice bad", role: "alert" });
const text = el("textarea", { rows: 2, maxlength: 2000, required: true });
const url = el("input", { type: "url", autocomplete: "off" });
const form = el(
  "form",
  { class: "entry" },
  el("label", { class: "field" }, _("What was seen or heard"), text),
  el("label", { class: "field" }, _("Link to a film or picture (optional)"), url),
  el("button", {}, _("Add the evidence")),
);
fill(region("evidence"), el("h2", { class: "rubric" }, _("Evidence")), notice, list, form, refusal);

let readings = 0;

/** Whether a piece has been typed and not added. */
export const hasLooseEvidence = () => !form.hidden && Boolean(text.value.trim());

/** @type {(view: View) => Promise<void>} */
export const showEvidence = async (view) => {
  const [{ dispute }, reading] = [view.matter, ++readings];
  region("evidence").hidden = !dispute;
  form.hidden = !dispute?.open || !token();
  if (!dispute) return;
  const route = `${view.path}/disputes/${dispute.id}/evidence`;
  takeEvidence(view, route);
  const [rows, said] = await read(view, route).catch((problem) => [[], problem.message]);
  if (reading !== readings) return;
  fill(list, rows);
  fill(notice, said);
};

/** @type {(view: View, route: string) => Promise<[Node[], string]>} */
const read = async (view, route) => {
  if (!token())
    return [[], _("It is private to the league. Paste a token under “Your token” to read it.")];
  const [{ evidence }, { role }] = await Promise.all([
    get(route, token()),
    get("/v1/token", token()),
  ]);
  const rows = evidence.map((/** @type {Json} */ piece) =>
    line(piece, role === "commissioner" && (() => erase(view, route, piece))),
  );
  const privacy = _("Only the league’s tokens can read it, and a commissioner can erase it.");
  return [rows, rows.length ? privacy : `${_("None has been given.")} ${privacy}`];
};

/** @type {(piece: Json, onErase: false | (() => void)) => Node} */
const line = (piece, onErase) => {
  const when = new Date(piece.recorded_at).toLocaleString(LOCALE, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const given = _("Given by a {role}, {when}.", { role: words(piece.role), when });
  const link =
    piece.url && el("a", { href: piece.url, target: "_blank", rel: "noreferrer" }, piece.url);
  return el(
    "li",
    {},
    el(
      "div",
      {},
      el("p", {}, piece.text),
      el("p", { class: "small muted" }, given, " ", link),
    ),
    onErase && el("button", { class: "danger", onclick: onErase }, _("Erase…")),
  );
};

/** @type {(view: View, route: string, piece: Json) => Promise<void>} */
const erase = async (view, route, piece) => {
  const lines = [piece.text, _("It cannot be brought back.")];
  if (!(await ask(_("Erase this evidence?"), lines, _("Erase it for good")))) return;
  await write(view, () => send("DELETE", `${route}/${piece.id}`, undefined, token()));
};

/**
 * What is being typed outlives a reload but, since it may name people, not the tab.
 * It keeps its id until it is edited, so that sending it twice adds it once.
 * @type {(view: View, route: string) => void}
 */
const takeEvidence = (view, route) => {
  const typed = () => JSON.parse(sessionStorage.getItem(route) ?? "{}");
  [text.value, url.value] = [typed().text ?? "", typed().url ?? ""];
  form.oninput = () => {
    const piece = { id: newId(), text: text.value, url: url.value.trim() || null };
    sessionStorage.setItem(route, JSON.stringify(piece));
  };
  form.onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    write(view, () => post(route, typed(), token()).then(() => sessionStorage.removeItem(route)));
  };
};

/** @type {(view: View, request: () => Promise<unknown>) => Promise<void>} */
const write = async (view, request) => {
  try {
    fill(refusal);
    await request();
    await showEvidence(view);
  } catch (problem) {
    fill(refusal, /** @type {Problem} */ (problem).message);
  }
};
