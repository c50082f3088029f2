"""The order of a book's pages, and its parts."""

import pytest

from regression import assert_says, said, write
from rulepress.book.contents import Part
from rulepress.check.checker import check_project
from support import check

PAGES = ("index", "a", "b", "gm/index", "gm/traps", "gm/loot", "spells/zap", "spells/ice")


def book(root, listed):
    write(root / "rules/g/game.yml", f"title: G\nlanguages: [en]\npages: {listed}\n")
    for name in PAGES:
        write(root / f"rules/g/en/{name}.md", f"# {name.replace('/index', '').rpartition('/')[2]}\n")
    return root


def outline(entries):
    return " ".join(f"{e.title}({outline(e.entries)})" if isinstance(e, Part) else e.title for e in entries)


@pytest.mark.parametrize(
    ("listed", "expected"),
    [
        ("[]", "index a b gm(loot traps) Spells(ice zap)"),
        ("[spells/zap, b]", "index Spells(zap ice) b a gm(loot traps)"),
        ("[{title: Play, pages: [gm/traps, b]}, a]", "index Play(traps b) a gm(loot) Spells(ice zap)"),
        (
            "[{page: b, pages: [spells, {page: a, pages: [gm]}]}]",
            "index b(Spells(ice zap) a(gm(loot traps)))",
        ),
        ("[{pages: [spells/zap]}, a, {pages: [spells/ice]}]", "index zap a ice b gm(loot traps)"),
    ],
)
def test_game_yml_orders_pages_and_gathers_them_in_parts(tmp_path, listed, expected):
    [read] = check_project(book(tmp_path, listed)).books.values()
    assert outline(read.contents("en")) == expected


def test_a_page_that_is_not_there_is_named(tmp_path):
    assert_says(
        said(check(book(tmp_path, "[{title: Play, pages: [gm/trap]}]"))), ["3: did you mean `gm/traps`"]
    )
