"""Made-up manuscripts, whose every word is its own: none is leaked, and none is lost."""

import re
from itertools import count
from random import Random
from xml.sax.saxutils import escape

import pytest

from bringing import office
from bringing.brought import Brought
from bringing.test_kept_back import COMMENTS, MARKS, TOOLS

PLACES = ["…", "## …", "- …\n  - …", "> …", "| a | b |\n|-|-|\n| … | … |", "::: tip\n…\n:::", "1. *So* …"]
PUNCTUATION = [*"*_`[]()<>#|\\!-+d  ", "~~", "==", "%%", "{{", "}}", ":::", "1.", "15"]
PUNCTUATION += ["&amp;", "<b>", "<!--", "-->", "[^1]"]


class Words:
    """Gives words, and remembers which of them the old tool published."""

    def __init__(self, seed):
        self.dice, self._numbers, self.public, self.private = Random(seed), count(), set(), set()

    def __call__(self, is_public=True):
        word = "qz" + "".join("abcdefghij"[int(digit)] for digit in f"{next(self._numbers):04}")
        (self.public if is_public else self.private).add(word)
        return word

    def fill(self, template, is_public=True):
        return re.sub("…", lambda _: self(is_public), template)

    def assert_kept(self, brought):
        shown = set(re.findall("qz[a-j]{4}", f"{brought.shown()} {brought.manifest}"))
        assert (self.private & shown, self.public - shown) == (set(), set())
        assert self.private - set(re.findall("qz[a-j]{4}", brought.sources)) == set()


def page(words, is_public=True, extras=()):
    """Blocks of all kinds, with the comments of any tool among them, and footnotes at the end."""
    dice, blocks, notes = words.dice, [words.fill("# …", is_public)], []
    for _ in range(dice.randint(2, 6)):
        block = words.fill(dice.choice([*PLACES, *extras]), is_public)
        if dice.random() < 0.5:
            comment = dice.choice([*COMMENTS, " %% … %%", "<!-- … -->", "\n\n%%\n[^n0]: …\n%%"])
            if dice.random() < 0.3:  # one kind of comment in another
                outer, inner = dice.sample([dice.choice(COMMENTS), " %% … %%"], 2)
                comment = outer.replace("…", f"… {inner} …")
            block += "\n\nIt is " + dice.choice(["15", "d", "so "]) + words.fill(comment, is_public=False)
        if dice.random() < 0.3:
            block += f"\n\nSo[^n{len(notes)}]."
            notes.append(words.fill(f"[^n{len(notes)}]: …", is_public))
        blocks.append(block)
    return "\n\n".join([*blocks, *notes]) + "\n"


@pytest.mark.parametrize("seed", range(30))
def test_a_folder_of_any_tool(tmp_path, seed):
    words = Words(seed)
    folder, secret, settings = words.dice.choice(list(TOOLS.values()))
    files = {f"{folder}{name}.md": page(words) for name in "ab"} | settings
    files[folder + secret] = page(words, is_public=False)
    files[f"{folder}marked.md"] = words.dice.choice(MARKS) + page(words, is_public=False)
    files[".trash/old.md"] = files["notes.txt"] = "Not brought."
    brought = Brought(tmp_path, files)
    words.assert_kept(brought)
    assert all(name in brought.said for name in ("gm.md", "marked.md", ".trash/old.md", "notes.txt"))


@pytest.mark.parametrize("seed", range(30))
def test_one_long_file(tmp_path, seed):
    words = Words(seed)
    pandocs = ["… \\index{Camel}^[…] \\textbf{…}", "a | b\n-|-\n… | …\n\n: …"] * (seed % 3 == 0)
    front = words.fill("---\ntitle: …\nauthor: …\nrights: …\nsubtitle: …\n---\n")
    text = page(words, extras=["# …", "# …", "```\n[x]: …\n```", *pandocs])
    words.assert_kept(Brought(tmp_path, {"book.md": front + text}, pages="book.md"))


@pytest.mark.parametrize("seed", range(15))
def test_a_word_document_reads_as_it_was_typed(tmp_path, seed):
    words, typed = Words(seed), []
    dice = words.dice

    def paragraph(style="Normal"):
        runs = []
        for _ in range(dice.randint(1, 5)):
            is_public = dice.random() < 0.7
            text = "".join(
                [*dice.choices(PUNCTUATION, k=2), words(is_public), *dice.choices(PUNCTUATION, k=2)]
            )
            look = dice.choice(["", "", "<w:b/>", "<w:i/>", "<w:b/><w:i/>", "<w:strike/>"])
            runs.append(office.run(escape(text), look + "<w:vanish/>" * (not is_public)))
            typed.append(text * is_public)
        return office.paragraph(*runs, style=style)

    kinds = [paragraph, paragraph, lambda: paragraph("H2"), lambda: office.table([paragraph(), paragraph()])]
    blocks = [office.paragraph("A", style="H1"), *(dice.choice(kinds)() for _ in range(12))]
    document = office.docx(office.paragraph("B", style="H1"), office.paragraph("C"), *blocks)
    brought = Brought(tmp_path, {"a.docx": document}, pages="a.docx", clean=False)
    words.assert_kept(brought)
    assert not brought.checked.problems.errors and not brought.book.drafts
    shown = re.sub(r"</?(?:strong|em|s)>| ", "", brought.shown("a"))
    assert shown == "A" + "".join(typed).replace(" ", "")
