"""Refusals, uploads and the audit trail in the reader's language, with the same ids."""

from tests.season import upload
from tests.site import LEAGUE

HEADER = "home,away,home_score,away_score"
PROSE = {"title", "detail", "message"}


def without_prose(part):
    if isinstance(part, dict):
        return {key: without_prose(inner) for key, inner in part.items() if key not in PROSE}
    return [without_prose(inner) for inner in part] if isinstance(part, list) else part


def test_each_kind_of_refusal_changes_only_its_prose(site):
    site.league()
    token, teams, bye = site.headers(), f"{LEAGUE}/teams", {"id": "b", "team": "orcs"}
    site.post(f"{LEAGUE}/byes", bye)
    knockout = {"id": "k", "type": "knockout", "size": 4}
    for method, path, headers, body, finnish in (
        ("GET", "/v1/leagues/autumn", {}, None, "Liigaa ”autumn” ei ole."),
        ("GET", "/v1/nothing", {}, None, "Ei löydy. Katso /docs."),
        ("GET", f"{teams}?limit=0", {}, None, "limit: Arvon on oltava vähintään 1."),
        ("POST", teams, {}, {}, "Lähetä avain"),
        ("POST", teams, site.headers("referee"), {}, "avaimesi rooli on tuomari."),
        (
            "POST",
            teams,
            token,
            {"id": "t", "nam": 1},
            "nam: Tuntematon kenttä. Tarkoititko ”name”?",
        ),
        ("POST", f"{LEAGUE}/byes", token, bye | {"team": "elves"}, "Tunniste ”b” on jo muussa"),
        ("POST", f"{LEAGUE}/draws", token, knockout, "Joukkueita on vain 2."),
    ):
        asked = path + ("&" if "?" in path else "?") + "lang=fi"
        english, by_query, french = (
            site.http.request(method, url, json=body, headers=headers | accepted).json()
            for url, accepted in (
                (path, {}),
                (asked, {"Accept-Language": "fr"}),
                (path, {"Accept-Language": "de, fr-CA;q=0.8, en;q=0.5"}),
            )
        )
        assert finnish in by_query["detail"]
        for field in "title", "detail":
            assert len({english[field], by_query[field], french[field]}) == 3
        assert without_prose(english) == without_prose(by_query) == without_prose(french)


def test_an_upload_tells_of_its_rows_in_the_readers_language(site):
    site.league(())
    bad = f"{HEADER}\na,b,two,1\nc,,0,0\ne,f,1000,0"
    refusal = upload(site, "results", bad, status=422, lang="fi")
    assert refusal["detail"] == (
        "Rivi 2, home_score: ”two” ei ole kokonaisluku. "
        "Rivi 3, away: Solu on tyhjä. Merkitse vapaakierros sanalla BYE. "
        "Rivi 4, home_score: Arvo saa olla enintään 999."
    )
    assert refusal["errors"][0]["message"] == "”two” ei ole kokonaisluku."
    assert without_prose(refusal) == without_prose(upload(site, "results", bad, status=422))

    taken = upload(site, "results", f"{HEADER}\na,b,2,1\nTotal,,2,1", lang="fi")
    assert taken["notes"] == [{"row": 3, "message": "Rivi ei ole ottelu, joten se ohitetaan."}]
    itself = upload(site, "results", f"{HEADER}\na,A,3,1", status=422, lang="fi")
    assert itself["detail"] == "Rivi 2: Joukkue ”a” ei voi pelata itseään vastaan."


def test_a_preview_translates_the_games_words_and_leaves_names_as_they_are(site):
    site.league(())
    roster = "team,number,name,traits,form\nTough,1,tough,tough; heavy_armour,mummy"
    (row,) = upload(site, "roster", roster, dry_run=True, lang="fi")["preview"]
    names = {"team": "Tough", "number": "1", "name": "tough"}
    assert row["cells"] == names | {"traits": "kestävä, raskas panssari", "form": "muumio"}


def test_the_audit_trail_keeps_a_users_reason_and_translates_our_own(site):
    site.league()
    site.post(f"{LEAGUE}/adjustments", {"id": "a", "team": "orcs", "points": -1, "reason": "Late."})
    upload(site, "roster", "team,race\nelves,Wood Elf")
    adjusted, amended = site.get(f"{LEAGUE}/audit", lang="fi")["entries"]
    assert adjusted["sentence"] == "Joukkueen orcs pistekorjaus -1: Late."
    assert amended["sentence"].endswith("tietoja muutetaan: Tuotu tiedostosta.")
    assert amended["reason"] == "Tuotu tiedostosta."
