"""An author's own game, with no template work."""

import shutil

import pypdfium2

from paper.reading import card_text, fields, letters, pages, pdfs, reader
from rulepress.book.project import Project
from rulepress.book_html.lookups import Lookups
from rulepress.check.edition import Edition
from rulepress.paper import Printable, compose, print_documents
from rulepress.problems import Problems
from support import append, edit

EVERY_KIND_OF_FIELD = """
    motto: Text | None = None
    cursed: bool = False
    folk: Literal["mole", "moth"] = "mole"
    skills: Mapping[Literal["climb", "listen"], int] = field(default_factory=dict)
    debts: Mapping[Text, int] = field(default_factory=dict)
    lamp: Lamp | None = None
    spares: tuple[Lamp, ...] = ()
"""
LAMP = """from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal
from rulepress.game import Text

@dataclass(frozen=True)
class Lamp:
    make: Text
    reach: int
"""


def test_the_default_sheet_has_a_place_for_every_kind_of_field(starter):
    game = starter / "rules/lantern"
    edit(game / "engine.py", "from dataclasses import dataclass\n", LAMP)
    edit(game / "engine.py", "class Explorer(Character):", f"class Explorer(Character):{EVERY_KIND_OF_FIELD}")
    (game / "characters/pip.yml").write_text(
        "{motto: Down we go, cursed: yes, skills: {listen: 71}, debts: {Old Moss: 72},"
        " lamp: {make: Brass, reach: 73}, spares: [{make: Tin, reach: 74}]}"
    )
    blank, filled = pdfs(starter, "sheet", "sheet-pip")
    keys = {name.split("_")[0] for name, _ in fields(blank)}
    assert keys >= {
        "name",
        "motto",
        "cursed",
        "folk-moth",
        "skills",
        "debts",
        "make",
        "reach",
        "nerve",
        "pack",
    }
    assert {value for _, value in fields(blank)} == {"", "/Off"}
    (text,) = pages(filled)
    assert all(words in text for words in ("Down we go", "Listen 71", "Old Moss 72", "Brass 73", "Tin 74"))
    notes = reader(blank).pages[-1]["/Annots"][-1].get_object()
    assert (len(reader(blank).pages), notes["/T"]) == (1, "notes")
    assert notes["/Rect"][1] < 95  # the notes reach down to the footer


def test_a_game_with_no_rules_pages_or_characters_still_prints(starter, page):
    shutil.rmtree(starter / "rules/lantern/characters")
    page.unlink()
    project = Project(starter, Problems())
    lookups, game = Lookups(Edition(project)), project.book("lantern").game
    names = ("reference", "cards", "rulebook", "sheet")
    printed = print_documents(compose(lookups, [Printable(game, "en", name, "a4") for name in names]), None)
    assert {document.name: each.pages for document, each in printed.items()} == {
        "reference": 1,
        "cards": 2,
        "rulebook": 1,
        "sheet": 1,
    }


def test_backs_are_mirrored_on_a_part_filled_page(starter):
    front, back = pypdfium2.PdfDocument(pdfs(starter, "cards")[0])
    assert "Wren" in card_text(front, 1, 0) and "Wren" in card_text(back, 1, 2)
    assert "Roll your Nerve" in card_text(front, 0, 0) and "Roll your Nerve" in card_text(back, 0, 2)
    assert not card_text(back, 1, 0) and not card_text(front, 1, 2)


def test_a_house_rule_is_on_every_pdf_and_changes_the_text(starter):
    edit(starter / "rules/lantern/game.yml", "target: 5", "target: {standard: 5, value: 6, range: 1-6}")
    reference, cards, rulebook, sheet = pdfs(starter, "reference", "cards", "rulebook", "sheet")
    for pdf in (reference, cards, rulebook, sheet):
        assert letters("House rules Target: 6") in letters(reader(pdf).pages[0].extract_text())
    assert "shows 6 or more" in pages(reference)[0] and "shows 6 or more" in pages(cards)[0]


def test_page_references_are_right_for_accented_anchors_and_past_page_99(starter, page):
    append(page, "See [the heart](z.md#coeur-d-ete), [the mark](z.md#mark), and [the top](index.md).")
    breaks = '<p style="break-before:page">Blank</p>\n\n' * 100
    (page.parent / "z.md").write_text(f'# Last\n\n{breaks}## Cœur d’été\n\n<a id="mark"></a>Here.', "utf-8")
    text = pages(pdfs(starter, "rulebook")[0])
    last = len(text)
    assert last > 100 and "Here." in text[-1]
    assert letters(f"the heart (p. {last}), the mark (p. {last}), and the top (p. 3)") in letters(
        "".join(text)
    )


def test_a_link_to_a_file_keeps_its_words_and_gives_away_no_path(starter, page):
    (page.parent / "map.txt").write_text("A map")
    append(page, 'Get [the map](map.txt), or <a href="map.txt">this one</a>.')
    (pdf,) = pdfs(starter, "rulebook")
    assert "Get the map, or this one." in " ".join(pages(pdf))
    assert not [
        note for leaf in reader(pdf).pages for note in leaf.get("/Annots", ()) if "/A" in note.get_object()
    ]


def test_a_panel_is_never_split_between_pages(starter, page):
    rounds = "  - wren: {dice: [6, 1]}\n" * 40
    cast = "cast: {wren: {character: wren}}"
    append(page, f"```example\nplay: delve\n{cast}\nrounds:\n{rounds}expect: {{rooms.wren: 40}}\n```")
    text = pages(pdfs(starter, "rulebook")[0])
    captions = [page.count("finds the way to the next room") for page in text]
    assert sum(map(bool, captions)) > 2
    assert captions == [letters(page).count("onward") for page in text]


def test_the_bundled_fonts_are_enough_on_a_system_that_has_none(
    starter, page, tmp_path, monkeypatch, own_workers
):
    (tmp_path / "fonts.conf").write_text("<fontconfig/>")
    monkeypatch.setenv("FONTCONFIG_FILE", str(tmp_path / "fonts.conf"))
    append(page, "Quoi\u202f? Un porte\u2011clé †, `code`, Łódź.\n\n- a\n  - b\n    - c\n\n```\nplain\n```")
    rulebook, sheet = pdfs(starter, "rulebook", "sheet")
    assert "Quoi ? Un porte-clé †, code, Łódź." in " ".join(pages(rulebook))
    assert fields(sheet)
