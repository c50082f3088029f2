"""The rulebook's formats, and what a page can ask of paper."""

import re

import pypdfium2
import pytest
from PIL import Image

from paper.reading import MM, has_font, letters, pages, pdfs, reader
from regression import write
from support import append, edit


@pytest.fixture
def manifest(starter):
    return starter / "rules/lantern/game.yml"


def whole(pdf):
    return " ".join(pages(pdf))


def in_mm(box):
    return tuple(round(float(side) / MM) for side in (box.width, box.height))


@pytest.mark.parametrize(("paper", "size"), [("a5", (148, 210)), ("half-letter", (140, 216))])
def test_half_size_papers_with_a_bleed(starter, manifest, paper, size):
    append(manifest, "print: {bleed: 3}")
    for leaf in reader(pdfs(starter, "rulebook", paper=paper)[0]).pages:
        assert (in_mm(leaf.trimbox), in_mm(leaf.mediabox)) == (size, (size[0] + 6, size[1] + 6))


def test_a_booklet_reads_in_order_once_folded(starter, page):
    page.with_name("z.md").write_text("# Last\n\n" + "\n\n\\newpage\n\n".join(f"Leaf{n}x" for n in range(9)))
    sides = pypdfium2.PdfDocument(pdfs(starter, "booklet")[0])
    middle, count = sides[0].get_width() / 2, 2 * len(sides)
    halves = {}
    for number, side in enumerate(sides):
        left, right = (side.get_textpage().get_text_bounded(x, None, x + middle) for x in (0, middle))
        # The front of a sheet has the earlier page on its right, and the back on its left.
        halves[number], halves[count - 1 - number] = (left, right) if number % 2 else (right, left)
    assert count % 4 == 0
    assert re.findall(r"Leaf(\d)x", " ".join(text for _, text in sorted(halves.items()))) == list("012345678")


def test_two_columns(starter, page, manifest):
    append(manifest, "print: {columns: 2}")
    words = [f"word{number}" for number in range(1500)]
    page.with_name("z.md").write_text(f"# Last\n\n{' '.join(words)}")
    [pdf] = pdfs(starter, "rulebook")
    assert re.findall(r"word\d+", " ".join(leaf.extract_text() for leaf in reader(pdf).pages)) == words
    full = list(pypdfium2.PdfDocument(pdf))[-2]
    middle = full.get_width() / 2
    assert not full.get_textpage().get_text_bounded(middle - 3, 100, middle + 3, 400).strip()


def test_parts_contents_and_the_index(starter, page, manifest):
    append(manifest, "pages: [index, wardens, players]\nprint: {contents: 1, index: true}")
    write(
        page.parent / "players/fights.md", "# Fights\n\n## Holds\n\n\\newpage\n\nYou can [grapple]{.index}."
    )
    write(page.parent / "wardens/traps.md", "# Traps\n\nA pit.")
    write(page.parent / "wardens/secret.md", "---\nprint: false\n---\n# Secret\n\nSite only.")
    [pdf] = pdfs(starter, "rulebook")
    text, contents = pages(pdf), letters(reader(pdf).pages[1].extract_text())
    assert re.search(r"wardens\d+traps\d+players\d+fights\d+index", contents)
    assert "holds" not in contents and "Site only" not in whole(pdf)
    number = next(number for number, leaf in enumerate(text, 1) if "You can grapple" in leaf)
    assert f"grapple, {number}" in text[-1]


def test_lists_keep_their_numbers(starter, page):
    append(page, "\\newpage")
    append(
        page, '1. Roll.\n\n{{ example("first-steps") }}\n\n2. Compare.\n\n<ol type="a"><li>Flee.</li></ol>'
    )
    text = whole(pdfs(starter, "rulebook")[0])
    assert re.findall(r"\b[12a]\.(?!\S)", text)[-3:] == ["1.", "2.", "a."]


def test_a_pages_style_stays_on_that_page(starter, page):
    append(page, "Each sheet has a <style> box.")
    style = "@import url(absent.css); @media print { p { text-transform: uppercase } @page { margin: 0 } }"
    page.with_name("a.md").write_text(f"# A\n\n<style>{style}</style>\n\nLoud words.")
    page.with_name("b.md").write_text("# B\n\nQuiet words.")
    text = whole(pdfs(starter, "rulebook")[0])
    assert all(words in text for words in ("has a <style> box.", "LOUD WORDS.", "Quiet words."))


@pytest.mark.skipif(not has_font("Noto Color Emoji"), reason="needs the font Noto Color Emoji")
def test_an_emoji_is_printed_in_colour_and_comes_back_from_the_cache(starter, page, tmp_path):
    page.with_name("z.md").write_text("# Last\n\n\\newpage\n\nRoll 🎲 twice, and eat a 🥦.", "utf-8")
    for _ in range(2):
        append(page, "Another sentence, so that the book is bound again.")
        [pdf] = pdfs(starter, "rulebook", cache=tmp_path / "cache")
        assert "twice, and eat a" in pages(pdf)[-1]
        colours = list(pypdfium2.PdfDocument(pdf))[-1].render(scale=3).to_pil().getcolors(1 << 20)
        assert sum(count for count, (r, g, b, *_) in colours if g > r + 30 and g > b + 30) > 200


def test_a_diagrams_labels_are_printed(starter, page):
    label = '<div xmlns="http://www.w3.org/1999/xhtml">The crypt</div>'
    page.with_name("map.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="60"><switch>'
        f'<foreignObject width="200" height="60">{label}</foreignObject><text y="20">Fallback</text>'
        "</switch></svg>"
    )
    append(page, "![A map](map.svg)")
    text = whole(pdfs(starter, "rulebook")[0])
    assert "The crypt" in text and "Fallback" not in text


def test_hebrew_runs_from_the_right(starter, page, manifest):
    page.parent.rename(page.parent.with_name("he"))
    edit(manifest, "languages: [en]", "languages: [he]")
    edit(page.parent.with_name("he") / "index.md", "[two]", "[2]")
    append(page.parent.with_name("he") / "index.md", "\\newpage\n\n2d6")
    [pdf] = pdfs(starter, "rulebook")
    last = list(pypdfium2.PdfDocument(pdf))[-1]
    assert "2d6" in reader(pdf).pages[-1].extract_text()
    under_the_head = last.get_textpage().get_text_bounded(0.75 * last.get_width(), 400, top=770)
    assert sorted(under_the_head) == sorted("2d6")
    assert reader(pdf).root_object["/ViewerPreferences"]["/Direction"] == "/R2L"


def test_a_background_inside_a_group_lies_in_its_box_on_both_papers(starter):
    game = starter / "rules/lantern"
    tile = Image.new("RGB", (200, 200), "blue")
    tile.paste("red", (0, 0, 100, 100))
    tile.save(game / "t.png")
    (game / "sheet.html").write_text(
        '<div style="width:100px;height:100px;background:url(t.png);opacity:.8"></div>'
    )
    for paper in ("a4", "letter"):
        image = (
            pypdfium2.PdfDocument(pdfs(starter, "sheet", paper=paper)[0])[0].render().to_pil().convert("RGB")
        )
        colours = image.getcolors(1 << 20)
        assert sum(count for count, (r, g, b) in colours if r > 240 and b < 80) > 70 * 70
        assert sum(count for count, (r, g, b) in colours if b > 240 and r < 80) == 0


def test_a_games_cover_and_style_reach_paper_and_nothing_is_made_up(starter, manifest):
    game = manifest.parent
    Image.new("RGB", (300, 400), "green").save(game / "cover.png")
    (game / "style.css").write_text(":root { --rp-ink: #0000c8; }")
    edit(manifest, "version: 0.1", "cover: cover.png\nstyle: style.css")
    made = pdfs(starter, "rulebook", "reference", "cards", "sheet")
    cover = pypdfium2.PdfDocument(made[0])[0].render().to_pil().convert("RGB")
    assert cover.getpixel((2, 2)) == cover.getpixel((cover.width - 3, cover.height - 3)) == (0, 128, 0)
    for pdf, index in zip(made, (2, 0, 0, 0), strict=True):
        image = pypdfium2.PdfDocument(pdf)[index].render(scale=3).to_pil().convert("RGB")
        assert (0, 0, 200) in {colour for _, colour in image.getcolors(1 << 20)}
        assert "Version" not in whole(pdf) and "None" not in whole(pdf)


@pytest.mark.parametrize(("card", "per_side"), [("tarot", 4), ("mini", 12)])
def test_cards_from_a_table_in_other_sizes(starter, manifest, card, per_side):
    rows = "".join(
        f"  - {{asset: Asset{number}, effect: Gives *{number}* light}}\n" for number in range(per_side)
    )
    write(manifest.parent / "tables/assets.yml", f"columns: {{asset: Asset, effect: Effect}}\nrows:\n{rows}")
    append(manifest, f"cards: [{{table: assets}}]\nprint: {{card: {card}}}")
    first = letters(reader(pdfs(starter, "cards")[0]).pages[0].extract_text())
    assert re.findall(r"asset(\d+)gives\1light", first) == [str(number) for number in range(per_side)]


def test_a_list_counts_down_and_the_index_counts_up(starter, page, manifest):
    append(manifest, "print: {index: true}")
    append(page, "\\newpage\n\n<ol reversed><li>Ready<li>Steady<li>Go</ol>")
    append(page, "<ol reversed start=9><li>Far<li value=4>Near<li>In</ol>")
    append(page, "From [level 10]{.index} down to [level 2]{.index}.")
    text = whole(pdfs(starter, "rulebook")[0])
    assert re.findall(r"\b(\d)\.(?!\S)", text)[-6:] == ["3", "2", "1", "9", "4", "3"]
    assert re.findall(r"level (\d+),", text) == ["2", "10"]


def test_the_first_chapter_starts_a_page_after_the_contents(starter, page):
    page.with_name("z.md").write_text("# Last\n\nThe end.")
    _, contents, first, *_ = pages(pdfs(starter, "rulebook")[0])
    assert "Last" in contents and "old hill" not in contents and "old hill" in first
