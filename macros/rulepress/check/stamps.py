"""Stamps: what an original said when its page was translated, so that a later change can be pointed out.

A stamp is a text file beside the translated page, with a line for each rule and section of the original.
"""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from markdown_it.token import Token

from rulepress.book.page import Page
from rulepress.book.prose import Macro
from rulepress.book.showing import SeenLine, lines, rule_lines, whole_form
from rulepress.book.wording import passages
from rulepress.load.example import Example
from rulepress.load.files import read_text
from rulepress.problems import Problem, Problems, shown

STAMP_SUFFIX = ".stamp"
MOST_NAMED = 8

_HEADER = (
    "# What the original said when the page beside this file was translated. Written by `rulepress stamp`.\n"
)
# The digest of an entry's words, then that of its form, which the third release did not write.
_LINE = re.compile(r"^([0-9a-f]{12})(?:-([0-9a-f]{12}))? +(.*?)\s*$", re.MULTILINE)


class _Stamped(NamedTuple):
    """A section or a rule of an original, with the digests of what it says and of how it looks."""

    words: str
    form: str
    name: str


def stamp_file(translation: Page) -> Path:
    """Where a translated page's stamp is kept."""
    return translation.path.with_suffix(STAMP_SUFFIX)


def stamp_text(original: Page) -> str:
    """Blank lines part the entries, so that stamps of different passages merge without a conflict."""
    return _HEADER + "".join(f"\n{words}-{form} {name}\n" for words, form, name in _entries(original))


def translations(pages: Sequence[Page], language: str | None) -> Iterator[tuple[Page, Page]]:
    """Each translated page with its original, which is in `language`."""
    originals = {page.name: page for page in pages if page.language == language}
    return ((page, originals[page.name]) for page in pages if originals.get(page.name, page) is not page)


def changed_since_stamp(translation: Page, original: Page) -> list[str]:
    """The rules and sections that are new, reworded or gone. A page with no stamp has none."""
    if not (file := stamp_file(translation)).is_file():
        return []
    stamped = [_Stamped(*found) for found in _LINE.findall(read_text(file, Problems()))]
    now = list(_entries(original, with_forms=any(entry.form for entry in stamped)))
    differing = set(stamped) ^ set(now)
    return list(dict.fromkeys(entry.name for entry in (*now, *stamped) if entry in differing))


def stale_problem(translation: Page, original: Page, changed: Sequence[str]) -> Problem:
    """The warning that names what has changed in the original since a page was stamped."""
    named = ", ".join(changed[:MOST_NAMED]) + (
        f" and {len(changed) - MOST_NAMED} more" if changed[MOST_NAMED:] else ""
    )
    cause = f"{original.place.file} has changed since this page was translated, in {named}"
    remedy = f"bring this page up to date, then run `rulepress stamp {shown(translation.path)}`"
    return Problem(translation.place, "translation", f"{cause}; {remedy}", "warning")


def _entries(page: Page, *, with_forms: bool = True) -> Iterator[_Stamped]:
    seen: Counter[str] = Counter()
    for heading, tokens, body in _sections(page):
        words = passages(body, _as_written)
        form = whole_form(lines(tokens, page, _AsWritten())) if with_forms else ""
        if words or form or tokens is not body:
            seen[heading] += 1
            again = f" ({seen[heading]})" if seen[heading] > 1 else ""
            yield _Stamped(
                _digest([heading, *words]),
                _digest([form]) if with_forms else "",
                f"the section “{heading}”{again}",
            )
    for rule in sorted(page.rules, key=lambda rule: rule.id):
        name = f"the {rule.kind} `{rule.id}`" + (f" for `{rule.when}`" if rule.when else "")
        form = _digest([whole_form(rule_lines(rule, page, _AsWritten()))]) if with_forms else ""
        yield _Stamped(_digest([rule.title, *passages(rule.tokens, _as_written)]), form, name)


def _sections(page: Page) -> Iterator[tuple[str, list[Token], list[Token]]]:
    """The page cut at each heading: its words, all its tokens, and those under the heading.

    What stands above the first heading goes by the page's title.
    """
    tokens = page.tokens
    starts = [at for at, token in enumerate(tokens) if token.type == "heading_open"]
    opening = tokens[: next(iter(starts), None)]
    yield " ".join(page.title.split()), opening, opening
    for start, end in zip(starts, [*starts[1:], None], strict=False):
        heading = "".join(passages(tokens[start + 1 : start + 2], _as_written))
        yield heading, tokens[start:end], tokens[start + 2 : end]


class _AsWritten:
    """Macros and examples are shown alike in every language, so only which of them stand where counts."""

    def macro(self, macro: Macro) -> SeenLine:
        return SeenLine(_as_written(macro), _as_written(macro))

    def example(self, example: Example) -> SeenLine:
        return SeenLine("", "" if example.options.hidden else f"<example {example.id}>")


def _as_written(macro: Macro) -> str:
    """A macro fills itself in for every language, so only a change to the call asks for a translator."""
    return re.sub(r"[\s\"'“”]", "", macro.expression)


def _digest(texts: Iterable[str]) -> str:
    return hashlib.sha256(" ".join(texts).encode()).hexdigest()[:12]
