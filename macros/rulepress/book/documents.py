"""The pages and PDFs that the toolkit makes for a book. Its own pages can link to them."""

from collections.abc import Sequence

from rulepress.game.text import fold, slug
from rulepress.load.game import Game
from rulepress.play.narration import Narrator

from .book import GENERATED_PAGES, Book
from .contents import Part
from .page import Page

PAPERS = ("a4", "letter")
BOUND = ("rulebook", "interior", "cover")  # the documents that come on any paper
EBOOK_FILE = "epub/rulebook.epub"
PLAY_PAGES = ("builder", "table")
ALL_PAGES = "all-pages"  # lists what the menu has no room for
LONGEST_MENU = 32  # entries under one title

_USUAL = ("reference", "cards", "rulebook", "sheet")


def generated_pages(book: Book) -> list[str]:
    """The pages that are made for a book. With no engine, only those with something on them."""
    offered = _documents(book)
    filled = {"quick-reference": book.rule_ids(), "gallery": book.game.characters, "downloads": offered}
    names = [
        name for name in GENERATED_PAGES if book.game.has_engine or (filled[name] and _is_free(book, name))
    ]
    return [*names, ALL_PAGES] if _has_long_menu(book.contents(book.game.languages[0])) else names


def play_pages(book: Book) -> list[str]:
    """The builder, if the game has characters to make, and the table, if it has anything to play."""
    has = {"builder": book.game.has_builder, "table": book.game.procedures}
    return [name for name in PLAY_PAGES if has[name]]


def address_of(book: Book, generated: str) -> str:
    """Where a generated page stands among the book's. It gives way to one of the book's own."""
    while generated not in GENERATED_PAGES and not _is_free(book, generated):
        generated = f"play-{generated}"
    return generated


def _has_long_menu(entries: Sequence[Page | Part]) -> bool:
    return len(entries) > LONGEST_MENU or any(
        _has_long_menu(one.entries) for one in entries if isinstance(one, Part)
    )


def _is_free(book: Book, name: str) -> bool:
    """Whether no page or folder of the book has this address."""
    return all(fold(page.name).removesuffix("/index") != name for page in book.pages)


def pdfs(book: Book) -> dict[str, tuple[str, ...]]:
    """The name of each of the book's PDFs, with the papers that it comes on."""
    game = book.game
    names = [name for name in _documents(book) if name != "epub"]
    names += map(sheet_name, game.characters) if "sheet" in names else ()
    return {name: papers_for(game, name) for name in names}


def has_ebook(book: Book) -> bool:
    """Whether a build makes the book's `EBOOK_FILE`."""
    return "epub" in _documents(book)


def download_files(book: Book) -> list[str]:
    """The path of each of the book's PDFs and of its e-book, from the game's folder in the site."""
    printed = [pdf_file(name, paper) for name, papers in pdfs(book).items() for paper in papers]
    return [*printed, EBOOK_FILE] if has_ebook(book) else printed


def _documents(book: Book) -> list[str]:
    listed = book.game.manifest.print.documents
    names = _USUAL if listed is None else listed
    return [name for name in names if book.game.has_engine or _has_content(book, name)]


def papers_for(game: Game, document: str) -> tuple[str, ...]:
    """The papers that a document comes on. What is printed at home takes A4 or Letter, whatever the book."""
    papers = game.manifest.print.papers
    if document in BOUND:
        return papers
    nearest = ("letter" if paper.endswith(("letter", "in")) else "a4" for paper in papers)
    return tuple(paper for paper in papers if paper in PAPERS) or tuple(dict.fromkeys(nearest))


def _has_content(book: Book, document: str) -> bool:
    """Whether a game with no engine has anything to put in this document."""
    manifest = book.game.manifest
    rules = [book.readings(name, None)[0] for name in book.rule_ids()]
    match document:
        case "reference":
            return any(rule.on_reference for rule in rules)
        case "cards":
            return any(rule.on_card for rule in rules) or bool(manifest.cards or manifest.play_cards)
        case "sheet":
            return bool(book.game.characters or manifest.character)
    return any(page.printed for page in book.pages)


def sheet_name(stem: str) -> str:
    """The name of the PDF that has one character's sheet."""
    return f"sheet-{slug(stem)}"


def pdf_file(name: str, paper: str) -> str:
    """A PDF's path from the game's folder in the site."""
    return f"pdf/{name}-{paper}.pdf"


def saved_name(game: Game, language: str, file: str) -> str:
    """What a browser calls a download when it saves it: by its game, and in the reader's language."""
    narrator, name = Narrator(game, game.language_for(language)), file.rpartition("/")[2].removesuffix(".pdf")
    if file.endswith(EBOOK_FILE):
        return f"{game.name}-{narrator.language}-{slug(narrator.phrase('download-rulebook'))}.epub"
    paper = max(
        (paper for paper in (*game.manifest.print.papers, *PAPERS) if name.endswith(f"-{paper}")), key=len
    )
    document, _, character = name.removesuffix(f"-{paper}").partition("-")
    called = (
        f"{narrator.phrase('sheet')} {character}" if character else narrator.phrase(f"download-{document}")
    )
    return f"{game.name}-{narrator.language}-{slug(called)}-{paper}.pdf"
