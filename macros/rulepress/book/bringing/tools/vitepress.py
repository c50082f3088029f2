"""VitePress and VuePress."""

import re
from pathlib import Path
from typing import ClassVar

from ..brought import BroughtBook
from ..values import Values, listed_in_script, script_of
from .tool import MenuEntry, Reasons, Tool


class VitePress(Tool):
    """Its settings are a script, of which only plain strings are read."""

    name = "VitePress"
    marks = r"\.v(?:ite|ue)press"
    hiding = ""
    includes = (r"<!--\s*@include:\s*(?P<file>[^\n{#]+?)(?:[#{](?P<part>[^\s}]*)\}?)?\s*-->",)
    rewrites: ClassVar = {r"""<Badge\b[^<>]*\btext=["']([^"'<>]*)["'][^<>]*/>""": r"(\1)"}

    @property
    def settings_file(self) -> Path | None:
        files = (*self.mark.glob("config.*"), *self.mark.glob("config/index.*"))
        return next(filter(Path.is_file, files), None)

    @property
    def folder(self) -> Path:
        return self.under(self.settings["srcDir"].text)

    @property
    def roots(self) -> list[Path]:
        return [self.mark / "public", self.folder / "public"]

    def facts(self) -> Values:
        """A `title` after `sidebar` is that of a part."""
        title = self.settings["title"].text
        is_the_books = title in script_of(self.settings_file).partition("sidebar:")[0]
        known = {key: self.settings[key] for key in ("lang", "description")}
        return Values({"title": title if is_the_books else None, **known})

    def kept_back(self, book: BroughtBook) -> Reasons:
        if file := self.settings_file:
            yield "`srcExclude` names them", self.globbed(book, listed_in_script(file, "srcExclude"))
            if patterns := listed_in_script(file, "pagePatterns|patterns"):
                yield "`patterns` leaves them out", book.pages.keys() - self.globbed(book, patterns)

    def menu(self, book: BroughtBook) -> list[MenuEntry]:
        entries, under = [], ""
        sidebar = script_of(self.settings_file).partition("sidebar:")[2]
        for found in re.finditer(r"""(text: |title: )?(["'])([^"'\n]*)\2(\s*:)?""", sidebar):
            if found[4]:  # a sidebar for one folder, whose pages are named from there
                under = found[3]
            elif not found[1]:
                entries.append(
                    MenuEntry("", book.page_at(found[3] if found[3].startswith("/") else under + found[3]))
                )
        return entries
