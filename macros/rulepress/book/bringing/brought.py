"""A book on its way in: its pages as text, its other files, and what is known of it so far."""

import json
import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from html import unescape
from pathlib import Path
from urllib.parse import quote, unquote

from rulepress.game.text import fold
from rulepress.load.files import PAGE_SUFFIXES, is_in_drafts, read_text
from rulepress.problems import InputError, Place, Problems

from ..page import Page, parse_into
from .text import front_matter_and_body, rewritten
from .values import Values, yaml_values

MARKDOWN_SUFFIXES = (*PAGE_SUFFIXES, ".mdx", ".qmd", ".rmd", ".mdown", ".mkd")
FRONT_ENTRY = re.compile(r"""^["']?([\w-]+)["']? *:.*\n(?:\n*(?:[ \t]|- ).*\n)*""", re.MULTILINE)
# The keys of game.yml, each with what other tools call it.
FACTS = {
    "title": ("title", "site_name", "pageTitle"),
    "tagline": ("subtitle", "tagline", "site_description"),
    "authors": ("authors", "author", "site_author"),
    "publisher": ("publisher",),
    "licence": ("licence", "license", "rights"),
    "credits": ("copyright", "credits"),
    "blurb": ("abstract", "description"),
    "version": ("version",),
    "language": ("lang", "language", "languageCode", "locale", "defaultLocale"),
}


@dataclass
class BroughtBook:
    """Pages and files go by their paths in the language's folder."""

    name: str  # its title, if it has no other
    folder: Path
    top: Path  # of the old tool's project
    pages: dict[str, str] = field(default_factory=dict)
    files: dict[str, Path] = field(default_factory=dict)  # where each came from, pages included
    pictures: dict[str, bytes] = field(default_factory=dict)  # those that were inside a manuscript
    facts: dict[str, object] = field(default_factory=dict)  # for game.yml
    order: list[object] = field(default_factory=list)  # `pages`, for game.yml
    last: list[str] = field(default_factory=list)  # pages that come after all the others
    kept_back: set[str] = field(default_factory=set)  # what the old tool did not publish
    pasted: set[Path] = field(default_factory=set)  # files whose text is now in other pages
    untracked: list[str] = field(default_factory=list)  # what git ignored, and should go on ignoring
    notes: list[str] = field(default_factory=list)  # what was done, for the author
    named: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))  # and to what
    _parsed: dict[tuple[str, bool], tuple[str, Page]] = field(default_factory=dict)

    @property
    def is_repository(self) -> bool:
        return any((self.folder / mark).exists() for mark in (".git", ".github"))

    @property
    def has_index(self) -> bool:
        return any("{.index" in text for text in self.pages.values())

    def add(self, name: str, file: Path) -> None:
        """Add a file. Raises a problem if it is a page that cannot be read."""
        if file.suffix.lower() in MARKDOWN_SUFFIXES:
            name = name if file.suffix.lower() in PAGE_SUFFIXES else self.free_name(f"{page_name(name)}.md")
            self.pages[name] = re.sub(r"\A\s*\n|[\ufdd0-\ufdd4]", "", read_text(file, Problems()))
        self.files[name] = file

    def add_picture(self, name: str, data: bytes, folder: str = "images") -> str:
        """Add a picture that has no file of its own, and give its name in the book."""
        name = self.free_name(f"{folder}/{name}")
        self.pictures[name] = data
        return name

    def free_name(self, wanted: str) -> str:
        """This name, or if it is taken, the same with a number."""
        (stem, suffix), name, number = posixpath.splitext(wanted), wanted, 1
        while name in self.files or name in self.pages or name in self.pictures:
            number += 1
            name = f"{stem}-{number}{suffix}"
        return name

    def rename(self, name: str, wanted: str) -> str:
        """Give a page or a file another name. Links to it are mended later, as its origin is kept."""
        text, file = self.pages.pop(name, None), self.files.pop(name)
        self.files[name := self.free_name(wanted)] = file
        if text is not None:
            self.pages[name] = text
        return name

    def remove(self, name: str) -> str:
        """Take a page out, and give its text."""
        self.files.pop(name, None)
        return self.pages.pop(name)

    def learn(self, values: Values) -> None:
        """Take the title, the authors and the like, unless they are known already."""
        for fact, keys in FACTS.items():
            items = [item.text or item.first("name", "text").text for item in values.first(*keys)]
            if texts := [_without_html(text) for text in items if _without_tags(text)]:
                self.facts.setdefault(fact, _people(texts) if fact == "authors" else texts[0])
            elif any(items) and fact not in self.facts:
                self.named["Not taken for game.yml, as they are HTML with no words"].append(fact)

    def parsed(self, name: str, *, front_matter_alone: bool = False) -> Page:
        text = front_matter_and_body(self.pages[name])[0] if front_matter_alone else self.pages[name]
        key = name, front_matter_alone
        if key not in self._parsed or self._parsed[key][0] != text:
            self._parsed[key] = text, parsed_text(text, self.folder / name, name)
        return self._parsed[key][1]

    def front(self, name: str) -> Values:
        """A page's front matter."""
        return yaml_values(front_matter_and_body(self.pages.get(name, ""))[0])

    def is_draft(self, name: str) -> bool:
        return is_in_drafts(Path(name)) or self.parsed(name, front_matter_alone=True).is_draft

    @property
    def public_pages(self) -> list[str]:
        return [name for name in self.pages if not self.is_draft(name)]

    def page_at(self, address: str, start: str = "") -> str | None:
        """The page that a link on the page `start` leads to, as a file or as on a site."""
        path = unquote(address.partition("#")[0]).strip()
        path = posixpath.normpath(posixpath.join("/", posixpath.dirname(start), path)).strip("/")
        stem = page_name(path) if path.lower().endswith((".html", *MARKDOWN_SUFFIXES)) else path
        spellings = (path, f"{stem}.md", *(posixpath.join(stem, name) for name in ("index.md", "README.md")))
        return next((name for name in spellings if name in self.pages and ":" not in address), None)

    def set_front_matter(self, name: str, key: str, value: object) -> None:
        """Add a key, unless the page has it already."""
        if not self.front(name)[key]:
            front, body = front_matter_and_body(self.pages[name])
            rest = without_keys(front, [key]).partition("\n")[2] or "---\n"
            self.pages[name] = f"---\n{key}: {json.dumps(value, ensure_ascii=False)}\n{rest}{body}"

    def make_draft(self, name: str) -> None:
        front, body = front_matter_and_body(self.pages[name])
        self.pages[name] = without_keys(front, ["draft"]) + body
        self.set_front_matter(name, "draft", True)
        if not self.is_draft(name):  # its front matter cannot be read, so it is put out of the way
            self.pages[name] = f"---\ndraft: true\n---\n\n{front}{body}"

    def fill_in(self, name: str, pattern: str, known: Mapping[str, Values]) -> None:
        """Write out a page's variables. `pattern` matches one of the `known`, then a key of it."""
        self.rewrite(name, partial(re.compile(pattern).sub, lambda of: known[of[1]][of[2]].text or of[0]))

    def raise_headings(self, name: str) -> None:
        """Make each `##` of a page a `#`, and so on down."""
        lines = self.pages[name].split("\n")
        for token in self.parsed(name).tokens:
            if token.type == "heading_open" and token.tag != "h1" and token.map:
                line = lines[last := token.map[1] - 1]
                lines[last] = line.replace("-", "=") if token.markup == "-" else line.replace("#", "", 1)
        self.pages[name] = "\n".join(lines)

    def rewrite(self, name: str, change: Callable[[str], str]) -> bool:
        """Change a page's text outside its code and comments, and say whether that made a difference."""
        before = self.pages[name]
        self.pages[name] = rewritten(before, change)
        return self.pages[name] != before


def _people(texts: list[str]) -> list[str]:
    """One text may list several handles or full names. “Ruiz, Ana” and “Dune Games, Inc.” are one each."""
    names = re.split(r" ?[,;] (?:and |& )?", texts[0])
    return names if not texts[1:] and all(name.startswith("@") or " " in name for name in names) else texts


def _without_html(text: str) -> str:
    text = re.sub(r"""<a\s[^<>]*?href=["'](http[^"']*)[^<>]*>(.*?)</a>""", r"\2 (\1)", text, flags=re.DOTALL)
    return _without_tags(text)


def _without_tags(text: str) -> str:
    return " ".join(unescape(re.sub(r"</?[a-z]+\b[^<>@]*>", "", re.sub(r"<br */?>", " ", text))).split())


def parsed_text(text: str, path: Path, name: str) -> Page:
    """Some Markdown as the checker would read it. Its problems are left for the checker."""
    page = Page(path, page_name(name), None, Place(name))
    with suppress(InputError):
        parse_into(page, text, Problems())
    return page


def page_name(file_name: str) -> str:
    """A page's path, less its suffix."""
    return posixpath.splitext(file_name)[0]


def relative(name: str, page: str) -> str:
    """The address of one of the book's files, as a link on `page` gives it."""
    return quote(posixpath.relpath(f"/{name}", posixpath.dirname(f"/{page}")))


def endings(path: str) -> list[str]:
    """Each way to name a file by the end of its path: `a/b/c` gives `a/b/c`, `b/c` and `c`."""
    parts = path.split("/")
    return ["/".join(parts[at:]) for at in range(len(parts))]


def without_keys(front: str, keys: Iterable[str]) -> str:
    """Front matter, less these keys and their values. Nothing, if it has no others."""
    unwanted = set(map(fold, keys))
    rest = FRONT_ENTRY.sub(lambda found: "" if fold(found[1]) in unwanted else found[0], front)
    return rest if rest.strip("-\n \t") else ""


def some_of(names: list[str]) -> str:
    """The first of some names, and how many more there are."""
    return names[0] + (f" and {len(names) - 1:,} more" if names[1:] else "")
