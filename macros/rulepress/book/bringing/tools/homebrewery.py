"""The Homebrewery, whose books are one file each."""

import re

from ..brought import BroughtBook
from ..text import as_comment
from ..values import yaml_values
from .tool import Tool

_SIGNS = re.compile(r"^ *\{\{[a-z][\w,-]*(?::.*)? *\n(?s:.*?)^ *\}\} *$|^\\column *$", re.MULTILINE)
_SETTINGS = re.compile(r"\A(?:```metadata\n(.*?)^```\s*)?(?:```css\n(.*?)^```\s*)?", re.MULTILINE | re.DOTALL)
_STYLES = r"""(?:[\w#-]+(?::(?:"[^"\n]*"|[^\s,{}]+))?,?)*+"""
_ONLY_ON_ITS_PAGES = re.compile(
    r"^ *(?:\\(?:page|column)(?:break)?\b.*|:+) *$|\{\{pageNumber\b[^{}]*\}\}"
    rf"|(?<!\{{)\{{(?=[\w,-]+:){_STYLES}\}}",
    re.MULTILINE,
)
_BOXES = re.compile("note|descriptive|monster|quote|frame")


class Homebrewery(Tool):
    """`{{note` down to `}}` is a box. Its page and column breaks suit only its own pages."""

    name = "Homebrewery"

    @classmethod
    def wrote(cls, book: BroughtBook) -> bool:
        return any(map(_SIGNS.search, book.pages.values()))

    def rewrite(self, book: BroughtBook) -> None:
        for name in (name for name, text in book.pages.items() if _SIGNS.search(text)):
            if (settings := _SETTINGS.match(book.pages[name])) and settings[0]:
                book.learn(yaml_values(settings[1] or ""))
                book.pages[name] = f"{as_comment(settings[0], '')}\n\n{book.pages[name][settings.end() :]}"
            book.rewrite(name, _in_our_markup)
            book.notes.append(f"Took the Homebrewery's page breaks, styles and contents out of {name}.")


def _in_our_markup(text: str) -> str:
    text = re.sub(r"(?ms)^\{\{toc\b.*?^\}\} *$", "", _ONLY_ON_ITS_PAGES.sub("", text))
    text = re.sub(r"\{\{footnote ([^{}]*)\}\}", lambda footer: as_comment(footer[1], ""), text)
    text = re.sub(r"(?m)^(.*\S) +:: *(\S.*?) *$", r"\1 \2  ", text)
    while (plainer := re.sub(rf"\{{\{{{_STYLES} ?([^{{}}\n]*)\}}\}}", r"\1", text)) != text:
        text = plainer
    closers: list[str] = []

    def marker(found: re.Match[str]) -> str:
        if found[1] is None:
            return closers.pop() if closers else found[0]
        box = _BOXES.search(found[1])
        closers.append("\n:::\n" if box else "")
        return f"\n::: {{.{box[0]}}}\n" if box else ""

    return re.sub(rf"(?m)^ *(?:\{{\{{({_STYLES})|\}}\}}) *$", marker, text)
