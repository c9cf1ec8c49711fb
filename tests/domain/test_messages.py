"""A message is its English, and can still be told in another language."""

from copy import deepcopy

import pytest
from babel.messages import Catalog
from babel.messages.pofile import write_po

from api.languages.catalogue import Catalogue
from domain.messages import Message, _, capitalised, joined, listed, ngettext, verbatim, words
from domain.values import Model


class Told(Model):
    sentence: Message


@pytest.fixture(scope="module")
def french(tmp_path_factory):
    catalog, file = Catalog("fr", fuzzy=False), tmp_path_factory.mktemp("fr") / "fr.po"
    catalog.mime_headers = [("Plural-Forms", "nplurals=2; plural=(n > 1);")]
    catalog.add(("{count:n} goal", "{count:n} goals"), ("{count:n} but", "{count:n} buts"))
    catalog.add("{most} and {last}", "{most} et {last}")
    catalog.add("{who:capital} saw {what}.", "{what:capital} : vu par {who}.")
    catalog.add("the crowd", "le public")
    catalog.add("loose ball", "ballon libre", context="word")
    with file.open("wb") as out:
        write_po(out, catalog)
    return Catalogue("fr", file)


def goals(count):
    return ngettext("{count:n} goal", "{count:n} goals", count)


def seen():
    what = listed([words("loose_ball"), "{Grim}", goals(2)])
    return _("{who:capital} saw {what}.", who=_("the crowd"), what=what)


def test_it_is_its_english():
    assert seen() == "The crowd saw loose ball, {Grim} and 2 goals."


def test_messages_in_it_are_translated_and_users_text_is_not(french):
    assert seen().told(french) == "Ballon libre, {Grim} et 2 buts : vu par le public."
    assert joined([verbatim("the crowd"), _("the crowd")]).told(french) == "the crowd le public"
    assert capitalised(words("own_{trait}")).told(french) == "Own {trait}"
    assert joined([]).told(french) == ""


def test_plurals_and_numbers_follow_the_language(french):
    assert [goals(count) for count in (0, 1, 2400)] == ["0 goals", "1 goal", "2,400 goals"]
    assert [goals(count).told(french) for count in (0, 2400)] == ["0 but", "2\u202f400 buts"]


def test_a_model_keeps_it_whole_through_a_projection(french):
    row = Told(sentence=seen()).model_dump_json(round_trip=True)
    read = deepcopy(Told.model_validate_json(row))
    assert read.model_dump(mode="json") == {"sentence": str(seen())}
    assert read.model_dump(mode="json", context=french) == {"sentence": seen().told(french)}
