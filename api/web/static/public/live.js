// Keeps a public page up to date: when the feed has news for it, its content is fetched again.

import { follow } from "../follow.js";
import { noteReach } from "../reach.js";

const PAUSE_MS_MIN = 1000;
const PAUSE_MS_MAX = 15000;
const CROWDED_PAUSE_MS = 10000;
const REFRESH_MS_MAX = 30000;

const { league, match, position, crowded } = document.getElementById("page").dataset;
let stale = false;
let refreshing = false;

// In a large league there is always news, and sending it all to every page would swamp the server.
if (crowded && !match) {
  setTimeout(askNowAndThen, CROWDED_PAUSE_MS * (0.5 + Math.random()));
} else {
  follow(match ? { league, match } : { league }, refreshSoon, {
    after: Number(position),
    onState: (isOpen) => noteReach("stream", isOpen),
    onRestored: refreshSoon,
  });
}

async function askNowAndThen() {
  if (!document.hidden) noteReach("stream", await refresh().then(() => true, () => false));
  setTimeout(askNowAndThen, CROWDED_PAUSE_MS);
}

export async function refreshSoon() {
  stale = true;
  if (refreshing) return;
  refreshing = true;
  while (stale) {
    stale = false;
    const began = performance.now();
    await refresh().catch(() => (stale = true));
    // A server that is slow to answer is asked less often.
    const pause = Math.min(PAUSE_MS_MIN + 4 * (performance.now() - began), PAUSE_MS_MAX);
    await new Promise((resume) => setTimeout(resume, pause));
  }
  refreshing = false;
}

async function refresh() {
  // Asked so, another tab's choice of language is neither taken nor undone.
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  const answer = await fetch(address, {
    headers: { "Accept-Language": document.documentElement.lang, "X-Requested-With": "fetch" },
    signal: AbortSignal.timeout(REFRESH_MS_MAX),
  });
  if (!answer.ok) throw new Error(answer.statusText);
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  const [shown, fresh] = [document, page].map((root) => root.getElementById("live"));
  for (const { id } of shown.querySelectorAll("details[open]")) {
    page.getElementById(id)?.setAttribute("open", "");
  }
  if (fresh.isEqualNode(shown)) return;
  const focused = selectorOf(document.activeElement, shown);
  if (newsIn(fresh) !== newsIn(shown)) document.getElementById("news").textContent = newsIn(fresh);
  shown.replaceWith(fresh);
  if (focused) fresh.querySelector(focused)?.focus({ preventScroll: true });
  document.dispatchEvent(new Event("refreshed"));
}

/** What a screen reader is told of a change. */
const newsIn = (content) => content.querySelector("[data-news]")?.dataset.news;

/** Finds the same control again in fresh content, so that a keyboard keeps its place. */
function selectorOf(control, content) {
  if (!content.contains(control)) return null;
  if (control.matches("summary")) return `#${CSS.escape(control.parentNode.id)} > summary`;
  const name = control.hasAttribute("href") ? "href" : "aria-label";
  return `[${name}="${CSS.escape(control.getAttribute(name))}"]`;
}
