"""All that a reader sees of some tokens, line by line: their words, and the form that these take."""

import glob
import hashlib
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol
from urllib.parse import unquote

from markdown_it.token import Token

from rulepress.game.text import fold
from rulepress.load.example import Example
from rulepress.load.files import PAGE_SUFFIXES, is_file
from rulepress.load.nodes import spelt_out

from .finds import finds_of
from .markdown.meta import syntax_of
from .page import Page
from .prose import Link, Macro
from .rule import Rule
from .wording import inline_words, passages

UNSEEN_KEYS = ("id", "expect", "hidden")  # of an example

# Emphasis, wrapping and where a paragraph is split are no change; a rule has its own lines.
_QUIET = re.compile(
    r"(?:paragraph|em|strong|mark|note|tbody|footnote_block)_\w+|note|softbreak|block_\w+|front_matter|rule"
)
_QUIET_TAG = re.compile(r"</?(?:em|strong|b|i|mark|p)>", re.IGNORECASE)
_WORDED = ("text", "code_inline", "claim")
_UNSEEN_ATTRIBUTES = ("played", "also")
_EMPTY_CELL = "–"


class SeenLine(NamedTuple):
    """A paragraph, a heading or a row. Two that look alike to a reader have the same `form`."""

    words: str
    form: str
    heading: str = ""  # the nearest one


class Viewer(Protocol):
    """Says what stands for that which a page only names."""

    def macro(self, macro: Macro) -> SeenLine: ...

    def example(self, example: Example) -> SeenLine: ...


def page_lines(page: Page, viewer: Viewer) -> list[SeenLine]:
    """What a page shows outside its rules, after the marks that keep the whole of it to an audience."""
    marks = sorted({f"<{mark}>" for mark in page.marks}) + ([] if page.printed else ["<site only>"])
    return [*(SeenLine("", mark) for mark in marks), *lines(page.tokens, page, viewer)]


def rule_lines(rule: Rule, home: Page, viewer: Viewer) -> list[SeenLine]:
    """What a rule shows, after what its attributes say of it."""
    attributes = sorted(
        (name, fold(value)) for name, value in rule.attributes.items() if name not in _UNSEEN_ATTRIBUTES
    )
    return [SeenLine("", f"<{rule.kind} {attributes}>"), *lines(rule.tokens, home, viewer)]


def lines(tokens: Sequence[Token], home: Page, viewer: Viewer) -> list[SeenLine]:
    """The lines of these tokens of a page. What only opens or closes a block goes with the line after it."""
    reader, found = _TokenReader(home, viewer), []
    cells: list[str] | None = None  # of the row that is being read
    form, heading = "", ""
    for before, token in zip([None, *tokens], tokens, strict=False):
        form += reader.form(token)
        words = " ".join(reader.words(token).split())
        if token.type == "tr_open":
            cells = []
        elif token.type == "tr_close":
            words, cells = " · ".join(cell or _EMPTY_CELL for cell in cells or ()), None
        elif token.type == "inline" and cells is not None:
            cells.append(words)
        if before and before.type == "heading_open":
            heading = words
        if cells is None and (words or token.type == "inline"):
            found.append(SeenLine(words, " ".join(form.split()), heading))
            form = ""
    return [*found, SeenLine("", " ".join(form.split()), heading)] if form.strip() else found


def are_alike(one: Iterable[SeenLine], other: Iterable[SeenLine]) -> bool:
    """Whether a reader could not tell these lines apart."""
    return whole_form(one) == whole_form(other)


def whole_form(found: Iterable[SeenLine]) -> str:
    """The forms of some lines, as one text."""
    return " ".join(line.form for line in found if line.form)


def digest_of(file: Path) -> str:
    """What tells one picture or stylesheet from another, whichever line ends git has given it."""
    return hashlib.sha256(file.read_bytes().replace(b"\r\n", b"\n")).hexdigest()[:12]


class _TokenReader:
    """Reads the words and the form of one token, with its children."""

    def __init__(self, home: Page, viewer: Viewer) -> None:
        self._home, self._viewer = home, viewer

    def words(self, token: Token) -> str:
        """Words that are struck out have gone, and a box to tick says whether it is ticked."""
        if example := finds_of(token).get("example"):
            return self._viewer.example(example).words
        if token.type != "inline":
            return " ".join(passages([token], self._fill))
        return "".join(self._inline_words(token.children or ()))

    def _inline_words(self, children: Iterable[Token]) -> Iterator[str]:
        struck = 0
        for child in children:
            struck += child.nesting if child.tag == "s" else 0
            if "task-list-item-checkbox" in child.content and child.type == "html_inline":
                yield "☑ " if "checked" in child.content else "☐ "
            elif not struck:
                yield inline_words(child, self._fill)

    def _fill(self, macro: Macro) -> str:
        return self._viewer.macro(macro).words

    def form(self, token: Token) -> str:
        if token.type == "inline":
            return "".join(map(self.form, token.children or ())) + " "
        if "macro" in token.meta or "example" in token.meta:
            viewer, meta = self._viewer, finds_of(token)
            return (viewer.macro(meta["macro"]) if "macro" in meta else viewer.example(meta["example"])).form
        if (sentence := finds_of(token).get("sentence")) and sentence.fields:  # which Try it shows
            return f"<{spelt_out(sentence.fields.without(UNSEEN_KEYS))}>"
        if token.type in _WORDED:
            return token.content.strip("*_`") if token.type == "claim" else token.content
        if _QUIET.fullmatch(token.type):
            return " " if token.type == "softbreak" else str(token.attrs or "")
        links = (
            [finds_of(token)["link"]] if "link" in token.meta else finds_of(token).get("links", {}).values()
        )
        details = [
            *(
                token.type,
                token.tag,
                syntax_of(token).get("mark") or syntax_of(token).get("fold"),
                token.attrs,
            ),
            token.info if token.type in ("informal_link", "callout_title") else "",
            "".join(map(self.form, token.children)) if token.children else _QUIET_TAG.sub("", token.content),
            *map(self._picture, links),
        ]
        is_quiet = token.type == "html_inline" and _QUIET_TAG.fullmatch(token.content)
        return "" if is_quiet else f"<{' '.join(map(str, filter(None, details)))}>"

    def _picture(self, link: Link) -> str:
        """The digest of the file that a link shows in place, if it does."""
        address, folder = unquote(link.address).partition("#")[0], self._home.path.parent
        if not (link.embeds and Path(address).suffix) or link.outside or "\0" in address:
            return ""
        top = self._home.path.parents[self._home.name.count("/")]
        if link.by_name:
            files = sorted(top.parent.rglob(glob.escape(Path(address).name)))
        else:
            files = [top / address[1:] if address.startswith("/") else folder / address]
        pictures = (file for file in files if is_file(file) and file.suffix.lower() not in PAGE_SUFFIXES)
        return " ".join(map(digest_of, pictures))
