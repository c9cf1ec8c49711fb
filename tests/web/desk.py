"""A commissioner at his desk."""

from playwright.sync_api import expect

from tests.web.console import NOTICES, fill_in


class Commissioner:
    def __init__(self, page):
        self.page = page
        self.question = page.get_by_role("dialog")

    @classmethod
    def of(cls, league, served, new_page, **options):
        page = new_page(allowed=NOTICES, **options)
        page.goto(f"{league.removeprefix('/v1')}/desk#token={served.tokens['commissioner']}")
        return cls(page)

    def opens(self, link):
        self.page.locator("#desk").get_by_role("link", name=link, exact=True).click()

    def form(self, title):
        return self.page.get_by_role("form", name=title)

    def presses(self, button):
        self.page.get_by_role("button", name=button, exact=True).click()

    def sends(self, title):
        """A form that is still busy would take the press for half of a double click."""
        idle = self.form(title).and_(self.page.locator(":not([aria-busy])"))
        idle.locator("button.primary").click()

    def submits(self, title, news=None, answer=None, **values):
        """`answer` is the button of the question that the desk asks first."""
        fill_in(self.form(title), values)
        self.sends(title)
        if answer:
            self.answers(answer)
        if news:
            self.hears(news)

    def answers(self, button, news=None, **values):
        fill_in(self.question, values)
        self.question.get_by_role("button", name=button, exact=True).click()
        if news:
            self.hears(news)

    def is_asked(self, text):
        expect(self.question).to_contain_text(text)

    def hears(self, news):
        expect(self.page.get_by_role("status")).to_contain_text(news)

    def is_refused(self, title, why):
        expect(self.form(title).get_by_role("alert")).to_contain_text(why)

    def chooses(self, title, data):
        file = {"name": "sheet.csv", "mimeType": "text/csv", "buffer": data}
        self.form(title).locator("[type=file]").set_input_files(file)

    def uploads(self, title, text, news=None):
        self.chooses(title, text.encode("cp1252"))
        self.submits(title, news, news and "Import")
