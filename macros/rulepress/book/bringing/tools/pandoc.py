"""Pandoc's Markdown, and Quarto's, which is built on it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import ClassVar

from ..brought import BroughtBook
from ..pandoc.markdown import is_pandocs, read_markdown, with_title_block_as_front_matter
from ..references import mend_references
from ..text import as_comment, blanked
from ..values import UnreadableError, Values, settings_text, yaml_values
from .tool import MenuEntry, Reasons, Tool

_RECIPE = re.compile(r"(?i)(?:gnu)?makefile|justfile|rakefile|.*\.(?:sh|bat|ps1|mk|ya?ml)")
_NAMED_PAGE = r"(?:\$[({]\w+[)}]|[^\s\"'=,:;()\[\]{}])+\.(?:md|markdown)\b"
_METADATA = re.compile(r"(?i)(?:[^/]+/)?(?:meta(?:data)?|title|book|header|settings|defaults)\.(?:ya?ml|txt)")
_DIV = re.compile(r"^ *:{3,} *(.*?)[: ]*$", re.MULTILINE)
_SPAN = re.compile(r"\[(?:[^\[\]]|\[[^\[\]]*\])*\]\{([^{}\n]*)\}")
_HIDDEN = re.compile(r"\.(?:content-)?hidden\b|\.content-visible.*-(?:profile|meta)")


class Pandoc(Tool):
    """It is known by markup that only it reads. A Makefile or a script may name its pages, in order."""

    name = "pandoc"
    marks = r"[Mm]akefile|build\.(?:sh|bat|ps1)"
    is_site = False
    includes = (r"(?m)^!include +(?P<file>\S+)",)
    comments = (r"\\iffalse\b(?P<words>.*?)\\fi\b", r"\\begin\{comment\}(?P<words>.*?)\\end\{comment\}")
    # These are too common elsewhere to show that a book needs pandoc.
    rewrites: ClassVar = {
        r"(?<=\w)\^([^\W_]{1,20})\^": r"<sup>\1</sup>",
        r"(?<=[^\W\d])~(\d{1,3})~(?!~)": r"<sub>\1</sub>",
        r"^(#.*?) *\{-\} *$": r"\1",
    }

    def is_used(self) -> bool:
        return self.mark.is_file() and b"pandoc" in self.mark.read_bytes()

    @classmethod
    def wrote(cls, book: BroughtBook) -> bool:
        return True

    @property
    def settings_file(self) -> Path | None:
        return None

    def kept_back(self, book: BroughtBook) -> Reasons:
        if built := self._built(book):
            chapters = (name for name in book.pages if name.lower() not in ("readme.md", "license.md"))
            yield "the command that runs pandoc does not name them", {*chapters} - {*built}

    def rewrite(self, book: BroughtBook) -> None:
        for name, text in book.pages.items():
            book.pages[name] = _without_hidden(text)
            if book.pages[name] != text:
                book.named["What was hidden is now between `%%` marks, as comments, in"].append(name)
        if names := read_markdown(book, [name for name in book.public_pages if is_pandocs(book, name)]):
            mend_references(book, names)
        given = re.findall(r"""(?:-[VM]|--metadata|--variable)[ =]+(\w+)[=:]"([^"$\\]+)\"""", _recipes(book))
        book.learn(Values(dict(given)))
        for name in (*self._built(book), *names)[:1]:
            if book.front(name).first("author", "rights", "subtitle"):
                book.learn(book.front(name))
        for name in (
            name for name in book.files if _METADATA.fullmatch(name) and (names or self._built(book))
        ):
            with suppress(UnreadableError):
                book.learn(yaml_values(with_title_block_as_front_matter(settings_text(book.files[name]))))
                book.pasted.add(book.files[name])

    def menu(self, book: BroughtBook) -> list[MenuEntry]:
        return [MenuEntry("", name) for name in self._built(book)]

    def _built(self, book: BroughtBook) -> list[str]:
        """The pages that the commands which run pandoc name, if they name several."""
        names: dict[str, None] = {}
        for written in dict.fromkeys(re.findall(_NAMED_PAGE, _recipes(book))):
            # A variable may stand for any folders, or for none.
            pieces = re.split(r"\$[({]?\w+[)}]?/?|\*\*/", written.replace("\\", "/").removeprefix("./"))
            pattern = ".*".join(re.sub(r"\\\*|%", "[^/]*", re.escape(piece)) for piece in pieces)
            is_plain = pattern == re.escape(pieces[0])
            found = (
                {pieces[0]} & book.pages.keys()
                if is_plain
                else filter(re.compile(pattern).fullmatch, book.pages)
            )
            names |= dict.fromkeys(sorted(found))
        return list(names) if len(names) > 1 else []


def _recipes(book: BroughtBook) -> str:
    """The text of the Makefile and the scripts that run pandoc, less their comments."""
    files = (file for name, file in book.files.items() if "/" not in name and _RECIPE.fullmatch(name))
    texts = (re.sub(r"(?m)(?:^|\s)#.*", "", file.read_bytes().decode(errors="replace")) for file in files)
    return "\n".join(text for text in texts if re.search("pandoc|input-files", text, re.IGNORECASE))


class Quarto(Tool):
    """A book's `chapters` are all that it publishes; a site leaves out what starts with `_`."""

    name = "Quarto"
    marks = r"_quarto\.ya?ml"
    hiding = "chapters|render|draft"
    includes = (r"\{\{< *include +(?P<file>[^\s<>]+) *>\}\}",)
    rewrites: ClassVar = {
        r"\{\{< *pagebreak *>\}\}": r"\\newpage",
        r"^( *:{3,}) *\{\.callout-(\w+)([^{}\n]*)\}": r"\1 \2 {\3}",
    }

    def facts(self) -> Values:
        return Values(dict([*self.settings.first("book", "website").items(), *self.settings.items()]))

    def kept_back(self, book: BroughtBook) -> Reasons:
        pages = {name for name in self.paths(book) if name in book.pages}
        yield "Quarto does not publish what starts with `_`", pages & {*self.matching(book, ["_*"])}
        yield "`drafts` names them", self.globbed(book, self.settings["website"]["drafts"].texts)
        if rendered := self.settings["project"]["render"].texts:
            rendered = ["*", *rendered] if all(glob.startswith("!") for glob in rendered) else rendered
            yield "`render` leaves them out", pages - {*self.globbed(book, rendered)}
        if listed := [f"/{file}" for file in _files(self._chapters)]:
            yield "`chapters` does not list them", pages - {*self.matching(book, listed)}

    @property
    def _chapters(self) -> Values:
        return Values([*self.settings["book"]["chapters"], *self.settings["book"]["appendices"]])

    def menu(self, book: BroughtBook) -> list[MenuEntry]:
        def entry(item: Values) -> MenuEntry:
            written = item.text or item.first("part", "file", "href").text
            page = book.page_at(written)
            return MenuEntry("" if page else written, page, [*map(entry, item["chapters"])])

        return [*map(entry, self._chapters)]


def _files(chapters: Values) -> Iterator[str]:
    for item in chapters:
        yield item.text or item.first("part", "file", "href").text
        yield from _files(item["chapters"])


def _without_hidden(text: str) -> str:
    """Make a comment of each `::: {.content-hidden}`, with all that it holds, and of each such span."""
    if "hidden" not in text and "content-visible" not in text:
        return text
    bare = blanked(text)
    spans = (
        found for found in _SPAN.finditer(text) if bare[found.start()] == "[" and _HIDDEN.search(found[1])
    )
    pieces, position = [], 0
    for start, end in sorted([*_hidden_divs(text, bare), *(found.span() for found in spans)]):
        if start >= position:
            pieces += [text[position:start], as_comment(text[start:end], text[start - 1 : start])]
            position = end
    return "".join([*pieces, text[position:]])


def _hidden_divs(text: str, bare: str) -> Iterator[tuple[int, int]]:
    """Those that open in the `bare` text, which has no comments or code."""
    start = depth = 0
    for marker in _DIV.finditer(text):
        if depth:
            depth += 1 if marker[1] else -1
            if not depth:
                yield start, marker.end()
        elif bare[marker.start() : marker.end()].strip() and _HIDDEN.search(f".{marker[1]}"):
            start, depth = marker.start(), 1
    if depth:
        yield start, len(text)
