import pytest

from domain.errors import Invalid, TooLarge
from domain.rulesets import RULESETS
from formats.tables import Entrant, read_roster, to_csv
from tests.formats.tables.files import rows_of, xlsx
from tests.needs import ROOT

EXAMPLE = (ROOT / "examples/roster.csv").read_text("utf-8")
LIVE, CLASSIC = RULESETS["live"].Player, RULESETS["classic"].Player


def read(text, player=LIVE):
    return read_roster(text.encode() if isinstance(text, str) else text, player)[0]


def test_a_player_has_just_the_fields_that_the_file_gave():
    rows = read(EXAMPLE)
    fields = {"traits": ["armoured", "claws"], "strength": 2, "leaps": 0}
    assert rows[0][:3] == (2, Entrant("Hämeen Örkit"), {"number": 1, "name": "Mörkö", **fields})
    assert rows[2].player == {"number": 7, "name": "Nuija"}
    assert read(xlsx(rows_of(EXAMPLE))) == rows


def test_finnish_headings_and_traits_read_like_english_ones():
    finnish = "Joukkue;Numero;Nimi;Taidot;Voima;Harppaus\nA;1;Yrjö;Raskas panssari, KYNNET;1;2"
    english = "team,number,name,traits,strength,leaps\nA,1,Yrjö,heavy_armour|claws,1,2"
    assert read(finnish) == read(english)


@pytest.mark.parametrize("heading", ["#", "No.", "NR", "№", "Player number"])
def test_the_number_has_many_headings(heading):
    [row] = read(f"{heading},Player\n#07,Ann")
    assert row[:3] == (2, Entrant(), {"number": 7, "name": "Ann"})


def test_a_columns_own_name_outranks_a_synonym():
    assert read("number,player,name\n1,Ann,Mörkö")[0].player["name"] == "Mörkö"


@pytest.mark.parametrize("separator", [",", "; ", " | ", "/", "\n", ",\r\n"])
def test_a_list_is_split_on_any_usual_separator(separator):
    [row] = read(f'number,name,traits\n1,Ann,"agile{separator}claws{separator}"')
    assert row.player["traits"] == ["agile", "claws"]


def test_a_keyword_may_be_in_any_case():
    assert read("number,name,form\n1,Ann, Zombie.")[0].player["form"] == "zombie"


def test_the_columns_are_those_of_the_ruleset():
    [row] = read("No,Name,MA,Strength,AG,Armour,Leaps\n3,Ann,6,4,2,9,x", CLASSIC)
    assert row.player == {"number": 3, "name": "Ann", "ma": 6, "st": 4, "ag": 2, "av": 9}
    with pytest.raises(Invalid, match="Row 1: The header lacks ma, st, ag, av"):
        read("number,name\n1,Ann", CLASSIC)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("A,1,Bo", "number: Number 1 is on row 2 too"),
        ("A,,Bo", "number: The cell is empty"),
        ("A,2,", "name: The cell is empty"),
        (",2,Bo", "team: The cell is empty, but other rows"),
        ("A,2,Bo,clawz", "traits: .*Did you mean 'claws'"),
        ("A,2,Bo,,zombi", "form: .*Did you mean 'zombie'"),
    ],
)
def test_a_bad_player_is_refused_with_his_row_and_the_cause(row, cause):
    with pytest.raises(Invalid, match=f"^Row 3, {cause}"):
        read(f"team,number,name,traits,form\nA,1,Ann\n{row}")


@pytest.mark.parametrize("end", ["", ","])
def test_a_list_that_spills_out_of_its_cell_is_not_cut_short(end):
    with pytest.raises(Invalid, match=r"Row 2: .* Put quotation marks"):
        read(f"number,name,traits{end}\n1,Ann,agile,claws{end}")


def test_a_team_has_99_players_at_most():
    text = "number,name" + "".join(f"\n{number},Ann" for number in range(99))
    assert len(read(text)) == 99
    with pytest.raises(TooLarge, match="Row 101"):
        read(text + "\n99,Ann")


def test_an_exported_roster_reads_back_the_same():
    rows = read(EXAMPLE + "=Team,1,-Ann-,,,")
    lines = [{"team": row.team.team, **row.player} for row in rows]
    assert read(to_csv(list(lines[0]), lines)) == rows
