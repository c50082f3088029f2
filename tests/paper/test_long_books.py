"""Books in other shapes than a page for each chapter: one long file, and a compendium of short ones."""

import re

import pypdfium2

from paper.reading import documents, letters, pages, pdfs, reader
from regression import write
from support import append, check

PROSE = "The lantern gutters, and the walls lean in. " * 14 + "\n\n"


def test_each_title_of_one_file_is_a_chapter(starter, page):
    titles = ["Cellars", "Crypts", "Sewers"]
    style = "<style>em { text-transform: uppercase }</style>\n\n"
    text = "".join(f"# {title}\n\n*in{title}*\n\n## Under {title}\n\n{PROSE * 18}" for title in titles)
    write(page.with_name("z.md"), style + text + '<div class="box">\n\n# Wells\n\nDeep.\n\n</div>')
    [pdf] = pdfs(starter, "rulebook")
    book, text = pypdfium2.PdfDocument(pdf), pages(pdf)
    marks = {mark.get_title(): mark.get_dest().get_index() for mark in book.get_toc(max_depth=1)}
    assert list(marks)[-4:] == [*titles, "Wells"]
    for title in titles:
        assert letters(f"{title}{marks[title] + 1}Under{title}") in letters(text[1])
        assert f"in{title}".upper() in text[marks[title]]
    for title in titles[:2]:
        assert letters(book[marks[title] + 1].get_textpage().get_text_bounded(bottom=770)) == title.lower()


def test_a_compendiums_entries_run_on_and_the_index_finds_each(starter, page):
    spells = [f"Spell{number}x" for number in range(170)]
    for number, spell in enumerate(spells):
        write(
            page.parent / f"spells/{number}.md",
            f"# {spell}\n\n## Effect\n\nCast{number}x, and the lamp flares.",
        )
    [pdf] = pdfs(starter, "rulebook")
    text = [leaf.extract_text().lower() for leaf in reader(pdf).pages]
    assert len(text) <= 14
    assert "spells" in text[1] and "spell0x" not in text[1]
    listed = dict(re.findall(r"spell(\d+)x,\s*(\d+)", " ".join(text)))
    assert len(listed) == len(spells)
    assert all(f"cast{number}x" in text[int(at) - 1] for number, at in listed.items())


def test_short_chapters_among_long_ones_are_no_entries(starter, page):
    for number in range(9):
        text = PROSE * (12 if number < 3 else 1)
        write(page.parent / f"rules/{number}.md", f"# Rule{number}x\n\n## Detail{number}x\n\n{text}")
    [document] = documents(starter, "rulebook")
    assert len(re.findall(r"Detail\dx", document.job.chapters[0].html)) == 9


def test_a_few_entries_are_still_in_the_contents(starter, page):
    for number in range(10):
        write(page.parent / f"spells/{number}.md", f"# Spell{number}x\n\nIt flares.")
    text = pages(pdfs(starter, "rulebook")[0])
    assert len(set(re.findall(r"spell\dx", text[1].lower()))) == 10
    assert "index" not in text[-1].lower()


def test_a_folder_becomes_cards_and_a_character_has_copies(starter, page):
    write(page.parent / "spells/index.md", "# Spells\n\nAbout magic.")
    write(page.parent / "spells/flare.md", "# Flare\n\nIt *burns*.\n\n- Twice")
    write(page.parent / "spells/dark/gloom.md", "---\nprint: false\n---\nIt dims.")
    append(starter / "rules/lantern/game.yml", "cards: [{pages: Spells/}, {character: Wren, copies: 3}]")
    fronts, backs = (letters(leaf.extract_text()) for leaf in reader(pdfs(starter, "cards")[0]).pages)
    assert "flareitburns" in fronts and fronts.count("flare") == 1 and "gloomitdims" in fronts
    assert "aboutmagic" not in fronts
    assert (backs.count("spells"), backs.count("wren")) == (2, 3)


def test_cards_of_what_the_game_lacks(starter, page):
    write(page.parent / "spells/flare.md", "# Flare")
    line = append(starter / "rules/lantern/game.yml", "cards:\n  - {pages: spels}\n  - {character: wern}")
    found = {problem["line"] - line: problem["message"] for problem in check(starter)["problems"]}
    assert len(found) == 2 and "`spells`?" in found[1] and "`wren`?" in found[2]


def test_a_page_that_is_printed_inside_another_is_in_the_index(starter, page):
    append(starter / "rules/lantern/game.yml", "print: {index: true, columns: 2}")
    write(page.parent / "foes/wyvern.md", "---\nprint: false\n---\n# Wyvern\n\nIt dives.\n\nIt stings.")
    append(page, "\\newpage\n\n![[Wyvern]]")
    text = pages(pdfs(starter, "rulebook")[0])
    number = next(number for number, leaf in enumerate(text, 1) if "It dives. It stings." in leaf)
    assert f"Wyvern, {number}" in text[-1]
