"""People's browsers, handed on from test to test: a new one fetches and compiles every script."""

from unittest import mock

from api.web import site
from tests.processes import Node
from tests.web.browsing import LAPTOP_SIZE

_FORGET = """() => {
  localStorage.clear();
  sessionStorage.clear();
  return String(setTimeout).includes("[native code]");
}"""


class NodeOfLastingFiles(Node):
    """Its scripts and styles may be kept: asking after each of seventy is half a page's cost."""

    @staticmethod
    def prepare():
        mock.patch.object(site, "HEADERS", site.HEADERS | {"Cache-Control": "max-age=3600"}).start()


class Visits:
    def __init__(self, browser, url):
        self._browser, self._url = browser, url
        self._spare, self._lent, self._errors = [], [], []
        self._allowed = {}

    def new_page(self, *, allowed=(), viewport=LAPTOP_SIZE, **options):
        """Chromium logs each refusal and lost request: `allowed` has parts of those expected."""
        page = next((page for page, own in self._spare if own == options), None)
        if page:
            self._spare.remove((page, options))
            page.set_viewport_size(viewport)
        else:
            page = self._open(viewport=viewport, **options)
        self._lent.append((page, options))
        self._allowed[page.context] = allowed
        return page

    def take_back(self):
        """The errors that were logged meanwhile."""
        errors, lent, self._lent = self._errors.copy(), self._lent, []
        for page, options in lent:
            if self._wipe(page, has_clock=options.get("clock", False)):
                self._spare.append((page, options))
            else:
                page.context.close()
        self._errors.clear()
        return errors

    def _open(self, *, clock=False, **options):
        def logged(message):
            # A violation of the Content-Security-Policy is logged as an error too.
            allowed = self._allowed[context]
            if message.type == "error" and not any(part in message.text for part in allowed):
                self._errors.append(f"{message.text} ({message.location['url']})")

        context = self._browser.new_context(base_url=self._url, **options)
        context.on("console", logged)
        context.on("weberror", lambda failure: self._errors.append(str(failure.error)))
        if clock:
            context.clock.install()
        return context.new_page()

    def _wipe(self, page, has_clock):
        """Whether it is as new. A service worker, or a clock that a test installed, would stay."""
        context = page.context
        if page.is_closed() or context.service_workers or not page.url.startswith(self._url):
            return False
        for tab in context.pages[1:]:
            tab.close()
        for routed in (page, context):
            routed.unroute_all(behavior="ignoreErrors")
        context.set_offline(False)
        page.goto("/static/favicon.svg")
        page.emulate_media(media="null", color_scheme="light")
        context.clear_cookies()
        return page.evaluate(_FORGET) != has_clock
