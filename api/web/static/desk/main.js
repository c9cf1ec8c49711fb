// The commissioner's desk: signing in, and showing the section that the address names.

import { get, getAll, post, send } from "../api.js";
import { byId, el, fill, words } from "../dom.js";
import { _, pgettext, pieces } from "../messages.js";
import { roundChoice } from "../rounds.js";
import { signInForm } from "../sign-in.js";
import { forgetTokens, token } from "../token.js";
import { coachesSection } from "./coaches.js";
import { fixturesSection } from "./fixtures.js";
import { frontDesk, settingsSection } from "./leagues.js";
import { resultsSection } from "./results.js";
import { standingsSection } from "./standings.js";
import { teamLabels } from "./team-form.js";
import { teamsSection } from "./teams.js";
import { tokensSection } from "./tokens.js";
import { keepingEdits, mayLeave, mayRedraw } from "./unsaved.js";

const SECTIONS = new Map([
  ["teams", [_("Teams"), teamsSection]],
  ["fixtures", [_("Fixtures"), fixturesSection]],
  ["results", [_("Results"), resultsSection]],
  ["coaches", [_("Coaches"), coachesSection]],
  ["table", [pgettext("standings", "Table"), standingsSection]],
  ["tokens", [_("Tokens"), tokensSection]],
  ["settings", [_("Settings"), settingsSection]],
]);

const { league: leagueId, rulesets, scoring } = byId("desk").dataset;
const base = `/v1/leagues/${leagueId}`;
let place = ["teams"];
let showings = 0;
let labels = new Map();

const desk = {
  rulesets: rulesets.split(" "),
  scoring: JSON.parse(scoring),
  teams: [],
  get: (path) => get(`${base}/${path}`, token()),
  list: (path, key = path) => getAll(`${base}/${path}`, key),
  post: (path, body) => post(`${base}/${path}`, body, token()),
  delete: (path) => send("DELETE", `${base}/${path}`, undefined, token()),
  teamName: (id) => labels.get(id) ?? id,

  roundChoice: (season) => roundChoice(season, show, mayRedraw),

  async readTeams() {
    desk.entrants = await desk.list("teams");
    desk.teams = teamLabels(desk.entrants);
    labels = new Map(desk.teams);
  },

  /** Show the section afresh with the news, and go back to the form that made it. */
  async announce(news, title) {
    await show((redraw) => keepingEdits(byId("section"), title, redraw));
    byId("news").textContent = news;
    const form = [...document.forms].find((own) => own.getAttribute("aria-label") === title);
    (form?.elements[0] ?? byId("section")).focus({ preventScroll: true });
  },
};

async function whyNotAdmitted() {
  if (!token())
    return pieces(_("The desk takes a commissioner’s token, which {command} prints."), {
      command: el("code", {}, "tuomari token create --role commissioner"),
    });
  try {
    desk.grant = await get("/v1/token", token());
  } catch (problem) {
    if (problem.status !== 401) throw problem;
    return problem.message;
  }
  const { role, league } = desk.grant;
  if (role !== "commissioner")
    return _("This browser has a {role}’s token, and the desk takes a commissioner’s.", { role: words(role) });
  return leagueId && league && league !== leagueId
    ? _("This browser’s token serves only in the league {league}.", { league })
    : null;
}

async function content() {
  const why = await whyNotAdmitted();
  if (leagueId) {
    const [league] = await Promise.all([get(base), desk.readTeams()]);
    desk.league = league;
    byId("heading").textContent = league.name;
  }
  byId("sign-out").hidden = !token();
  byId("tabs").hidden = Boolean(why) || !leagueId;
  if (why) return signInForm(why, show);
  const [, section] = SECTIONS.get(place[0]);
  return leagueId ? section(desk, place[1]) : frontDesk(desk);
}

async function show(around = (redraw) => redraw()) {
  const showing = ++showings;
  const named = location.hash.slice(1).split("/");
  if (SECTIONS.has(named[0])) place = named;
  for (const tab of byId("tabs").children)
    tab.setAttribute("aria-current", tab.hash === `#${place[0]}` && "page");
  byId("news").textContent = "";
  const nodes = await content().catch((problem) =>
    el("p", { class: "notice bad", role: "alert" }, problem.message),
  );
  if (showing === showings) around(() => fill(byId("section"), nodes));
}

fill(
  byId("tabs"),
  [...SECTIONS].map(([name, [title]]) => el("a", { href: `#${name}` }, title)),
);
// The last news must not stand beside the next task's refusal.
for (const type of ["input", "submit"])
  byId("section").addEventListener(type, () => (byId("news").textContent = ""));
byId("sign-out").addEventListener("click", () => {
  forgetTokens();
  show();
});
addEventListener("hashchange", async () => {
  if (location.hash === "#content") return;
  if (!(await mayLeave())) return history.replaceState(null, "", `#${place.join("/")}`);
  // The forms of the section that he leaves must take no typing while the next is read.
  fill(byId("section"));
  show();
});
for (const link of document.querySelectorAll("a[hreflang]"))
  link.addEventListener("click", async (event) => {
    event.preventDefault();
    const address = new URL(location.href);
    address.searchParams.set("lang", link.hreflang);
    if (link.hreflang !== document.documentElement.lang && (await mayRedraw())) location.assign(address);
  });
show();
