// A slip for each coach: a link to his page, with his token, as a QR code.

import { el, fill } from "../dom.js";
import { _, ngettext, pgettext } from "../messages.js";
import { ask } from "./asking.js";
import { loopbackWarning, qrOf } from "./handout.js";
import { task } from "./task.js";

/** @import { Desk, Json, Team } from "./shapes.js" */

const [LACKING, ALL] = ["/lacking", "/all"];

/** The slips to print. They outlive a redrawing of their section, since a token is shown only once. */
export const sheet = el("div", { class: "slot stack" });
const slips = el("div", { class: "slips" });
addEventListener("hashchange", () => [sheet, slips].forEach((node) => fill(node)));

/** @type {(desk: Desk) => HTMLElement} */
export const slipsForm = (desk) => {
  const tally = el("p", { class: "notice warn", tabindex: -1 });
  const print = el("button", { class: "primary", onclick: () => window.print() }, _("Print the slips"));
  const options = [[LACKING, _("Every team that has none")], [ALL, _("Every team, anew")], ...desk.teams];
  const form = task(desk, {
    title: _("Make slips for the coaches"),
    about: _("A slip opens a coach’s own page, where he sees his table, and enters or confirms its result."),
    specs: [{ name: "for", label: pgettext("slips", "For"), options, value: LACKING, required: true, wide: true }],
    action: _("Make the slips"),
    async send({ for: chosen }) {
      /** @type {Json[]} */
      const valid = (await desk.get("tokens")).tokens.filter((/** @type {Json} */ own) => own.team && !own.revoked_at);
      const held = new Set(valid.map(({ team }) => team));
      const playing = desk.entrants.filter(({ id }) => !(id in desk.league.withdrawn));
      const teams = { [LACKING]: playing.filter(({ id }) => !held.has(id)), [ALL]: playing }[chosen] ??
        desk.entrants.filter(({ id }) => id === chosen);
      if (!teams.length) throw new Error(_("No team lacks a slip. To replace a lost one, choose its team."));
      if (teams.some(({ id }) => held.has(id))) {
        const body = [_("The earlier slips of these teams stop working.")];
        await ask({ title: _("Replace the slips?"), body, answers: [_("Replace")] });
      }
      fill(sheet, el("div", { class: "printing stack" }, tally, loopbackWarning(), el("div", {}, print)), slips);
      // A hall's slips take minutes, and one that is made after he has left is never seen.
      form.dataset.unsaved = "long";
      print.disabled = true;
      sheet.scrollIntoView();
      try {
        for (const team of teams) {
          if (!form.isConnected) return;
          for (const { id } of valid.filter((own) => own.team === team.id)) await desk.delete(`tokens/${id}`);
          slips.querySelector(`[data-team="${team.id}"]`)?.remove();
          slips.append(await slipOf(desk, team));
          tally.textContent = ngettext(
            "{count:n} slip to print before you leave this page, which shows it only once.",
            "{count:n} slips to print before you leave this page, which shows them only once.",
            slips.children.length,
          );
        }
      } finally {
        print.disabled = false;
      }
      tally.focus();
    },
  });
  return form;
};

/** @type {(desk: Desk, team: Team) => Promise<HTMLElement>} */
const slipOf = async (desk, { id, name, coach }) => {
  const { secret } = await desk.post("tokens", { role: "coach", team: id });
  const link = `${location.origin}/leagues/${desk.league.id}/coach#token=${secret}`;
  return el(
    "section",
    { class: "slip card", "data-team": id },
    el(
      "div",
      {},
      el("p", { class: "eyebrow" }, desk.league.name),
      el("h3", {}, coach?.name ?? name),
      coach && el("p", {}, name),
      el("p", { class: "small muted" }, _("Scan this for your table, and to enter or confirm your results. Keep it to yourself.")),
    ),
    await qrOf(desk.league.id, link),
    el("code", { class: "small" }, link),
  );
};
