// The classic pitch as SVG. A square is [x, y], and the ranges are the server's.

import { fill, svg, words } from "./dom.js";
import { _ } from "./messages.js";

const WIDTH = 26;
const HEIGHT = 15;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const upTo = (count) => [...Array(count).keys()];
const clamp = (value, count) => Math.max(0, Math.min(count - 1, value));
const centre = ([x, y]) => `${x + 0.5} ${y + 0.5}`;

export class Pitch {
  #bands = svg("g");
  #paths = svg("g");
  #markers = svg("g");

  /** Put `node` in the page. With `onPick(square)`, a tap, or arrows and Enter, pick a square. */
  constructor({ label = _("The pitch"), onPick } = {}) {
    const props = { class: "pitch", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img" };
    this.node = svg("svg", props, this.#bands, turf(), this.#paths, this.#markers);
    this.node.setAttribute("aria-label", label);
    if (onPick) pickSquares(this.node, label, onPick);
  }

  clear() {
    for (const layer of [this.#bands, this.#paths, this.#markers]) fill(layer);
  }

  /** Shade and name the bands around a thrower, or shade the `only` one. */
  band(ranges, [fromX, fromY], only) {
    const bands = {};
    for (const x of upTo(WIDTH)) {
      for (const y of upTo(HEIGHT)) {
        const band = ranges[Math.abs(x - fromX)]?.[Math.abs(y - fromY)];
        if (band && (!only || band === only)) (bands[band] ??= []).push([x, y]);
      }
    }
    const inward = fromX < WIDTH / 2 ? 1 : -1;
    const nameRow = fromY + (fromY < HEIGHT / 2 ? 1 : -1);
    const shapes = Object.entries(bands).map(([band, squares]) => {
      const row = squares.filter(([x, y]) => y === nameRow && (x - fromX) * inward > 0);
      const x = row.reduce((sum, square) => sum + square[0] + 0.5, 0) / row.length;
      const d = squares.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join("");
      const named = !only && row.length > 0;
      return [
        svg("path", { class: `band ${band}`, d }),
        named && svg("text", { class: "band-name", x, y: nameRow + 0.5 }, words(band)),
      ];
    });
    fill(this.#bands, shapes);
  }

  /** `kind` is home, away, target or ball. */
  marker(square, { kind = "", text = "" } = {}) {
    const props = { class: `marker ${kind}`, transform: `translate(${centre(square)})` };
    this.#markers.append(svg("g", props, svg("circle", { r: 0.44 }), svg("text", {}, text)));
  }

  /** `kind` is pass, move, deviation, scatter or bounce. */
  path(squares, { kind = "pass" } = {}) {
    const d = `M${squares.map(centre).join("L")}`;
    this.#paths.append(svg("path", { class: `path ${kind}`, d }));
  }
}

function turf() {
  const grid = [
    ...upTo(WIDTH).map((x) => `M${x} 0v${HEIGHT}`),
    ...upTo(HEIGHT).map((y) => `M0 ${y}h${WIDTH}`),
  ];
  return [
    svg("path", { class: "end-zone", d: "M0 0h1v15H0zM25 0h1v15h-1z" }),
    svg("path", { class: "grid", d: grid.join("") }),
    svg("path", { class: "chalk", d: "M1 0v15M13 0v15M25 0v15M1 4h24M1 11h24" }),
  ];
}

function pickSquares(node, label, onPick) {
  const cursor = svg("rect", { class: "cursor", width: 1, height: 1 });
  let square;

  function moveTo(x, y) {
    square = [clamp(x, WIDTH), clamp(y, HEIGHT)];
    cursor.setAttribute("transform", `translate(${square.join(" ")})`);
    node.setAttribute(
      "aria-label",
      _("{pitch}. Square {square}. Arrows move, Enter picks.", { pitch: label, square: square.join(", ") }),
    );
  }

  node.append(cursor);
  node.classList.add("picking");
  node.setAttribute("role", "application");
  node.setAttribute("tabindex", 0);
  moveTo(12, 7);
  node.addEventListener("click", ({ clientX, clientY }) => {
    const point = new DOMPoint(clientX, clientY).matrixTransform(node.getScreenCTM().inverse());
    moveTo(Math.floor(point.x), Math.floor(point.y));
    onPick(square);
  });
  node.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (arrow) moveTo(square[0] + arrow[0], square[1] + arrow[1]);
    else if (event.key === "Enter" || event.key === " ") onPick(square);
    else return;
    event.preventDefault();
  });
}
