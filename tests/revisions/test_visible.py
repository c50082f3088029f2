"""If a reader could see a change, `diff` reports it and a stamp notices it. The rest is quiet."""

import json
import re
import shutil
from random import Random

import pytest

from regression import write
from rulepress.book_html.context import PageContext
from rulepress.book_html.lookups import Lookups
from rulepress.book_html.markdown import page_html
from rulepress.check.checker import check_project
from rulepress.check.edition import select
from rulepress.publish.addresses import SiteMap, WebMedium
from support import append, check, edit, run

PAGE = """# Sand

It is hot at noon, so [rest](wells.md) in the shade.[^1]

## Gear

- [ ] A hat
- A rope
    1. Long

| Thing | Cost | Load |
| --- | --- | --- |
| Tent | 5 | |

![A map](map.svg){width=40%}

{{ table("wells") }}

::: tip Careful
Camels spit.
:::

::: rule drink "Drink"
Drink once a day.
:::

::: rule walk "Walk"
Walk by night.
:::

::: ruling sip for=drink
A sip counts.
:::

::: rule dig "Dig" roll="d6 + luck" luck=0..1
- **5+:** water. {outcome=wet}
- **4 or less:** sand. {outcome=dry}
:::

[Ali digs in vain]{play=dig luck=0 dice=2 outcome=dry}.

[^1]: Or dig.
"""
SEEN = [
    ("Camels spit.", "~~Camels spit.~~"), ("| Cost |", "| Price |"), ("| 5 | |", "| | 5 |"), ("[ ]", "[x]"),
    ('"wells"', '"winds"'), ('{{ table("wells") }}', ""), ("for=drink", "for=walk"), ("wells.md", "index.md"),
    ("map.svg", "other.svg"), ("40%", "80%"), ("## Gear", "### Gear"), ("    1. Long", "- Long"),
    ("::: tip", "::: danger"), ("- A rope", "\nA rope\n"), ("Or dig", "Or run"), ("A map", "A plan"),
    ("the shade", "[the shade]{audience=gm}"), ("d6 + luck", "d8 + luck"), ("0..1", "0..2"),
    ("water.", "mud."), ("in vain", "for nothing"), ("dice=2", "dice=3"),
]  # fmt: skip
UNSEEN = [
    ("at noon", "at\nnoon"), ("hot", "*hot*"), ("a day", "**a** day"), ("- A rope", "-   A rope"),
    ("| Tent |", "|Tent|"), ("spit.", "spit. %% Do they? %%"), ('table("wells")', "table( 'wells' )"),
    ("[^1]", "[^shade]"), ("water", "*water*"), ("Ali digs", "Ali\ndigs"),
    ("play=dig luck=0", 'luck="0" play=dig'),
]  # fmt: skip


@pytest.fixture
def game(tmp_path):
    """A stamped book, beside a copy of it in `../old`."""
    game = tmp_path / "new/rules/almanac"
    write(
        game / "game.yml",
        "title: Almanac\nlanguages: [en, fr]\nsettings: {minimum-damage: 1}\ncredits: By us.",
    )
    for language in ("en", "fr"):
        write(game / language / "index.md", PAGE)
        write(game / language / "wells.md", "# Wells\n\nThey are deep.")
        for name in ("map", "other"):
            write(game / language / f"{name}.svg", f"<svg><title>{name}</title></svg>")
    for name in ("wells", "winds"):
        write(
            game / f"tables/{name}.yml",
            "die: d4\ncolumns: {roll: Roll, a: A, b: B}\nrows: [{roll: 1-3, a: x}, {roll: 4, b: y}]",
        )
    write(tmp_path / "new/docs/index.md", "# Home")
    assert run(game, "stamp").exit_code == 0
    shutil.copytree(tmp_path / "new", tmp_path / "old")
    return game


def changes(game):
    return json.loads(run(game.parents[1], "diff", "../old", "--format", "json").stdout)["changes"]


def errata(game):
    return run(game.parents[1], "diff", "../old", "--format", "markdown").stdout


def is_stale(game):
    return any("has changed since" in problem["message"] for problem in check(game)["problems"])


def shown(game):
    """The first page as the site has it, less its emphasis and its wrapping."""
    edition = select(check_project(game.parents[1]))
    [book], site = (
        edition.books.values(),
        SiteMap(edition, game.parents[1], "en", pdf=False, directory_urls=True),
    )
    context = PageContext(Lookups(edition), book, "en", WebMedium(site, "en", "almanac/"), book.pages[0])
    unseen = '</?(em|strong)>| data-example="[^"]*"'
    return " ".join(re.sub(unseen, "", page_html(context, book.pages[0])).split())


def test_diff_and_stamps_notice_just_the_edits_that_show(game):
    random, before = Random(25), shown(game)
    for visible in [*SEEN, *[None] * 6]:
        text = PAGE
        for old, new in [*filter(None, [visible]), *random.sample(UNSEEN, 3)]:
            text = text.replace(old, new)
        for language in ("en", "fr"):
            write(game / language / "index.md", text)
        found = changes(game)
        assert (bool(found), is_stale(game)) == (bool(visible), bool(visible)), text
        assert all(change["old"] != change["new"] for change in found)
        assert visible or shown(game) == before


@pytest.mark.parametrize(
    ("file", "old", "new", "kind"),
    [
        ("tables/wells.yml", "a: A", "a: Water", "table"),
        ("tables/wells.yml", "die: d4\n", "", "table"),
        ("tables/wells.yml", "a: x}, {roll: 4, b: y", "b: x}, {roll: 4, a: y", "table"),
        ("en/map.svg", "map", "plan", "page"),
        ("game.yml", "By us", "By them", "book"),
        ("game.yml", "credits", "pages: [{title: Water, pages: [wells]}]\ncredits", "book"),
        ("../../docs/index.md", "Home", "Welcome", "page"),
    ],
)
def test_a_change_outside_the_pages_is_reported(game, file, old, new, kind):
    edit(game / file, old, new)
    [change] = changes(game)
    assert change["kind"] == kind and change["old"] != change["new"]


def test_a_stamp_with_no_forms_is_judged_by_its_words_alone(game):
    stamp = game / "fr/index.stamp"
    write(stamp, re.sub(r"(?m)^(\w{12})-\w{12}", r"\1", stamp.read_text(encoding="utf-8")))
    edit(game / "en/index.md", "[ ]", "[x]")
    assert not is_stale(game)
    edit(game / "en/index.md", "A hat", "A cap")
    assert is_stale(game)


def test_errata_place_each_change_under_its_heading_in_the_books_words(game):
    edit(game / "en/index.md", "A rope", "A chain")
    edit(game / "en/index.md", "hot", "cold")
    edit(game / "game.yml", "damage: 1", "damage: 2")
    page = errata(game)
    assert (
        "### Sand\n\nIt is ~~hot~~ **cold** at" in page and "### Sand › Gear\n\nA ~~rope~~ **chain**" in page
    )
    assert "### Minimum damage\n\n~~1~~ **2**" in page


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("en/index.md", "Camels spit.", "Mind. %% Camels spit. %%"),
        ("en/index.md", "Camels spit.", "[Camels]{audience=gm} spit."),
        ("en/index.md", "Camels spit.", "Mind.\n\n::: {audience=gm}\nCamels bite and spit.\n:::"),
        ("en/wells.md", "# Wells", "---\ndraft: true\n---\n# Wells"),
        ("en/wells.md", "# Wells", "---\naudience: gm\n---\n# Wells"),
        ("../../mkdocs.yml", "site_name: A", "site_name: A\nexclude_docs: wells.md"),
    ],
)
def test_errata_never_quote_what_is_now_private(game, file, old, new):
    write(game / "../../mkdocs.yml", "site_name: A")
    for path in {file, file.replace("en/", "fr/")}:
        edit(game / path, old, new)
    edit(game / "en/index.md", "once", "twice")
    page = errata(game)
    assert "~~once~~ **twice**" in page and not re.search("Camels|Wells|deep", page)


def test_errata_are_for_the_players_whatever_the_default(game):
    append(game / "game.yml", "default_audience: gm")
    for language in ("en", "fr"):
        append(game / language / "wells.md", "[One is poisoned.]{audience=gm}")
    assert "poisoned" not in errata(game)
    assert (
        "poisoned"
        in run(game.parents[1], "diff", "../old", "--format", "markdown", "--audience", "gm").stdout
    )
