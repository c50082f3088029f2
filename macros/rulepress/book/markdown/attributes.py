"""`word "a title" key=value key="a value"`, in whatever quotes a keyboard or a word processor gives."""

import re
from collections.abc import Sequence

from markdown_it.token import Token

from rulepress.game.text import find, fold, suggest
from rulepress.problems import Place, error, quoted

IN_BRACES = re.compile(
    r"""([.#])([\w-]++)|(?!is\b)([a-z][\w-]*+)=("[^"\n]*"|'[^'\n]*'|“[^”\n]*”|[^\s"'{}]++)"""
)

_QUOTED = (
    '"([^"]*)"',
    "[“”„]([^“”]*)[“”]",
    '["“”]([^"“”]*)["“”]',  # one straight and one curly
    "«([^»]*)»",
    r"'(.*?)'(?!\S)",
    r"‘(.*?)’(?!\S)",
)
_VALUE = rf"""(?:{"|".join(_QUOTED)}|([^\s"“”«»'‘]+))"""
_PART = re.compile(rf"\s*(?:([\w-]+)\s*=\s*)?{_VALUE}(?!\S)")


def read_attributes(
    text: str, known: Sequence[str], place: Place, *, takes_others: bool = False
) -> tuple[list[str], dict[str, str]]:
    """The values that have no name, and those that have. Any other name than the `known` stays as written."""
    bare: list[str] = []
    named: dict[str, str] = {}
    text, position = text.strip(), 0
    while position < len(text):
        part = _PART.match(text, position)
        if part is None:
            raise error(
                place,
                "attribute",
                f"cannot read {quoted(text[position:])}; close its quotes, and leave a space after",
            )
        position = part.end()
        name, *values = part.groups()
        value = next(value for value in values if value is not None).strip()
        if name is None:
            bare.append(value)
        elif fold(name) not in known and not takes_others:
            raise error(place, "attribute", f"unknown attribute {quoted(name)}; {suggest(name, known)}")
        elif find(name, named):
            raise error(place, "attribute", f"the attribute `{name}` is given twice; keep one")
        else:
            named[fold(name) if fold(name) in known else name] = value
    return bare, named


def give_attributes(token: Token, braces: str) -> None:
    """Give a token what is written like `#anchor .class width=40%`."""
    for sign, word, name, value in IN_BRACES.findall(braces):
        if sign == ".":
            token.attrJoin("class", word)
        elif sign == "#":
            token.attrs["id"] = word
        elif name not in ("href", "src"):
            token.attrs[name] = value.strip("\"'“”")
