"""The same page, and the same place on it, in the site's other languages."""

from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from typing import NamedTuple

from rulepress.book.page import Page
from rulepress.play.grammar import locale

from .pages import LanguageSite


class Twin(NamedTuple):
    language: str
    language_name: str
    href: str
    headings: dict[str, str]  # its anchor for each of this page's headings; other anchors are shared


def twins(editions: Mapping[str, LanguageSite], language: str, name: str) -> Iterator[Twin]:
    page, web = editions[language].pages[name], editions[language].medium(name)
    for code, edition in editions.items():
        if code != language:
            twin = edition.pages.get(name)
            headings = matching_headings(page.source, twin.source) if twin else {}
            called = locale(code).display_name or code
            href = web.relative(twin.url if twin else edition.site.url("index", code))
            yield Twin(code, called[:1].upper() + called[1:], href, headings)


def matching_headings(page: Page | None, twin: Page | None) -> dict[str, str]:
    """Headings are paired by their levels, and by the rules and examples that stand between them."""
    if page is None or twin is None or page is twin:
        return {}
    ours, theirs = list(_landmarks(page)), list(_landmarks(twin))
    matcher = SequenceMatcher(None, [kind for kind, _ in ours], [kind for kind, _ in theirs], autojunk=False)
    pairs = (
        (ours[start + step][1], theirs[their_start + step][1])
        for start, their_start, size in matcher.get_matching_blocks()
        for step in range(size)
    )
    return {anchor: other for anchor, other in pairs if anchor}


def _landmarks(page: Page) -> Iterator[tuple[str, str]]:
    """What each is in any language, with its anchor if it is a heading."""
    for token in page.tokens:
        if token.type == "heading_open":
            yield token.tag, token.meta["anchor"]
        elif rule := token.meta.get("rule"):
            yield f"rule {rule.id}", ""
