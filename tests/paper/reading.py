"""Printing a project in a test, and reading its PDFs back."""

import re
import shutil
import subprocess
from io import BytesIO

import pypdf
import pypdfium2

from rulepress.book_html.lookups import Lookups
from rulepress.check.checker import check_project
from rulepress.check.edition import select
from rulepress.paper import Printable, compose, print_documents

MM = 72 / 25.4


def documents(root, *names, game=None, language=None, settings=(), paper="a4"):
    checked = check_project(root, settings)
    checked.problems.raise_errors()
    checked = select(checked)
    chosen = next(each for each in checked.games if game in (None, each.name))
    wanted = [Printable(chosen, language or chosen.languages[0], name, paper) for name in names]
    return compose(Lookups(checked), wanted)


def pdfs(root, *names, cache=None, **options):
    return [printed.pdf for printed in print_documents(documents(root, *names, **options), cache).values()]


def has_font(family):
    return bool(shutil.which("fc-list") and subprocess.check_output(["fc-list", family]))


def reader(pdf):
    return pypdf.PdfReader(BytesIO(pdf))


def pages(pdf):
    """The text of each page."""
    return [" ".join(page.get_textpage().get_text_bounded().split()) for page in pypdfium2.PdfDocument(pdf)]


def letters(text):
    """What is left of a text however it is spaced, broken or marked up."""
    return re.sub(r"[\W_]", "", text).lower()


def fields(pdf):
    """Every widget's name and value. Unlike `get_fields`, this shows a name that is used twice."""
    widgets = (note.get_object() for page in reader(pdf).pages for note in page.get("/Annots", ()))
    return [(widget["/T"], widget["/V"]) for widget in widgets if widget["/Subtype"] == "/Widget"]


def card_text(page, row, column, margin=0):
    """The text in one cell of a centred grid of 63 × 88 mm cards, `margin` mm in from its edges."""
    left, bottom, right, top = page.get_mediabox()
    x, y = (left + right) / 2 + (column - 1) * 63 * MM, (bottom + top) / 2 - (row - 1) * 88 * MM
    across, down = (31.5 - margin) * MM, (44 - margin) * MM
    return " ".join(page.get_textpage().get_text_bounded(x - across, y - down, x + across, y + down).split())


def clearances(leaf):
    """How far the text of a page stays from the left, foot, right and head of its trim, in millimetres."""
    text = leaf.get_textpage()
    boxes = [text.get_charbox(n) for n in range(text.count_chars()) if text.get_text_range(n, 1).strip()]
    if not boxes:
        return None
    (left, foot, right, head), (lefts, feet, rights, heads) = leaf.get_trimbox(), zip(*boxes, strict=True)
    return [gap / MM for gap in (min(lefts) - left, min(feet) - foot, right - max(rights), head - max(heads))]
