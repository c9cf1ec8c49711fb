// Drawing the console. `act` has what its buttons do.

import { badge, el, fill, words } from "../dom.js";
import { capital } from "../fields.js";
import { _, capitalised, ngettext, pgettext, pieces } from "../messages.js";
import { SIDES, numberOf, sideOf } from "../sides.js";
import { linesOf } from "./change.js";
import { foreseen } from "./clock.js";
import { key } from "./controls.js";
import { fixedKeys, offers, openKeys } from "./keys.js";
import { logEntries, latestLine } from "./log.js";
import { inWords } from "./refusals.js";
import { shirts } from "./shirts.js";

const painted = new Map();

export function draw(app, chosen, act) {
  const { match } = app;
  const state = foreseen(app);
  paint("score", score(match));
  paint("clock", clock(app, state));
  paint("round", round(app, state));
  paint("signal", signal(app));
  paint("alarm", alarm(app, act));
  paint("teams", shirts(app, act.tap, chosen));
  paint("entries", logEntries(app, linesOf(app), act));
  paint("latest", chosen.length ? choice(app, chosen) : latestLine(app));
  paint("offers", offers(app, state, chosen, act));
  paint("open", chosen.length ? [] : openKeys(app, state, act));
  paint("keys", fixedKeys(app, state, chosen, act));
}

/** What has not changed is left alone, so that news does not take a button from under a thumb. */
function paint(id, content) {
  const node = document.getElementById(id);
  const fresh = fill(node.cloneNode(), content);
  if (fresh.isEqualNode(painted.get(id) ?? null)) return;
  painted.set(id, fresh.cloneNode(true));
  const focused = node.contains(document.activeElement) && document.activeElement.dataset.key;
  node.replaceChildren(...fresh.childNodes);
  if (focused) node.querySelector(`[data-key="${focused}"]`)?.focus({ preventScroll: true });
}

function choice({ match, ruleset }, chosen) {
  const names = chosen.map((player) => match.label(player)).join(" → ");
  const about = chosen.length === 1 && ruleset.characteristics?.(match, chosen[0]);
  return about ? `${names} · ${about}` : names;
}

function score(match) {
  const [home, away] = SIDES.map((side) =>
    el("span", { class: `name ${side}` }, match.teamName(side)),
  );
  return [home, el("b", {}, `${match.state.score.home}–${match.state.score.away}`), away];
}

function clock({ roundName }, { stage, half, round, turn, phase }) {
  const period = half > 2 ? pgettext("clock", "Overtime") : pgettext("clock", "Half {half}", { half });
  const place = `${period} · ${capitalised(roundName)} ${round}`;
  const parts = {
    scheduled: [pgettext("clock", "Not kicked off")],
    drive: [place, capital(turn ?? phase ?? "")],
    break: [pgettext("clock", "Break"), place],
    finished: [pgettext("clock", "Finished")],
  }[stage];
  return parts.filter(Boolean).join(" · ");
}

/** The ball and who is down, as last heard. */
function round({ match }, { stage, ball, ball_out: isOut, players, turnover }) {
  if (stage !== "drive") return [];
  if (turnover) return el("span", {}, el("b", {}, _("Turnover: {cause}", { cause: words(turnover) })));
  const inColours = (player, text) => el("b", { class: sideOf(player) }, text);
  const down = Object.keys(players).filter(
    (player) => players[player].available && (players[player].prone || players[player].stunned),
  );
  const holder = ball ? inColours(ball, match.label(ball)) : isOut ? pgettext("ball", "out") : pgettext("ball", "nobody");
  const fallen = down.map((player, place) => [place > 0 && " ", inColours(player, String(numberOf(player)))]);
  return [
    el("span", {}, pieces(_("Ball: {holder}"), { holder })),
    down.length > 0 && el("span", {}, pieces(_("Down: {players}"), { players: fallen })),
  ];
}

function signal({ link, match, outbox: { entries } }) {
  const waiting = entries.length ? ngettext("{count} waiting", "{count} waiting", entries.length) : "";
  const trouble = link.fault ? pgettext("signal", "Signed out") : !match.reachable && _("No signal");
  if (!trouble && !waiting) return badge("ready", _("All sent"));
  const pause = trouble && waiting && [el("span", { class: "visually-hidden" }, " · "), el("br")];
  return badge(link.fault ? "lost" : "provisional", el("span", {}, trouble, pause, waiting));
}

function alarm(app, act) {
  const [entry] = app.outbox.entries;
  if (!entry?.refusal) return [];
  return [
    el("span", {}, el("b", {}, _("Refused.")), " ", inWords(entry.refusal, app)),
    key(pgettext("key", "Mend"), act.mend, { "data-key": "mend" }),
  ];
}
