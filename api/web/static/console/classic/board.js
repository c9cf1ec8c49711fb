// Placing a pass or a hand-off on the pitch.

import { el, words } from "../../dom.js";
import { fields } from "../../fields.js";
import { _, pgettext } from "../../messages.js";
import { Pitch } from "../../pitch.js";
import { numberOf, sideOf } from "../../sides.js";
import { key } from "../controls.js";

const same = (one, other) => String(one) === String(other);

/** What a tap on a square does to the board, for each thing that can be placed. */
const PLACINGS = {
  from: { label: pgettext("placing", "Thrower"), place: (board, square) => (board.from = square) },
  to: { label: pgettext("placing", "Target"), place: (board, square) => (board.to = square) },
  steps: {
    label: pgettext("placing", "Step"),
    place(board, to) {
      if (same(board.steps.at(-1)?.to, to)) board.steps.pop();
      else board.steps.push({ to });
    },
  },
  ball: {
    label: pgettext("placing", "Ball"),
    place: (board, square) => (board.ball = same(board.ball, square) ? undefined : square),
  },
  squares: {
    label: pgettext("placing", "Other"),
    place(board, square, player) {
      if (same(board.squares[player], square)) delete board.squares[player];
      else if (player) board.squares[player] = square;
    },
  },
};

/** The nodes of a question whose answer is the report's board, or null for no squares. */
export function placing(talk, { thrower, receiver }, ranges, answer) {
  const board = { steps: [], squares: {} };
  const others = Object.keys(talk.view.players).filter(
    (player) => player !== thrower && player !== receiver,
  );
  const options = others.map((player) => [
    player,
    `${talk.match.label(player)} (${words(sideOf(player))})`,
  ]);
  const other = fields([{ name: "player", label: _("The other player to place"), options }]);
  const pitch = new Pitch({ onPick });
  const status = el("p", { role: "status" });
  const done = key(_("Go on"), () => answer(board), { class: "primary" });
  const modes = Object.entries(PLACINGS).map(([name, { label }]) => [
    name,
    key(label, () => show(name)),
  ]);
  let mode;

  function onPick(square) {
    PLACINGS[mode].place(board, square, other.read().player);
    show(mode === "from" && !board.to ? "to" : mode);
  }

  function show(next) {
    mode = next;
    for (const [name, button] of modes) button.setAttribute("aria-pressed", name === mode);
    other.nodes[0].hidden = mode !== "squares";
    done.disabled = !(board.from && board.to);
    status.textContent = describe(board, ranges);
    draw(pitch, board, ranges, thrower, receiver);
  }

  show("from");
  const window = el("div", { class: "pitch-window" }, pitch.node);
  requestAnimationFrame(() => (window.scrollLeft = (window.scrollWidth - window.clientWidth) / 2));
  const keys = el(
    "div",
    { class: "keys modes", role: "group", "aria-label": _("What a tap places") },
    modes.map(([, own]) => own),
  );
  return [
    window,
    status,
    keys,
    other.nodes,
    el(
      "div",
      { class: "keys" },
      key(_("Without squares"), () => answer(null)),
      done,
    ),
  ];
}

const throwsFrom = ({ from, steps }) => steps.at(-1)?.to ?? from;

function describe(board, ranges) {
  if (!board.from) return _("Tap the thrower’s square. Home scores on the right.");
  if (!board.to) return _("Tap the target square.");
  const [origin, { to }] = [throwsFrom(board), board];
  const band = ranges[Math.abs(to[0] - origin[0])]?.[Math.abs(to[1] - origin[1])];
  return _("From {from} to {to}: {range}.", {
    from: origin.join(", "),
    to: to.join(", "),
    range: band ? words(band) : _("out of range"),
  });
}

function draw(pitch, board, ranges, thrower, receiver) {
  const { from, to, steps, ball, squares } = board;
  const shirt = (player) => ({ kind: sideOf(player), text: String(numberOf(player)) });
  pitch.clear();
  if (from) pitch.band(ranges, throwsFrom(board));
  if (from && steps.length) pitch.path([from, ...steps.map((step) => step.to)], { kind: "bounce" });
  if (from && to) pitch.path([throwsFrom(board), to]);
  if (from) pitch.marker(from, shirt(thrower));
  if (to) pitch.marker(to, receiver ? shirt(receiver) : { kind: "target" });
  if (ball) pitch.marker(ball, { kind: "ball" });
  for (const [player, square] of Object.entries(squares)) pitch.marker(square, shirt(player));
}
