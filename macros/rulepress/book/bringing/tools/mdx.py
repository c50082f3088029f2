"""MDX, which Docusaurus, Starlight and Nextra are written in."""

import posixpath
import re
from html import escape

from markdown_it.common.html_blocks import block_names

from ...markdown.html import markdown_in
from ..brought import BroughtBook
from .tool import Tool

_IMPORT = re.compile(r"""^import (?:(\w+)|[\w\s,{}*]+?) from ['"]([^'"\n]+)['"];? *$\n?""", re.MULTILINE)
_OWN = ("frontmatter", "frontMatter")
_LINK = re.compile(r"<Link(?:Card|Button)?\s([^<>]*?)(?:/>|>([^<>]*)</Link\w*>)")
_BOXES = "TabItem|Tab|Admonition|Aside|Callout|Card|Note|Tip|Warning|Info"
_COMPONENT = re.compile(rf"^([ \t]*)<({_BOXES})\b([^<>]*)(?<!/)>((?s:.*?))</\2>", re.MULTILINE)
_CARD = re.compile(
    r"""^[ \t]*<[A-Z]\w*((?:\s+(?:title|description|icon)=(?:"[^"]*"|'[^']*'))++)\s*/>""", re.MULTILINE
)
_TAG = re.compile(r"<[A-Za-z][^<>]*>")
_STYLE = re.compile(r"""(\w+) *: *(?:(["'])(.*?)\2|([\d.]+))""")
_BLOCK_TAG = re.compile(rf"</?(?:{'|'.join(block_names)})\b[^<>]*>|^(?:<[^<>]*> *)+$")


class Mdx(Tool):
    """Markdown with imports and components. Those that draw a box become boxes."""

    name = "MDX"

    @classmethod
    def wrote(cls, book: BroughtBook) -> bool:
        return any(is_mdx(book, name) for name in book.pages)

    def rewrite(self, book: BroughtBook) -> None:
        for name in (name for name in book.pages if is_mdx(book, name)):
            book.fill_in(
                name, r"(?<!=)\{(frontmatter|frontMatter)\.(\w+)\}", dict.fromkeys(_OWN, book.front(name))
            )
            book.rewrite(name, _with_plain_attributes)
            book.rewrite(name, _without_components)
            unindent(book, name)
            _set_tags_apart(book, name)


def unindent(book: BroughtBook, name: str) -> None:
    """MDX has no indented code, so what would be that here is text."""
    lines = book.pages[name].split("\n")
    for token in book.parsed(name).tokens:
        if token.type == "code_block" and token.map:
            width = 4 + len(token.content) - len(token.content.lstrip(" "))
            for at in range(*token.map):
                lines[at] = re.sub(rf"\t| {{4,{width}}}", "", lines[at], count=1)
    book.pages[name] = "\n".join(lines)


def _set_tags_apart(book: BroughtBook, name: str) -> None:
    """MDX reads the Markdown between two tags, which takes blank lines here."""
    lines = book.pages[name].split("\n")
    for token in book.parsed(name).tokens:
        if token.type == "html_block" and token.map and not token.level and any(markdown_in(token.content)):
            for at in range(*token.map):
                lines[at] = _BLOCK_TAG.sub(r"\n\n\g<0>\n\n", lines[at].strip())
    book.pages[name] = "\n".join(lines)


def is_mdx(book: BroughtBook, name: str) -> bool:
    return (name in book.files and book.files[name].suffix == ".mdx") or bool(
        _IMPORT.search(book.pages[name])
    )


def with_partials_as_includes(text: str) -> str:
    """Write each page that is imported and used as a component as an include, which is then pasted in."""
    for component, file in _IMPORT.findall(text):
        if component and file.endswith((".md", ".mdx")):
            text = re.sub(rf"<{component} */>", f"<!--@include: {file.replace('@site/', '@/')}-->", text)
    return text


def _with_plain_attributes(text: str) -> str:
    """Write `style={{…}}`, `width={512}` and `src={imported}` as HTML has them."""
    files = {name: file for name, file in _IMPORT.findall(text) if posixpath.splitext(file)[1]}

    def value(found: re.Match[str]) -> str:
        plain = found["number"] or found["string"] or files.get(found["name"])
        return f'="{escape(plain)}"' if plain else found[0]

    def tag(found: re.Match[str]) -> str:
        styled = re.sub(r"(?<=\sstyle=)\{\{([^{}]*)\}\}", _as_css, found[0])
        plain = re.sub(
            r"""=\{(?:(?P<number>[\d.]+)|(["'])(?P<string>[^{}]*?)\2|(?P<name>\w+)(?:\.src)?)\}""",
            value,
            styled,
        )
        return re.sub(r"^<(?:Image|Picture)(?=\s)", "<img", plain)

    return _TAG.sub(tag, re.sub(r"</ +(?=\w+>)", "</", text))


def _as_css(style: re.Match[str]) -> str:
    """A number is in pixels, but for those that are a share or a weight."""
    rules = (
        f"{re.sub('[A-Z]', lambda capital: f'-{capital[0].lower()}', name)}: {string or number}"
        + ("px" if number and name not in ("opacity", "fontWeight", "lineHeight") else "")
        for name, _, string, number in _STYLE.findall(style[1])
    )
    return f'"{escape("; ".join(rules))}"'


def _without_components(text: str) -> str:
    text = re.sub(
        r"^[ \t]*</?(?:Tabs|CardGrid|Cards|Steps)\b[^<>]*> *$", "", _IMPORT.sub("", text), flags=re.M
    )
    text = re.sub(r"""\{(["']) \1\}""", " ", text).replace(" className=", " class=")
    text = _CARD.sub(_as_card, _LINK.sub(_as_link, text))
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


def _as_card(component: re.Match[str]) -> str:
    """A component of the author's own, which has all its words in these two attributes."""
    given, indent = _attributes(component[1]), component[0].partition("<")[0]
    if not {"title", "description"} <= given.keys():
        return component[0]
    return f"\n{indent}**{given['title'].strip()}**  \n{indent}{given['description']}\n"


def _as_box(component: re.Match[str]) -> str:
    given = _attributes(component[3])
    kind = given.get("type") or component[2].lower().removesuffix("item")
    title = given.get("label") or given.get("title") or given.get("value")
    lines = component[4].strip("\n").rstrip()
    indent = re.match(r"[ \t]*", lines)
    body = re.sub(rf"(?m)^{indent[0] if indent else ''}", "", lines)
    return f"\n::: {kind}" + (f' "{title}"' if title else "") + f"\n{body}\n:::\n"
