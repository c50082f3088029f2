"""Jekyll, with Liquid's and kramdown's markup, and the menu of the theme Just the Docs."""

import re
from collections.abc import Iterator
from datetime import date
from fnmatch import fnmatch
from functools import partial
from pathlib import PurePosixPath
from textwrap import dedent, indent
from typing import ClassVar

from ..brought import BroughtBook, page_name
from ..emoji import EMOJI_NAME, emoji
from ..text import outside_code_spans
from ..values import Values
from .tool import MenuEntry, Reasons, Tool

_IF = r"\{%-?\s*(?:if|unless)\b"
_PARAMETER = r"""([\w-]+) *= *("(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'|[\w.-]+)"""
_HOME = re.compile(r"""(?:\{\{-? *site\.(?:base)?url *-?\}\})++(?![\w/{])""")  # with no page after it
_FOLDED = r"<details[^<>\n]*>\s*<summary[^<>]*>[^<>]*</summary>\s*"
_CONTENTS = r"(?: *(?:[-*]|1\.) .*\n)? *\{: ?toc ?\}"
_CLASS = r" *\{: *\.([\w-]+) *\} *"
_BLOCK = r"((?:(?! *(?:\{:|#+ )) *\S.*\n)++)"  # a paragraph or a quote
_CLASS_ABOVE = re.compile(rf"(?:(?<=\n\n)|^(?=.*\n *>)){_CLASS}\n{_BLOCK}", re.MULTILINE)
_CLASS_BELOW = re.compile(rf"(?<=\n\n){_BLOCK}{_CLASS}$", re.MULTILINE)


def _condition(depth: int) -> str:
    """A pattern for `{% if %}` down to its own end, with this many others inside one another."""
    end = r"\{%-?\s*end(?:if|unless)\s*-?%\}"
    inner = f"|{_condition(depth - 1)}" if depth else ""
    return rf"{_IF}(?:(?!{_IF}|{end}).{inner})*+{end}"


class Jekyll(Tool):
    """It publishes its whole folder, but for names that start with `_` and are no collection."""

    name = "Jekyll"
    marks = r"_config\.ya?ml"
    hiding = "exclude|published"
    includes = (
        rf"\{{%-?\s*include(?:_relative)? +(?P<file>[\w./-]+)(?P<given>(?:\s+{_PARAMETER})*)\s*-?%\}}",
    )
    comments = (
        r"\{%-?\s*comment\s*-?%\}(?P<words>.*?)(?:\{%-?\s*endcomment\s*-?%\}|\Z)",
        rf"(?P<words>{_condition(depth=3)}|{_IF}.*)",  # what is shown on a condition is in doubt
        r"\{%-?\s*#(?P<words>.*?)-?%\}",
        r"\{::comment\}(?P<words>.*?)(?:\{:/(?:comment)?\}|\Z)",
    )
    rewrites: ClassVar = {
        # The stock contents of Just the Docs, folded or not. Each of our pages lists its own headings.
        rf"^{_FOLDED}(?:\{{:.*\}}\s*)?{_CONTENTS}\s*</details>": "",
        rf"^(?:#+ .*\n\{{:.*text-delta.*\}}\s*\n)?{_CONTENTS}": "",
        r"\{%-? *(?:end)?raw *-?%\}|\{::options [^{}\n]*/\}": "",
        r"(?<=>)\{: *[.#][^{}\n]*\}": "",
    }

    def kept_back(self, book: BroughtBook) -> Reasons:
        paths, collections = self.paths(book), self.settings["collections"]
        written = ["posts", *(name for name, collection in collections.items() if collection["output"].flag)]
        allowed = [*(f"_{name}" for name in written), *self.settings["include"].texts]
        if parent := self.settings["collections_dir"].text:
            allowed.append(parent)
        unread = ["_*", *(f"!{name}" for name in allowed)]
        yield "Jekyll does not publish what starts with `_`", self.matching(book, unread)
        excluded = [
            pattern.removeprefix("./").lstrip("/")
            for pattern in self.settings.first("exclude", "exclude_patterns").texts
        ]
        yield "`exclude` names them", [name for name in paths if _is_under(paths[name], excluded)]
        yield (
            "their `defaults` say `published: false`",
            [
                name
                for name in paths
                if name in book.pages and not self._is_published(book.front(name), paths[name])
            ],
        )
        is_read = "README.md" in allowed or not {"index.md", "index.html"} & set(map(str, paths.values()))
        readmes = (name for name in paths if str(paths[name]) == "README.md" and not is_read)
        yield "Jekyll makes no page of a README", [name for name in readmes if not book.front(name)]
        yield "they are the site's “not found” page", [name for name in paths if str(paths[name]) == "404.md"]
        if not self.settings["future"].flag:
            posts = (name for name in paths if "_posts" in paths[name].parts)
            today = date.today().isoformat()
            yield "their date has not come", [name for name in posts if today < paths[name].name[:10] < "9"]

    def _is_published(self, front: Values, path: PurePosixPath) -> bool:
        kind = next((part[1:] for part in path.parts[:-1] if part.startswith("_")), "pages")
        said = [
            (len(default["scope"]["path"].text), default["values"]["published"].flag)
            for default in self.settings["defaults"]
            if default["values"]["published"]
            and default["scope"]["type"].text in ("", kind)
            and _is_under(path, [default["scope"]["path"].text.strip("./") or "*"])
        ]
        by_default = sorted(said, key=lambda pair: pair[0])[-1][1] if said else True
        return bool(front["published"].flag if front["published"] else by_default)

    def rewrite(self, book: BroughtBook) -> None:
        for name in book.pages:
            known = {"site": self.settings, "page": book.front(name)}
            book.fill_in(name, r"\{\{-? *(site|page)\.(?!(?:base)?url\b)([\w-]+) *-?\}\}", known)
            if home := self.settings["url"].text:
                book.rewrite(name, partial(_HOME.sub, partial(self._home, home)))
            book.rewrite(name, partial(_with_boxes, self.settings["callouts"]))
            if "jemoji" in self.settings.first("plugins", "gems").texts:
                book.rewrite(name, partial(outside_code_spans, change=partial(re.sub, EMOJI_NAME, emoji)))

    def _home(self, host: str, variables: re.Match[str]) -> str:
        return host.rstrip("/") + (self.settings["baseurl"].text if "baseurl" in variables[0] else "")


def with_parameters(included: str, given: str) -> str:
    """Write out what an include was given. Where Liquid works on it, it stands there for `check` to show."""
    values = dict(re.findall(_PARAMETER, given))

    def shown(use: re.Match[str]) -> str:
        value = values.get(use[1], '""')
        return re.sub(r"""\\(["'])""", r"\1", value[1:-1]) if value[0] in "\"'" else f"{{{{ {value} }}}}"

    text = re.sub(
        r"\{\{-? *include\.([\w-]+) *(?:\| *(?:markdownify|strip|escape) *)*-?\}\}", shown, included
    )
    return re.sub(r"\binclude\.([\w-]+)", lambda use: values.get(use[1], use[0]), text)


def _with_boxes(callouts: Values, text: str) -> str:
    """Make a box of each callout of Just the Docs. With `-title`, its first line is its title."""

    def box(kind: str, block: str) -> str | None:
        lines = [re.sub(r"^ *> ?", "", line) for line in dedent(block).rstrip("\n").split("\n")]
        name = kind.removesuffix("-title")
        title = lines.pop(0) if name != kind and callouts[name] else callouts[kind]["title"].text
        margin = block[: len(block) - len(block.lstrip(" "))]
        inside = "\n".join([f"[!{name}] {title}", *lines, ""])
        return indent(inside, f"{margin}> ", lambda line: True) if title else None

    padded = _CLASS_ABOVE.sub(lambda found: box(found[1], found[2]) or found[0], f"\n\n{text}\n")
    return _CLASS_BELOW.sub(lambda found: box(found[2], found[1]) or found[0], padded)[2:-1]


class JustTheDocs(Tool):
    """A theme of Jekyll's, in which each page names its parent by its title."""

    name = "Just the Docs"

    @classmethod
    def wrote(cls, book: BroughtBook) -> bool:
        return any(book.front(name).first("parent", "nav_exclude") for name in book.pages)

    def menu(self, book: BroughtBook) -> list[MenuEntry]:
        fronts = {name: book.front(name) for name in book.public_pages}
        entries = {name: MenuEntry("", name) for name in sorted(fronts, key=lambda n: _rank(fronts[n], n))}
        titled: dict[tuple[str, str], MenuEntry] = {}
        for name, entry in entries.items():
            for parent in ("", fronts[name]["parent"].text):
                titled.setdefault((parent, fronts[name]["title"].text or page_name(name)), entry)
        top: list[MenuEntry] = []
        for name, entry in entries.items():
            above = titled.get((fronts[name]["grand_parent"].text, fronts[name]["parent"].text))
            (above.entries if above and above not in _branch(entry) else top).append(entry)
        return top if any(entry.entries or fronts[str(entry.page)]["nav_exclude"] for entry in top) else []


def _branch(entry: MenuEntry) -> Iterator[MenuEntry]:
    yield from (entry, *entry.every())


def _rank(front: Values, name: str) -> tuple[bool, float, str]:
    """Numbers come before words, and what the menu leaves out comes last."""
    order = front["nav_order"].text
    number = float(order) if order.removeprefix("-").replace(".", "", 1).isdecimal() else float("inf")
    return bool(front["nav_exclude"].flag), number, order or front["title"].text or name


def _is_under(path: PurePosixPath, patterns: list[str]) -> bool:
    """Jekyll takes a pattern for a glob, or for the start of a path."""
    return any(fnmatch(str(path), f"{pattern}*") for pattern in patterns)
