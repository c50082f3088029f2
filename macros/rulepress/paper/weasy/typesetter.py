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
from .fitting import fit
from .inspection import cut_text, lost_text, overflowing
from .line_breaks import mend_line_breaks
from .page_numbers import widen_gaps, write_page_numbers
from .papers import on_each_paper
from .warnings import logged_faults

_SVG = "{http://www.w3.org/2000/svg}"


class Typesetter:
    """Makes PDFs of jobs, loading the fonts and styles once for all of them.

    A document steers it by the attributes of `fitting`, and by these:

    - `data-style`, on its `main`: the theme's styles that it needs;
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
            document = fit(html, self._lay_out)
            while widen_gaps(html, document):
                document = self._lay_out(html)
            overflows = [int(element.attrib["data-overflow"]) for element in overflowing(document)]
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


@cache
def typesetter_for(theme: Theme) -> Typesetter:
    """One for each theme, whose fonts it keeps."""
    return Typesetter()


def _describe_pictures(main: Element) -> None:
    """A PDF's tags take a picture's description from the `title` of its SVG, and not from ARIA."""
    for picture in main.iterfind(".//*[@role='img'][@aria-label]"):
        if (drawing := picture.find(f".//{_SVG}svg")) is not None:
            SubElement(drawing, f"{_SVG}title").text = picture.get("aria-label")
