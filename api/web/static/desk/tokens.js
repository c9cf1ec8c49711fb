// Handing out tokens, as links and QR codes, and revoking them.

import { badge, el, fill, words } from "../dom.js";
import { capital } from "../fields.js";
import { LOCALE, _, pgettext } from "../messages.js";
import { ask } from "./asking.js";
import { spread } from "./forms.js";
import { handout } from "./handout.js";
import { longTable } from "./lists.js";
import { matchOptions, readSeason } from "./season.js";
import { deed, task } from "./task.js";

const PAGES = { referee: "referee", panel: "disputes", commissioner: "desk" };

export async function tokensSection(desk) {
  const list = el("div");
  const slot = el("div", { class: "slot" });

  async function showList() {
    fill(list, tokenTable(desk, (await desk.get("tokens")).tokens));
  }

  const [season] = await Promise.all([readSeason(desk), showList()]);
  const open = season.matches.filter(({ stage }) => stage !== "finished");
  const issuing = task(desk, {
    title: _("Hand out a token"),
    about: _("A token serves in this league only."),
    specs: [
      { name: "name", label: pgettext("token", "Holder"), hint: _("Only commissioners see it.") },
      { name: "role", label: _("Role"), options: Object.keys(PAGES), value: "referee" },
      {
        name: "match",
        label: _("Match"),
        options: matchOptions(desk, open),
        wide: true,
        hint: _("A referee’s link opens it. With none, he picks."),
      },
    ],
    action: _("Make the link"),
    async send({ match, ...grant }) {
      await askIfHeld(desk, grant);
      const { secret, role, name } = await desk.post("tokens", grant);
      const page = role === "referee" && match ? `matches/${match}/referee` : PAGES[role];
      const link = `${location.origin}/leagues/${desk.league.id}/${page}#token=${secret}`;
      fill(slot, await handout(desk.league.id, name ?? _("The new {role}", { role: words(role) }), link));
      slot.querySelector("h2").focus();
      await showList();
    },
  });
  return spread([slot, list], [desk.roundChoice(season), issuing]);
}

async function askIfHeld(desk, { name = null, role }) {
  const { tokens } = await desk.get("tokens");
  if (!tokens.some((own) => !own.revoked_at && own.name === name && own.role === role)) return;
  const held = name
    ? _("{holder} has a {role}’s token already.", { holder: name, role: words(role) })
    : _("There is a {role}’s token with no holder’s name already.", { role: words(role) });
  const body = [held, _("If its link is lost, revoke it.")];
  await ask({ title: _("Make a second token?"), body, answers: [_("Make another")] });
}

function tokenTable(desk, tokens) {
  const row = (own) => [
    own.name || own.team ? holderOf(desk, own) : el("code", {}, own.id),
    capital(own.role),
    new Date(own.created_at).toLocaleDateString(LOCALE),
    own.revoked_at ? badge("struck", _("revoked")) : revoking(desk, own),
  ];
  const columns = {
    headings: [pgettext("token", "Holder"), _("Role"), pgettext("token", "Made"), _("State")],
    row,
    empty: _("None has been handed out."),
    search: {
      label: _("Find a holder, a team or a coach"),
      soughtBy: (own) => ({ text: `${holderOf(desk, own)} ${words(own.role)}` }),
    },
  };
  // The few officials stand above a hall of coaches.
  return longTable(_("Tokens"), columns, tokens.toSorted((one, other) => Boolean(one.team) - Boolean(other.team)));
}

const holderOf = (desk, { id, name, team }) => name ?? (team ? desk.teamName(team) : id);

function revoking(desk, own) {
  const holder = holderOf(desk, own);
  return deed(desk, _("Revoke"), _("Revoke the token of {holder}", { holder }), async () => {
    const title = _("Revoke the token of {holder}?", { holder });
    await ask({ title, body: [_("It cannot be brought back.")], answers: [_("Revoke")] });
    await desk.delete(`tokens/${own.id}`);
    return _("The token of {holder} is revoked.", { holder });
  });
}
