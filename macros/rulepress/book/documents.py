"""The pages and PDFs that the toolkit makes for a book. Its own pages can link to them."""

from rulepress.game.text import fold, slug
from rulepress.load.game import Game

from .book import GENERATED_PAGES, Book

PAPERS = ("a4", "letter")
BOUND = ("rulebook", "interior")  # the documents that come on any paper
PLAY_PAGES = ("builder", "table")

_USUAL = ("reference", "cards", "rulebook", "sheet")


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
    documents = _USUAL if wanted.documents is None else wanted.documents
    names: list[str] = [name for name in documents if game.has_engine or _has_content(book, name)]
    names += map(sheet_name, game.characters) if "sheet" in names else ()
    return {name: papers_for(game, name) for name in names}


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
