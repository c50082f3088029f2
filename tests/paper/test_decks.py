"""Any folder of pages becomes a deck."""

import re
from itertools import count
from random import Random

import pypdfium2
import pytest
from PIL import Image

from paper.reading import card_text, pdfs
from support import append, edit, run

BLOCKS = [
    lambda words: words(40, 400),
    lambda words: f"**{words(1, 3)}:** {words(2, 5)}  \n*{words(20, 200)}*",
    lambda words: "\n".join(f"1. {words(3, 90)}\n   - {words(2, 9)}" for _ in range(3)),
    lambda words: "| d6 | Omen |\n|-|-|\n" + "\n".join(f"| {n} | {words(1, 60)} |" for n in range(1, 7)),
    lambda words: f"| Omen |\n|-|\n| {words(250, 300)} |",
    lambda words: f"## {words(1, 2)}\n\n> {words(100, 250)}",
    lambda words: f"::: tip\n{words(100, 250)}\n:::",
    lambda words: (
        f'{words(2, 3)}\n\n{{{{ example("first-steps") }}}}\n\n{{{{ odds("way") }}}}\n\n{words(2, 3)}'
    ),
    lambda words: f"![Map](../tall.png)\n\n{words(5, 9)}",
]


@pytest.mark.parametrize("theme", ["classic", "comic"])
def test_every_word_of_every_page_is_on_its_cards_in_order(starter, page, theme):
    dice, numbers, titles = Random(theme), count(), {}

    def words(least, most):
        return " ".join(f"w{next(numbers)}" for _ in range(dice.randint(least, most)))

    Image.new("RGB", (300, 2000)).save(page.with_name("tall.png"))
    (folder := page.with_name("spells")).mkdir()
    for number, block in enumerate(BLOCKS):
        text = f"{block(words)}\n\n{dice.choice(BLOCKS)(words)}"
        titles |= dict.fromkeys(re.findall(r"w\d+", text), str(number))
        (folder / f"{number}.md").write_text(f"# Spell{number}{' and so on' * 15 * (number == 1)}\n\n{text}")
    append(manifest := page.parents[1] / "game.yml", "cards: [{pages: spells}]")
    edit(manifest, "theme: classic", f"theme: {theme}")

    deck, cells = pypdfium2.PdfDocument(pdfs(starter, "cards")[0]), [divmod(n, 3) for n in range(9)]
    fronts = [card_text(deck[side], *cell, margin=3) for side in range(0, len(deck), 2) for cell in cells]
    assert re.findall(r"\bw\d+", " ".join(fronts).lower()) == list(titles)
    for number in range(len(BLOCKS)):
        its = [front.lower() for front in fronts if f"spell{number}" in front.lower()]
        assert {titles[word] for front in its for word in re.findall(r"\bw\d+", front)} == {str(number)}
        parts = [f"{n}/{len(its)}" for n in range(1, len(its) + 1)] if its[1:] else []
        assert re.findall(r"\d+/\d+", " ".join(its)) == parts


def test_what_cannot_be_divided_is_an_error_at_its_page(starter, page):
    (folder := page.with_name("spells")).mkdir()
    (folder / "wide.md").write_text(f'# Wide\n\n<p style="white-space: nowrap">{"far " * 40}</p>')
    (folder / "tall.md").write_text('# Tall\n\n<p style="font-size: 300pt">I</p>')
    append(page.parents[1] / "game.yml", "cards: [{pages: spells}]")
    said = run(starter, "print", "lantern", "cards").stderr
    assert "wide.md:1: `Wide` overflows its card" in said and "tall.md:1: `Tall` overflows its card" in said


def test_no_text_takes_one_more_card_for_a_line_or_two(starter, page):
    (folder := page.with_name("spells")).mkdir()
    for length in range(14, 24):
        (folder / f"{length}.md").write_text(f"# Spell{length}\n\n" + "  \n".join(["Zap"] * length))
    append(page.parents[1] / "game.yml", "cards: [{pages: spells}]")
    deck, cells = pypdfium2.PdfDocument(pdfs(starter, "cards")[0]), [divmod(n, 3) for n in range(9)]
    fronts = [card_text(deck[side], *cell, margin=3) for side in range(0, len(deck), 2) for cell in cells]
    assert min(front.count("Zap") for front in fronts if "2/2" in front) > 2


def test_short_texts_are_set_in_the_largest_type(starter, page):
    (folder := page.with_name("spells")).mkdir()
    for name in "abc":
        (folder / f"{name}.md").write_text(f"# {name}\n\nZap")
    append(page.parents[1] / "game.yml", "cards: [{pages: spells}]")
    text = pypdfium2.PdfDocument(pdfs(starter, "cards")[0])[0].get_textpage()
    at, _ = text.search("Zap").get_next()
    assert pypdfium2.raw.FPDFText_GetFontSize(text, at) == pytest.approx(10 / 0.75, abs=0.01)  # in CSS pixels
