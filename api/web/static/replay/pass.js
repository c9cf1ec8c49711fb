// A classic pass on the pitch: the move, the range band, the flight and the scatter.

import { el, words } from "../dom.js";
import { _ } from "../messages.js";
import { Pitch } from "../pitch.js";
import { numberOf, sideOf } from "../sides.js";

const LEGS = { pass: "pass", hand_off: "pass", deviation: "deviation", scatter: "scatter" };

/** Null for a report that has no pass, or one that came without squares. */
export function drawPass(record, step) {
  const types = record.presentation.pass_diagram ?? {};
  const events = (part) => step.events.filter((event) => event.type === types[part]);
  const [aim] = events("aimed");
  if (!aim?.origin || !aim.to) return null;

  const caption = _("{range} from {origin} to {target}", {
    range: words(aim.range ?? "pass"),
    origin: aim.origin.join(", "),
    target: aim.to.join(", "),
  });
  const pitch = new Pitch({ label: _("The pass: {caption}", { caption }) });
  pitch.band(record.ranges, aim.origin, aim.range);
  for (const { origin, to } of events("player_moved")) pitch.path([origin, to], { kind: "move" });
  const legs = events("ball_moved").filter((leg) => leg.origin && leg.to);
  // A pass that deviates leaves from the thrower, and never flies where it was aimed.
  const deviates = legs.some((leg) => leg.how === "deviation");
  pitch.path([aim.origin, aim.to], { kind: deviates ? "move" : "pass" });
  for (const leg of legs) pitch.path([leg.origin, leg.to], { kind: LEGS[leg.how] ?? "bounce" });

  pitch.marker(aim.to, { kind: "target" });
  const receiver = aim.receiver ? { [aim.receiver]: aim.to } : {};
  const squares = { ...receiver, ...aim.squares, [aim.player]: aim.origin };
  for (const [player, square] of Object.entries(squares)) {
    pitch.marker(square, { kind: sideOf(player), text: numberOf(player) });
  }
  const rest = events("ball_held").at(-1);
  if (rest?.square && !rest.player) pitch.marker(rest.square, { kind: "ball" });

  const key = _("The shaded squares are its band. Dots are the ball’s scatter and bounces.");
  const wild = deviates && [" ", _("Dashes are its deviation from the thrower.")];
  const range = _("Range: {caption}.", { caption });
  return el("figure", {}, pitch.node, el("figcaption", {}, `${range} ${key}`, wild));
}
