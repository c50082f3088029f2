"""A book for Lulu or KDP: a cover that fits its interior, and a word on what the shop would object to."""

import re
from random import Random

import pypdfium2
import pytest
from PIL import Image

from paper.reading import MM, clearances, pages, pdfs, reader
from rulepress.load.manifest import Printing
from rulepress.paper.shop_formats import interior_format
from support import append, check, edit, run

INCH = 72
SELLING = """\
authors: [Ana Reed, Bo Marsh]
publisher: Lamp Press
licence: CC BY 4.0
isbn: 978-0-306-40615-7
blurb: Go **down**, and come back.
"""
SPINE = {"lulu": lambda count: count / 444 + 0.06, "kdp": lambda count: count * 0.002252}
LETTERED_FROM = {"lulu": 81, "kdp": 79}
INNER = {
    "lulu": {32: 0.5, 60: 0.5, 62: 0.625, 150: 0.625, 152: 1, 400: 1, 402: 1.125, 600: 1.125, 800: 1.25},
    "kdp": {24: 0.375, 150: 0.375, 300: 0.5, 302: 0.625, 500: 0.625, 502: 0.75, 700: 0.75, 828: 0.875},
}


@pytest.fixture
def manifest(starter):
    return starter / "rules/lantern/game.yml"


def lengthen(page, leaves):
    append(page, "\n\n".join(f"\\newpage\n\nLeaf {number}." for number in range(leaves)))


def letters_of(leaf):
    """The left, foot, right and head of each letter, in inches."""
    text = leaf.get_textpage()
    inked = (n for n in range(text.count_chars()) if text.get_text_range(n, 1).strip())
    return [[side / INCH for side in text.get_charbox(n)] for n in inked]


@pytest.mark.parametrize(
    ("shop", "least", "most"), [("lulu", 30, 70), ("lulu", 150, 160), ("kdp", 22, 66), ("kdp", 78, 90)]
)
def test_a_cover_fits_its_interior(starter, page, manifest, shop, least, most):
    dice = Random(f"{shop} {least}")
    width, height = round(dice.uniform(4.25, 8.5), 2), round(dice.uniform(6.5, 11), 2)
    edit(manifest, "theme: classic", f"theme: {dice.choice(['classic', 'comic'])}")
    append(manifest, f"{SELLING}print: {{shop: {shop}}}")
    lengthen(page, dice.randint(least, most))
    page.with_name("z.md").write_text("# Alpha\n\nShort.\n\n# Beta\n\nShorter.")
    interior, cover = pdfs(starter, "interior", "cover", paper=f"{width:g}x{height:g}in")

    text, count = pages(interior), len(reader(interior).pages)
    assert count % 2 == 0
    assert [index % 2 for index, one in enumerate(text) if "Short" in one or "old, old hill" in one] == [
        0
    ] * 3
    inner = 25.4 * min(margin for up_to, margin in INNER[shop].items() if count <= up_to)
    for index, leaf in enumerate(pypdfium2.PdfDocument(interior)):
        left = 0 if shop == "kdp" and index % 2 == 0 else 0.125
        whole = width + (0.125 if shop == "kdp" else 0.25), height + 0.25
        assert [side / INCH for side in leaf.get_size()] == pytest.approx(whole, abs=0.001)
        trim = [left, 0.125, left + width, 0.125 + height]
        assert [side / INCH for side in leaf.get_trimbox()] == pytest.approx(trim, abs=0.001)
        if gaps := clearances(leaf):
            assert min(gaps) >= 13 and gaps[2 if index % 2 else 0] >= inner
    assert not any(leaf.get("/Annots") for pdf in (interior, cover) for leaf in reader(pdf).pages)

    [sheet], spine = pypdfium2.PdfDocument(cover), SPINE[shop](count)
    whole = 2 * width + spine + 0.25, height + 0.25
    assert [side / INCH for side in sheet.get_size()] == pytest.approx(whole, abs=0.001)
    fold, letters = 0.125 + width, letters_of(sheet)
    on_spine = [one for one in letters if fold - 0.25 < one[2] and one[0] < fold + spine + 0.25]
    assert bool(on_spine) == (count >= LETTERED_FROM[shop])
    assert all(fold + 0.06 < left and right < fold + spine - 0.06 for left, _, right, _ in on_spine)
    assert all(foot > 0.125 + 1.625 for _, foot, right, _ in letters if right < fold)  # above the barcode
    assert min(clearances(sheet)) >= 12.7
    assert all(word in pages(cover)[0].lower() for word in ("go down, and", "ana reed and bo marsh"))


@pytest.mark.parametrize("shop", INNER)
def test_the_gutter_grows_with_the_book(shop):
    for count, inches in INNER[shop].items():
        gutter = interior_format(Printing(shop=shop), "6x9in", count).gutter
        assert 13 + gutter == pytest.approx(max(13, 25.4 * inches))
    given = interior_format(Printing(shop=shop, gutter=0, bleed=0), "6x9in", 700)
    assert (given.gutter, given.bleed) == (0, 0)


def test_a_book_names_its_makers(starter, manifest):
    append(manifest, SELLING)
    rulebook, interior, reference = pdfs(starter, "rulebook", "interior", "reference")
    names = "Ana Reed and Bo Marsh", "Lamp Press", "CC BY 4.0", "ISBN 978-0-306-40615-7"
    assert all(name in pages(rulebook)[0] and name in pages(interior)[1] for name in names)
    assert all(name in pages(interior)[0] for name in names[:2])
    for about in (reader(pdf).metadata for pdf in (rulebook, interior, reference)):
        said = [about[key] for key in ("/Author", "/Publisher", "/Licence", "/ISBN")]
        assert said == ["Ana Reed, Bo Marsh", "Lamp Press", "CC BY 4.0", "978-0-306-40615-7"]


@pytest.mark.parametrize("name", ["interior", "cover"])
def test_too_few_pages_are_an_error(starter, manifest, name):
    line = append(manifest, "print:\n  papers: [6x9in]\n  shop: kdp")
    result = run(starter, "print", "lantern", name, "-o", "out.pdf")
    assert result.exit_code == 1 and not (starter / "out.pdf").exists()
    assert f"game.yml:{line + 2}: the interior has" in result.stderr and "24 to 828" in result.stderr


def test_what_a_shop_advises_against_is_a_warning_at_its_line_even_from_the_cache(starter, page, manifest):
    Image.new("RGB", (88, 88)).save(page.with_name("old map.png"))
    Image.new("RGB", (600, 600)).save(page.with_name("fine.png"))
    Image.new("RGB", (625, 925), "blue").save(manifest.with_name("front.png"))
    coarse = append(page, "![Map](old%20map.png){width=2in} ![Fine](fine.png){width=2in}")
    lengthen(page, 150)
    line = append(manifest, "cover: front.png\nprint:\n  gutter: 6\n  bleed: 3\n  shop: lulu\n  spine: 10")
    for _ in range(2):
        result = run(starter, "print", "lantern", "cover", "--paper", "6x9in", "-o", "out.pdf")
        said = {
            one.split(": ")[0].rpartition("/")[2]: one
            for one in result.stderr.splitlines()
            if "warning" in one
        }
        assert set(said) == {f"index.md:{coarse}", *(f"game.yml:{line + down}" for down in (0, 2, 3))}
    assert "44 dots" in said[f"index.md:{coarse}"] and "600 pixels" in said[f"index.md:{coarse}"]
    assert "100 dots" in said[f"game.yml:{line}"] and "25.4" in said[f"game.yml:{line + 2}"]
    [sheet] = pypdfium2.PdfDocument(starter / "out.pdf")
    assert sheet.get_width() == pytest.approx(12.25 * INCH + 10 * MM, abs=0.01)
    image = sheet.render().to_pil().convert("RGB")
    fold = round(6.125 * INCH + 10 * MM)
    assert {image.getpixel((x, y)) for x in (fold + 2, image.width - 2) for y in (1, image.height - 2)} == {
        (0, 0, 255)
    }
    assert image.getpixel((fold - 2, 1)) != (0, 0, 255)


def test_a_cover_needs_a_spine_and_a_blurb_that_fits(starter, manifest):
    assert "`shop: lulu`" in run(starter, "print", "lantern", "cover").stderr
    line = append(manifest, f"blurb: {'Down we go. ' * 1200}\nprint: {{documents: [cover]}}")
    assert [problem["line"] for problem in check(starter)["problems"]] == [line + 1]
    edit(manifest, "documents: [cover]", "spine: 3, papers: [a5]")
    assert f"game.yml:{line}: the back cover overflows" in run(starter, "print", "lantern", "cover").stderr


def test_a_strict_build_stops_at_a_shops_warning(starter, page, manifest):
    lengthen(page, 24)
    append(manifest, "print: {documents: [cover], papers: [9x7in], shop: kdp}")
    result = run(starter, "build")
    assert result.exit_code == 0 and "KDP has no book of 9x7in" in result.output
    assert [file.name for file in starter.glob("site/lantern/pdf/*.pdf")] == ["cover-9x7in.pdf"]
    append(starter / "mkdocs.yml", "strict: true")
    assert run(starter, "build").exit_code == 1


@pytest.mark.parametrize(
    ("size", "lost"), [((900, 900), "34% of its width"), ((400, 900), "33% of its height"), ((600, 900), "")]
)
def test_a_cover_picture_that_is_cut_much_is_told_its_size(starter, manifest, size, lost):
    Image.new("RGB", size).save(manifest.with_name("front.png"))
    append(manifest, "cover: front.png\nprint: {papers: [6x9in], spine: 5}")
    said = run(starter, "print", "lantern", "cover").stderr
    # 6.125 by 9.25 inches, with the bleed
    assert (
        (f"loses {lost} to fill a cover of 6x9in; make it 1838 × 2775 pixels" in said)
        if lost
        else "loses" not in said
    )


def test_a_cover_in_another_folder_is_suggested(starter, manifest):
    Image.new("RGB", (6, 9)).save(manifest.parent / "en/front.png")
    append(manifest, "cover: front.png")
    assert "did you mean `en/front.png`?" in check(starter)["problems"][0]["message"]


def test_cards_and_sheets_name_the_makers_of_a_game_with_no_credits(starter, manifest):
    manifest.write_text(re.sub(r"(?m)^(credits|imprint):.*\n(  .*\n)*", "", manifest.read_text()) + SELLING)
    for pdf in pdfs(starter, "cards", "sheet", "reference"):
        assert "Ana Reed and Bo Marsh · CC BY 4.0" in " ".join(pages(pdf)[0].split())
