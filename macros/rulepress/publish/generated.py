"""The pages that are made for a game: its quick reference, gallery and downloads."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from markupsafe import Markup

from rulepress.book.book import Book
from rulepress.book.documents import EBOOK_FILE, has_ebook, pdf_file, pdfs, saved_name, sheet_name
from rulepress.book.rule import Rule
from rulepress.book_html.context import PageContext
from rulepress.book_html.macros import character
from rulepress.book_html.markdown import rule_text
from rulepress.book_html.outline import Section
from rulepress.book_html.reference import reference_parts
from rulepress.check.checked import Target, character_anchor, rule_anchor
from rulepress.game import Character
from rulepress.game.text import slug
from rulepress.game_html.profile import lines
from rulepress.load.papers import spelt_size

from .addresses import WebMedium, preview_path


class PdfLink(NamedTuple):
    """A link to one PDF, with the name that a browser saves it under."""

    label: str  # its paper, in words
    href: str
    saved_as: str


class Download(NamedTuple):
    """One document, on each of its papers. The first gives its preview and its length."""

    links: list[PdfLink]
    preview: str
    pages: int | None


def generated_html(
    name: str, book: Book, context: PageContext, web: WebMedium, page_counts: Mapping[str, int]
) -> Markup:
    """The body of the generated page with this name."""

    def download(pdf: str, papers: tuple[str, ...]) -> Download:
        paths = {paper: web.site.pdf_path(book.game, web.language, pdf_file(pdf, paper)) for paper in papers}
        links = [
            PdfLink(
                spelt_size(paper) or context.narrator.phrase(paper),
                web.relative(path),
                saved_name(book.game, context.language, path),
            )
            for paper, path in paths.items()
        ]
        first = paths[papers[0]]
        return Download(links, web.relative(preview_path(first)), page_counts.get(first))

    downloads = {pdf: download(pdf, papers) for pdf, papers in pdfs(book).items()} if web.site.pdf else {}
    if has_ebook(book):
        path = web.site.pdf_path(book.game, web.language, EBOOK_FILE)
        link = PdfLink("EPUB", web.relative(path), saved_name(book.game, context.language, path))
        downloads["epub"] = Download([link], web.relative(preview_path(path)), None)
    return context.templates.fill(
        f"{name}.html",
        context=context,
        parts=reference_parts(book, context.language),
        house_rules=context.narrator.settings(book.game.house_rules()),
        downloads=downloads,
        ready_made=_ready_made(book) if web.site.pdf else {},
        contents=book.contents(context.language),
        address=lambda page: web.href(Target(page)),
        part_anchor=part_anchor,
        rule_text=rule_text,
        character=character,
    )


def generated_outline(name: str, book: Book, context: PageContext, web: WebMedium) -> Iterator[Section]:
    """The headings of the generated page with this name, for its contents and for search."""
    narrator = context.narrator
    about = [narrator.phrase("search-downloads")] if name == "downloads" else []
    yield Section(1, "top", narrator.phrase(name), about)
    if name == "quick-reference":
        for number, part in enumerate(reference_parts(book, context.language), 1):
            title = narrator.text(part.title) or narrator.phrase("other-rules")
            yield Section(2, f"part-{number}", title, [])
            for entry in part.entries:
                yield Section(3, rule_anchor(entry.rule.id), context.title(entry.rule), [])
    elif name == "gallery":
        for stem, shown in book.game.characters.items():
            yield Section(2, character_anchor(stem), narrator.text(shown.name), lines(shown, narrator))
    elif name == "downloads" and (web.site.pdf or has_ebook(book)):
        yield Section(2, "for-the-table", narrator.phrase("for-the-table"), [])
        if web.site.pdf and _ready_made(book):
            yield Section(2, "ready-to-play", narrator.phrase("ready-to-play"), [])


def part_anchor(title: str) -> str:
    """Where the list of all pages has the part with this title."""
    return f"pages-{slug(title)}"


def reference_rules(book: Book, language: str) -> list[Rule]:
    """Every rule and ruling on the site's quick reference."""
    entries = (entry for part in reference_parts(book, language) for entry in part.entries)
    return [rule for entry in entries for rule in (entry.rule, *entry.rulings)]


def _ready_made(book: Book) -> dict[str, Character]:
    """The characters whose sheets are printed, by the names of those PDFs."""
    printed = pdfs(book)
    return {
        sheet_name(stem): one for stem, one in book.game.characters.items() if sheet_name(stem) in printed
    }
