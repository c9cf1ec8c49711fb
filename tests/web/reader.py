"""A referee who reads the whole screen before each tap."""

import re

from playwright.sync_api import expect

from tests.web.browsing import cut_off
from tests.web.console import Referee

# A player's name, or the start of a sentence that stands in full under Reports.
PREVIEWS = ".shirt small, #keys small, #round b[class], #latest, .quote"


class Reader(Referee):
    """He notes in `faults` whatever `finds` finds."""

    def __init__(self, page):
        super().__init__(page)
        self.faults = set()

    def finds(self):
        return cut_off(self.page, PREVIEWS)

    def says(self, words):
        return words

    def reads(self):
        self.faults.update(self.finds())

    def _tap(self, button):
        button.wait_for()
        self.reads()
        super()._tap(button)

    def plays(self, script):
        """A line is the shirts, a key and its answers, with `>` between.

        `[a, b]` is a throw, `(x, y)` a square, `+a` unfolds, `a=b` fills in, and `#a` changes
        the line that says so.
        """
        for line in filter(None, map(str.strip, script.splitlines())):
            steps = line.split(" > ")
            if re.match(r"(home|away):", steps[0]):
                self.picks(*steps.pop(0).split())
            if steps[0].startswith("#"):
                self.changes(self.says(steps[0][1:]))
            else:
                self.presses(self.says(steps[0]))
            for step in steps[1:]:
                self._answers(step)
            expect(self.sheet, line).to_be_hidden()

    def _answers(self, step):
        if step.startswith("["):
            for row, value in enumerate(step[1:-1].split(", ")):
                keys = self.sheet.locator(".throw").nth(row)
                self._tap(keys.get_by_role("button", name=self.says(value), exact=True))
        elif step.startswith("("):
            self.taps_square(*map(int, step[1:-1].split(", ")))
        elif step.startswith("+"):
            self.unfolds(self.says(step[1:]))
        elif "=" in step:
            label, value = map(self.says, step.split("="))
            self.types(**{label: value})
        else:
            self.answers(step if re.fullmatch(r"\w+:\d+", step) else self.says(step))
