"""What every browser test checks: a clean console, and a page that all can use."""

from importlib.resources import files

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
LAPTOP_SIZE = {"width": 1280, "height": 720}

_COLOUR_RULES = ["color-contrast", "link-in-text-block"]
_AXE = files("axe_playwright_python").joinpath("axe.min.js").read_text(encoding="utf-8")
_CUT_OFF = r"""(previews) => {
  const isCut = (word, parent) => {
    const [box, ...more] = word.getClientRects();
    if (!box) return false;
    if (more.some(({ top }) => top !== box.top) || box.right > innerWidth) return true;
    const middle = (box.top + box.bottom) / 2;
    let scrolls = false;
    for (let node = parent; node; node = node.matches("dialog") ? null : node.parentElement) {
      const { overflowY } = getComputedStyle(node);
      if (overflowY === "visible" && !node.matches("button, .badge")) continue;
      const { left, right, top, bottom } = node.getBoundingClientRect();
      scrolls ||= overflowY === "auto";
      if (box.left < left - 0.5 || box.right > right + 0.5) return true;
      if (!scrolls && (middle < top || middle > bottom)) return true;
    }
    return false;
  };
  const cut = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    const parent = text.parentElement;
    if (parent.closest(`svg, .skip, .visually-hidden, ${previews}`)) continue;
    if (!parent.checkVisibility()) continue;
    for (const { index, 0: letters } of text.data.matchAll(/[\p{L}\d]+/gu)) {
      const word = new Range();
      word.setStart(text, index);
      word.setEnd(text, index + letters.length);
      if (isCut(word, parent)) cut.push(`${letters} in ${parent.textContent}`);
    }
  }
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  for (const input of document.querySelectorAll("input[type=search]:placeholder-shown")) {
    const { font, paddingLeft, paddingRight } = getComputedStyle(input);
    const room = input.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    pen.font = font;
    if (input.checkVisibility() && pen.measureText(input.placeholder).width > room)
      cut.push(input.placeholder);
  }
  return cut;
}"""


class Visits:
    def __init__(self, browser, url):
        self._browser, self._url = browser, url
        self._contexts, self._errors = [], []

    def new_page(self, *, allowed=(), **options):
        """Chromium logs each refusal and lost request: `allowed` has parts of those expected."""

        def logged(message):
            # A violation of the Content-Security-Policy is logged as an error too.
            if message.type == "error" and not any(part in message.text for part in allowed):
                self._errors.append(f"{message.text} ({message.location['url']})")

        context = self._browser.new_context(base_url=self._url, **options)
        context.on("console", logged)
        context.on("weberror", lambda failure: self._errors.append(str(failure.error)))
        self._contexts.append(context)
        return context.new_page()

    def take_errors(self):
        errors, self._errors = self._errors, []
        return errors

    def close(self):
        """The errors that were logged."""
        errors = self.take_errors()
        for context in self._contexts:
            context.close()
        return errors


def assert_accessible(page, only=None):
    """axe-core finds nothing serious in the page, by all its rules or `only` these."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE)
    # Preloading would fetch the style sheets in a way that the page's policy forbids.
    options = {"preload": False, "resultTypes": ["violations"]}
    options |= {"runOnly": only} if only else {}
    violations = page.evaluate("async (how) => (await axe.run(how)).violations", options)
    serious = [
        (violation["id"], node["html"], node["failureSummary"])
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
    assert serious == [], page.url


def assert_accessible_in_both_schemes(page):
    """The schemes differ in colour alone, so the dark one needs only the rules of colour."""
    assert_accessible(page)
    page.emulate_media(color_scheme="dark")
    assert_accessible(page, only=_COLOUR_RULES)
    page.emulate_media(color_scheme="light")


def assert_fits(page):
    """Nothing makes the page scroll sideways."""
    width = page.evaluate("document.documentElement.scrollWidth")
    assert width == page.viewport_size["width"], page.url


def cut_off(page, previews=None):
    """Words that spill from their key, are clipped, or break in two. `previews` may be clipped."""
    return page.evaluate(_CUT_OFF, previews or ":not(*)")
