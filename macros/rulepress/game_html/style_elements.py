"""The `<style>` elements in an author's HTML."""

import re
from collections.abc import Callable, Iterator

_CODE = re.compile(
    r"(?P<opener><(?:(?P<style>style)|script)\b[^<>]*>)(?P<code>.*?)(?P<closer></(?(style)style|script)\s*>)",
    re.DOTALL | re.IGNORECASE,
)


def styles_in(html: str) -> str:
    """All of its `<style>` elements, whole."""
    return "".join(found[0] for found in _CODE.finditer(html) if found["style"])


def style_sheets(html: str) -> Iterator[tuple[int, str]]:
    """The CSS of each of its `<style>` elements, after its offset."""
    return ((found.start("code"), found["code"]) for found in _CODE.finditer(html) if found["style"])


def restyled(html: str, change: Callable[[str], str]) -> str:
    """The same HTML, with the CSS of each `<style>` changed."""
    return _CODE.sub(
        lambda found: (
            found["opener"] + change(found["code"]) + found["closer"] if found["style"] else found[0]
        ),
        html,
    )


def without_styles(html: str) -> str:
    """The same HTML, less its `<style>` elements."""
    return _CODE.sub(lambda found: "" if found["style"] else found[0], html)


def without_code(html: str) -> str:
    """The same HTML, with a space for each style or script, whose text is not for readers."""
    return _CODE.sub(" ", html)
