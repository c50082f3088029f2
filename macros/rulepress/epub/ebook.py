"""One game's e-book, in one language: its documents, its contents, and the package that lists them."""

import os
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit
from uuid import NAMESPACE_URL, uuid5
from xml.etree.ElementTree import Element, tostring
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from markupsafe import Markup

from rulepress.book.book import Book
from rulepress.book_html.context import PageContext
from rulepress.book_html.lookups import Lookups
from rulepress.game_html.own_style import own_style_files
from rulepress.load.files import read_text
from rulepress.load.isbn import isbn_digits
from rulepress.paper.body import BookBody
from rulepress.paper.composer import Composer, without_controls
from rulepress.paper.contents import ContentsLine
from rulepress.paper.cover import blurb_html
from rulepress.play.grammar import typeset
from rulepress.problems import Problems

from .assets import MEDIA_TYPES, Assets
from .cover import drawn_cover, preview
from .elements import Rewriter
from .links import EbookAnchors, EbookLinks
from .styles import clean_sheet


class Ebook(NamedTuple):
    """A finished EPUB, and its cover as a small WebP."""

    epub: bytes
    preview: bytes


class _ContentsItem(NamedTuple):
    """A line of the contents, with those under it."""

    title: str
    address: str
    items: "list[_ContentsItem]"


class _SpineItem(NamedTuple):
    """One of the files that are read in turn."""

    title: str
    body: Element
    css: str
    undescribed: int  # pictures


def make_ebook(lookups: Lookups, book: Book, language: str) -> Ebook:
    """The rulebook's pages as an EPUB."""
    return _EbookMaker(lookups, book, language).ebook()


class _EbookMaker:
    def __init__(self, lookups: Lookups, book: Book, language: str) -> None:
        site_url = lookups.checked.project.settings.site_url
        self._game, self._assets, self._edition = book.game, Assets(), lookups.checked.name
        self._composer = Composer(book.game, language, None, site_url, output="epub")
        self._links = EbookLinks(lookups.checked, book, language)
        self._body = BookBody(
            self._composer, book, PageContext(lookups, book, language, self._links), self._links
        )

    def ebook(self) -> Ebook:
        composer, wanted, cover = self._composer, self._game.manifest.print, self._cover()
        appendices = self._body.appendices(indexed=bool(wanted.index))
        title_page = composer.html(
            composer.title, composer.fill("title-page.html", blurb=blurb_html(composer))
        )
        texts = {"title.xhtml": self._text(composer.title, title_page)} | {
            f"chapter-{number}.xhtml": self._text(chapter.title, chapter.html)
            for number, chapter in enumerate((*self._body.chapters(), *appendices), 1)
        }
        anchors = EbookAnchors({file: text.body for file, text in texts.items()})
        anchors.follow_links()
        lines = self._body.lines(max(1, wanted.contents))
        lines += (ContentsLine("chapter", 0, one.title, one.name) for one in appendices)
        contents = self._contents(lines, anchors) or [_ContentsItem(composer.title, "title.xhtml", [])]
        first, *chapters = texts
        files = {
            "cover.xhtml": self._xhtml(composer.title, composer.fill("cover.html", picture=cover)),
            first: self._written(texts[first]),
            "contents.xhtml": self._xhtml(
                composer.narrator.phrase("table-of-contents"),
                composer.fill("contents.html", items=contents, start=[*chapters, first][0]),
            ),
            **{file: self._written(texts[file]) for file in chapters},
            "style.css": "\n".join(self._styles()),
        }
        package = self._package([*files, *self._assets.files], cover, list(texts.values()))
        written = {
            name: without_controls(text).encode() for name, text in {"package.opf": package, **files}.items()
        }
        shown = self._drawn_cover() if cover.endswith(".svg") else self._assets.files[cover]
        container = composer.fill("container.xml").encode()
        return Ebook(_zipped(container, written | self._assets.files), preview(shown))

    def _cover(self) -> str:
        own = self._game.cover and self._assets.add(self._game.cover)
        path = own or self._assets.add(self._drawn_cover())
        assert path, "what we draw is a picture"
        return path

    def _drawn_cover(self) -> bytes:
        composer = self._composer
        publisher = composer.narrator.text(self._game.manifest.publisher)
        return drawn_cover(composer.templates.theme, composer.title, composer.byline, publisher)

    def _text(self, title: str, html: str) -> _SpineItem:
        rewriter = Rewriter(partial(self._assets.locate, known=self._links.files), self._assets.add)
        body = rewriter.body(html)
        return _SpineItem(title, body, "\n".join(rewriter.css), rewriter.undescribed)

    def _written(self, text: _SpineItem) -> str:
        return self._xhtml(text.title, Markup(tostring(text.body, "unicode")), text.css)

    def _xhtml(self, title: str, body: Markup, css: str = "") -> str:
        return str(self._composer.fill("page.xml", title=title, body=body, css=css))

    def _contents(self, lines: Sequence[ContentsLine], anchors: EbookAnchors) -> list[_ContentsItem]:
        """The lines, each under the nearest one before it that is less deep."""
        open_ones: list[tuple[int, list[_ContentsItem]]] = [(-1, [])]
        for line in lines:
            title = without_controls(typeset(self._composer.language, line.title)).strip()
            if title and (address := anchors.address(line.anchor)):
                while open_ones[-1][0] >= line.depth:
                    open_ones.pop()
                open_ones[-1][1].append(item := _ContentsItem(title, address, []))
                open_ones.append((line.depth, item.items))
        return open_ones[0][1]

    def _styles(self) -> Iterator[str]:
        """The theme's, then the game's own, after any sheets that it imports."""
        theme, own = self._composer.templates.theme, own_style_files(self._game, Problems())
        fonts = {f"fonts/{file.name}": file for file in theme.fonts}
        for sheet in (*theme.stylesheets("epub"), *theme.game_stylesheets()[:1]):
            yield clean_sheet(sheet.text, partial(self._assets.locate, known=fonts))
        for file in reversed(own.values()):
            if file.suffix.lower() == ".css":
                beside = {Path(os.path.relpath(one, file.parent)).as_posix(): one for one in own.values()}
                yield clean_sheet(read_text(file, Problems()), partial(self._beside, beside))

    def _beside(self, files: Mapping[str, Path], address: str) -> str | None:
        name = address if address.startswith("data:") else unquote(urlsplit(address).path).removeprefix("./")
        return self._assets.locate(name, files)

    def _package(self, files: Sequence[str], cover: str, texts: Sequence[_SpineItem]) -> str:
        composer = self._composer
        pictures = [image.attrib["src"] for text in texts for image in text.body.iter("img")]
        changed = max((page.path.stat().st_mtime for page in self._body.pages), default=0)
        package = composer.fill(
            "package.xml",
            identifier=uuid5(
                NAMESPACE_URL,
                f"rulepress:{composer.title}:{composer.byline}:{composer.language}:{self._edition}",
            ),
            modified=datetime.fromtimestamp(changed, UTC).date(),  # by the day, so that two builds are alike
            isbn=isbn_digits(composer.isbn),
            description=blurb_html(composer).striptags(),
            media_types={file: MEDIA_TYPES[file.rpartition(".")[2]] for file in files},
            cover=cover,
            has_pictures=bool(pictures),
            may_move=any(picture.endswith(".gif") for picture in pictures),
            all_described=not any(text.undescribed for text in texts),
        )
        return str(package)


def _zipped(container: bytes, files: Mapping[str, bytes]) -> bytes:
    """Its type comes first, uncompressed, where readers look for it."""
    with ZipFile(epub := BytesIO(), "w") as archive:
        archive.writestr(ZipInfo("mimetype"), "application/epub+zip", ZIP_STORED)
        archive.writestr(ZipInfo("META-INF/container.xml"), container, ZIP_DEFLATED)
        for name, data in files.items():
            archive.writestr(ZipInfo(f"book/{name}"), data, ZIP_DEFLATED)
    return epub.getvalue()
