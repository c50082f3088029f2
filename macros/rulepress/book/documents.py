"""The pages and PDFs that the toolkit makes for a book. Its own pages can link to them."""

from rulepress.game.text import fold, slug
from rulepress.load.game import Game

from .book import GENERATED_PAGES, Book

PAPERS = ("a4", "letter")
COMPANION_PAGES = ("builder", "table")


def generated_pages(book: Book) -> list[str]:
    """Those of `GENERATED_PAGES` that the book has."""
    return list(GENERATED_PAGES)


def companion_pages(book: Book) -> list[str]:
    """The builder and the table, unless a page or a folder of the book has their address."""
    taken = {fold(page.name).removesuffix("/index") for page in book.pages}
    return [name for name in COMPANION_PAGES if name not in taken]


def pdfs(book: Book) -> dict[str, tuple[str, ...]]:
    """The name of each of the book's PDFs, with the papers that it comes on."""
    return dict.fromkeys(pdf_names(book.game), PAPERS)


def pdf_names(game: Game) -> list[str]:
    return ["reference", "cards", "rulebook", "sheet", *map(sheet_name, game.characters)]


def sheet_name(stem: str) -> str:
    return f"sheet-{slug(stem)}"


def pdf_file(name: str, paper: str) -> str:
    """Its path from the game's folder in the site."""
    return f"pdf/{name}-{paper}.pdf"
