"""`tuomari import roster` and `tuomari import results`, beside a running application."""

from tests.needs import ROOT
from tests.operating import command, failure
from tests.season import column, head, player


def test_the_example_files_found_a_league_and_count_once(site, db, tmp_path):
    def run(kind, file):
        return command("import", kind, file, "--league", "spring", "--db", db)

    assert "2 teams entered" in run("roster", ROOT / "examples/roster.csv").stdout
    assert "4 results entered" in run("results", ROOT / "examples/results.csv").stdout
    assert player(site, 2, "hameen-orkit")["traits"] == ["clumsy"]
    points = {"hameen-orkit": 6, "savon-haltiat": 3, "bones-inc": 1, "lapin-kaapiot": 1}
    assert column(site, "points") == points

    before, file = head(site), tmp_path / "tulokset.txt"
    text = (ROOT / "examples/results.csv").read_text(encoding="utf-8")
    file.write_text(f"Spring results\n\n{text}", encoding="utf-16", newline="\r\n")
    assert "0 results entered" in run("results", file).stdout

    file.write_text(f"{text}4,Trolls,Ogres,1,0,,,\n4,Ogres,Trolls,two,0,,,\n", encoding="utf-8")
    refused = run("results", file)
    assert (refused.returncode, refused.stdout, head(site)) == (1, "", before)
    assert "Row 9, home_score" in refused.stderr


def test_a_league_that_is_no_id_is_refused_by_its_option(db):
    arguments = ["results", ROOT / "examples/results.csv", "--league", "My League", "--db", db]
    assert "--league: An id is" in failure(command("import", *arguments))
