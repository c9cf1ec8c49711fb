// Which tab works on an outbox. `localStorage` has no transactions, so two that wrote to it at
// once could lose an entry, and `navigator.locks` is missing on plain http.

import { newId } from "../api.js";
import { load, saveSurely } from "./storage.js";

const ATTENTION = ["visibilitychange", "focus", "pointerdown", "click"];

/** The tab that the referee turned to last is in charge. Gives a test of whether it is this. */
export function takeCharge(key, onTaken) {
  const id = newId();
  const isInCharge = () => (load(key) ?? id) === id;

  function take() {
    try {
      saveSurely(key, id);
    } catch {
      // A full phone leaves every tab in charge, and takes no new entry from any.
    }
  }

  function turnedTo() {
    if (document.hidden || load(key) === id) return;
    take();
    onTaken();
  }

  for (const type of ATTENTION) addEventListener(type, turnedTo, { capture: true });
  take();
  return isInCharge;
}
