"""An index of the OpenAPI document, and the problem types."""

from collections import defaultdict
from tempfile import TemporaryDirectory

from anyio.from_thread import start_blocking_portal

from api.http.problems import STATUSES, kind_of
from cli.settings import Settings
from cli.wiring import wire
from docgen import markdown
from domain.values import Json

_INTRODUCTION = """\
`{L}` is `/v1/leagues/{league}` and `{M}` is `{L}/matches/{match}`. A route marked † needs
[a token](guide.md#roles). `/docs` on a running server has the parameters and fields."""


def routes_page() -> str:
    by_tag = defaultdict(list)
    for path, operations in _openapi()["paths"].items():
        short = path.replace("/v1/leagues/{league}", "{L}").replace("{L}/matches/{match}", "{M}")
        for method, operation in operations.items():
            mark = "†" if "security" in operation else ""
            line = f"`{method.upper()} {short}`{mark}"
            by_tag[operation["tags"][0]].append((short, line))
    sections = (
        markdown.section(tag.capitalize(), (line for _, line in sorted(routes)))
        for tag, routes in sorted(by_tag.items())
    )
    problems = (
        f"{status} `{kind_of(problem)}`: {markdown.summary(problem.__name__, problem.title)}"
        for problem, status in STATUSES.items()
    )
    return markdown.page(
        "Routes",
        _INTRODUCTION,
        *sections,
        "## Problem types",
        "Each begins with `urn:tuomari:problem:`.",
        markdown.bullets(problems),
    )


def _openapi() -> Json:
    # The loop gets a thread of its own, since the caller's may have one running.
    with TemporaryDirectory() as folder, start_blocking_portal() as portal:
        app = wire(Settings(db=f"{folder}/empty.db"))
        with portal.wrap_async_context_manager(app.router.lifespan_context(app)):
            return app.openapi()
