from collections import Counter
from copy import deepcopy

import jsonschema_rs
import pytest
from pydantic import TypeAdapter

from api.http.event_docs import every_event
from domain.events import EVENT_TYPES
from domain.play.game import parse_report
from domain.play.sheets import Sheet
from domain.rulesets import RULESETS
from domain.values import SIDES
from tests.operating import serving
from tests.released.season import play, send
from tests.season import whole_feed


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with serving(str(tmp_path_factory.mktemp("openapi") / "ledger.db")) as site:
        play(site)
        yield site


@pytest.fixture(scope="module")
def document(site):
    return site.get("/openapi.json")


@pytest.fixture
def schemas(document):
    return document["components"]["schemas"]


def members(schemas, name):
    """A discriminated union's schemas, by `type`."""
    union = schemas[name]
    mapping = union["discriminator"]["mapping"]
    assert union["discriminator"]["propertyName"] == "type"
    assert set(mapping.values()) == {member["$ref"] for member in union["oneOf"]}
    return {type: schemas[reference.rpartition("/")[2]] for type, reference in mapping.items()}


@pytest.mark.parametrize("name", RULESETS)
def test_a_ruleset_s_reports_are_a_discriminated_union_with_examples_that_parse(schemas, name):
    reports = members(schemas, f"{name.title()}Report")
    assert reports.keys() >= {"kickoff", "pass", "note", "decree"}
    for type, report in reports.items():
        assert report["examples"], type
        for example in report["examples"]:
            assert reports[parse_report(RULESETS[name], example).type] == report


@pytest.mark.parametrize("name", ["EventDocument", "FeedDocument"])
def test_events_are_a_discriminated_union_of_every_type(schemas, name):
    events = members(schemas, name)
    assert events.keys() == EVENT_TYPES.keys()
    assert {"seq", "hash", "player", "team"} <= set(events["goal_scored"]["required"])
    assert ("position" in events["goal_scored"]["required"]) == (name == "FeedDocument")


def test_a_season_s_events_are_as_documented_with_no_field_untold(site, schemas):
    events = TypeAdapter(list[every_event()]).validate_python(whole_feed(site))
    assert len({event.type for event in events}) > 40
    told = members(schemas, "FeedDocument")
    for event in whole_feed(site):
        schema = told[event["type"]]
        assert set(schema["required"]) <= event.keys() <= schema["properties"].keys()


def test_every_answer_of_a_season_is_as_documented_with_no_field_untold(site, document):
    """What the document leaves open for later releases and odd spellings is closed here."""
    components = deepcopy(document["components"])
    for name in "MatchState", "PlayerView", "RosterLine", "ProblemDocument", "OtherReport":
        components["schemas"][name]["additionalProperties"] = False
    answers = {}

    def ask(route, body=None, status="200", **names):
        path = route.format(**names)
        answer = send(site, path, body, site.tokens["commissioner"])
        assert str(answer.status_code) == status, answer.text
        documented = document["paths"][route]["post" if body else "get"]["responses"][status]
        schema = next(iter(documented["content"].values()))["schema"]
        answers.setdefault(schema["$ref"], []).append(answer.json())
        return answer.json()

    of_league, of_match = "/v1/leagues/{league}", "/v1/leagues/{league}/matches/{match}"
    ask("/v1/feed")
    for listed in ask("/v1/leagues")["leagues"]:
        league = listed["id"]
        ask("/v1/rulesets/{ruleset}", ruleset=listed["ruleset"])
        for below in "", "/audit", "/disputes":
            ask(of_league + below, league=league)
        for team in ask(of_league + "/teams", league=league)["teams"]:
            ask(of_league + "/teams/{team}", league=league, team=team["id"])
        for match in ask(of_league + "/matches", league=league)["matches"]:
            names = {"league": league, "match": match["id"]}
            for below in "", "/reports", "/replay", "/versions":
                ask(of_match + below, **names)
            ask(of_match + "/what-if", {"changes": []}, **names)
            ask(of_match + "/events", {"id": "x", "type": "finish", "half": 9}, "422", **names)
    for reference, answered in answers.items():
        schema = {"items": {"$ref": reference}, "components": components}
        jsonschema_rs.validate(schema, answered)


def test_the_example_of_a_report_is_one(document):
    body = document["paths"]["/v1/leagues/{league}/matches/{match}/events"]["post"]["requestBody"]
    for ruleset in RULESETS.values():
        assert parse_report(ruleset, body["content"]["application/json"]["example"]).id


@pytest.mark.parametrize("name", RULESETS)
def test_a_ruleset_s_own_fields_of_a_match_are_told(schemas, name):
    ruleset, sheets = RULESETS[name], {side: Sheet(name=side) for side in SIDES}
    extra = ruleset.view(ruleset.start({}, sheets)).extra
    assert (
        ruleset.OwnFields.model_validate(extra, strict=True).model_dump(exclude_unset=True) == extra
    )
    assert extra.keys() <= schemas["MatchState"]["properties"].keys()


def test_a_generated_client_need_not_send_a_default(schemas):
    for model, field, default in ("NewMatch", "playoff", False), ("LiveSettings", "strict", False):
        told = schemas[model]["properties"][field]
        assert ("default" in told, told["x-default"]) == (False, default)


def test_each_operation_is_listed_once(document):
    operations = [
        (method, op) for path in document["paths"].values() for method, op in path.items()
    ]
    assert {method for method, _ in operations} == {"get", "post", "delete"}
    assert max(Counter(op["operationId"] for _, op in operations).values()) == 1
    assert all("requestBody" in op for method, op in operations if method == "post")
