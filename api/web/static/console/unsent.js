// Reports go in only while their own match's console is open, so the other pages point to them.

import { el } from "../dom.js";
import { _, pieces } from "../messages.js";
import { load } from "./storage.js";

const OUTBOX = /^tuomari\.console\.(.+)\.outbox$/;

/** A notice for each match whose reports wait on this phone, but for the outbox `except`. */
export function unsentNotices(except) {
  return Object.keys(localStorage)
    .filter((key) => key !== except && OUTBOX.test(key) && load(key).entries.length)
    .map((key) => {
      const [league, match] = key.match(OUTBOX)[1].split("/");
      const href = `/leagues/${league}/matches/${match}/referee`;
      const link = el("a", { href }, _("Open {match} to send them", { match }));
      return el("p", { class: "notice warn" }, pieces(_("Reports still wait on this phone. {link}."), { link }));
    });
}
