// Asking first.

import { el } from "../dom.js";
import { _ } from "../messages.js";

/**
 * Whether the reader, having read the `lines`, presses `yes`.
 * @type {(question: string, lines: string[], yes: string) => Promise<boolean>}
 */
export const ask = (question, lines, yes) =>
  new Promise((answer) => {
    // The second tap of a double one must not answer a question that the first has raised.
    const onclick = (/** @type {MouseEvent} */ event) => event.detail > 1 && event.preventDefault();
    const form = el(
      "form",
      { method: "dialog", onclick },
      el("h2", {}, question),
      lines.map((line) => el("p", {}, line)),
      el(
        "div",
        { class: "row" },
        el("button", { autofocus: true }, _("Go back")),
        el("button", { class: "danger", value: "yes" }, yes),
      ),
    );
    const onclose = () => {
      dialog.remove();
      answer(dialog.returnValue === "yes");
    };
    const dialog = el("dialog", { "aria-label": question, onclose }, form);
    document.body.append(dialog);
    dialog.showModal();
  });
