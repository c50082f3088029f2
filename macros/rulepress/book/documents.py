"""The pages and PDFs that the toolkit makes for a book. Its own pages can link to them."""

from rulepress.game.text import fold, slug
from rulepress.load.game import Game

from .book import GENERATED_PAGES, Book

PAPERS = ("a4", "letter")
PLAY_PAGES = ("builder", "table")

_USUAL = ("reference", "cards", "rulebook", "sheet")
_WHOLE_SHEETS = {"a5": "a4", "half-letter": "letter"}


def generated_pages(book: Book) -> list[str]:
    """Those of `GENERATED_PAGES` that the book has. With no engine, only those with something on them."""
    filled = {"quick-reference": book.rule_ids(), "gallery": book.game.characters, "downloads": pdfs(book)}
    return [
        name for name in GENERATED_PAGES if book.game.has_engine or (filled[name] and _is_free(book, name))
    ]


def play_pages(book: Book) -> list[str]:
    """The builder and the table, if the game has an engine."""
    return [name for name in PLAY_PAGES if book.game.has_engine and _is_free(book, name)]


def _is_free(book: Book, name: str) -> bool:
    """Whether no page or folder of the book has this address."""
    return all(fold(page.name).removesuffix("/index") != name for page in book.pages)


def pdfs(book: Book) -> dict[str, tuple[str, ...]]:
    """The name of each of the book's PDFs, with the papers that it comes on."""
    game, wanted = book.game, book.game.manifest.print
    papers: tuple[str, ...] = tuple(dict.fromkeys(wanted.papers))
    sheets = tuple(paper for paper in papers if paper in PAPERS) or tuple(
        _WHOLE_SHEETS[half] for half in papers
    )
    documents = _USUAL if wanted.documents is None else wanted.documents
    names: list[str] = [name for name in documents if game.has_engine or _has_content(book, name)]
    names += map(sheet_name, game.characters) if "sheet" in names else ()
    return {name: papers if name == "rulebook" else sheets for name in names}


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
            return bool(book.game.characters)
    return any(page.printed for page in book.pages)


def sheet_name(stem: str) -> str:
    return f"sheet-{slug(stem)}"


def pdf_file(name: str, paper: str) -> str:
    """A PDF's path from the game's folder in the site."""
    return f"pdf/{name}-{paper}.pdf"


def saved_name(game: Game, language: str, file: str) -> str:
    """What a browser calls a `pdf_file` when it saves it: a reader may have those of several games."""
    return f"{game.name}-{game.language_for(language)}-{file.rpartition('/')[2]}"
