"""Hugo, and Zola, whose folders are alike."""

import posixpath
import re
from datetime import date
from fnmatch import fnmatch
from pathlib import Path, PurePosixPath
from typing import ClassVar

from ...contents import natural_order
from ..brought import BroughtBook
from ..values import Values
from .tool import MenuEntry, Reasons, Tool, searching, section

_OPEN, _CLOSE = r"\{\{[<%] *", r" */?[>%]\}\}"
_BOX = "(?:hint|notice|callout|alert|admonition)"


class Hugo(Tool):
    """Each folder of `content/` opens with an `_index.md`, which may speak for the pages under it."""

    name = "Hugo"
    marks = r"(?:hugo|config)\.(?:toml|ya?ml|json)|config"
    hiding = "(?i)ignore|cascade|contentDir|exclude"
    comments = (
        r"\{\{-? */\*(?P<words>.*?)\*/ *-?\}\}",
        rf"{_OPEN}comment{_CLOSE}(?P<words>.*?){_OPEN}/comment{_CLOSE}",
    )
    rewrites: ClassVar = {
        rf"""{_OPEN}(?:rel)?ref +["']?([^"'\s]+)["']?{_CLOSE}""": r"\1",
        rf"""^{_OPEN}{_BOX}(?: +(?:\w+=)?"?(\w+)"?[^{{}}\n]*?)?{_CLOSE} *$""": lambda box: (
            f"::: {box[1] or 'note'}"
        ),
        rf"{_OPEN}figure ([^{{}}]*?){_CLOSE}": lambda figure: _figure(figure[1]),
        rf"""{_OPEN}youtube +(?:id=)?"?([\w-]+)"?{_CLOSE}""": r"<https://youtu.be/\1>",
        rf"^{_OPEN}/ *{_BOX}{_CLOSE} *$": ":::",
    }

    def is_used(self) -> bool:
        return self.settings_file is not None and (self.mark.stem == "hugo" or self.folder != self.top)

    @property
    def settings_file(self) -> Path | None:
        inside = (file for stem in ("hugo", "config") for file in self.mark.glob(f"_default/{stem}.*"))
        return self.mark if self.mark.is_file() else next(inside, None)

    @property
    def folder(self) -> Path:
        return self.under(self.settings["contentDir"].text or "content")

    @property
    def roots(self) -> list[Path]:
        return [self.top / "static", self.top / "assets"]

    @property
    def machinery(self) -> list[Path]:
        folders = (self.top / name for name in ("archetypes", "layouts", "themes"))
        return [
            path
            for path in folders
            if self.folder not in path.parents and not self.folder.is_relative_to(path)
        ]

    def facts(self) -> Values:
        return Values(dict([*self.settings["params"].items(), *self.settings.items()]))

    def kept_back(self, book: BroughtBook) -> Reasons:
        paths = self.paths(book)
        origins = {name: book.files[name].as_posix() for name in paths}
        yield "`ignoreFiles` names them", searching(origins, self.settings["ignoreFiles"].texts)
        yield "`ignored_content` names them", self.globbed(book, self.settings["ignored_content"].texts)
        for mount in self.settings["module"]["mounts"]:
            yield "`excludeFiles` names them", self.globbed(book, mount["excludeFiles"].texts)
        openers = {path.parent: book.front(name) for name, path in paths.items() if path.stem == "_index"}
        pages = {name: path for name, path in paths.items() if name in book.pages}
        yield (
            "Hugo takes them for drafts, by their dates or their folder's front matter",
            [name for name, path in pages.items() if self._is_hidden(book.front(name), path, openers)],
        )

    def _is_hidden(self, front: Values, path: PurePosixPath, openers: dict[PurePosixPath, Values]) -> bool:
        above = [openers[folder] for folder in path.parents if folder in openers]
        cascades = (
            cascade
            for giver in (*above, self.settings)
            for cascade in giver["cascade"]
            if _is_target(cascade.first("target", "_target")["path"].text, path)
        )
        nearest = Values(dict(entry for values in reversed([front, *cascades]) for entry in values.items()))
        today = date.today().isoformat()
        return (
            any(values["draft"].flag for values in (nearest, *above))
            or nearest.first("build", "_build")["render"].text.lower() in ("never", "false", "link")
            or today < nearest.first("publishDate", "date").text[:10] < "9"
            or "0" < nearest["expiryDate"].text[:10] <= today
        )

    def rewrite(self, book: BroughtBook) -> None:
        for name in list(book.pages):
            if weight := book.front(name)["weight"].text:
                book.set_front_matter(name, "nav_order", weight)
            if posixpath.basename(name) == "_index.md":
                book.rename(name, name.removesuffix("_index.md") + "index.md")

    def menu(self, book: BroughtBook) -> list[MenuEntry]:
        items = sorted(
            self.settings.first("menus", "menu")["main"],
            key=lambda item: (not item["weight"], natural_order(item["weight"].text)),
        )
        return [
            section(book, to.text, item["name"].text)
            for item in items
            if (to := item.first("pageRef", "url"))
        ]


def _figure(attributes: str) -> str:
    given = dict(re.findall(r'(\w+)="([^"]*)"', attributes))
    captions = (f"*{given[key]}*" for key in ("title", "caption", "attr") if given.get(key))
    return "\n\n".join([f"![{given.get('alt', '')}](<{given.get('src', '')}>)", *captions])


def _is_target(glob: str, path: PurePosixPath) -> bool:
    """A pattern with braces is taken to match, as what is in doubt is kept back."""
    address = f"/{path.with_suffix('')}".lower()
    return not glob or "{" in glob or any(fnmatch(address + end, glob.lower()) for end in ("", "/", ".md"))
