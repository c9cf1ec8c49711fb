// Asking for a token.

import { get } from "./api.js";
import { el } from "./dom.js";
import { fields } from "./fields.js";
import { _ } from "./messages.js";
import { bareToken } from "./pasted-token.js";
import { keepToken } from "./token.js";

/** A form that keeps the token once the server knows it, and then calls `onSignedIn`. */
export function signInForm(why, onSignedIn) {
  const inputs = fields([{ name: "token", label: _("Token"), type: "password", required: true }]);
  const fault = el("p", { class: "notice bad", role: "alert" });

  async function onsubmit(event) {
    event.preventDefault();
    const token = bareToken(inputs.read().token ?? "");
    try {
      await get("/v1/token", token);
    } catch (problem) {
      fault.textContent = problem.message;
      return;
    }
    keepToken(token);
    onSignedIn();
  }

  return el(
    "form",
    { class: "sign-in card stack", onsubmit },
    el("h2", {}, _("Sign in")),
    el("p", {}, why),
    inputs.nodes,
    fault,
    el("button", { class: "primary" }, _("Sign in")),
  );
}
