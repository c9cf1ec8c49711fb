// Redrawing under a finger.

/**
 * Like `fill`, but a child that has not changed is left alone, so that a press on it is not lost.
 * Its listeners stay too, and must read what they need when they are called.
 * @type {(parent: Element, children: unknown[]) => void}
 */
export const fillSteadily = (parent, children) => {
  const [spare, focused] = [[...parent.children], document.activeElement];
  const wanted = children
    .filter((child) => child instanceof Element)
    .map((child) => {
      const same = spare.findIndex((old) => old.isEqualNode(child));
      return same < 0 ? child : spare.splice(same, 1)[0];
    });
  for (const old of spare) old.remove();
  for (const [place, child] of wanted.entries()) {
    if (parent.children[place] !== child)
      parent.insertBefore(child, parent.children[place] ?? null);
  }
  if (focused?.id && !focused.isConnected) region(focused.id)?.focus({ preventScroll: true });
};

/** @type {(id: string) => HTMLElement} */
export const region = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
