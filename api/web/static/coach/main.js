// A coach's page: whose it is, and keeping his games up to date.

import { PATIENCE_MS, get, getAll, post } from "../api.js";
import { el, fill } from "../dom.js";
import { follow } from "../follow.js";
import { _ } from "../messages.js";
import { noteReach } from "../reach.js";
import { token } from "../token.js";
import { cardsOf } from "./games.js";

/** @import { Json } from "../desk/shapes.js" */
/** @import { Coach } from "./games.js" */

const NO_SLIP = _("Scan the code on your slip to open this page. The organiser has the slips.");
const REVOKED = _("This slip no longer works. Ask the organiser for a new one.");

const [page, heading, told, games] = ["coach", "heading", "told", "games"].map(
  (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
);
const league = /** @type {string} */ (page.dataset.league);
const base = `/v1/leagues/${league}`;
// Another slip may be scanned on this phone, and this tab must not then speak for that team.
const bearer = token();
/** @type {Map<string, HTMLElement>} */
let shown = new Map();
/** @type {Promise<unknown>} */
let reading = Promise.resolve();

const patience = () => AbortSignal.timeout(PATIENCE_MS);

const coach = /** @type {Coach} */ ({
  team: "",
  league: {},
  details: {},
  teamName: (id) => coach.details[id]?.name ?? id,
  get: (path) => get(`${base}/${path}`, undefined, patience()),
  list: (path, key = path) => getAll(`${base}/${path}`, key, patience()),
  post: (path, body) => post(`${base}/${path}`, body, bearer, patience()),
  announce: (news) => coach.tell(news, "good"),
  async tell(news, tone) {
    await refresh().catch(() => {});
    Object.assign(told, { textContent: news, className: `notice ${tone}` });
    told.focus({ preventScroll: true });
    scrollTo(0, 0);
  },
});

/** @type {() => Promise<string | null>} */
const whyNotAdmitted = async () => {
  if (!bearer) return NO_SLIP;
  try {
    const grant = await get("/v1/token", bearer, patience());
    coach.team = grant.team;
    return grant.team && grant.league === league ? null : NO_SLIP;
  } catch (problem) {
    if (/** @type {Json} */ (problem).status === 401) return REVOKED;
    throw problem;
  }
};

/** A card whose game has not changed stays as it is, with whatever is typed in it. */
const read = async () => {
  const why = await whyNotAdmitted();
  const own = why ? null : await get(`/leagues/${league}/coach/${coach.team}`, undefined, patience());
  if (!own) return fill(games, el("p", { class: "notice warn", role: "alert" }, why));
  Object.assign(coach, { league: own.league, matches: own.matches, details: own.teams });
  coach.teams = Object.keys(own.teams).map((id) => [id, coach.teamName(id)]);
  heading.textContent = coach.teamName(coach.team);
  const cards = await Promise.all(
    cardsOf(coach, own.byes).map(async ({ key, make }) => /** @type {const} */ ([key, shown.get(key) ?? (await make())])),
  );
  const before = [...games.children];
  shown = new Map(cards);
  if (cards.length === before.length && cards.every(([, card], index) => card === before[index])) return;
  told.textContent = "";
  return fill(games, [...shown.values()]);
};

/** One after the other, so that no old answer is shown over a newer. */
const refresh = () => (reading = reading.then(read, read));

/** @type {(event: Json) => boolean} */
const concernsHim = ({ stream, match, home, away }) =>
  stream === league || [home, away].includes(coach.team) || Boolean(coach.matches?.some(({ id }) => id === match));

/** @type {ReturnType<typeof setTimeout> | undefined} */
let due;
/** A write is several events, and a phone that was asleep hears them all at once. */
const refreshSoon = (delayMs = 200) => {
  clearTimeout(due);
  due = setTimeout(() => refresh().catch(() => refreshSoon(3000)), delayMs);
};

/** @type {(isOpen: boolean) => void} */
const onState = (isOpen) => {
  noteReach("stream", isOpen);
  if (isOpen) refreshSoon();
};

follow({ league }, (event) => concernsHim(event) && refreshSoon(), { onState });
addEventListener("hashchange", () => token() !== bearer && location.reload());
refreshSoon(0);
