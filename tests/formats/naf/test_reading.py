import re
from collections import Counter

import pytest

from domain.errors import Invalid, TooLarge
from formats.limits import NAF_TAGS_MAX
from formats.naf import read_report
from tests.formats.naf.files import real, report

COACHES = {
    key: (name, 1000 + ord(key), "Orc")
    for key, name in zip("abcd", ["Änu", "Bo", "Cy", "Di"], strict=True)
}
NOON, EVE = "2026-03-01 12:00", "2026-03-01 18:00"
CLEAN = report(COACHES, (NOON, "a", 2, "b", 1), (NOON, "c", 0, "d", 0), (EVE, "a", -1, "c", -1))
DECLARED = '<?xml version="1.0" encoding="UTF-8"?>\n'

WRITTEN_AS = {
    "capitals": re.sub(r"</?\w+>", lambda tag: tag[0].upper(), CLEAN),
    "a default namespace": CLEAN.replace(
        "<nafReport", '<nafReport xmlns="http://www.bloodbowl.net"'
    ),
    "another encoding than it declares": (DECLARED + CLEAN).encode("cp1252"),
    "UTF-16": CLEAN.encode("utf-16"),
    "a blank line first": f"\r\n{DECLARED}<!-- A comment. -->{CLEAN}",
    "no-break spaces": CLEAN.replace(">10", ">1\xa00").replace("Bo<", "Bo\xa0<"),
    "other times": CLEAN.replace(NOON, "2026-3-1 9:00").replace(EVE, "2026-3-1 13:00"),
    "records without names": re.sub(r"(?<=<playerRecord>)<name>\w+</name>", "", CLEAN),
    "records without numbers": re.sub(r"<number>\d+</number>(?=<teamRating>)", "", CLEAN),
    "casualties by kind": CLEAN.replace("<badlyHurt>1</badlyHurt>", "<badlyHurt/><dead>1</dead>"),
}


def read(file):
    return read_report(file.encode() if isinstance(file, str) else file)


@pytest.mark.parametrize("way", WRITTEN_AS)
def test_a_report_as_exporters_write_it_reads_like_the_clean_one(way):
    assert read(WRITTEN_AS[way]) == read(CLEAN)
    assert [(game.league_round, bool(game.report)) for game in read(CLEAN).games] == [
        (1, True),
        (1, True),
        (2, False),
    ]


@pytest.mark.parametrize(
    ("name", "rounds"), [("january-2026", [30] * 5), ("melting-2015", [5] * 5)]
)
def test_the_rounds_of_an_original_are_told_from_its_times_and_coaches(name, rounds):
    assert list(Counter(game.league_round for game in read(real(name)[0]).games).values()) == rounds


def test_games_that_each_have_their_own_time_still_make_rounds():
    games = [
        (f"2026-03-01 12:0{n}", a, 1, b, 0) for n, (a, b) in enumerate(["ab", "cd", "ac", "bd"])
    ]
    assert [game.league_round for game in read(report(COACHES, *games[::-1])).games] == [2, 2, 1, 1]


def test_one_non_naf_entry_may_stand_for_several_coaches():
    coaches = COACHES | {"x": ("Non-NAF", 9, "Multi-race")}
    one, other = read(report(coaches, (NOON, "x", 1, "a", 0), (NOON, "x", 1, "b", 0))).games
    assert (one.league_round, other.league_round, one.home == other.home) == (1, 1, False)


@pytest.mark.parametrize(
    ("cause", "make"),
    [
        ("line 2.*no root", lambda: real("melting-2015-rootless")[0]),
        ("mismatched tag.*closes with </NAFREPORT>", lambda: real("melting-2015-capitals")[0]),
        ("cut short", lambda: CLEAN[:-40]),
        ("&amp;", lambda: CLEAN.replace("Bo<", "B & O<")),
        ("which is XML", lambda: "home,away"),
        ("its root is <html>", lambda: "<html/>"),
        ("no entities", lambda: f'<!DOCTYPE a [<!ENTITY e "x">]>{CLEAN}'),
        ("Game 1, <touchDowns>: 'two'", lambda: CLEAN.replace(">2<", ">two<")),
        ("Game 1, <touchDowns>: .* 0", lambda: CLEAN.replace(">2<", ">-2<")),
        ("Game 1: A coach cannot play himself", lambda: report(COACHES, (NOON, "a", 1, "a", 0))),
        ("Game 1: It has 0", lambda: "<nafReport><game/></nafReport>"),
    ],
)
def test_a_bad_report_is_refused_with_the_cause(cause, make):
    with pytest.raises(Invalid, match=cause):
        read(make())


@pytest.mark.parametrize(
    ("limit", "inside"),
    [("tags", "<a/>" * NAF_TAGS_MAX), ("20,000", "<game/>" * 20_001)],
    ids=["tags", "games"],
)
def test_a_report_past_a_limit_is_too_large(limit, inside):
    with pytest.raises(TooLarge, match=limit):
        read(f"<nafReport>{inside}</nafReport>")
