// A match's open disputes, closed where its result is mended. Plays and sanctions are the replay's.

import { el } from "../dom.js";
import { _ } from "../messages.js";
import { REASON } from "./forms.js";
import { task } from "./task.js";

/** @import { Desk, Json, Match } from "./shapes.js" */

const VERDICTS = [
  ["upheld", _("Upheld: the complaint was right")],
  ["dismissed", _("Dismissed")],
];

/** @type {(desk: Desk, match: Match) => Promise<HTMLElement[]>} */
export const disputeForms = async (desk, match) => {
  const disputes = match.disputed ? await desk.list(`matches/${match.id}/disputes`, "disputes") : [];
  return disputes.flatMap((dispute, index) => (dispute.open ? [closing(desk, match, dispute, index + 1)] : []));
};

/** @type {(desk: Desk, match: Match, dispute: Json, number: number) => HTMLElement} */
const closing = (desk, match, dispute, number) => {
  const href = `/leagues/${desk.league.id}/matches/${match.id}/replay?dispute=${dispute.id}`;
  return task(desk, {
    title: _("Close dispute {number}", { number }),
    about: _("“{text}”", { text: dispute.reason }),
    specs: [{ name: "verdict", options: VERDICTS, required: true, wide: true }, REASON],
    parts: [
      el("p", { class: "muted" }, _("Closing it changes no figure, so mend the result first if it is wrong.")),
      el("a", { href }, _("Hear it in the replay, with evidence and sanctions")),
    ],
    async send(values, id) {
      await desk.post(`matches/${match.id}/disputes/${dispute.id}/ruling`, { id, ...values });
      return _("The dispute is closed.");
    },
  });
};
