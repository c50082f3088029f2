"""Sites that are programs: Astro, Gatsby, Nuxt, SvelteKit, and Next.js with Nextra."""

import posixpath
import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from ..brought import BroughtBook
from ..values import script_of
from .others import Unknown
from .tool import MenuEntry, Reasons

_USUAL_FOLDERS = ("content", "src/content", "pages", "src/pages", "src/routes", "app", "src/app")
_MENU = re.compile(r"_?meta\.(?:json|[jt]sx?)")
_ENTRY = re.compile(
    r"""(?P<name>[\w.-]++)["']?\s*:\s*(?P<options>\{(?:[^{}]|\{[^{}]*\})*+\}|"[^"]*"|'[^']*')"""
)
_LABEL = re.compile(r"""(?:^|title["']?\s*:\s*)(["'])(.*?)\1""")


class Framework(Unknown):
    """None publishes the top of its project. Its pages are in one of a few usual folders."""

    marks = r"(?:astro|nuxt|svelte)\.config\.\w+|gatsby-config\.\w+"

    def is_used(self) -> bool:
        return not (self.top / "src/content/docs").is_dir()  # which is Starlight

    @cached_property
    def folder(self) -> Path:
        filled = [name for name in _USUAL_FOLDERS if any((self.top / name).rglob("*.md*"))]
        return self.under(posixpath.commonpath(filled)) if filled else self.top

    @property
    def roots(self) -> list[Path]:
        return [self.top / "public", self.top / "static"]


class Nextra(Framework):
    """Each folder's `_meta` file gives its order, and may hide a page or a folder."""

    name = "Nextra"
    marks = r"next\.config\.\w+"

    def kept_back(self, book: BroughtBook) -> Reasons:
        yield from super().kept_back(book)
        hidden = [
            path
            for path, options in self._entries()
            if re.search(r"""display["']?\s*:\s*["']hidden|hidden["']?\s*:\s*true""", options)
        ]
        yield (
            "`_meta` hides them",
            self.matching(book, (f"/{path}{end}" for path in hidden for end in ("/", ".md*"))),
        )

    def menu(self, book: BroughtBook) -> list[MenuEntry]:
        entries = {"": MenuEntry("")}
        for path, options in self._entries():
            if (folder := entries.get(posixpath.dirname(path))) and path not in entries:
                label = _LABEL.search(options)
                entries[path] = MenuEntry(label[2] if label else "", book.page_at(path))
                folder.entries.append(entries[path])
        return entries[""].entries

    def _entries(self) -> Iterator[tuple[str, str]]:
        """The path of each entry of each menu, outermost first, with its options as they are written."""
        menus = (file for file in self.folder.rglob("*meta.*") if _MENU.fullmatch(file.name))
        for file in sorted(menus, key=lambda file: len(file.parts)):
            for entry in _ENTRY.finditer(script_of(file)):
                yield (
                    (file.parent / entry["name"]).relative_to(self.folder).as_posix(),
                    entry["options"],
                )
