// The hall's page, which turns by itself on a screen that nobody attends.

import { refreshSoon } from "./live.js";

const TURN_MS = 10000;
const OVERLAP = 0.15;

const root = document.documentElement;
const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));

screen.hidden = !document.fullscreenEnabled;
screen.addEventListener("click", () => root.requestFullscreen());

/** In place, since a browser leaves full screen when it follows a link. The last page leads to the first. */
function turnThePage() {
  const next = document.querySelector(".pager [rel=next]") ?? document.querySelector(".pager a");
  history.replaceState(null, "", next?.getAttribute("href"));
  refreshSoon();
}

setInterval(() => {
  if (!document.fullscreenElement) return;
  const isAtTheEnd = scrollY + innerHeight >= root.scrollHeight - 1;
  if (isAtTheEnd && document.querySelector(".pager")) turnThePage();
  scrollTo({ top: isAtTheEnd ? 0 : scrollY + innerHeight * (1 - OVERLAP), behavior: "smooth" });
}, TURN_MS);
