"""GitBook and mdBook, which publish what their `SUMMARY.md` lists."""

import os
from pathlib import Path
from typing import ClassVar
from urllib.parse import unquote

from rulepress.load.files import bare_address

from ..brought import BroughtBook, parsed_text
from ..values import Values, settings_text
from .tool import Reasons, Tool

_ONLY_LAYOUT = "tabs|content-ref|code|stepper|step|columns?"
_TAG_END = r"(?:[^%\n]|%(?!\}))*%\}"


class GitBook(Tool):
    """Its README is published too, as its first page."""

    name = "GitBook"
    marks = r"SUMMARY\.md"
    hiding = ""
    includes = (r"""\{% *include +["'](?P<file>[^"'\n]+)["'] *%\}""",)
    rewrites: ClassVar = {
        rf"""^\{{% *hint +style=["'](\w+)["']{_TAG_END}""": r"::: \1",
        r"""^\{% *tab +title=("[^"\n]*") *%\}""": r"::: tab \1",
        r"^\{% *end(?:hint|tab) *%\}": ":::",
        rf"^\{{% *(?:(?:end)?(?:{_ONLY_LAYOUT})|endembed|endfile)\b{_TAG_END}": "",
        rf"""^\{{% *embed +url=["']([^"'\n]+)["']{_TAG_END}""": r"<\1>",
        rf"""^\{{% *file +src=["']((?:[^"'\n]*/)?([^"'\n]+))["']{_TAG_END}""": r"[\2](<\1>)",
    }
    always_published: tuple[str, ...] = ("README.md",)

    def is_used(self) -> bool:
        others = ("book.toml", "mkdocs.yml", "mkdocs.yaml")
        is_anothers = any((top / name).exists() for top in (self.top, self.top.parent) for name in others)
        return not is_anothers and b".md" in self.mark.read_bytes()

    @property
    def settings_file(self) -> Path | None:
        return file if (file := self.top / "book.json").is_file() else None

    def kept_back(self, book: BroughtBook) -> Reasons:
        summary = self.folder / "SUMMARY.md"
        links = parsed_text(settings_text(summary), summary, summary.name).links
        names = [summary.name, *self.always_published, *(link.address.partition("#")[0] for link in links)]
        listed = {
            bare_address(Path(os.path.normpath(self.folder / unquote(name).lstrip("/")))) for name in names
        }
        pages = (name for name in self.paths(book) if name in book.pages)
        yield "SUMMARY.md does not list them", [n for n in pages if bare_address(book.files[n]) not in listed]


class MdBook(GitBook):
    """Its pages are in `src/`."""

    name = "mdBook"
    marks = r"book\.toml"
    includes = (r"(?<!\\)\{\{ *#include +(?P<file>[^\s{}:]+)(?::(?P<part>[^\s{}]*))? *\}\}",)
    rewrites: ClassVar = {r"\{\{ *#title [^{}\n]*\}\}": ""}
    always_published = ()

    def is_used(self) -> bool:
        return True

    @property
    def settings_file(self) -> Path | None:
        return self.mark

    @property
    def folder(self) -> Path:
        return self.under(self.settings["book"]["src"].text or "src")

    def facts(self) -> Values:
        return self.settings["book"]
