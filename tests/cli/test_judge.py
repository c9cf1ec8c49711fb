import json
import os

import pytest
import yaml

from cli.judge import judge
from domain.errors import Invalid
from tests.needs import ROOT
from tests.operating import command
from tests.processes import tuomari

EXAMPLE = ROOT / "examples/live.yaml"
TEXT = EXAMPLE.read_text(encoding="utf-8")


@pytest.fixture
def told(tmp_path, capsys):
    def tell(content):
        file = tmp_path / "match.yaml"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        judge(file)
        return capsys.readouterr().out

    return tell


def test_the_example_is_told_with_the_rule_behind_each_line_in_any_locale(tmp_path):
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = tuomari("judge", EXAMPLE, cwd=tmp_path, env=ascii_only, encoding="utf-8")
    lines = done.stdout.splitlines()
    assert (done.returncode, done.stderr, list(tmp_path.iterdir())) == (0, "", [])
    assert "      Nettle (away:2) is killed by Mörssäri (home:4).  [injury.chain]" in lines
    assert all(line.endswith("]") for line in lines if line.startswith("      "))
    assert lines[lines.index("  r6 raise") - 1] == "Break after half 1, round 1"
    assert lines[-2:] == [
        "Final score: Hämeen Örkit 1–0 Moonleaf Wanderers",
        "  Nettle (away:2): mummified",
    ]


def test_a_refusal_comes_after_the_plays_before_it_and_exits_1(tmp_path):
    file = tmp_path / "match.yaml"
    file.write_text(TEXT.replace('goal: "home:7"', 'goal: "away:2"'), encoding="utf-8")
    done = command("judge", file)
    assert done.returncode == 1
    assert "r4 protest" in done.stdout
    assert "Score so far" in done.stdout
    assert f"{file}: report 5 is refused [" in done.stderr
    assert "Nettle" in done.stderr


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("cp1252"),
        json.dumps(yaml.safe_load(TEXT)),
        f"```yaml\n{TEXT}```\n",
        TEXT.replace(": ", ":\xa0").replace("\n  ", "\n\xa0\xa0"),
        TEXT.replace('"home:7"', "home:7"),
    ],
    ids=["windows", "utf-16", "ansi", "json", "fenced", "no-break spaces", "unquoted"],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(told, saved):
    assert told(saved) == told(TEXT)


@pytest.mark.parametrize("name", ["No", "2026-05-01", "1:30", "1.10", "Sava 👩‍🔧"])
def test_a_name_stays_as_it_is_written(told, name):
    assert f"{name} (away:2): mummified" in told(TEXT.replace("name: Nettle", f"name: {name}"))


def test_a_name_cannot_steer_the_terminal(told):
    assert "\x1b" not in told(TEXT.replace("name: Nettle", r'name: "\e[2JNettle"'))


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (TEXT, "", "no match file"),
        (TEXT, "home,away\norcs,elves", "no match file"),
        (TEXT, '{"home": ', "not JSON"),
        (TEXT, "[" * 2_000, "levels deep"),
        (TEXT, "#" * 5_000_000, "bytes at most"),
        ("\n  name: Häm", "\n\tname: Häm", "Line 6 .* spaces, not tabs"),
        ("ruleset: live", "ruleset: live\nruleset: classic", "'ruleset' is given twice"),
        ("ruleset: live", "ruleset: &a live\nplayoff: *a", "Line 3 .* aliases"),
        ("ruleset: live", "ruleset: !!python/name:len ''", "Line 2"),
        ("ruleset: live", "playoff: !!bool [1]", "Line 2"),
        ("reports:", "report:", "Did you mean 'reports'"),
        ("rounds_per_half: 1", "rounds_per_half: 0", "settings.rounds_per_half"),
        ("mättäjä", "brawlr", r"home.players\[0\].traits\[0\].*'brawler'"),
        ("number: 7", "number: 4", "Number 4 is given twice"),
        ("Nettle}", "Nettle\0}", "NUL"),
        ("[paper, paper]", "[paper, papper]", r"report 4 .*hands\[1\].*'paper'"),
        ("{type: finish}", "{type: finish, id: r1}", "report 10 .*used twice"),
        ("{type: finish}", "finish", r"reports\[9\]"),
        (", [rock, scissors]]\n", "]\n", r"report 2 is refused \[contest.throws\]"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused_with_the_place_and_the_cause(told, old, new, words):
    with pytest.raises(Invalid, match=words):
        told(TEXT.replace(old, new))
