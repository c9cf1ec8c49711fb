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
