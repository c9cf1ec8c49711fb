"""The console in Finnish and in French on a small phone, with signal and without."""

from playwright.sync_api import expect

from api.languages.catalogue import Catalogue
from api.web.referee.console import worker_script
from tests.site import plain_players
from tests.web.browsing import cut_off
from tests.web.console import NOTICES, SMALL_PHONE, console_link, docket, last_report, new_match
from tests.web.reader import PREVIEWS, Reader


class Finn(Reader):
    ALL_SENT, NO_SIGNAL = "Lähetetty", "Ei yhteyttä"


class Frenchman(Reader):
    ALL_SENT, NO_SIGNAL = "À jour", "Hors ligne"


def at_his_own_phone(kind, new_page, link, **phone):
    page = new_page(allowed=NOTICES, **SMALL_PHONE, **phone)
    page.clock.install()
    page.goto(link)
    referee = kind(page)
    referee.waits_for_the_worker()
    referee.sees_all_sent()
    return referee


def test_a_live_match_is_refereed_in_finnish(new_page, served):
    match = new_match(served, players=plain_players(16), settings={"rounds_per_half": 1})
    referee = at_his_own_phone(Finn, new_page, console_link(served, match, query="?lang=fi"))
    page = referee.page
    referee.plays("""
        Aloituspotku > Elves > Hyvä
        home:4 away:2 > Mättö > [Paperi, Kivi] > [Kivi, Sakset] > [Paperi, Kivi] > [Kivi, Kivi]
        away:1 home:7 > Lyönti > 7 Player 7 kaatuu > Pökertynyt
    """)
    referee.sees("entries", "lievästi")
    expect(referee.shirt("home:7")).to_have_accessible_name("koti 7, Player 7, pökertynyt")

    referee.loses_signal()
    referee.plays("home:1 > Harppaa\nMaali > home:2")
    page.goto(console_link(served, match))
    referee.sees("signal", "Ei yhteyttä · 2 jonossa")
    page.get_by_role("link", name="English").click()
    referee.sees("latest", "Waiting: Goal: 2 Player 2")
    referee.regains_signal()
    referee.sees("alarm", "Refused")
    referee.sees("entries", "is stunned")
    in_english = page.locator("#alarm span").inner_text().removeprefix("Refused. ")

    page.get_by_role("link", name="suomi").click()
    referee.sees("alarm", "Hylätty")
    expect(page.locator("#alarm")).not_to_contain_text(in_english)
    referee.plays("""
        Korjaa > Poista se > Kyllä, poista
        Aloituspotku > Orcs > Hyvä
        Kortti > away:3 > Keltainen
        Kumoa > Kumoa se
    """)
    referee.lets_play_go_on()
    referee.plays("Päätä kierros\nPäätä ottelu > Päätä ottelu")
    referee.sees("clock", "Päättynyt")
    referee.sees_all_sent()
    referee.reads()

    assert referee.faults == set()
    assert served.get(match)["score"] == {"home": 1, "away": 0}
    assert "Undone on the referee’s console." in str(served.get(f"{match}/events"))


def test_a_pass_is_refereed_in_french(new_page, served):
    players = [his | {"ma": 6, "st": 3, "ag": 3, "av": 8} for his in plain_players(16)]
    match = new_match(served, players=players, ruleset="classic")
    lineup = [f"{side}:{number}" for side in ("home", "away") for number in range(1, 12)]
    served.report(match, "kickoff", team="away", lineup=lineup)
    referee = at_his_own_phone(Frenchman, new_page, console_link(served, match), locale="fr-FR")
    referee.plays(
        "home:1 home:2 > Passe > (10, 7) > (15, 7) > Continuer > [3] > Équipe > [5] > [4] > Envoyer"
    )
    referee.sees("round", "Ballon\xa0: 2 Player 2")
    assert last_report(served, match)["reroll"] == {"source": "team", "d6": 5}

    referee.loses_signal()
    referee.plays("Fin du tour\naway:2 away:3 > Passe > Sans les cases > Courte > Précise > away:3")
    referee.page.reload()
    referee.sees("latest", "En attente\xa0: Passe\xa0: 2 Player 2, 3 Player 3")
    referee.reads()
    referee.regains_signal()
    referee.sees_all_sent()
    assert [kind for kind, *_ in docket(served, match)] == ["kickoff", "pass", "end_turn", "pass"]
    assert referee.faults == set()

    referee.presses("Plus")
    referee.option("Météo").evaluate("key => key.textContent = 'Météo'.repeat(20)")
    referee.option("Note").evaluate("key => key.style = 'flex: none; width: 1em; min-width: 0'")
    referee.page.locator("#clock").evaluate("clock => clock.append(' et'.repeat(20), ' fin')")
    cut = {fault.split()[0] for fault in cut_off(referee.page, PREVIEWS)}
    assert cut == {"Météo" * 20, "Note", "et", "fin"}


def test_a_changed_catalogue_makes_a_new_worker(tmp_path):
    def script(translation):
        file = tmp_path / "fi.po"
        file.write_text(f'msgid "Goal"\nmsgstr "{translation}"\n')
        return worker_script(Catalogue("en"), Catalogue("fi", file))

    assert script("Maali") == script("Maali") != script("Osuma")
