"""Well-formed nonsense is judged or refused, and never crashes."""

import random

import pytest

from domain.classic.editions import EDITIONS
from domain.errors import Invalid, Refusal
from domain.play.bench import Keep, outcomes_of
from domain.play.game import parse_report
from domain.play.judge import judge
from tests.domain.classic.match import CLASSIC, Match

SKILLS = """catch chainsaw decay diving_catch dump_off hail_mary_pass loner no_hands pass
    regeneration safe_throw secret_weapon stunty"""


def invent(rng, schema, shapes):
    """A random value that fits a JSON schema, kept small so that its parts collide."""
    if "$ref" in schema:
        return invent(rng, shapes[schema["$ref"].rpartition("/")[2]], shapes)
    if choices := schema.get("anyOf"):
        return invent(rng, rng.choice([c for c in choices if c.get("type") != "null"]), shapes)
    if choices := schema.get("enum") or ("const" in schema and [schema["const"]]):
        return rng.choice(choices)
    player = f"{rng.choice(['home', 'away'])}:{rng.randint(1, 4)}"
    match schema["type"]:
        case "object" if "properties" in schema:
            return {
                name: invent(rng, field, shapes)
                for name, field in schema["properties"].items()
                if name not in ("half", "round", "at", "skills")
                and (name in schema.get("required", ()) or rng.random() < 0.45)
            }
        case "object":
            return {player: [rng.randint(0, 3), rng.randint(0, 3)]}
        case "array":
            items = schema.get("prefixItems") or [schema["items"]] * rng.randint(0, 3)
            return [invent(rng, item, shapes) for item in items]
        case "integer":
            least = max(schema["minimum"], -1)
            return rng.randint(least, min(schema["maximum"], least + 5))
        case "boolean":
            return rng.random() < 0.3
        case _:
            return player if "home|away" in schema.get("pattern", "") else "x"


def lacks_dice(report, refusal):
    """A spare roll that an override passed over may now count, and no `keep` makes a new roll."""
    path = refusal.facts.get("awaiting", {}).get("path")
    return path and not (report.override and path[0] in ("stand_up", "steps"))


@pytest.mark.parametrize(("seed", "edition"), [(0, "2010"), *enumerate(EDITIONS, 1)])
def test_random_reports_never_crash_and_a_kept_one_never_lacks_dice(seed, edition):
    rng = random.Random(seed)
    schemas = [report.model_json_schema() for report in CLASSIC.REPORTS]
    schemas += [
        schema for schema in schemas if {"thrower", "faces"} & schema["properties"].keys()
    ] * 6
    accepted = []
    for _ in range(25):
        names = [f"{side}{number}" for side in ("home", "away") for number in (1, 2, 3)]
        skills = {name: " ".join(rng.sample(SKILLS.split(), 2)) for name in names}
        game, history = Match(edition, size=4, **skills).game, []
        for _ in range(40):
            schema = rng.choice(schemas)
            report = parse_report(CLASSIC, invent(rng, schema, schema.get("$defs")))
            if accepted and rng.random() < 0.3:
                report, keep = rng.choice(accepted)
            else:
                keep = None
            try:
                events = judge(game, report, keep)
            except Invalid:
                assert report.type in ("sheet", "raise"), "only a player may be of another edition"
                continue
            except Refusal as refusal:
                assert refusal.rule in CLASSIC.RULES  # noqa: PT017
                assert not (keep and keep.outcomes and lacks_dice(report, refusal)), report  # noqa: PT017
                continue
            assert all(event.tell(str) for event in events)
            accepted.append((report, Keep("panel", "As played.", outcomes_of(events))))
            game, history = game.fold(events), history + events
            assert game.view().players.keys() == CLASSIC.summary(game.state, history).counts.keys()
        assert all(fate.number <= 10 for fate in CLASSIC.aftermath(game.state, "home"))
    assert len(accepted) > 200
