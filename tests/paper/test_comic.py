"""Examples as printed comics, covers, and what paper leaves to the site."""

import re

import pypdfium2
import pytest
import segno
from PIL import Image

from paper.reading import documents, letters, pages, pdfs, reader
from regression import write
from support import append, edit, run

EXAMPLE = """```example
title: {title}
play: delve
cast: {{wren: {{name: Wren}}}}
{more}
expect: {{oil.wren: {oil}}}
```"""


@pytest.fixture
def manifest(starter):
    return starter / "rules/lantern/game.yml"


def rows(root):
    """The rows of the rulebook's strips, each as the captions of its frames."""
    [document] = documents(root, "rulebook")
    html = "".join(chapter.html for chapter in document.job.chapters)
    return [re.findall(r'class="rp-caption">([^<]*)', row) for row in html.split('class="rp-row')[1:]]


def test_a_comic_sets_panels_abreast_and_the_classic_theme_a_line_for_each(starter, manifest):
    def places(pdf):
        texts = (leaf.get_textpage() for leaf in pypdfium2.PdfDocument(pdf))
        text = next(text for text in texts if "Wren rolls 6" in text.get_text_bounded())
        return [
            text.get_charbox(text.search(words).get_next()[0]) for words in ("Wren rolls 6", "Wren finds")
        ]

    first, second = places(pdfs(starter, "rulebook")[0])
    assert second[0] == pytest.approx(first[0], abs=1) and second[1] < first[1]
    edit(manifest, "theme: classic", "theme: comic")
    first, second = places(pdfs(starter, "rulebook")[0])
    assert second[1] == pytest.approx(first[1], abs=1) and second[0] > first[0] + 100


def test_routine_steps_share_a_panel_and_none_is_lost_or_left_alone(starter, page, manifest):
    edit(manifest, "theme: classic", "theme: comic")
    before = len(rows(starter))
    names = [f"Delver{number}" for number in range(9)]
    cast, moves = (", ".join(f"{name}: {each}" for name in names) for each in ("{}", "{dice: 2 4}"))
    more = f"rounds: [{{{moves}}}]"
    example = EXAMPLE.format(title="Crowd", more=more, oil=2)
    append(page, example.replace("wren: {name: Wren}", cast).replace("oil.wren", "oil.Delver0"))
    crowd = rows(starter)[before:]
    assert all(2 <= len(row) <= 4 for row in crowd)
    captions = [caption for row in crowd for caption in row]
    assert len(captions) <= len(names)
    assert re.findall(r"Delver\d", " ".join(captions)) == [name for name in names for _ in range(2)]


def test_paper_has_only_what_it_can_show(starter, page, manifest):
    edit(manifest, "settings:\n", "settings:\n  mood: {title: Mood, value: calm, choices: [calm, grim]}\n")
    append(page, '::: rule oil "Grim oil" when="mood=grim"\nThe dark bites.\n:::')
    lost = "rounds: [{wren: {dice: 2 4}}]"
    append(page, EXAMPLE.format(title="Grim tale", more=f"settings: {{mood: grim}}\n{lost}", oil=2))
    append(page, EXAMPLE.format(title="Set-up", more="rounds: []", oil=3))
    append(page, "Read [the notes](notes.md).")
    write(
        page.with_name("notes.md"),
        "---\nprint: false\n---\n" + EXAMPLE.format(title="Aside", more=lost, oil=2),
    )
    text = " ".join(pages(pdfs(starter, "rulebook")[0]))
    assert "Wren goes down" in text and "the notes (online)" in text
    assert not any(words in text for words in ("Grim", "dark bites", "Set-up", "Aside", "in force"))


@pytest.mark.parametrize(("theme", "name", "index"), [("comic", "rulebook", 0), ("classic", "interior", 1)])
def test_the_sites_address_is_printed_with_its_code(starter, manifest, theme, name, index):
    address = "https://example.org/lantern/"
    edit(manifest, "theme: classic", f"theme: {theme}")
    append(starter / "mkdocs.yml", f"site_url: {address}")
    for document in (name, "reference"):
        assert run(starter, "print", "lantern", document, "-o", f"{document}.pdf").exit_code == 0
    assert address in pages((starter / "reference.pdf").read_bytes())[0]
    leaf = pypdfium2.PdfDocument(starter / f"{name}.pdf")[index]
    text, scale = leaf.get_textpage(), 8
    left, foot, _, _ = text.get_charbox(text.search(address).get_next()[0])
    image = leaf.render(scale=scale).to_pil().convert("L").point(lambda tone: 255 * (tone < 128))
    top = leaf.get_height() - foot
    beside = image.crop([scale * at for at in (left - 60, top - 33, left - 2, top + 22)])
    modules = segno.make_qr(address).matrix
    read = beside.crop(beside.getbbox()).resize((len(modules),) * 2, Image.Resampling.NEAREST)
    assert read.tobytes() == bytes(255 * dark for row in modules for dark in row)


@pytest.mark.parametrize("theme", ["comic", "classic"])
def test_any_game_with_a_portrait_has_it_on_its_cover(starter, manifest, theme):
    edit(manifest, "theme: classic", f"theme: {theme}")
    Image.new("RGB", (60, 80), "green").save(manifest.parent / "characters/wren.png")
    cover = reader(pdfs(starter, "rulebook")[0]).pages[0]
    assert len(cover.images) == 1 and "wren" in letters(cover.extract_text())


@pytest.mark.parametrize("paper", ["a5", "4.25x6.875in", "9x7in"])
def test_a_comic_with_long_credits_prints_on_any_paper(starter, manifest, paper):
    credits = "Written by the Lamplighters, with thanks to all who went down first. " * 4
    edit(manifest, "theme: classic", f"theme: comic\ncredits: {credits}")
    text = pages(pdfs(starter, "rulebook", paper=paper)[0])
    assert "Version 0.1" in text[0] and "Contents" in text[1].title()
