// The words for reversing each kind of change.

import { _ } from "../messages.js";

/** @type {Record<string, { label: string, question: string, done: string }>} */
export const REVERSING = {
  ruling: {
    label: _("Reverse the ruling"),
    question: _("Reverse the ruling?"),
    done: _("The ruling is reversed."),
  },
  correction: {
    label: _("Reverse the correction"),
    question: _("Reverse the correction?"),
    done: _("The correction is reversed."),
  },
  reversal: {
    label: _("Reverse the reversal"),
    question: _("Reverse the reversal?"),
    done: _("The reversal is reversed."),
  },
};
