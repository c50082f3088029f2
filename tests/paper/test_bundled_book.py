"""The bundled games' PDFs, read back."""

import re
from io import BytesIO

import pypdfium2
import pytest
from PIL import Image, ImageOps, ImageStat

from paper.reading import MM, card_text, fields, letters, pages, reader
from support import ROOT

SIZES = {"a4": (210, 297), "letter": (215.9, 279.4)}
TITLES = {"supersix": "SuperSix", "superclique": "Superclique"}
VERSIONS = {"supersix": "2016.03", "superclique": "2015.05"}
AUTHORS = {"supersix": "éricblaise", "superclique": "tobiasradesäter"}
STANDARD_READINGS = ("per-action", "whole-roll", "in-order")


def blocks(game, language):
    """The heading and text of each block, straight from the pages, and whether it is in force."""
    for file in (ROOT / "rules" / game / language).glob("*.md"):
        for head, text in re.findall(r"^::: (.*)\n((?s:.*?))^:::$", file.read_text("utf-8"), re.MULTILINE):
            yield head, text, "when=" not in head or any(reading in head for reading in STANDARD_READINGS)


def test_every_pdf_has_its_size_title_tags_and_version(printed):
    assert len(printed) == 2 * 2 * (2 * 5 + 9 + 8)  # languages, papers, documents and characters
    for (game, _, name, paper), (pdf, count, _) in printed.items():
        read = pypdfium2.PdfDocument(pdf)
        sizes = [tuple(round(side / MM, 1) for side in read.get_page_size(n)) for n in range(len(read))]
        assert sizes == [SIZES[paper][:: -1 if name == "booklet" else 1]] * count
        assert read.get_metadata_value("Title").startswith(TITLES[game])
        assert read.is_tagged()
        first = letters(read[0].get_textpage().get_text_bounded())
        assert letters(VERSIONS[game]) in first and AUTHORS[game] in first
        assert "unofficial" in first or "nonofficiel" in first


@pytest.mark.parametrize("name", ["reference", "cards", "rulebook", "sheet", "sheet-felicia-grey"])
def test_each_kind_of_pdf_has_its_language_and_only_bundled_fonts(printed, name):
    read = reader(printed["supersix", "fr", name, "letter"].pdf)
    assert read.root_object["/Lang"] == "fr"
    fonts = [font.get_object()["/BaseFont"] for font in read.pages[0]["/Resources"]["/Font"].values()]
    assert {re.search("[A-Z][a-z]+", font)[0] for font in fonts} == {"Atkinson", "Bangers"}


def test_previews_are_small_and_first_pages_light_on_ink(printed):
    for each in printed.values():
        image = Image.open(BytesIO(each.preview))
        assert (image.format, round(image.width, -1)) == ("WEBP", 420)
        assert len(each.preview) < 25_000
        assert 0.005 < 1 - ImageStat.Stat(image.convert("L")).mean[0] / 255 < 0.15


@pytest.mark.parametrize("name", ["reference", "cards"])
def test_a_block_is_printed_whole_or_not_at_all_and_only_if_in_force(printed, edition, name):
    read = reader(printed[*edition, name, "letter"].pdf)
    text = letters("".join(page.extract_text() for page in read.pages))
    wholes = 0
    for _, block, in_force in blocks(*edition):
        parts = [letters(part) for part in re.split("{{.*?}}", block)]
        is_whole = all(part in text for part in parts)
        assert is_whole == (max(parts, key=len)[:45] in text), block
        assert in_force or not is_whole, block
        wholes += is_whole
    assert wholes > 15


def test_the_reference_has_every_rule_that_is_not_marked_to_stay_off(printed):
    for game in TITLES:
        text = letters(reader(printed[game, "en", "reference", "a4"].pdf).pages[0].extract_text())
        for head, block, _ in blocks(game, "en"):
            if head.startswith("rule "):
                assert (letters(block.partition("{{")[0]) in text) == ("reference=no" not in head), head


def test_the_reference_is_one_side_with_a_roll_and_the_way_back(printed, edition):
    [text] = pages(printed[*edition, "reference", "a4"].pdf)
    assert {"en": "Next round: back to step", "fr": "retour à l’étape"}[edition[1]] in text
    assert {"supersix": "Felicia", "superclique": "Dark Warp"}[edition[0]] in text


def test_a_rulebook_is_short_and_has_no_page_that_is_mostly_empty(printed, edition):
    book = pypdfium2.PdfDocument(printed[*edition, "rulebook", "letter"].pdf)
    assert len(book) <= 28
    for number in range(1, len(book) - 1):
        assert book[number].get_textpage().get_text_bounded(0, 60, 612, 396).strip(), number + 1


@pytest.mark.parametrize("paper", SIZES)
def test_each_back_lies_behind_its_front(printed, edition, paper):
    deck = pypdfium2.PdfDocument(printed[*edition, "cards", paper].pdf)
    named, unnamed = 0, []
    for front, back in ((deck[n], deck[n + 1]) for n in range(0, len(deck), 2)):
        for row, column in ((row, column) for row in range(3) for column in range(3)):
            face, behind = card_text(front, row, column), card_text(back, row, 2 - column)
            assert face == card_text(front, row, column, margin=3)
            assert behind == card_text(back, row, 2 - column, margin=6)
            assert bool(face) == bool(behind)
            words = letters(behind).replace(edition[0], "", 1)
            if title := re.sub("^(rule|règle|character|personnage)", "", words):
                assert letters(face).startswith(title)
                named += 1
            elif face:
                unnamed.append(face)
    assert named > 7 + 9
    assert len(unnamed) == {"supersix": 2 * 9, "superclique": 3 * 6 + 5}[edition[0]]
    assert len(set(unnamed)) == {"supersix": 2, "superclique": 4}[edition[0]]


def test_crop_marks_are_63_by_88_mm_apart(printed):
    scale = 8 / MM
    page = pypdfium2.PdfDocument(printed["supersix", "en", "cards", "a4"].pdf)[0]
    ink = ImageOps.invert(page.render(scale=scale).to_pil().convert("L"))
    across = {round(x / 8 - 10.5) for x in range(ink.width) if ink.getpixel((x, 13 * 8)) > 60}
    down = {round(y / 8 - 16.5) for y in range(ink.height) if ink.getpixel((5 * 8, y)) > 60}
    assert (across, down) == ({0, 63, 126, 189}, {0, 88, 176, 264})


def test_the_cards_say_how_to_print_them(printed):
    first = letters(reader(printed["supersix", "en", "cards", "letter"].pdf).pages[0].extract_text())
    assert all(letters(advice) in first for advice in ("100%", "long edge", "odd pages"))


def test_sheets_take_one_page_and_only_the_blank_one_is_a_form(printed):
    for (_, _, name, _), each in printed.items():
        if name.startswith("sheet"):
            assert each.pages == 1
            assert bool(pypdfium2.PdfDocument(each.pdf).get_formtype()) == (name == "sheet")


@pytest.mark.parametrize(
    ("game", "trackers"),
    [
        ("supersix", {"gauge": 4, "temporary-weakness": 2}),
        ("superclique", {"toughness": 3, "hero-points": 10, "five-used": 1, "anecdote-told": 1}),
    ],
)
def test_a_blank_sheet_is_empty_and_has_its_trackers(printed, game, trackers):
    names, values = zip(*fields(printed[game, "fr", "sheet", "a4"].pdf), strict=True)
    assert len(set(names)) == len(names)
    assert set(values) == {"", "/Off"}
    assert {key: [name.split("_")[0] for name in names].count(key) for key in trackers} == trackers


def test_a_filled_sheet_holds_its_character(printed):
    (text,) = pages(printed["supersix", "fr", "sheet-felicia-grey", "a4"].pdf)
    assert all(words in text for words in ("Marvelous Girl", "Non humaine", "Feu stellaire", "Amaro"))
    assert "Lancez à part un dé de pouvoir" in text  # a reminder, from its rule


def test_contents_bookmarks_and_running_heads_agree_with_the_chapters(printed, checked, edition):
    pdf = printed[*edition, "rulebook", "a4"].pdf
    read, text = pypdfium2.PdfDocument(pdf), pages(pdf)
    marks = {letters(mark.get_title()): mark.get_dest().get_index() for mark in read.get_toc(max_depth=1)}
    game = next(game for game in checked.games if game.name == edition[0])
    titles = [letters(page.title) for page in checked.books[game].printed_in(edition[1])]
    for title, following in zip(titles, [*titles[1:], None], strict=True):
        assert title in letters(text[marks[title]])
        assert f"{title}{marks[title] + 1}" in letters(reader(pdf).pages[1].extract_text())
        for inside in range(marks[title] + 1, marks.get(following, len(text))):
            assert title in letters(text[inside])
    assert "Radesäter" in text[0] or "Blaise" in text[0]


def test_no_page_reference_is_left_unfilled(printed, edition):
    book = printed[*edition, "rulebook", "letter"]
    numbers = re.findall(r"\(p\.\s*(\S+?)\s*\)", " ".join(pages(book.pdf)))
    assert len(numbers) > 40
    assert all(number.isdigit() and 2 <= int(number) <= book.pages for number in numbers)


def test_a_cover_shows_the_heroes_and_no_villain(printed, edition):
    cover = letters(reader(printed[*edition, "rulebook", "a4"].pdf).pages[0].extract_text())
    hero, villain = {"supersix": ("feliciagrey", "mild"), "superclique": ("darkwarp", "pigeon")}[edition[0]]
    assert hero in cover and villain not in cover


def test_the_trial_is_whole_on_one_page(printed):
    text = pages(printed["supersix", "en", "rulebook", "a4"].pdf)
    assert any("This is a social conflict" in leaf and "Felicia wins" in leaf for leaf in text)


def test_no_heading_ends_a_page(printed, edition):
    book = pypdfium2.PdfDocument(printed[*edition, "rulebook", "letter"].pdf)
    for mark in book.get_toc():
        place = mark.get_dest()
        _, top, _ = place.get_view()[1]
        under = book[place.get_index()].get_textpage().get_text_bounded(bottom=45, top=top)
        assert len(letters(under)) > len(letters(mark.get_title())) + 30, mark.get_title()
