"""Results as leagues lay them out, and rosters as team builders print them."""

import pytest

from domain.errors import Invalid
from domain.rulesets import RULESETS
from formats.tables import ByeRow, Entrant, Hints, read_results, read_roster
from formats.tables.dates import read_days
from formats.tables.results import Known
from tests.formats.tables.files import rows_of, xlsx

BASIC = "home,away,home_score,away_score"


def read(file, known=None, **hints):
    data = file.encode() if isinstance(file, str) else file
    return read_results(data, Hints(**hints), known or Known())[0]


def games(file, **hints):
    return [
        (row.league_round, str(row.home), str(row.away), *row.report["score"].values())
        for row in read(file, **hints)
    ]


@pytest.mark.parametrize(
    "file",
    [
        *(f"round,home,away,score\n3,Ants,Bees,{cell}" for cell in ("2-1", "2–1", "2:1", "2 - 1")),
        "round,home,away,score\n3,Ants,Bees,02:01:00",
        "Round,Date,Team 1,FT,Team 2\n3,Sat Aug 18 2012,Ants,2-1,Bees",
        "Match Number,Round Number,Location,Home Team,Away Team,Result\n9,3,Pub,Ants,Bees,2 - 1",
        "Rd,Coach 1,TD 1,TD 2,Coach 2\n3rd,Ants,2,1,Bees",
        "round,team1,team2,team1_score,team2_score\n3,Ants,Bees,2,1",
        "Round,Team A,TD A,Team B,TD B\nRound 3,Ants,2,Bees,1",
        "Round,Team,TD,TD,Team\n3,Ants,2,1,Bees",
        "Round,Home,Score,Away,Score\n3,Ants,2,Bees,1",
        "Round,Home,Score,,,Away\n3,Ants,2,-,1,Bees",
        f"round,{BASIC},result,result\n3,Ants,Bees,2,1,H,won",
        "Journée;Équipe 1;Équipe 2;Résultat\n3;Ants;Bees;2-1",
        "Round,Visitor,Score,Home,Score\n3,Bees,1,Ants,2",
        f"{BASIC}\nRound 3\nAnts,Bees,2,1",
    ],
)
def test_a_match_is_read_however_its_columns_are_laid_out(file):
    assert games(file) == [(3, "Ants", "Bees", 2, 1)]


def test_captions_give_the_rounds_and_the_play_offs():
    rows = read(f"Round 1\n{BASIC}\na,b,1,0\n\nRound 2\n{BASIC.upper()}\nb,a,1,0\nFinal\na,b,2,0")
    assert [(row.league_round, row.playoff) for row in rows] == [
        (1, False),
        (2, False),
        (None, True),
    ]


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("2025-02-01 00:00:00", "is a date"),
        ("02-Jan", "is a date"),
        ("19:30", "not both sides' counts"),
        ("2", "not both sides' counts"),
        ("2-1 (3-0)", "not both sides' counts"),
    ],
)
def test_a_cell_that_is_no_score_is_refused_with_the_cause(cell, cause):
    with pytest.raises(Invalid, match=f"Row 2, score: .*{cause}"):
        read(f"home,away,score\na,b,{cell}")


def test_a_round_merged_down_three_rows_is_the_round_of_all_three():
    rows = rows_of(f"round,{BASIC}\n4,a,b,1,0\n,c,d,1,0\n,e,f,1,0\n,a,c,1,0")
    assert [game[0] for game in games(xlsx([["notes"]], rows, merged=["A2:A4"]))] == [4, 4, 4, None]


def test_a_round_that_is_written_only_once_is_pointed_out():
    _, table = read_results(f"round,{BASIC}\n4,a,b,1,0\n,c,d,1,0".encode())
    assert [(note.row, "fill it down" in note.message) for note in table.notes] == [(3, True)]


def test_a_match_that_is_two_rows_tall_is_one_match():
    rows = rows_of(f"{BASIC},scorers\na,b,2,0,Grub\n,,,,Nub")
    assert len(games(xlsx(rows, merged=[f"{column}2:{column}3" for column in "ABCD"]))) == 1


@pytest.mark.parametrize("row", ["Ants,BYE,,", "(bye),Ants,,", "Ants,Bye,2,0"])
def test_a_bye_is_no_team(row):
    assert read(f"round,{BASIC}\n3,{row}") == [ByeRow(2, Entrant("Ants"), 3)]


def test_a_team_called_bye_is_a_team():
    assert str(read(f"{BASIC}\nAnts,BYE,1,0", Known({"bye"}))[0].away) == "BYE"
    assert str(read(f"{BASIC},bye\nAnts,bye,1,0,false")[0].away) == "bye"


@pytest.mark.parametrize(
    ("headings", "cells"), [("Casualties", "5"), ("H cas,A cas", "1,4"), ("Bye", "Cats")]
)
def test_a_heading_that_stands_over_something_else_is_not_read(headings, cells):
    [row], table = read_results(f"{BASIC},{headings}\na,b,1,0,{cells}".encode())
    assert (list(row.report), table.columns()["ignored_columns"]) == (
        ["type", "score"],
        headings.split(","),
    )


def test_one_bad_cell_does_not_cost_its_column():
    with pytest.raises(Invalid, match="Row 3, casualties"):
        read(f"{BASIC},casualties\na,b,1,0,2-1\nb,a,1,0,2-x")


def test_a_forfeit_may_show_the_walkover_score():
    [row] = read(f"{BASIC},forfeit\na,b,2,0,b", Known(walkover_score=2))
    assert row.report == {"type": "forfeit", "team": "away"}


def test_a_refusal_lists_the_headings_and_the_sender_says_which_is_which():
    file = "Cup\nWir;Die;Tore: wir;Tore: die\nAnts;Bees;2;1"
    with pytest.raises(Invalid, match="'Wir', 'Die', 'Tore: wir', 'Tore: die'") as refusal:
        read(file)
    assert refusal.value.facts["headings"] == ["Wir", "Die", "Tore: wir", "Tore: die"]
    columns = ["home:wir", "away:Die", "home_score:Tore: wir", "away_score:Tore: die"]
    assert games(file, columns=columns) == [(None, "Ants", "Bees", 2, 1)]


@pytest.mark.parametrize(
    ("hints", "cause"),
    [
        ({"columns": ["home"]}, "FIELD:HEADING"),
        ({"columns": ["hme:x"]}, "Did you mean 'home'"),
        ({"columns": ["round:Spieltag"]}, r"lacks league_round \('Spieltag'\)"),
        ({"columns": ["home:away", "home:home"]}, "two headings"),
        ({"encoding": "klingon"}, "klingon"),
    ],
)
def test_a_wrong_hint_is_refused(hints, cause):
    with pytest.raises(Invalid, match=cause):
        read(f"{BASIC}\na,b,1,0", **hints)


@pytest.mark.parametrize(
    ("saved", "said"), [("utf-8-sig", "UTF-8"), ("utf-16", "utf-16"), ("mac_roman", "macintosh")]
)
def test_a_file_is_read_in_the_encoding_that_its_sender_names(saved, said):
    data = f"{BASIC}\nÖrkit,b,1,0".encode(saved)
    assert games(data, encoding=said) == [(None, "Örkit", "b", 1, 0)]


@pytest.mark.parametrize(
    "text",
    [
        *("2025-03-04", "2025/3/4", "4.3.2025", "04.03.25", "2025-03-04 19:00:00", "45720"),
        *("4 March 2025", "Tue Mar 4 2025", "March 4th, 2025", "04-Mar-25", "ti 4.3.2025 klo 19"),
        *("4. maaliskuuta 2025", "4 mars 2025", "20250304"),
    ],
)
def test_a_date_is_read_as_it_is_written(text):
    days, notes = read_days({2: text}, None)
    assert (days[2].date, notes) == ("2025-03-04", [])


def test_a_time_with_its_offset_is_kept():
    assert read_days({2: "2025-03-04T19:00+02:00"}, None)[0][2].date == "2025-03-04T19:00+02:00"


@pytest.mark.parametrize(
    ("other", "order", "date"),
    [
        ("13/04/2025", None, "2025-04-03"),
        ("04/13/2025", None, "2025-03-04"),
        ("", "day_first", "2025-04-03"),
        ("", "month_first", "2025-03-04"),
    ],
)
def test_another_date_or_the_sender_says_which_way_round_a_date_is(other, order, date):
    assert read_days({2: "03/04/2025", 3: other}, order)[0][2].date == date


@pytest.mark.parametrize(
    ("text", "cause"),
    [("03/04/2025", "2025-04-03 or 2025-03-04"), ("4 March", "a year"), ("31.2.2025", "no date")],
)
def test_a_date_is_never_guessed(text, cause):
    days, [note] = read_days({2: text}, None)
    assert (days[2].date, note.row, cause in note.message) == (None, 2, True)


BUILDER = """Team name,Da Boyz,Coach,Anu,Race,Orc
#,Player Name,Position,MA,ST,AG,PA,AV,Skills & Traits,Improvements,Cost
1,Grub,Blitzer,6,3,3+,4+,10+,"Block, Animosity (all team-mates)",Mighty Blow (+1),80k
2,,Big Un Blocker,5,4,4+,-,10+,None,,90k
3,,,,,,,,,,
,Re-rolls,,,,,,,,,180k
Total,,,11,7,,,,,,350k
"""


def test_a_team_builders_roster_is_read():
    shape = RULESETS["classic"].player_shape({"edition": "2020"})
    (grub, blocker), table = read_roster(BUILDER.encode(), shape)
    skills = ["Block", "Animosity (all team-mates)", "Mighty Blow (+1)"]
    figures = {"ma": 6, "st": 3, "ag": 3, "pa": 4, "av": 10}
    assert grub.player == {
        "number": 1,
        "name": "Grub",
        "position": "Blitzer",
        **figures,
        "skills": skills,
    }
    assert (blocker.player["name"], blocker.player["pa"]) == ("Big Un Blocker 2", None)
    assert [note.row for note in table.notes] == [5, 6, 7]


def test_target_numbers_are_not_taken_for_the_figures_of_an_older_edition():
    with pytest.raises(Invalid, match=r"Row 3, ag: '3\+' is a target number"):
        read_roster(BUILDER.encode(), RULESETS["classic"].player_shape({}))
