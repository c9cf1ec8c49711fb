// Drawing the console. `act` has what its buttons do.

import { badge, el, fill, words } from "../dom.js";
import { capital } from "../fields.js";
import { SIDES, sideOf } from "../sides.js";
import { key } from "./controls.js";
import { isOffered } from "./entering.js";
import { logEntries, latestLine } from "./log.js";
import { shirts } from "./shirts.js";

export function draw(app, chosen, act) {
  const { match, outbox, ruleset } = app;
  const play = (name, props, label = ruleset.plays[name].label) =>
    key(label, () => act.play(name), { "data-key": name, ...props });
  paint("score", score(match));
  paint("clock", clock(app));
  paint("signal", signal(match, outbox.entries));
  paint("alarm", alarm(outbox.entries[0], act));
  paint("teams", shirts(app, act.tap, chosen));
  paint("entries", logEntries(app, act));
  paint(
    "latest",
    chosen.length ? chosen.map((player) => match.label(player)).join(" → ") : latestLine(app),
  );
  paint("offers", offers(ruleset.plays, chosen, play, act));
  paint("open", open(app, act));
  paint("keys", [
    ruleset.keys.map((name) => play(name)),
    key("Undo", () => act.undo(), { "data-key": "undo" }),
    key("More", act.more, { "data-key": "more" }),
    // It asks nothing, so a double tap would end two rounds.
    play(ruleset.advance, {
      class: "primary",
      onclick: ({ detail }) => detail > 1 || act.play(ruleset.advance),
    }),
  ]);
}

/** What has not changed is left alone, so that news does not take a button from under a thumb. */
function paint(id, content) {
  const node = document.getElementById(id);
  const fresh = fill(node.cloneNode(), content);
  if (fresh.isEqualNode(node)) return;
  const focused = node.contains(document.activeElement) && document.activeElement.dataset.key;
  node.replaceChildren(...fresh.childNodes);
  if (focused) node.querySelector(`[data-key="${focused}"]`)?.focus({ preventScroll: true });
}

function score(match) {
  const [home, away] = SIDES.map((side) =>
    el("span", { class: `name ${side}` }, match.teamName(side)),
  );
  return [home, el("b", {}, `${match.state.score.home}–${match.state.score.away}`), away];
}

function clock({ match, outbox, ruleset }) {
  const { stage, half, round, turn, turnover } = match.state;
  const place = `${half > 2 ? "Overtime" : `Half ${half}`} · ${ruleset.roundName} ${round}`;
  const parts = {
    scheduled: ["Not kicked off"],
    drive: [place, turn && capital(turn), turnover && `turnover: ${words(turnover)}`],
    break: ["Break", place],
    finished: ["Finished"],
  }[stage];
  const moves = outbox.entries.filter(({ movesClock }) => movesClock).length;
  return parts.filter(Boolean).join(" · ") + (moves ? ` +${moves}` : "");
}

function signal(match, entries) {
  const waiting = entries.length ? `${entries.length} waiting` : "";
  if (!match.reachable)
    return badge("provisional", ["No signal", waiting].filter(Boolean).join(" · "));
  return waiting ? badge("provisional", waiting) : badge("ready", "All sent");
}

function alarm(entry, act) {
  if (!entry?.refusal) return [];
  return [
    el("span", {}, el("b", {}, "Refused. "), entry.refusal.detail),
    key("Mend", act.mend, { "data-key": "mend" }),
  ];
}

function offers(plays, chosen, play, act) {
  const offer = ([name, { label, hint }]) =>
    play(name, {}, [label, hint?.(chosen) && el("small", {}, hint(chosen))]);
  const offered = Object.entries(plays).filter(([, own]) => isOffered(own, chosen));
  return [
    offered.map(offer),
    chosen.length > 0 && key("Clear", act.clear, { class: "aside", "data-key": "clear" }),
  ];
}

function open({ match, outbox, ruleset }, act) {
  const unheard =
    outbox.now().after && (!match.reachable || outbox.entries.some(({ refusal }) => refusal));
  const offered = unheard ? ruleset.maybeOpen.map((play) => ({ play })) : ruleset.open(match.state);
  return offered.map(({ play, player }) => {
    const label = [ruleset.plays[play].label, player && match.label(player)]
      .filter(Boolean)
      .join(" ");
    const props = {
      class: player ? sideOf(player) : !unheard && "next",
      "data-key": `${play} ${player}`,
    };
    return key(label, () => act.play(play, player && [player]), props);
  });
}
