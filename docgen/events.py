"""Every event type, with its fields and its docstring."""

import domain.rulebook  # noqa: F401  Importing an event's module registers it.
from docgen import markdown
from domain.events import EVENT_TYPES, Event, Filed

_INTRODUCTION = """\
Each type's fields follow [the envelope](stat-sites.md#the-feed). One marked † also has `actor` (the
sender's token id), `role`, and `digest`, by which a retry is recognised."""
_HEADINGS = {
    "play": "Any match",
    "match": "Any match",
    "live": "Live matches",
    "classic": "Classic matches",
    "league": "Leagues and teams",
}


def events_page() -> str:
    lines: dict[str, list[str]] = {heading: [] for heading in _HEADINGS.values()}
    for name, event in sorted(EVENT_TYPES.items()):
        package, room, *_ = event.__module__.split(".")
        if package == "domain":
            lines[_HEADINGS[room]].append(_line(name, event))
    sections = (markdown.section(heading, items) for heading, items in lines.items())
    return markdown.page("Events", _INTRODUCTION, *sections)


def _line(name: str, event: type[Event]) -> str:
    mark, base = ("†", Filed) if event.is_filed else ("", Event)
    own = ", ".join(each for each in event.__struct_fields__ if each not in base.__struct_fields__)
    fields = f" `{own}`" if own else ""
    return f"**{name}**{mark}{fields}: {markdown.summary(name, event.__doc__)}"
