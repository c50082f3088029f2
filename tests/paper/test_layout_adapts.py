"""What does not fit takes more room, or another shape. It is never cut."""

import re

import pypdfium2
from PIL import Image

from paper.reading import card_text, letters, pages, pdfs, reader
from support import append

SENTENCE = "The lantern gutters and the walls lean in. "


def rule(name, text):
    return f"::: rule {name} played=no\n{text}\n:::"


def table(head, rows):
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in (head, ["-"] * len(head), *rows))


def test_a_long_rule_or_character_goes_on_to_more_cards(starter, page):
    words = [f"word{number}" for number in range(300)]
    append(page, rule("tall", " ".join(words)))
    pack = [f"rope{number}" for number in range(200)]
    (starter / "rules/lantern/characters/hoarder.yml").write_text(f"pack: [{', '.join(pack)}]")
    deck = pypdfium2.PdfDocument(pdfs(starter, "cards")[0])
    cells = [(row, column) for row in range(3) for column in range(3)]
    fronts = " ".join(
        card_text(deck[side], *cell, margin=3) for side in range(0, len(deck), 2) for cell in cells
    )
    assert re.findall(r"word\d+", fronts) == words
    assert re.findall(r"rope\d+", fronts) == pack
    assert re.search(r"\b2/\d", fronts)


def test_seventy_rules_take_the_sheets_that_they_need(starter, page):
    for number in range(70):
        append(page, rule(f"r{number}", f"{SENTENCE * 6}End{number}."))
    text = pages(pdfs(starter, "reference")[0])
    assert len(text) > 2
    assert sorted(map(int, re.findall(r"End(\d+)", " ".join(text)))) == list(range(70))


def test_a_d100_table_takes_one_page(starter, page):
    append(page, "\\newpage\n\n" + "Words.\n\n" * 35)  # so that it would start low on a page
    append(page, table(["d100", "Find"], [(number, f"Gem{number}") for number in range(1, 101)]))
    [holder] = [text for text in pages(pdfs(starter, "rulebook")[0]) if "Gem" in text]
    assert sorted(map(int, re.findall(r"Gem(\d+)", holder))) == list(range(1, 101))


def test_a_wide_table_keeps_its_words_whole(starter, page):
    words = [f"Unbreakable{number}" for number in range(10)]
    append(page, table(words, [range(10)]))
    read = reader(pdfs(starter, "rulebook")[0])
    text = " ".join(leaf.extract_text() for leaf in read.pages).lower()
    assert all(word.lower() in text for word in words)


def test_a_title_stays_with_what_follows_it(starter, page):
    for number in range(40):
        append(page, f"## Title{number}\n\nText{number}. {SENTENCE * (number % 7)}")
    for text in pages(pdfs(starter, "rulebook")[0])[3:]:
        assert re.findall(r"title(\d+)", text.lower()) == re.findall(r"text(\d+)", text.lower())


def test_a_picture_is_scaled_to_print_resolution(starter, page):
    Image.effect_noise((4000, 3000), 60).convert("RGB").save(page.parent / "map.webp", quality=5)
    append(page, "![A map](map.webp){width=192}")
    [pdf] = pdfs(starter, "rulebook")
    sizes = {image.image.size for leaf in reader(pdf).pages for image in leaf.images}
    assert sizes == {(600, 450)}  # two inches at 300 dots


def test_a_footnote_in_a_rule_goes_with_it(starter, page):
    append(page, rule("noted", "Roll.[^a]") + "\n\n[^a]: Unless it rains.")
    for pdf in pdfs(starter, "reference", "cards"):
        assert re.search("roll1+unlessitrains", letters(reader(pdf).pages[0].extract_text()))
