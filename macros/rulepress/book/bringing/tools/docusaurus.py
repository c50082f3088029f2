"""Docusaurus, and the MDX that it and others are written in."""

import posixpath
import re
from contextlib import suppress
from pathlib import Path

from ..brought import BroughtBook
from ..values import UnreadableError, listed_in_script, read_values, script_of
from .tool import MenuEntry, Reasons, Tool

_IMPORT = re.compile(r"""^import (?:(\w+)|[\w\s,{}*]+?) from ['"]([^'"\n]+)['"];? *$\n?""", re.MULTILINE)
_OWN = ("frontmatter", "frontMatter")
_LINK = re.compile(r"<Link(?:Card|Button)?\s([^<>]*?)(?:/>|>([^<>]*)</Link\w*>)")
_BOXES = "TabItem|Tab|Admonition|Aside|Callout|Card|Note|Tip|Warning|Info"
_COMPONENT = re.compile(rf"^([ \t]*)<({_BOXES})\b([^<>]*)(?<!/)>((?s:.*?))</\2>", re.MULTILINE)


class Docusaurus(Tool):
    """Its pages are in `docs/`. One whose name starts with `_` is only there to be imported."""

    name = "Docusaurus"
    marks = r"docusaurus\.config\.[cm]?[jt]s"
    hiding = ""
    comments = (r"\{\s*/\*(?P<words>.*?)\*/\s*\}",)

    @property
    def folder(self) -> Path:
        return self.under("docs")

    @property
    def roots(self) -> list[Path]:
        return [self.top / "static"]

    def kept_back(self, book: BroughtBook) -> Reasons:
        yield (
            "Docusaurus does not publish what starts with `_`",
            self.matching(book, ["_*.md*", "_*/**/*.md*"]),
        )
        yield "`exclude` names them", self.globbed(book, listed_in_script(self.mark, "exclude"))
        if included := listed_in_script(self.mark, "include"):
            yield "`include` does not name them", book.pages.keys() - self.globbed(book, included)

    def rewrite(self, book: BroughtBook) -> None:
        for name in (name for name in book.files if posixpath.basename(name) == "_category_.json"):
            opener = posixpath.join(posixpath.dirname(name), "index.md")
            with suppress(UnreadableError):
                category = read_values(book.files[name])
                if category["label"] and any(page.startswith(opener[:-8]) for page in book.public_pages):
                    book.pages.setdefault(opener, f"# {category['label'].text}\n")
                    book.set_front_matter(opener, "nav_order", category["position"].text)
        for name in book.pages:
            if position := book.front(name)["sidebar_position"].text:
                book.set_front_matter(name, "nav_order", position)
            if not _is_mdx(book, name):  # it reads these as MDX too
                _unindent(book, name)

    def menu(self, book: BroughtBook) -> list[MenuEntry]:
        """The strings of `sidebars.js` that name a page, in their order."""
        ids = {re.sub(r"(?<![^/])\d+[-_. ]+|\.md$", "", name): name for name in book.pages}
        script = script_of(next(self.top.glob("sidebars.*"), None))
        strings = re.findall(
            r"""["']([\w/ .-]+)["']""", re.sub(r"(?:label|dirName|type)\W+[^,}]*", "", script)
        )
        return [MenuEntry("", ids[string]) for string in strings if string in ids]


class Mdx(Tool):
    """Markdown with imports and components. Those that draw a box become boxes."""

    name = "MDX"

    @classmethod
    def wrote(cls, book: BroughtBook) -> bool:
        return any(_is_mdx(book, name) for name in book.pages)

    def rewrite(self, book: BroughtBook) -> None:
        for name in (name for name in book.pages if _is_mdx(book, name)):
            book.fill_in(
                name, r"(?<!=)\{(frontmatter|frontMatter)\.(\w+)\}", dict.fromkeys(_OWN, book.front(name))
            )
            book.rewrite(name, _without_components)
            _unindent(book, name)


def _unindent(book: BroughtBook, name: str) -> None:
    """MDX has no indented code, so what would be that here is text."""
    lines = book.pages[name].split("\n")
    for token in book.parsed(name).tokens:
        if token.type == "code_block" and token.map:
            width = 4 + len(token.content) - len(token.content.lstrip(" "))
            for at in range(*token.map):
                lines[at] = re.sub(rf"\t| {{4,{width}}}", "", lines[at], count=1)
    book.pages[name] = "\n".join(lines)


def _is_mdx(book: BroughtBook, name: str) -> bool:
    return (name in book.files and book.files[name].suffix == ".mdx") or bool(
        _IMPORT.search(book.pages[name])
    )


def with_partials_as_includes(text: str) -> str:
    """Write each page that is imported and used as a component as an include, which is then pasted in."""
    for component, file in _IMPORT.findall(text):
        if component and file.endswith((".md", ".mdx")):
            text = re.sub(rf"<{component} */>", f"<!--@include: {file.replace('@site/', '@/')}-->", text)
    return text


def _without_components(text: str) -> str:
    text = re.sub(
        r"^[ \t]*</?(?:Tabs|CardGrid|Cards|Steps)\b[^<>]*> *$", "", _IMPORT.sub("", text), flags=re.M
    )
    text = re.sub(r"""\{(["']) \1\}""", " ", text).replace(" className=", " class=")
    text = _LINK.sub(_as_link, text)
    while _COMPONENT.search(text):
        text = _COMPONENT.sub(_as_box, text)
    return text


def _attributes(written: str) -> dict[str, str]:
    return {name: value for name, _, value in re.findall(r"""(\w+)=(["'])(.*?)\2""", written)}


def _as_link(component: re.Match[str]) -> str:
    given = _attributes(component[1])
    if not (address := given.get("href") or given.get("to")):
        return component[0]
    link = f"[{(component[2] or given.get('title', address)).strip()}](<{address}>)"
    return f"{link}  \n{given['description']}\n" if "description" in given else link


def _as_box(component: re.Match[str]) -> str:
    given = _attributes(component[3])
    kind = given.get("type") or component[2].lower().removesuffix("item")
    title = given.get("label") or given.get("title") or given.get("value")
    lines = component[4].strip("\n").rstrip()
    indent = re.match(r"[ \t]*", lines)
    body = re.sub(rf"(?m)^{indent[0] if indent else ''}", "", lines)
    return f"\n::: {kind}" + (f' "{title}"' if title else "") + f"\n{body}\n:::\n"
