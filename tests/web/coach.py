"""A coach with his phone."""

from playwright.sync_api import expect

from tests.web.console import NOTICES, SMALL_PHONE, fill_in
from tests.web.holding import HeldRequests


class Coach:
    def __init__(self, new_page, link):
        self.page = new_page(allowed=NOTICES, **SMALL_PHONE)
        self.question = self.page.get_by_role("dialog")
        self.page.goto(link)

    def sees(self, text):
        expect(self.page.locator("#games > *").first).to_contain_text(text)

    def hears(self, news):
        expect(self.page.get_by_role("status")).to_contain_text(news)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def types(self, values):
        fill_in(self.page.get_by_role("form", name="Enter the result"), values)

    def reviews(self, scores):
        """`scores` is by team name."""
        self.types({f"{team} score": str(score) for team, score in scores.items()})
        self.button("Enter the result").click()
        expect(self.question).to_contain_text("Send this result?")

    def sends(self, news="It is sent"):
        self.button("Send").click()
        self.hears(news)

    def confirms(self):
        self.button("Confirm the result").click()
        self.hears("The result is confirmed")

    def loses_the_stream(self):
        """The page stays as it is until he acts. A reload leaves no read that is still due."""
        HeldRequests(self.page, "**/feed/stream?*")
        self.page.reload()
        expect(self.page.locator("#games form")).to_be_visible()
