"""Which page each generator writes."""

from pathlib import Path

from docgen.events import events_page
from docgen.limits import limits_page
from docgen.routes import routes_page
from docgen.settings import settings_page

DOCS = Path(__file__).parent.parent / "docs"
PAGES = {
    "programmers/events.md": events_page,
    "programmers/routes.md": routes_page,
    "programmers/limits.md": limits_page,
    "operators/settings.md": settings_page,
}
