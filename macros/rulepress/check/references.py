"""The files that a stylesheet, a drawing or a page of plain HTML names in its turn."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from rulepress.book.prose import html_attributes, outside_address
from rulepress.game_html.own_style import css_addresses
from rulepress.load.files import read_text
from rulepress.load.lines import Lines
from rulepress.problems import InputError, Place, Problems, start_of

_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)


class Reference(NamedTuple):
    """A file that another names, whether or not it is there."""

    file: Path
    place: Place
    address: str
    is_shown: bool  # as opposed to being somewhere to go


def references_in(file: Path) -> Iterator[Reference]:
    """What a file names beside itself. Any but CSS, SVG and HTML names nothing."""
    if file.suffix.lower() not in (".css", ".svg", ".html", ".htm"):
        return
    with suppress(InputError):
        text = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), read_text(file, Problems()))
        if file.suffix.lower() == ".css":
            named = [(start, address, True) for start, address in css_addresses(text)]
        else:
            addresses = (found for found in html_attributes(text) if found.name not in ("id", "name"))
            named = [(found.start, found.value, found.tag != "a") for found in addresses]
        lines = Lines(text)
        for start, address, is_shown in named:
            path = unquote(address.partition("#")[0].partition("?")[0])
            if path and "\0" not in path and not path.startswith("/") and not outside_address(address):
                target = Path(os.path.normpath(file.parent / path))
                yield Reference(target, start_of(file).down(lines.before(start)), address, is_shown)
