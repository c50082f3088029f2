"""Lay an HTML document out in a game's look, and note all that goes wrong with it."""

from collections.abc import Sequence
from contextlib import ExitStack
from functools import cache
from pathlib import Path, PurePosixPath
from typing import Self
from urllib.parse import unquote
from xml.etree.ElementTree import Element, SubElement

from cssselect2 import ElementWrapper
from weasyprint import CSS, HTML, Document
from weasyprint.css import get_all_computed_styles
from weasyprint.text.fonts import FontConfiguration

from rulepress.game_html.theme import THEMES, Stylesheet
from rulepress.load.shapes.scalars import whole_number

from ..first_letters import first_letters_as_spans
from ..formats import SAFETY, SHEET, PageLayout
from ..job import JobReport, PrintResources
from .fetcher import Fetcher
from .inspection import cut_text, lost_text, overflowing
from .patches import patch_weasyprint
from .warnings import logged_faults

_SVG = "{http://www.w3.org/2000/svg}"
_UNPRINTABLE = 4  # mm at the edge of a page


class Typesetter:
    """Lays one document out, as many times as it takes. Its `report` is complete after the `with` block.

    Paint the pages inside that block too: a missing glyph only shows when it is drawn.
    The `data-style` of the document's `main` names the theme's styles that it needs; `css` follows them.
    If the `layout` is narrow, the style and the body's class of that name are added.
    """

    def __init__(
        self, html: str, resources: PrintResources, css: str = "", layout: PageLayout = SHEET
    ) -> None:
        patch_weasyprint()
        theme, base, roots = resources
        self._margin = SAFETY if layout.for_a_shop else _UNPRINTABLE
        self.report, self._exits = JobReport(), ExitStack()
        self._fetcher = Fetcher(base, roots)
        self.html = HTML(string=html, base_url=_base_url(base), url_fetcher=self._fetcher)
        self.main: Element = self.html.etree_element.find("body/main")
        _describe_pictures(self.main)
        _count_down(self.main)
        self._fonts = _fonts(theme.name, theme.own_style)
        root, names = self.html.etree_element, self.main.attrib["data-style"].split()
        if layout.narrow:
            root.find("body").attrib["class"] += " narrow"
            names.append("narrow")
        for style in root.findall(".//style"):
            style.text = first_letters_as_spans(style.text or "", root)
        ours = theme.stylesheets("paper", *names)
        own = (
            sheet._replace(text=first_letters_as_spans(sheet.text, root))
            for sheet in theme.game_stylesheets()
        )
        self._styles = [
            CSS(string=layout.default_css),
            *(_parsed(sheet, self._fonts, THEMES, (THEMES,))[0] for sheet in ours),
            *(self._own_style(sheet, resources) for sheet in own),
            CSS(string=layout.final_css + css),
        ]

    def __enter__(self) -> Self:
        self._logged = self._exits.enter_context(logged_faults())
        return self

    def __exit__(self, *_: object) -> None:
        self._exits.close()
        self.report.add(JobReport(self._fetcher.files, [], [*self._fetcher.faults, *self._logged]))

    def lay_out(self, html: HTML) -> Document:
        # The wrapper remembers each element's children and classes, which may have changed.
        html.wrapper_element = ElementWrapper.from_html_root(html.etree_element)
        # The hints are such attributes as a list's `start` and `type`, and a picture's `width`.
        return html.render(self._fonts, stylesheets=self._styles, presentational_hints=True)

    def inspect(self, document: Document) -> None:
        """Report text that is cut or lost, and each element with a `data-overflow` that does not fit."""
        overflows = [int(element.attrib["data-overflow"]) for element in overflowing(document)]
        self.report.add(JobReport({}, overflows, list(cut_text(document, self._margin))))
        if not overflows:
            self.note_lost_text(document)

    def note_lost_text(self, document: Document) -> None:
        self.report.faults += lost_text(document, self.main, self._computed_styles)

    def _own_style(self, sheet: Stylesheet, resources: PrintResources) -> CSS:
        css, report = _parsed(sheet, self._fonts, resources.base, resources.roots)
        self.report.add(report)
        return css

    def _computed_styles(self) -> object:
        return get_all_computed_styles(self.html, self._styles, True, self._fonts)


@cache
def _fonts(theme: str, own_style: Path | None) -> FontConfiguration:
    """The fonts of a look. Unpacking them is slow, so games share them unless one has its own stylesheet."""
    return FontConfiguration()


@cache
def _parsed(
    sheet: Stylesheet, fonts: FontConfiguration, base: Path, roots: Sequence[Path]
) -> tuple[CSS, JobReport]:
    fetcher = Fetcher(base, roots)
    with logged_faults() as logged:
        css = CSS(string=sheet.text, base_url=_base_url(sheet.folder), font_config=fonts, url_fetcher=fetcher)
    return css, JobReport(fetcher.files, [], [*fetcher.faults, *logged])


def _base_url(folder: Path) -> str:
    return f"{folder.absolute().as_uri()}/"


def _describe_pictures(main: Element) -> None:
    """Put each picture's description where the tags look for it. An image with none goes by its name."""
    for image in main.iter("img"):
        if not image.get("alt", "").strip() and "rp-portrait" not in image.get("class", ""):
            address = image.get("src", "")
            name = "" if address.startswith("data:") else PurePosixPath(unquote(address)).stem
            image.set("alt", image.get("title") or name.replace("-", " ").replace("_", " "))
    for picture in main.iterfind(".//*[@role='img'][@aria-label]"):
        if (drawing := next(picture.iter(f"{_SVG}svg"), None)) is not None:
            SubElement(drawing, f"{_SVG}title").text = picture.get("aria-label")


def _count_down(main: Element) -> None:
    """Number the items of each `<ol reversed>`, which WeasyPrint would count up."""
    for ordered in main.iterfind(".//ol[@reversed]"):
        items = ordered.findall("li")
        start = whole_number(ordered.get("start", ""))
        number = len(items) if start is None else start
        for item in items:
            given = whole_number(item.get("value", ""))
            number = number if given is None else given
            item.set("value", str(number))
            number -= 1
