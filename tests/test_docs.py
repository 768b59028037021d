"""The docs' links lead somewhere, and the architecture page's tree is the real one."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_pages_and_headings_that_exist(page):
    for link in re.findall(r"\]\(((?!https?:)[^)]+)\)", page.read_text("utf-8")):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_architecture_pages_tree_is_the_real_one():
    tree = (ROOT / "docs/architecture.md").read_text("utf-8").split("```")[1].partition("src/gammonhall/\n")[2]
    drawn = {
        re.match(r"\w+", part)[0]: set(re.findall(r"(\w+)/", part)[1:])
        for part in re.split(r"\n  (?=\w)", tree.strip())
    }

    def folders(parent):
        return [path for path in parent.iterdir() if any(each.suffix != ".pyc" for each in path.rglob("*.*"))]

    real = {package.name: {each.name for each in folders(package)} for package in folders(ROOT / "src/gammonhall")}
    assert drawn == real
