"""Every link between the pages leads somewhere."""

import re

import pytest

from tests.needs import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def prose(path):
    return re.sub(r"(?s)```.*?```", "", path.read_text(encoding="utf-8"))


def links(path):
    """The file and anchor of each relative link or image."""
    for target in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', prose(path)):
        file, _, anchor = target.partition("#")
        yield (path.parent / file).resolve() if file else path, anchor


def anchors(path):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"(?m)^#+ (.*)", prose(path))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("path", PAGES, ids=lambda path: str(path.relative_to(ROOT)))
def test_every_link_has_its_file_and_its_heading(path):
    broken = [
        f"{file.name}#{anchor}"
        for file, anchor in links(path)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_the_readme_links_to_every_page():
    readme, *manual = PAGES
    assert set(manual) <= {file for file, _ in links(readme)}


@pytest.mark.parametrize("path", PAGES, ids=lambda path: str(path.relative_to(ROOT)))
def test_every_source_file_or_folder_that_is_named_exists(path):
    named = re.findall(r"`(\w+/[\w/]*(?:\.py|/))`", prose(path))
    in_the_project = [name for name in named if (ROOT / name.partition("/")[0]).is_dir()]
    assert [name for name in in_the_project if not (ROOT / name).exists()] == []
