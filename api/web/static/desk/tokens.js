// Handing out tokens, as links and QR codes, and revoking them.

import { badge, el, fill } from "../dom.js";
import { capital } from "../fields.js";
import { ask } from "./asking.js";
import { spread, table } from "./forms.js";
import { handout } from "./handout.js";
import { matchOptions, readSeason } from "./season.js";
import { deed, task } from "./task.js";

const PAGES = { referee: "referee", panel: "disputes", commissioner: "desk" };

export async function tokensSection(desk) {
  const list = el("div");
  const slot = el("div", { class: "slot" });

  async function showList() {
    fill(list, tokenTable(desk, (await desk.get("tokens")).tokens));
  }

  const [{ matches }] = await Promise.all([readSeason(desk), showList()]);
  const open = matches.filter(({ stage }) => stage !== "finished");
  const issuing = task(desk, {
    title: "Hand out a token",
    about: "A token serves in this league only.",
    specs: [
      { name: "name", label: "Holder", hint: "Only commissioners see it." },
      { name: "role", options: Object.keys(PAGES), value: "referee" },
      {
        name: "match",
        options: matchOptions(desk, open),
        wide: true,
        hint: "A referee’s link opens it. With none, he picks.",
      },
    ],
    action: "Make the link",
    async send({ match, ...grant }) {
      await askIfHeld(desk, grant);
      const { secret, role, name } = await desk.post("tokens", grant);
      const page = role === "referee" && match ? `matches/${match}/referee` : PAGES[role];
      const link = `${location.origin}/leagues/${desk.league.id}/${page}#token=${secret}`;
      fill(slot, await handout(desk.league.id, name ?? `The new ${role}`, link));
      slot.querySelector("h2").focus();
      await showList();
    },
  });
  return spread([slot, list], issuing);
}

async function askIfHeld(desk, { name = null, role }) {
  const { tokens } = await desk.get("tokens");
  if (!tokens.some((own) => !own.revoked_at && own.name === name && own.role === role)) return;
  const held = name ? `${name} has a ${role}’s token already.` : `There is a ${role}’s token with no holder’s name already.`;
  const body = [held, "If its link is lost, revoke it."];
  await ask({ title: "Make a second token?", body, answers: ["Make another"] });
}

function tokenTable(desk, tokens) {
  const row = (own) => [
    own.name ?? (own.team ? desk.teamName(own.team) : el("code", {}, own.id)),
    capital(own.role),
    new Date(own.created_at).toLocaleDateString(),
    own.revoked_at ? badge("struck", "revoked") : revoking(desk, own),
  ];
  return table(
    "Tokens",
    ["Holder", "Role", "Made", "State"],
    tokens.map(row),
    "None has been handed out.",
  );
}

function revoking(desk, { id, name, team }) {
  const holder = name ?? (team ? desk.teamName(team) : id);
  return deed(desk, "Revoke", `Revoke the token of ${holder}`, async () => {
    const title = `Revoke the token of ${holder}?`;
    await ask({ title, body: ["It cannot be brought back."], answers: ["Revoke"] });
    await desk.delete(`tokens/${id}`);
    return `The token of ${holder} is revoked.`;
  });
}
