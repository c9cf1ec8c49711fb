// Says so while the server cannot be reached, so that no page looks live when it is not.

import { PATIENCE_MS, get } from "./api.js";
import { LOCALE, _ } from "./messages.js";

const CALM_MS = 15000;
const ANXIOUS_MS = 2000;

const banner = /** @type {HTMLElement} */ (document.getElementById("unreachable"));
/** @type {Set<string>} */
const lost = new Set();

/** @type {(way: "stream" | "probe", isOpen: boolean) => void} */
export const noteReach = (way, isOpen) => {
  if (isOpen) lost.delete(way);
  else lost.add(way);
  const time = new Date().toLocaleTimeString(LOCALE, { timeStyle: "short" });
  if (!lost.size) banner.textContent = "";
  else
    banner.textContent ||= _("The server has been out of reach since {time}. This page may be out of date.", { time });
};

/** Not every page has a stream, and one whose network has gone just falls silent. */
async function probe() {
  if (!document.hidden) {
    const asked = get("/v1/feed/head", undefined, AbortSignal.timeout(PATIENCE_MS));
    noteReach("probe", await asked.then(Boolean, () => false));
  }
  setTimeout(probe, lost.size ? ANXIOUS_MS : CALM_MS);
}

setTimeout(probe, CALM_MS);
