"""Lay a job out so that it fits, inspect the layout, and write the PDFs."""

from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from weasyprint import CSS, HTML, Document
from weasyprint.css import get_all_computed_styles
from weasyprint.text.fonts import FontConfiguration

from rulepress.draw.theme import THEMES, Theme

from ..job import Job, Result
from .fetcher import Fetcher
from .inspection import cut_text, lost_text, overflowing, pages_taken, past_last_side, room_below
from .line_breaks import mend_line_breaks
from .page_numbers import widen_gaps, write_page_numbers
from .papers import on_each_paper
from .warnings import logged_faults

_SVG = "{http://www.w3.org/2000/svg}"


class Typesetter:
    """Makes PDFs of jobs, loading the fonts and styles once for all of them.

    A document steers it by attributes:

    - `data-style`, on its `main`: the theme's styles that it needs;
    - `data-sides`, on `main`: the most pages allowed;
    - `data-one-page`: a part that strives to fit one page;
    - `data-sizes`, on such a part or a box of fixed size: type sizes to try, in points, largest first;
    - `data-stretch`: a box that takes the room left on its page;
    - `data-page-of`: zeros, to be replaced by the number of the page that has this id;
    - `data-overflow`: the number to report if the element does not fit.
    """

    def __init__(self) -> None:
        mend_line_breaks()
        self._fonts = FontConfiguration()
        self._parsed: dict[Path, CSS] = {}
        self._styles: list[CSS] = []

    def run(self, job: Job) -> Result:
        fetcher = Fetcher(job.base, job.roots)
        with logged_faults() as logged:
            html = HTML(string=job.html, base_url=f"{job.base.absolute().as_uri()}/", url_fetcher=fetcher)
            main = html.etree_element.find("body/main")
            _describe_pictures(main)
            self._styles = [
                self._stylesheet(file) for file in job.theme.styles("paper", *main.get("data-style").split())
            ]
            document = self._stretched(html, self._boxes_fitted(html, self._pages_fitted(html)))
            while widen_gaps(html, document):
                document = self._lay_out(html)
            overflows = [int(element.attrib["data-overflow"]) for element in overflowing(document)]
            overflows += past_last_side(document, int(main.get("data-sides", len(document.pages))))
            faults = list(cut_text(document))
            if not overflows:
                faults += lost_text(document, main, lambda: self._computed_styles(html))
            write_page_numbers(document)
            papers = on_each_paper(document, job.theme)  # a missing glyph only shows when it is drawn
        faults += [*fetcher.faults, *logged]
        return Result({} if overflows or faults else papers, fetcher.files, overflows, faults)

    def _stylesheet(self, file: Path) -> CSS:
        if file not in self._parsed:
            fetcher = Fetcher(THEMES, (THEMES,))
            self._parsed[file] = CSS(filename=file, font_config=self._fonts, url_fetcher=fetcher)
        return self._parsed[file]

    def _computed_styles(self, html: HTML) -> object:
        return get_all_computed_styles(html, self._styles, font_config=self._fonts)

    def _lay_out(self, html: HTML) -> Document:
        return html.render(self._fonts, stylesheets=self._styles)

    def _pages_fitted(self, html: HTML) -> Document:
        """Each part takes the largest type that fits one page, or else that takes the fewest."""
        parts = html.etree_element.findall(".//*[@data-one-page]")
        tried: dict[Element, dict[str, int]] = {part: {} for part in parts}
        layouts: dict[tuple[str, ...], Document] = {}
        while True:
            sizes = tuple(_next_size(part, tried[part]) for part in parts)
            for part, size in zip(parts, sizes, strict=True):
                part.set("style", f"font-size:{size}pt")
            if sizes in layouts:
                return layouts[sizes]
            layouts[sizes] = self._lay_out(html)
            taken = pages_taken(layouts[sizes])
            for part, size in zip(parts, sizes, strict=True):
                tried[part][size] = taken[part]

    def _boxes_fitted(self, html: HTML, document: Document) -> Document:
        """A box's own size comes from its style, and `data-sizes` are what it may shrink to."""
        while tight := [element for element in overflowing(document) if element.get("data-sizes")]:
            for element in tight:
                size, _, smaller = element.attrib["data-sizes"].partition(" ")
                element.attrib.update({"style": f"font-size:{size}pt", "data-sizes": smaller})
            document = self._lay_out(html)
        return document

    def _stretched(self, html: HTML, document: Document) -> Document:
        heights = dict(room_below(document))
        for element, height in heights.items():
            element.set("style", f"{element.get('style', '')};--room:{height}px")
        stretched = self._lay_out(html) if heights else document
        return stretched if len(stretched.pages) == len(document.pages) else document


@cache
def typesetter_for(theme: Theme) -> Typesetter:
    """One for each theme, whose fonts it keeps."""
    return Typesetter()


def _next_size(part: Element, pages: dict[str, int]) -> str:
    """The size to try, given the pages that others took; once that is settled, the size to keep."""
    sizes = part.attrib["data-sizes"].split()
    if len(pages) < len(sizes) and 1 not in pages.values():
        return sizes[len(pages)]
    best = min(pages, key=pages.__getitem__)
    # If it fails, say where it does so in the smallest type.
    return sizes[-1] if pages[best] > int(part.get("data-sides", pages[best])) else best


def _describe_pictures(main: Element) -> None:
    """A PDF's tags take a picture's description from the `title` of its SVG, and not from ARIA."""
    for picture in main.iterfind(".//*[@role='img'][@aria-label]"):
        if (drawing := picture.find(f".//{_SVG}svg")) is not None:
            SubElement(drawing, f"{_SVG}title").text = picture.get("aria-label")
