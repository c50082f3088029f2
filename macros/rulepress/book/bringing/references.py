"""What a manuscript for paper says of its own pages: its typed contents, and “see page 12”."""

import re
from bisect import bisect
from collections.abc import Mapping
from functools import partial
from itertools import groupby, takewhile

from ..headings import anchor_letters
from .brought import BroughtBook, relative, some_of
from .text import escaped, letters

_ADDRESS = re.compile(r"\]\([^()\s]*\)")
_CAPTION = re.compile(r"(tableof)?contents|sommaire|tabledesmatières|inhalt(sverzeichnis)?|[íi]ndice")
_PAGE_NUMBER = re.compile(r"(?:[\s.…\\]|&emsp;)(?:\d{1,4}|[ivxl]{1,6})[*\]\s\\]*$")
_ONE_LINK = re.compile(r"[-*>\s\d.]*+(?:\(?(?:[A-Za-z]|[IVXLivxl]+)[.)][\s*]+)?\[(.*)\]\(#[^()\s]*\)[*\s\\]*")
_SURELY_AN_ENTRY = re.compile(r"(?:\s|\[)(?:\d+|[ivxl]+)\**\]\(#|(?:\. ?){4}|……")
_FEWEST_ENTRIES = 2
_REFERENCE = re.compile(
    r"(?:(?P<on>\b(?:[Oo]n|[Aa]t|[àÀ] la|[Ee]n)\s)?\b(?P<page>[Pp](?:ages?|p?\.|g\.?))\s?)?"
    r"\[(?P<words>[^\[\]\n]*)\]\(#(?P<anchor>[^()\s]+)\)"
)


def mend_references(book: BroughtBook, names: list[str]) -> None:
    """Take the typed contents out of these pages, and have their cross-references name a heading."""
    homes: dict[str, tuple[str, str]] = {}
    titles = {name: _titles(book, name) for name in names}
    for name in names:
        for anchor, title in titles[name].items():
            homes.setdefault(anchor, (name, title))
    headings = {letters(heading.text) for name in names for heading in book.parsed(name).headings}
    if typed := [name for name in names if book.rewrite(name, partial(_without_contents, headings))]:
        book.notes.append(f"Took the typed contents out of {some_of(typed)}, as Rulepress writes its own.")
    for name in names:
        book.rewrite(name, partial(_REFERENCE.sub, partial(_reference, name, titles[name], homes)))


def _titles(book: BroughtBook, name: str) -> dict[str, str]:
    """The heading that each anchor of a page stands under."""
    page = book.parsed(name)
    lines, titles = [heading.line for heading in page.headings], {}
    for number, line in enumerate(book.pages[name].split("\n"), 1):
        for anchor in re.findall(r"\{#([\w-]+)", line):
            above = bisect(lines, number)
            titles[anchor_letters(anchor)] = page.headings[above - 1].text if above else page.title
    return titles | {anchor_letters(heading.anchor): heading.text for heading in page.headings}


def _reference(
    page: str, own: Mapping[str, str], homes: Mapping[str, tuple[str, str]], found: re.Match[str]
) -> str:
    """A link to a page's number becomes one to its heading, to which paper adds the new number."""
    anchor = anchor_letters(found["anchor"])
    if anchor not in homes:
        return found[0] if found["words"] else f"{found[0].partition('[')[0]}[??](#{found['anchor']})"
    home, title = (page, own[anchor]) if anchor in own else homes[anchor]
    file = "" if home == page else relative(home, page)
    before, words = found.string[found.start() : found.start("words") - 1], found["words"]
    if not words or (found["page"] and words.isdecimal()):
        within = "in " if (found["on"] or "").lower().strip() in ("on", "at") else "dans "
        before = (within.capitalize() if before[0].isupper() else within) if found["on"] else ""
        words = escaped(title)
    return f"{before}[{words}]({file}#{found['anchor']})"


def _without_contents(headings: set[str], text: str) -> str:
    """Typed contents are a run of lines, each a heading with a page number, or a link to one."""
    lines = text.split("\n")
    filled = [at for at, line in enumerate(lines) if line.strip()]
    unwanted = _opening_links(lines, headings)
    run: list[int] = []
    for position, at in enumerate([*filled, None]):
        if at is not None and _is_entry(lines[at], headings):
            run.append(at)
            continue
        above = filled[position - len(run) - 1] if position > len(run) else None
        has_caption = above is not None and _CAPTION.fullmatch(letters(lines[above].partition("{")[0]))
        # With no caption, “Strength 12” over “Wits 9” is more likely a stat block.
        is_sure = has_caption or all(_SURELY_AN_ENTRY.search(lines[entry]) for entry in run)
        if len(run) >= _FEWEST_ENTRIES and is_sure:
            unwanted.update(run, [above] if above is not None and has_caption else [])
        run = []
    return "\n".join(line for at, line in enumerate(lines) if at not in unwanted)


def _opening_links(lines: list[str], headings: set[str]) -> set[int]:
    """Above the first heading, a list of links that mostly name headings needs no caption or numbers."""
    opening = enumerate(takewhile(lambda line: not line.startswith("#"), lines))
    links = {at: _ONE_LINK.fullmatch(line) for at, line in opening if line.strip()}
    unwanted: set[int] = set()
    for _, run in groupby(links, lambda at: bool(links[at]) and lines[at].count("](") == 1):
        names = {at: letters(link[1]) for at in run if (link := links[at])}
        if sum(name in headings for name in names.values()) > max(len(names) / 2, _FEWEST_ENTRIES):
            above = [at for at in links if at < min(names)][-1:]
            unwanted.update(names, (at for at in above if _CAPTION.fullmatch(letters(lines[at]))))
    return unwanted


def _is_entry(line: str, headings: set[str]) -> bool:
    if line.startswith(("#", "|")) or "\ufdd0" in line or len(line) > 400:
        return False
    words = _ADDRESS.sub("]", line)
    numbered = _PAGE_NUMBER.search(words)
    title = letters(words[: numbered.start()] if numbered else words)
    is_heading = title in headings or title.lstrip("0123456789") in headings
    is_link = bool(_ONE_LINK.fullmatch(line)) and line.count("](") == 1
    return (is_link and (is_heading or bool(numbered))) or (is_heading and bool(numbered))
