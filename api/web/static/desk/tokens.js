// Handing out tokens, as links and QR codes, and revoking them.

import { send } from "../api.js";
import { badge, el, fill } from "../dom.js";
import { capital } from "../fields.js";
import { token } from "../token.js";
import { billing } from "./fixtures.js";
import { spread, table, task } from "./forms.js";
import { handout } from "./handout.js";

const PAGES = { referee: "referee", panel: "disputes", commissioner: "desk" };

export async function tokensSection(desk) {
  const list = el("div");
  const slot = el("div", { class: "slot" });

  async function showList() {
    fill(list, tokenTable(desk, (await desk.get("tokens")).tokens));
  }

  const [matches] = await Promise.all([desk.list("matches"), showList()]);
  const open = matches.filter(({ stage }) => stage !== "finished");
  const issuing = task(desk, {
    title: "Hand out a token",
    about: "A token serves in this league only.",
    specs: [
      { name: "name", label: "Holder", hint: "Only commissioners see it." },
      { name: "role", options: Object.keys(PAGES), value: "referee" },
      {
        name: "match",
        options: open.map((own) => [own.id, billing(desk, own)]),
        wide: true,
        hint: "A referee’s link opens it. With none, he picks.",
      },
    ],
    action: "Make the link",
    async send({ match, ...grant }) {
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

function tokenTable(desk, tokens) {
  const row = (own) => [
    own.name ?? el("code", {}, own.id),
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

function revoking(desk, { id, name }) {
  const holder = name ?? id;
  async function onclick() {
    if (!confirm(`Revoke the token of ${holder}? It cannot be brought back.`)) return;
    try {
      await send("DELETE", `/v1/leagues/${desk.league.id}/tokens/${id}`, undefined, token());
      await desk.announce(`The token of ${holder} is revoked.`);
    } catch (problem) {
      alert(problem.message);
    }
  }
  return el(
    "button",
    { class: "danger", "aria-label": `Revoke the token of ${holder}`, onclick },
    "Revoke",
  );
}
