// The sheet that rises for one question at a time.
//
// A script is an async function that asks its questions in turn. Every answer is noted, so Back
// only has to forget the last one and run the script again.

import { el, fill } from "../dom.js";
import { _, pgettext } from "../messages.js";

const BACK = Symbol("back");
const CANCEL = Symbol("cancel");

/** Run `script(talk)`, and give what it returns, or undefined if the referee cancels. */
export async function converse(dialog, title, script) {
  const journal = [];
  let interrupt = () => {};
  const button = (label, signal, props) =>
    el("button", { onclick: () => interrupt(signal), ...props }, label);

  function show(question, body, waiting = false) {
    const heading = el("h2", { id: "question", tabindex: -1 }, question);
    const back = button(pgettext("key", "Back"), BACK, { disabled: waiting || !journal.some(({ asked }) => asked) });
    // The play's name takes the corner over the clock's key, so no slip here can end a round.
    const foot = [back, button(pgettext("key", "Cancel"), CANCEL), el("p", { class: "eyebrow" }, title)];
    fill(
      dialog,
      el("header", {}, heading),
      el("div", { class: "body" }, body),
      el("footer", {}, foot),
    );
    dialog.classList.toggle("waiting", waiting);
    if (!dialog.open) dialog.showModal();
    heading.focus();
  }

  function run() {
    let index = 0;
    async function noted(asked, begin) {
      if (index === journal.length) {
        const value = await new Promise((resolve, reject) => {
          interrupt = reject;
          begin(resolve, reject);
        });
        journal.push({ asked, value });
      }
      return structuredClone(journal[index++].value);
    }
    return script({
      /** `render(answer)` gives the nodes, which call `answer(value)`. */
      ask: (question, render) => noted(true, (answer) => show(question, render(answer))),
      /** A quick look at something that may differ another time. */
      once: (look) => noted(false, (resolve) => resolve(look())),
      /** Work whose result may differ another time. `otherwise()` is for one who will not wait. */
      wait: (work, otherwise) =>
        noted(false, (resolve, reject) => {
          const onclick = () => resolve(otherwise());
          show(_("One moment…"), otherwise && el("button", { onclick }, _("Go on without signal")), true);
          Promise.resolve().then(work).then(resolve, reject);
        }),
    });
  }

  dialog.oncancel = () => interrupt(CANCEL);
  try {
    for (;;) {
      try {
        return await run();
      } catch (signal) {
        if (signal === CANCEL) return undefined;
        if (signal !== BACK) throw signal;
        journal.length = journal.findLastIndex(({ asked }) => asked);
      }
    }
  } finally {
    dialog.close();
    fill(dialog);
  }
}
