"""No word is left alone on a line that had room for more."""

from paper.reading import reader
from support import run


def test_text_that_just_fits_before_a_word_in_bold(starter):
    # Widths in steps finer than a space, so that one of them takes the words but not their final space.
    lines = "".join(
        f'<p style="width:{width}px">Roll as many dice as <b>Nerve</b></p>' for width in range(90, 160, 2)
    )
    (starter / "rules/lantern/sheet.html").write_text(f'<div style="font-size:10pt">{lines}</div>')
    assert run(starter, "sheet", "lantern", "-o", "blank.pdf").exit_code == 0
    printed = [
        line.strip()
        for page in reader((starter / "blank.pdf").read_bytes()).pages
        for line in page.extract_text().split("\n")
    ]
    assert any(line.startswith("Roll as many dice as") for line in printed)
    assert "Roll" not in printed
