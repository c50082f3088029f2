"""The site of a brought book: a compendium, a page of several chapters, and tables to roll on."""

import re

import pytest
from playwright.sync_api import expect

from hosting import Host
from regression import write
from support import build, edit, run

CHAPTERS = """# One

## Early

![[spell-7]]

# Two

| d2 | Foe | d2 | Foe |
| -- | --- | -- | --- |
| 1 | 2d1+3 wolves | 2 | 2d1+3 wolves |
"""


@pytest.fixture(scope="module")
def compendium(tmp_path_factory):
    """In Finnish, with one of the toolkit's words translated."""
    folder = tmp_path_factory.mktemp("compendium")
    write(folder / "old/book.md", CHAPTERS)
    for number in range(1, 201):
        write(folder / f"old/spells/spell-{number}.md", f"# Spell {number}")
    assert run(folder, "new", "tome", "--pages", "old", "--lang", "fi").exit_code == 0
    edit(folder / "tome/rules/tome/fi/words.yml", "learn: Learn", "learn: Lue")
    build(folder / "tome")
    return folder / "tome/site"


def links(page):
    return re.findall(r'<a href="([^"]*)"', page.read_text(encoding="utf-8"))


def test_a_page_lists_its_neighbours_and_leads_to_all_the_rest(compendium):
    page = compendium / "tome/spells/spell-100/index.html"
    assert page.stat().st_size < 40_000
    assert "../spell-103/" in links(page) and "../spell-150/" not in links(page)
    assert "../../all-pages/#pages-spells" in links(page)
    listed = compendium / "tome/all-pages/index.html"
    assert {f"../spells/spell-{number}/" for number in range(1, 201)} <= set(links(listed))
    assert 'id="pages-spells"' in listed.read_text(encoding="utf-8")


def test_the_outline_has_every_chapter_of_a_page(compendium):
    assert {"#one", "#early", "#embed-spells-spell-7", "#two"} <= set(
        links(compendium / "tome/book/index.html")
    )


def test_the_books_words_reach_the_home_page(compendium):
    assert "Lue</a>" in (compendium / "index.html").read_text(encoding="utf-8")


def test_a_markdown_table_is_rolled_and_then_the_dice_of_its_row(visit, compendium):
    with Host(compendium) as host:
        page = visit(f"{host.url}tome/book/")
        page.get_by_role("button", name="Roll on Foe").click()
        expect(page.locator(".rp-rolled-row")).to_have_count(2)
        page.get_by_role("button", name="2d1+3").click()
        expect(page.locator("output")).to_contain_text("2d1+3 = 5 wolves")
