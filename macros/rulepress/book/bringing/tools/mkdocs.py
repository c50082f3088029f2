"""MkDocs, with Material's markup."""

import re
from collections.abc import Iterator
from fnmatch import translate
from functools import partial
from pathlib import Path
from typing import ClassVar

from ..brought import BroughtBook
from ..emoji import EMOJI_NAME, emoji
from ..text import Replacement, outside_code_spans
from ..values import UnreadableError, Values, read_values, settings_text
from .tool import MenuEntry, Reasons, Tool, searching

_SNIPPETS = re.compile(r"^([ \t]*)-+8<-+[ \t]*\n((?:(?!.*8<).*\n)*+)\1-+8<-+[ \t]*$", re.MULTILINE)
# These are markup only where `markdown_extensions` names them.
_OF_EXTENSIONS: list[tuple[str, str, Replacement]] = [
    ("pymdownx.caret", r"(?<![\\^])\^\^(\w[^^\n]*)(?<=\S)\^\^", r"<ins>\1</ins>"),
    ("pymdownx.caret", r"(?<![\\^\[])\^([\w.,+-]+)\^", r"<sup>\1</sup>"),
    ("pymdownx.tilde", r"(?<![\\~/])~([\w.,+-]+)~(?!~)", r"<sub>\1</sub>"),
    ("pymdownx.emoji", EMOJI_NAME, emoji),
]


class MkDocs(Tool):
    """It publishes every page of `docs/` that is not excluded, whether or not `nav` lists it."""

    name = "MkDocs"
    marks = r"mkdocs\.ya?ml"
    hiding = "exclude|draft|INHERIT|docs_dir"
    includes = (r"""-+8<-+ +["'](?P<file>[^"':\n]+)(?::(?P<part>[^"'\n]*))?["']""",)
    comments = (r"\{#\s(?P<words>.*?)#\}", r"\{>>(?P<words>.*?)<<\}")
    rewrites: ClassVar = {
        r'^( *)===[!+]? +(?=")': r"\1!!! tab ",
        r":(?:material|fontawesome|octicons)-[\w-]+:": "",
        r"(?<![\w*\\])(\*{1,3}|_{1,3})[^\s*_](?:(?!\1).){0,300}(?<=\S)\1(?=\{:? *[.#])": r"[\g<0>]",
    }

    @property
    def folder(self) -> Path:
        return self.under(self.settings["docs_dir"].text or "docs")

    def facts(self) -> Values:
        return Values({**dict(self.settings.items()), "language": self.settings["theme"]["language"]})

    def kept_back(self, book: BroughtBook) -> Reasons:
        yield "MkDocs does not publish templates/", self.matching(book, ["/templates/"])
        for settings in self._with_inherited():
            for key in ("exclude_docs", "draft_docs"):
                if settings[key] and f"{key}: !" in settings_text(self.mark):
                    raise UnreadableError(f"`{key}` in {self.mark.name} is not a plain list of names")
                lines = (line.strip() for text in settings[key].texts for line in text.split("\n"))
                yield f"`{key}` names them", self.matching(book, (line.partition(" #")[0] for line in lines))
            for plugin in (plugins["exclude"] for plugins in settings["plugins"]):
                patterns = [*(f"^{translate(glob)}" for glob in plugin["glob"].texts), *plugin["regex"].texts]
                yield "the plugin `exclude` names them", searching(self.paths(book), patterns)

    def _with_inherited(self) -> Iterator[Values]:
        file, seen = self.mark, set()
        while file not in seen:
            seen.add(file)
            yield (settings := read_values(file))
            if parent := settings["INHERIT"].text:
                file = (file.parent / parent).resolve()

    def rewrite(self, book: BroughtBook) -> None:
        listed = self.settings["markdown_extensions"]
        enabled = {name for item in listed for name in (item.text, *dict(item.items()))}
        for extension, pattern, new in _OF_EXTENSIONS:
            change = partial(outside_code_spans, change=partial(re.compile(pattern).sub, new))
            for name in book.pages if extension in enabled else ():
                book.rewrite(name, change)

    def menu(self, book: BroughtBook) -> list[MenuEntry]:
        return list(_entries(book, self.settings["nav"]))


def with_snippets_apart(text: str) -> str:
    """Write a block of snippets as an include for each. A `;` turns one off."""

    def apart(block: re.Match[str]) -> str:
        files = filter(None, map(str.strip, block[2].split("\n")))
        return "\n\n".join(f'{block[1]}--8<-- "{file}"' for file in files if not file.startswith(";"))

    return _SNIPPETS.sub(apart, text)


def _entries(book: BroughtBook, nav: Values) -> Iterator[MenuEntry]:
    for item in nav:
        for label, target in item.items() or [("", item)]:
            if target.text:
                yield MenuEntry(label, book.page_at(target.text))
            elif target is not item:
                yield MenuEntry(label, entries=list(_entries(book, target)))
