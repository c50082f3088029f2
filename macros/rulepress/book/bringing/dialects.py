"""Rewrite what only another tool reads: its front matter, and its marks for boxes and includes."""

import json
import re
import tomllib
from contextlib import suppress

from .folder import BroughtBook

_TOML = re.compile(r"\+\+\+[ \t]*\n(.*?\n)\+\+\+[ \t]*\n", re.DOTALL)
_BARE_KEYS = re.compile(r"(?: {0,3}[\w-]+:(?: .*)?\n(?: {4}.*\n)*)+(?=\n*(?:# |.+\n=+\n))")
_BARE_KEY = re.compile(r"([\w-]+):(.*\n(?: {4}.*\n)*)")
_EXAMPLE_FENCE = re.compile(
    r"^([ \t>]*(```+|~~~+)) *ex[ae]mples?[ \t]*(\n.*?\2)", re.MULTILINE | re.DOTALL | re.IGNORECASE
)
_DIE_AND_WORDS = re.compile(
    r"^\| *(\d*d[\d%]+ roll|roll \(?\d*d[\d%]+\)?) *\|.*\n[| :]*-", re.MULTILINE | re.IGNORECASE
)
_REWRITES = [
    (re.compile(pattern, re.MULTILINE | re.IGNORECASE), replacement)
    for pattern, replacement in (
        # Each page lists its own headings.
        (r"^(?:\[\[?_?toc_?\]\]?|[-*1]\.? +toc\n\{:toc\}|\{:toc\})[ \t]*\n", ""),
        # Material's tabs
        (r'^( *)===[!+]? +(?=")', r"\1!!! tab "),
        # GitBook's hints and tabs
        (r"""^\{% *hint +style=["'](\w+)["'][^%\n]*%\}""", r"::: \1"),
        (r"""^\{% *tab +title=("[^"\n]*") *%\}""", r"::: tab \1"),
        (r"^\{% *end(?:hint|tab) *%\}", ":::"),
        (r"^\{% *(?:end)?(?:tabs|content-ref)\b[^%\n]*(?:%\w\w[^%\n]*)*%\}", ""),
        # mdBook's includes
        (r"\{\{ *#include +([^\s{}:]+\.md) *\}\}", r"![](\1)"),
    )
]


def read_dialects(book: BroughtBook) -> None:
    """Rewrite each page's front matter and markup as Rulepress reads them."""
    changed = []
    for name, text in book.pages.items():
        book.pages[name] = _EXAMPLE_FENCE.sub(_as_code, _with_yaml_front_matter(text))
        if book.rewrite(name, _in_our_markup) or book.pages[name] != text:
            changed.append(name)
    if changed:
        where = changed[0] + (f" and {len(changed) - 1} more" if changed[1:] else "")
        book.notes.append(f"Rewrote another tool's markup in {where}.")


def note_plain_tables(book: BroughtBook) -> None:
    """Tell the author of the tables that name a die, and cannot be rolled for the words beside it."""
    if headers := [header for text in book.pages.values() for header in _DIE_AND_WORDS.findall(text)]:
        cause = f"{len(headers)} of its tables have a header such as “{headers[0].strip()}”"
        book.notes.append(f"{cause}; leave the die alone in that cell, and readers can roll them.")


def _as_code(fence: re.Match[str]) -> str:
    """Elsewhere, a fence tagged `example` is only something to show."""
    return fence[0] if re.search(r"\bplay *:", fence[3], re.IGNORECASE) else f"{fence[1]}text{fence[3]}"


def _in_our_markup(text: str) -> str:
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return text


def _with_yaml_front_matter(text: str) -> str:
    """Hugo writes front matter in TOML, and MkDocs reads `key: value` lines above the title as such."""
    values: dict[str, object] = {}
    if found := _TOML.match(text):
        with suppress(tomllib.TOMLDecodeError):
            values = tomllib.loads(found[1])
    elif found := _BARE_KEYS.match(text):
        values = {key.lower(): " ".join(value.split()) for key, value in _BARE_KEY.findall(found[0])}
    if not (found and values):
        return text
    lines = (
        f"{key}: {json.dumps(value, ensure_ascii=False, default=str)}\n" for key, value in values.items()
    )
    return f"---\n{''.join(lines)}---\n{text[found.end() :]}"
