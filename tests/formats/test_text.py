import pytest

from domain.errors import Invalid, TooLarge
from formats.json_text import read_json
from formats.match_file import read_match_file
from formats.text import decode

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
NAMES = ["Ann", "Pää", "ÄÄLIÖ", "Yrjö", "É", "Ñu", "François", "L’Œil", "Öö – €5", "ÉTÉ\xa0!"]
FILES = ["number,name\n1,{}", "#;nimi\r\n1;{}\r\n", "{}\n\nhome,away\n", "name\n" + "{0}\n" * 50]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_a_short_file_with_one_name_reads_as_it_was_written(encoding):
    for text in (file.format(name) + end for file in FILES for name in NAMES for end in ("", " ")):
        assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", UNICODE)
def test_any_script_reads_in_unicode(encoding):
    text = "name\nЖюль 龍 🙂 Łódź\n# coding: cp1252"
    assert decode(text.encode(encoding)) == text


def test_a_stated_encoding_is_the_only_one_tried():
    assert decode("Łódź".encode("cp1250"), "windows-1250") == "Łódź"
    assert decode("Pää".encode("mac_roman"), "macintosh") == "Pää"
    for encoding in ("utf-8", "no-such-thing"):
        with pytest.raises(Invalid, match=f"not text in {encoding}"):
            decode("Pää".encode("cp1252"), encoding)


@pytest.mark.parametrize("encoding", UNICODE)
def test_a_request_may_be_in_any_unicode(encoding):
    assert read_json('{"name": "Pää 🙂"}'.encode(encoding)) == {"name": "Pää 🙂"}


@pytest.mark.parametrize(
    ("limit", "text"),
    [
        ("100,000 keys and values", "reports: [" + "a," * 100_000),
        ("100,000 keys and values", "reports:\n" + "- a\n" * 100_000),
        ("16 levels", "reports: " + "[" * 17 + "]" * 17),
        ("16 levels", "- " * 5_000),
    ],
    ids=["flow", "block", "deep flow", "deep block"],
)
def test_a_match_file_past_a_limit_is_too_large(limit, text):
    with pytest.raises(TooLarge, match=limit):
        read_match_file(text.encode())
