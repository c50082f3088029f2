"""Get the pieces of a rulebook painted: from the cache, or else by laying them out."""

import gc
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from weasyprint import Document

from rulepress.game.text import slug

from ...formats import MM, PaperFormat
from ...job import Chapter, JobReport, RulebookJob
from ...pdf_cache import CacheKey, PdfCache, key_of
from ..fitting import fit
from ..long_tables import flow_long_tables
from ..resolution import coarse_pictures
from ..tables import adapt_tables, keep_small_tables_whole
from ..typesetter import Typesetter
from .columns import deal_into_columns
from .painted import PaintedDocument
from .painting import paint, without_background, without_margins

PAGE_KINDS = ("cover", "opening", "text")
LONG_BOX = 800  # characters


class RunningHead(NamedTuple):
    """What the margins of one page say. `kind` names its `@page` rule: one of `PAGE_KINDS`."""

    kind: str
    part: str = ""
    chapter: str = ""


class Painter:
    """Paints the pieces of one rulebook, and gathers their `report` and the `font_files` that they use."""

    def __init__(self, job: RulebookJob, cache: PdfCache) -> None:
        self._job, self._cache = job, cache
        self.report = JobReport()
        self.font_files: dict[str, bytes] = {}

    def chapter(self, chapter: Chapter, top: float, page_of: Mapping[str, int]) -> PaintedDocument:
        """A chapter that starts `top` pixels down its first page. `page_of` has earlier chapters' anchors."""
        numbers = {anchor: page_of[anchor] for anchor in chapter.looks_up if anchor in page_of}

        def lay_out(typesetter: Typesetter) -> Document:
            _list_pages(typesetter, numbers)
            _mark_long_boxes(typesetter.main)
            keep_small_tables_whole(typesetter.main)
            deal_into_columns(typesetter.main, narrow=self._job.layout.narrow)
            flow_long_tables(typesetter.main, lambda: typesetter.lay_out(typesetter.html))
            while True:
                deal_into_columns(typesetter.main, narrow=self._job.layout.narrow)
                document = typesetter.lay_out(typesetter.html)
                if not adapt_tables(document, typesetter.main):
                    return without_margins(without_background(document))
                del document
                gc.collect()

        css = f"main::before {{ content: ''; display: block; height: {top:.1f}px }}" if top else ""
        painted = self._painted(
            f"chapter-{chapter.name}", chapter.html, lay_out, css, numbers, chapter.source
        )
        return painted._replace(coarse=tuple(one._replace(chapter=chapter.name) for one in painted.coarse))

    def cover(self) -> PaintedDocument:
        return self._painted("cover", self._job.cover, _fitted)

    def picture(self, on: PaperFormat) -> PaintedDocument:
        """The cover's picture, on a page of its own that fills this paper."""
        return self._painted(f"picture-{on.paper}", self._job.picture or "", _fitted, _whole_paper(on))

    def backgrounds(self, on: PaperFormat) -> PaintedDocument:
        """The background of a right-hand and of a left-hand page of each of `PAGE_KINDS`, on this paper."""

        def lay_out(typesetter: Typesetter) -> Document:
            typesetter.main.extend([Element("div", {"class": kind}) for kind in PAGE_KINDS for _ in range(2)])
            return without_margins(typesetter.lay_out(typesetter.html))

        return self._painted(
            f"backgrounds-{on.paper}", self._job.margins, lay_out, _whole_paper(on), tagged=False
        )

    def margins(self, heads: Sequence[RunningHead]) -> PaintedDocument:
        """A page for each of the book's, with only its running head and its number."""

        def lay_out(typesetter: Typesetter) -> Document:
            for kind, part, chapter in heads:
                SubElement(
                    typesetter.main, "div", {"class": kind, "data-part": part, "data-chapter": chapter}
                )
            return without_background(typesetter.lay_out(typesetter.html))

        return self._painted("margins", self._job.margins, lay_out, "", heads, tagged=False)

    def _painted(
        self,
        name: str,
        html: str,
        lay_out: Callable[[Typesetter], Document],
        css: str = "",
        variant: object = None,
        source: Path | None = None,
        *,
        tagged: bool = True,
    ) -> PaintedDocument:
        """Recall a document, or lay it out and paint it. `variant` is whatever else `lay_out` goes by."""
        layout = self._job.layout
        key = key_of(
            f"{self._job.name}-{layout.name}-{slug(name)[-80:]}",
            self._job.resources,
            html,
            css,
            variant,
            layout,
        )
        if (kept := self._cache.recall(key)) and all(self._has_font(use.name) for use in kept[0].fonts):
            self.report.files |= kept[1]
            return kept[0]  # type: ignore[no-any-return]
        with Typesetter(html, self._job.resources, css, layout) as typesetter:
            document = lay_out(typesetter)
            typesetter.inspect(document)
            coarse = coarse_pictures(document) if layout.for_a_shop else ()
            painted = paint(document, tagged=tagged)._replace(coarse=coarse)
        for font in document.fonts.values():
            if not self._has_font(font.hash):
                self.font_files[font.hash] = font.file_content
                self._cache.remember(self._font_key(font.hash), font.file_content, {})
        report = typesetter.report
        report.faults = [fault._replace(source=source) for fault in report.faults]
        self.report.add(report)
        if not report.failed:
            self._cache.remember(key, painted, report.files)
        del document, typesetter
        gc.collect()
        gc.freeze()  # so that the next collection need not go through every chapter before it
        return painted

    def _has_font(self, name: str) -> bool:
        if name not in self.font_files and (kept := self._cache.recall(self._font_key(name))):
            self.font_files[name] = kept[0]
        return name in self.font_files

    def _font_key(self, name: str) -> CacheKey:
        return CacheKey(f"font-{name}", "file", self._job.resources.base)


def _fitted(typesetter: Typesetter) -> Document:
    return without_margins(without_background(fit(typesetter.html, typesetter.lay_out)))


def _whole_paper(on: PaperFormat) -> str:
    """The styles of a page that has no margins, and reaches to the edge of the bleed."""
    width, height = (side + 2 * on.bleed * MM for side in on.page)
    return f"@page {{ size: {width}pt {height}pt !important; margin: 0 !important; border: 0 !important }}"


def _mark_long_boxes(main: Element) -> None:
    """Let a long box or rule run over two pages, since keeping it whole would leave a large gap."""
    for box in main.iterfind(".//*[@class]"):
        is_box = not {"admonition", "rp-rule"}.isdisjoint(box.attrib["class"].split())
        if is_box and sum(map(len, box.itertext())) > LONG_BOX:
            box.set("data-long", "")


def _list_pages(typesetter: Typesetter, page_of: Mapping[str, int]) -> None:
    """Fill each `data-pages-of`, which names an anchor on each line, with links to their pages."""
    for holder in typesetter.main.iterfind(".//*[@data-pages-of]"):
        anchors = [anchor for anchor in holder.attrib["data-pages-of"].split("\n") if anchor in page_of]
        for number, anchor in sorted({page_of[anchor]: anchor for anchor in reversed(anchors)}.items()):
            if len(holder):
                holder[-1].tail = ", "
            SubElement(holder, "a", {"href": f"#{anchor}"}).text = str(number)
