"""A referee at his console."""

import re
from typing import get_args

from playwright.sync_api import expect

from tests.web.browsing import PHONE

# Chromium's own notices of requests that were refused or found no network.
NOTICES = ("Failed to load resource",)
SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}
REPORTING = re.compile(r"/events\?expect=")
LOOK_MS = 800

# In one round trip, where Playwright's own click takes a dozen. It skips the tap guard's wait, and
# gives false for a control that is hidden, disabled or covered.
_TAP_AFTER_A_LOOK = """([control, ...others]) => {
  if (!control || others.length) return false;
  control.removeAttribute("data-unseen");
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  const touched = document.elementFromPoint(x + width / 2, y + height / 2);
  if (control.disabled || !control.contains(touched)) return false;
  touched.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
  control.click();
  return true;
}"""


def at_console(new_page, link, kind=None):
    """With no service worker, which would fetch every file a second time."""
    page = new_page(allowed=NOTICES, clock=True, service_workers="block", **SMALL_PHONE)
    page.goto(link)
    referee = (kind or Referee)(page)
    referee.sees_all_sent()
    return referee


class Referee:
    ALL_SENT, NO_SIGNAL = "All sent", "No signal"

    def __init__(self, page):
        self.page, self.taps, self._has_signal = page, 0, True
        self.sheet = page.locator("#sheet")

    def _tap(self, button):
        if not button.evaluate_all(_TAP_AFTER_A_LOOK):
            expect(button).to_be_attached()
            if not button.evaluate_all(_TAP_AFTER_A_LOOK):
                # It is not within reach yet, and Playwright waits until it is or says why not.
                button.click()
        self.taps += 1

    def waits(self, seconds):
        self.page.clock.fast_forward(round(seconds * 1000))

    def lets_play_go_on(self):
        """Until his last report is no news. One on its way would time out, so it goes in first."""
        self.sees("signal", self.ALL_SENT if self._has_signal else self.NO_SIGNAL)
        self.waits(11)

    def double_taps(self, button, seconds, until):
        """Twice on one spot, `seconds` apart on the page's clock. `until()` awaits the change."""
        button.wait_for()
        self.waits(LOOK_MS / 1000)
        button.click(trial=True)
        box = button.bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 2)
        self.page.mouse.click(*spot)
        until()
        self.waits(seconds)
        self.page.mouse.click(*spot)
        self.page.clock.resume()

    def key(self, label):
        name = re.compile(rf"^{re.escape(label)}(\s|:|$)")
        return self.page.locator("#dock, #alarm").get_by_role("button", name=name)

    def option(self, label):
        return self.sheet.get_by_role("button", name=label, exact=True)

    def changes(self, line, *answers):
        """The newest line under Reports that has this text."""
        expect(self.sheet).to_be_hidden()
        lines = self.page.locator("#entries li").filter(has_text=line)
        self._tap(lines.get_by_role("button").first)
        self.answers(*answers)

    def shirt(self, player):
        return self.page.locator("#teams").locator(f'[data-key="{player}"]')

    def picks(self, *players):
        expect(self.sheet).to_be_hidden()
        for player in players:
            self._tap(self.shirt(player))

    def presses(self, label, *answers):
        """A key of the console, then an answer to each question: a label, or a player's shirt."""
        expect(self.sheet).to_be_hidden()
        self._tap(self.key(label))
        self.answers(*answers)

    def answers(self, *answers):
        for answer in answers:
            if re.fullmatch(r"(home|away):\d+", answer):
                self._tap(self.sheet.locator(f'[data-key="{answer}"]:visible'))
            else:
                self._tap(self.option(answer))

    def taps_square(self, x, y):
        pitch = self.sheet.locator(".pitch")
        self.waits(1)
        square = pitch.bounding_box()["width"] / 26
        pitch.tap(position={"x": (x + 0.5) * square, "y": (y + 0.5) * square})

    def is_asked(self, question):
        expect(self.sheet.get_by_role("heading")).to_have_text(question)

    def throws(self, question, *values):
        """One value in each row of hands or dice."""
        self.is_asked(question)
        for row, value in enumerate(values):
            keys = self.sheet.locator(".throw").nth(row)
            self._tap(keys.get_by_role("button", name=str(value), exact=True))

    def types(self, **values):
        fill_in(self.sheet, values)

    def unfolds(self, summary):
        self._tap(self.sheet.locator("summary", has_text=summary))

    def fills_in(self, play, *answers, **values):
        """A play from under More that ends in a form."""
        self.presses("More", play, *answers)
        self.types(**values)
        self.answers("Send")
        self.sees_all_sent()

    def sees(self, part, text):
        expect(self.sheet).to_be_hidden()
        expect(self.page.locator(f"#{part}")).to_contain_text(text)

    def sees_all_sent(self):
        self.sees("signal", self.ALL_SENT)

    def loses_signal(self):
        self.sees_all_sent()
        self.page.context.set_offline(True)
        self._has_signal = False
        self.sees("signal", self.NO_SIGNAL)

    def regains_signal(self):
        self.page.context.set_offline(False)
        self._has_signal = True

    def waits_for_the_worker(self):
        self.page.evaluate("navigator.serviceWorker.ready.then(() => true)")


def fill_in(form, values):
    """Values by label. A list takes its option's text, or the first that fits a pattern."""
    for label, value in values.items():
        field = form.get_by_label(label, exact=True).and_(form.locator("input, select"))
        if field.evaluate("field => field.tagName") == "SELECT":
            option = field.locator("option").filter(has_text=value).first
            field.select_option(option.get_attribute("value"))
        else:
            field.fill(value)


def new_match(site, **league):
    """Orcs against Elves, in a league of their own."""
    return site.match(league=site.league(id=site.new_id(), **league))


def report_types(reports):
    return {kind for own in reports for kind in get_args(own.model_fields["type"].annotation)}


def console_link(site, match, token="referee", query=""):
    return f"{match.removeprefix('/v1')}/referee{query}#token={site.tokens.get(token, token)}"


def docket(site, match):
    """Each report that counts, as (type, half, round), in playing order."""
    reports = site.get(f"{match}/reports")["reports"]
    return [(own["type"], own["half"], own["round"]) for own in reports if own["counts"]]


def last_report(site, match):
    """As it was sent, without its id and its time."""
    body = site.get(f"{match}/reports")["reports"][-1]["body"]
    return {name: value for name, value in body.items() if name not in ("id", "at")}
