"""The manual's tables say what the code does."""

from api.http.problems import STATUSES, kind_of
from domain import limits
from domain.events import ENVELOPE_FIELDS, EVENT_TYPES, Filed
from domain.rulebook import LEDGER_RULES
from tests.manual.pages import quoted, rows

PATHS = {"{T}": "{L}/teams/{team}", "{M}": "{L}/matches/{match}", "{L}": "/v1/leagues/{league}"}


def test_every_event_type_is_listed_with_its_fields():
    streams = ("Any match", "Live matches", "Classic matches", "Leagues", "Teams")
    listed = {
        quoted(name)[0]: {
            "rule",
            *quoted(fields),
            *(Filed.__struct_fields__ if "†" in name else ()),
        }
        for name, fields, _ in rows("programmers/events.md", *streams)
    }
    assert listed == {name: set(event.__struct_fields__) for name, event in EVENT_TYPES.items()}


def test_every_field_of_the_envelope_is_listed():
    listed = {
        field
        for fields, _ in rows("programmers/events.md", "The envelope")
        for field in quoted(fields)
    }
    assert listed == {"rule", *ENVELOPE_FIELDS}


def test_every_rule_of_the_ledger_is_listed_in_its_words():
    listed = {
        quoted(rule)[0]: words
        for rule, words in rows("programmers/events.md", "Rules of the ledger")
    }
    assert listed == LEDGER_RULES


def test_every_route_is_listed_with_whether_it_needs_a_token(site):
    listed = {}
    for routes, needs, _ in rows("programmers/guide.md", "Routes"):
        for short, path in PATHS.items():
            routes = routes.replace(short, path)
        listed |= dict.fromkeys(quoted(routes), bool(needs))
    assert listed == {
        f"{method.upper()} {path}": "security" in operation
        for path, methods in site.get("/openapi.json")["paths"].items()
        for method, operation in methods.items()
    }


def test_every_problem_type_is_listed_with_its_status():
    listed = {
        quoted(name)[0]: int(status)
        for name, status, *_ in rows("programmers/guide.md", "Problems")
    }
    assert listed == {kind_of(problem): status for problem, status in STATUSES.items()}


def test_every_limit_is_stated():
    stated = [int(figure.replace(",", "")) for figure, _ in rows("programmers/guide.md", "Limits")]
    assert sorted(stated) == sorted(value for name, value in vars(limits).items() if name.isupper())
