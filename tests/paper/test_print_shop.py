"""Any trim size, and the interior that a print-on-demand service takes. The PDFs are measured."""

import pypdfium2
import pytest
from PIL import Image

from paper.reading import MM, clearances, pages, pdfs, reader
from support import append, check, edit, run

PROSE = "The lantern gutters, and the walls lean in a little further than they should. " * 9


@pytest.fixture
def manifest(starter):
    return starter / "rules/lantern/game.yml"


def size(box):
    return pytest.approx((float(box.width) / MM, float(box.height) / MM), abs=0.01)


@pytest.mark.parametrize(
    ("theme", "paper", "trim"),
    [("classic", "6x9in", (152.4, 228.6)), ("comic", "a5", (148, 210)), ("comic", "9x7in", (228.6, 177.8))],
)
def test_the_interior_meets_the_shops_rules(starter, page, manifest, theme, paper, trim):
    edit(manifest, "theme: classic", f"theme: {theme}\nstyle: style.css\ncredits: By the Lamplighters.")
    (manifest.parent / "style.css").write_text("@page { margin: 5mm }")
    append(manifest, "print: {bleed: 3.175, gutter: 6.5}")
    wide = "|".join(f"Unbreakable{n}" for n in range(9))
    append(page, "\n\n".join([PROSE] * 9) + f"\n\n{wide}\n{'-|' * 9}\n{'1|' * 9}")
    [pdf] = pdfs(starter, "interior", paper=paper)
    leaves, text = reader(pdf).pages, pages(pdf)
    assert len(leaves) % 2 == 0
    assert "lantern" in text[0].lower() and "Lamplighters" in text[1] and "Lamplighters" not in text[0]
    for leaf in leaves:
        assert size(leaf.trimbox) == trim and size(leaf.mediabox) == (trim[0] + 6.35, trim[1] + 6.35)
        assert float(leaf.trimbox.left) / MM == pytest.approx(3.175) and not leaf.rotation
    for index, leaf in enumerate(pypdfium2.PdfDocument(pdf)):
        if gaps := clearances(leaf):
            assert min(gaps) >= 13 and gaps[2 if index % 2 else 0] >= 13 + 6.5, index
        ink = leaf.render().to_pil().convert("L").point(lambda tone: tone < 250).getbbox()
        assert not ink or min(ink[:2]) > 10 * MM  # no crop marks


def test_an_interior_of_odd_length_ends_on_a_blank_page(starter, page):
    lengths = []
    for _ in range(2):
        append(page, "\\newpage\n\nOne more.")
        text = pages(pdfs(starter, "interior", paper="6x9in")[0])
        lengths.append((len(text) % 2, bool(text[-1])))
    assert sorted(lengths) == [(0, False), (0, True)]


def test_a_gutter_moves_the_text_from_the_spine(starter, page, manifest):
    append(page, "\n\n".join(['<p style="text-align:justify">' + PROSE + "</p>"] * 24))
    before = pypdfium2.PdfDocument(pdfs(starter, "rulebook")[0])
    append(manifest, "print: {gutter: 6}")
    after = pypdfium2.PdfDocument(pdfs(starter, "rulebook")[0])
    for index, inner, outer in ((2, 0, 2), (3, 2, 0)):
        old, new = clearances(before[index]), clearances(after[index])
        assert (new[inner] - old[inner], new[outer] - old[outer]) == pytest.approx((6, 0), abs=0.4)


def test_each_paper_names_its_files_and_home_printing_stays_on_a4_or_letter(starter, manifest):
    append(manifest, "print: {papers: [5.5 × 8.5 IN, 170x240mm], documents: [interior, reference]}")
    assert run(starter, "build").exit_code == 0
    made = {file.stem: file for file in (starter / "site/lantern/pdf").glob("*.pdf")}
    assert set(made) == {"interior-5.5x8.5in", "interior-170x240mm", "reference-a4", "reference-letter"}
    assert size(reader(made["interior-170x240mm"].read_bytes()).pages[0].mediabox) == (170, 240)
    assert "170\u00a0×\u00a0240\u00a0mm" in (starter / "site/lantern/downloads/index.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("paper", "advice"),
    [("6x9", "like 6x9in"), ("leter", "`letter`"), ("6x9mm", "from 75 to 500 mm"), ("6inx9mm", "like 6x9in")],
)
def test_a_paper_that_is_none_gets_advice(starter, manifest, paper, advice):
    line = append(manifest, f"print:\n  papers:\n    - a4\n    - {paper}")
    [problem] = check(starter)["problems"]
    assert problem["line"] == line + 3 and advice in problem["message"]
    assert advice in run(starter, "print", "lantern", "rulebook", "--paper", paper).stderr


def test_a_size_in_a_style_is_left_aside_with_a_word_about_papers(starter, manifest):
    append(manifest, "style: style.css")
    css = "/* @page { size: A6 } */\n@page { @top-left { font-size: 9pt } background-size: 1em }\n"
    (manifest.parent / "style.css").write_text(css + "@page {\n  size: 6in 9in }")
    [problem] = check(starter)["problems"]
    assert (problem["line"], problem["severity"]) == (4, "warning") and "papers" in problem["message"]
    for pdf in pdfs(starter, "rulebook", "reference"):
        assert clearances(list(pypdfium2.PdfDocument(pdf))[-1])[0] < 20


@pytest.mark.parametrize(
    ("name", "paper"), [("interior", "6x9in"), ("rulebook", "a4"), ("rulebook", "letter")]
)
def test_a_background_and_a_whole_page_picture_reach_every_edge(starter, page, manifest, name, paper):
    append(manifest, "style: style.css\nprint: {bleed: 3, gutter: 5, columns: 2}")
    Image.new("RGB", (40, 40), (255, 255, 0)).save(manifest.parent / "paper.png")
    Image.new("RGB", (300, 200), (0, 0, 255)).save(page.parent / "map.png")
    (manifest.parent / "style.css").write_text(
        "@page { background: url(paper.png) center / cover no-repeat }"
    )
    append(page, "Before.\n\n![The crypt](map.png){.full-page}\n\nAfter.")
    [pdf] = pdfs(starter, name, paper=paper)
    corners = []
    for leaf in pypdfium2.PdfDocument(pdf):
        image = leaf.render().to_pil().convert("RGB")
        corners += {image.getpixel((x, y)) for x in (1, image.width - 2) for y in (1, image.height - 2)}
    text, picture = pages(pdf), corners.index((0, 0, 255))
    assert corners == [(0, 0, 255) if index == picture else (255, 255, 0) for index in range(len(text))]
    assert "Before." in text[picture - 1] and not text[picture] and "After." in text[picture + 1]
