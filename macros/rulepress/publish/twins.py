"""The same page, and the same place on it, in the site's other languages."""

from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from typing import NamedTuple

from rulepress.book.page import Page
from rulepress.play.grammar import locale

from .pages import LanguageSite


class Twin(NamedTuple):
    """A page's counterpart in another language."""

    language: str
    language_name: str
    href: str
    headings: dict[str, str]  # its anchor for each of this page's headings; other anchors are shared


def twins(languages: Mapping[str, LanguageSite], language: str, name: str) -> Iterator[Twin]:
    """The counterparts of a page in the site's other languages."""
    page, web = languages[language].pages[name], languages[language].medium(name)
    for code, language_site in languages.items():
        if code != language:
            twin = language_site.pages.get(name)
            headings = matching_headings(page.source, twin.source) if twin else {}
            called = locale(code).display_name or code
            href = web.relative(twin.url if twin else language_site.site.url("index", code))
            yield Twin(code, called[:1].upper() + called[1:], href, headings)


def matching_headings(page: Page | None, twin: Page | None) -> dict[str, str]:
    """The twin's anchor for each heading of the page, paired by levels and by the rules between them."""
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
    """A page's headings and rules: what each is in any language, and its anchor if it is a heading."""
    for token in page.tokens:
        if token.type == "heading_open":
            yield token.tag, token.meta["anchor"]
        elif rule := token.meta.get("rule"):
            yield f"rule {rule.id}", ""
