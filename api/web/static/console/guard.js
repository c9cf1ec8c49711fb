// No tap lands on a control that has only just appeared, or only just moved to where it is.

const CONTROLS = "button, summary, label, select, .pitch-window";
/** Nobody finds a new control faster than this. */
const GLANCE_MS = 250;
/** One that comes up under the finger must also outlast the second half of a slow double tap. */
const DOUBLE_TAP_MS = 750;
const FINGER_PX = 16;

/**
 * Mark the unseen controls of `root`, or of its `dialog` while that is open. The style sheet
 * lets no pointer reach them.
 * @type {(root: HTMLElement, dialog: HTMLDialogElement) => void}
 */
export const guardTaps = (root, dialog) => {
  /** @type {PointerEvent | undefined} */
  let finger;
  /** @type {Element | null} */
  let screen = null;
  /** @type {Map<string, number>} When each control, in its place, may be tapped from. */
  let seenAt = new Map();
  let timer = 0;

  function look() {
    const now = performance.now();
    const shown = dialog.open ? dialog.firstElementChild : root;
    const earlier = shown === screen ? seenAt : new Map();
    [screen, seenAt] = [shown, new Map()];
    for (const control of controlsOf(dialog.open ? dialog : root)) {
      const name = `${control.dataset.key ?? control.localName} ${placeOf(control)}`;
      const from =
        earlier.get(name) ?? now + (isUnder(finger, control) ? DOUBLE_TAP_MS : GLANCE_MS);
      seenAt.set(name, from);
      control.toggleAttribute("data-unseen", from > now);
    }
    const coming = [...seenAt.values()].filter((from) => from > now);
    clearTimeout(timer);
    if (coming.length) timer = setTimeout(look, Math.min(...coming) - now);
  }

  addEventListener("pointerdown", (event) => (finger = event), { capture: true });
  const changes = { childList: true, subtree: true, attributeFilter: ["open"] };
  new MutationObserver(look).observe(root, changes);
};

/** @type {(node: Element) => NodeListOf<HTMLElement>} */
const controlsOf = (node) => node.querySelectorAll(CONTROLS);

/**
 * Where it lies, however far anything is scrolled.
 * @type {(node: Element | null) => number[]}
 */
const placeOf = (node) => {
  if (!(node instanceof HTMLElement)) return [0, 0];
  const [left, top] = placeOf(node.offsetParent);
  return [left + node.offsetLeft, top + node.offsetTop];
};

/** @type {(finger: PointerEvent | undefined, control: Element) => boolean} */
const isUnder = (finger, control) => {
  if (!finger) return false;
  const { left, right, top, bottom } = control.getBoundingClientRect();
  const { clientX: x, clientY: y } = finger;
  return Math.max(left - x, x - right, top - y, y - bottom) < FINGER_PX;
};
