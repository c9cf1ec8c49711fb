"""Which language a page is in, and that it stays so."""

import pytest

from tests.web.made_up import CODE, MADE_UP, leaks


@pytest.mark.parametrize(
    ("query", "accepted", "chosen"),
    [
        ("", "", "en"),
        ("", "fi-FI,fi;q=0.9,en;q=0.8", "fi"),
        ("", "sv-FI, en;q=0.5, FR-ca;q=0.7", "fr"),
        ("", "fi;q=0, de", "en"),
        ("", "*;q=nonsense,,", "en"),
        ("?lang=fr", "fi", "fr"),
        ("?lang=en", "fi", "en"),
        ("?lang=klingon", "fi", "fi"),
    ],
)
def test_the_address_chooses_and_else_the_browser(node, query, accepted, chosen):
    with node.client() as http:
        page = http.get(f"/{query}", headers={"Accept-Language": accepted})
    assert page.headers["Content-Language"] == chosen
    assert f'<html lang="{chosen}">' in page.text
    assert {"Accept-Language", "Cookie"} <= set(page.headers["Vary"].split(", "))


def test_pages_remember_the_choice_and_the_api_does_not(node):
    with node.client() as http:
        in_english = http.get("/v1/leagues/nowhere").json()
        http.get("/?lang=fi")
        assert (
            http.get("/desk", headers={"Accept-Language": "fr"}).headers["Content-Language"] == "fi"
        )
        assert http.get("/v1/leagues/nowhere").json() == in_english


def test_one_more_catalogue_is_one_more_language(new_page):
    page = new_page(**MADE_UP, allowed=["status of 404"])
    page.goto("/leagues/nowhere#content")
    assert page.get_attribute("html", "lang") == CODE
    assert leaks(page, ["nowhere"]) == []

    page.get_by_role("link", name="English").click()
    page.wait_for_url("**/nowhere?lang=en#content")
    assert "Not in the ledger" in leaks(page, ["nowhere"])


def test_a_page_that_refreshes_itself_neither_takes_nor_undoes_another_tabs_choice(served, page):
    match = served.match(league=served.league(id="two-tabs"))
    page.goto(f"{match.removeprefix('/v1')}?lang=fi")
    page.context.new_page().goto("/?lang=fr")
    with page.expect_response(lambda answer: answer.url.endswith("/matches/m1")) as refreshed:
        served.report(match, "kickoff", team="home")
    assert refreshed.value.headers["content-language"] == "fi"
    # A proxy's sign-in depends on it.
    assert refreshed.value.request.header_value("cookie") == "lang=fr"
    assert [cookie["value"] for cookie in page.context.cookies()] == ["fr"]
