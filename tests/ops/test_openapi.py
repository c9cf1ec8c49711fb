import pytest

from domain.play.game import parse_report
from domain.rulesets import RULESETS


@pytest.mark.parametrize("name", RULESETS)
def test_a_ruleset_s_reports_are_a_discriminated_union_with_examples_that_parse(site, name):
    schemas = site.get("/openapi.json")["components"]["schemas"]
    union = schemas[f"{name.title()}Report"]
    mapping = union["discriminator"]["mapping"]

    assert union["discriminator"]["propertyName"] == "type"
    assert set(mapping.values()) == {member["$ref"] for member in union["oneOf"]}
    assert mapping.keys() >= {"kickoff", "pass", "note", "decree"}
    for type, reference in mapping.items():
        examples = schemas[reference.rpartition("/")[2]]["examples"]
        assert examples, type
        for example in examples:
            assert mapping[parse_report(RULESETS[name], example).type] == reference
