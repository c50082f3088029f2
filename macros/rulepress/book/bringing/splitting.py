"""Split a book that is one long file into a page for each chapter."""

import re
from bisect import bisect
from collections.abc import Iterator
from functools import partial
from itertools import accumulate, count, pairwise
from urllib.parse import quote, unquote

from markdown_it.token import Token

from rulepress.game.text import fold, slug
from rulepress.load.nodes import Scalar

from ..book import GENERATED_PAGES
from ..headings import anchor_letters
from ..page import Page
from .addresses import BEFORE_ADDRESS
from .folder import BroughtBook, front_matter_and_body, page_name

_LONG = 20_000  # characters: in a folder, a shorter page with one title is one chapter
_TAKEN = {"index", "readme", "pdf", *GENERATED_PAGES}
_LINK = re.compile(rf"""{BEFORE_ADDRESS}([^\s()<>"'#]*)(?:#([^\s<>"')]+))?""", re.MULTILINE)
_LINK_BY_NAME = re.compile(r"\[\[([^\[\]|#]*)#([^\[\]|]+?)(?=\\?\||\]\])")
_DEFINITION = re.compile(r"^ {0,3}(\[[^\]\n]+\]):.*\n(?:\n*(?: {4}|\t).*\n)*", re.MULTILINE)


def split_chapters(book: BroughtBook, name: str, *, always: bool) -> None:
    """Chapters start at each `#`; or under one title at each `##`, if the page is long or `always`."""
    whole, text = book.parsed(name), book.pages[name]
    titles, sections = _headings(whole, "h1"), _headings(whole, "h2")
    starts = titles if titles[1:] else sections if always or len(text) > _LONG else []
    if not starts[1:]:
        return
    if starts is sections:
        book.raise_headings(name)
    front, lines = front_matter_and_body(text)[0], f"{book.pages[name]}\n".split("\n")
    if (starts is sections and titles) or whole.front_matter.get("title"):
        book.title = book.title or whole.title
    if isinstance(language := whole.front_matter.get("lang"), Scalar):
        book.language = book.language or language.text
    cuts = [front.count("\n"), *(_line(start) for start in starts)]
    texts = _with_their_definitions(
        ["\n".join(lines[start:end]) + "\n" for start, end in pairwise([*cuts, None])]
    )
    book.remove(name)
    taken = _TAKEN | {fold(page_name(other)) for other in book.pages}
    names = ["index.md", *_file_names(whole, starts, taken)]
    for chapter, content in zip(names, texts, strict=True):
        if content.strip():
            book.pages[chapter] = content.strip("\n") + "\n"
            _carry_front_matter(book, chapter, whole)
    chapters = [chapter for chapter in names if chapter in book.pages]
    moves = _Moves(
        book,
        whole,
        [(cut, chapter) for cut, chapter in zip(cuts, names, strict=True) if chapter in book.pages],
    )
    for page in book.pages:
        book.rewrite(page, partial(moves.relinked, page))
    book.order = list(map(page_name, chapters))
    book.notes.append(f"Split {name} into {len(chapters)} pages, one for each chapter.")


def _headings(page: Page, tag: str) -> list[Token]:
    """Those of this level that stand in no list, quote or box."""
    depths = accumulate(token.nesting for token in page.tokens)
    return [
        token
        for token, depth in zip(page.tokens, depths, strict=True)
        if token.type == "heading_open" and token.tag == tag and depth == 1
    ]


def _line(token: Token) -> int:
    return token.map[0] if token.map else 0


def _file_names(page: Page, headings: list[Token], taken: set[str]) -> Iterator[str]:
    titles = {heading.anchor: heading.text for heading in page.headings}
    for heading in headings:
        stem = slug(titles[heading.meta["anchor"]])[:60].strip("-")
        names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        taken.add(name := next(name for name in names if name not in taken))
        yield f"{name}.md"


def _carry_front_matter(book: BroughtBook, chapter: str, whole: Page) -> None:
    if whole.is_draft:
        book.set_front_matter(chapter, "draft", True)
    if not whole.printed:
        book.set_front_matter(chapter, "print", False)
    if chapter == "index.md" and all(heading.level > 1 for heading in book.parsed(chapter).headings):
        book.set_front_matter(chapter, "title", whole.title if book.title else book.folder.name)


def _with_their_definitions(chapters: list[str]) -> list[str]:
    """Each footnote, and each link's definition, goes to the chapters that use it."""
    bare = [_DEFINITION.sub("", text).casefold() for text in chapters]
    used = {
        found[1].casefold(): found[0]
        for text in chapters
        for found in _DEFINITION.finditer(text)
        if any(found[1].casefold() in other for other in bare)
    }
    return [
        _DEFINITION.sub(lambda found: "" if found[1].casefold() in used else found[0], text)
        + "".join(f"\n{definition}" for label, definition in used.items() if label in own)
        for text, own in zip(chapters, bare, strict=True)
    ]


class _Moves:
    """Where each anchor of the long page is, now that it is split."""

    def __init__(self, book: BroughtBook, whole: Page, chapters: list[tuple[int, str]]) -> None:
        """`chapters` has the first line and the file of each."""
        self._old, self._first = fold(whole.path.name), chapters[0][1]
        self._chapters = {name for _, name in chapters}
        parsed = {name: book.parsed(name) for _, name in chapters}
        self._homes = {
            anchor_letters(anchor): (name, anchor)
            for name in reversed(parsed)
            for anchor in parsed[name].anchors
        }
        # A repeated heading is numbered anew in its own chapter, so headings are paired in order.
        headings = {name: iter(page.headings) for name, page in parsed.items()}
        for token in (token for token in whole.tokens if token.type == "heading_open"):
            _, name = chapters[max(bisect(chapters, _line(token), key=lambda chapter: chapter[0]) - 1, 0)]
            if heading := next(headings[name], None):
                for anchor in (*token.meta.get("aliases", ()), token.meta["anchor"]):
                    self._homes[anchor_letters(anchor)] = name, heading.anchor

    def relinked(self, page: str, text: str) -> str:
        return _LINK_BY_NAME.sub(
            partial(self._by_name, page), _LINK.sub(partial(self._by_address, page), text)
        )

    def _means_the_book(self, page: str, file: str) -> bool:
        return fold(unquote(file).removeprefix("./")) == self._old if file else page in self._chapters

    def _by_address(self, page: str, found: re.Match[str]) -> str:
        home = (
            self._homes.get(anchor_letters(unquote(found[3]))) if found[3] else found[2] and (self._first, "")
        )
        if not home or not self._means_the_book(page, found[2]):
            return found[0]
        name, anchor = home
        return (
            found[1] + (name if name != page or not anchor else "") + (f"#{quote(anchor)}" if anchor else "")
        )

    def _by_name(self, page: str, found: re.Match[str]) -> str:
        home = self._homes.get(anchor_letters(found[2].rpartition("#")[2]))
        if not home or not self._means_the_book(page, found[1] and f"{found[1]}.md") or home[0] == page:
            return found[0]
        return f"[[{page_name(home[0])}#{found[2]}"
