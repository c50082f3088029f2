"""Keep the menu of a long book short, so that a site grows in step with its book."""

from collections.abc import Mapping, Sequence
from copy import copy
from html import unescape
from urllib.parse import quote

from markupsafe import escape
from mkdocs.structure import StructureItem
from mkdocs.structure.nav import Link, Navigation, Section
from mkdocs.structure.pages import Page

from rulepress.book.documents import LONGEST_MENU
from rulepress.play.narration import Narrator
from rulepress.publish.generated import part_anchor

_MOST_PAGES = 60  # in a site whose whole menu is on each page
_NEIGHBOURS = 7  # on each side of the page that is open, in a list that is too long
_KEPT_AT_THE_END = 6  # of a game's own list, where its generated pages are


def shortened(nav: Navigation, lists: Mapping[str, str], narrator: Narrator) -> Navigation:
    """`nav` as the open page needs it. `lists` has the address of each game's list of pages, by its title."""
    if len(nav.pages) <= _MOST_PAGES and not lists:
        return nav
    short = copy(nav)
    short.items = [_entry(item, lists.get(item.title or ""), narrator) for item in nav.items]
    return short


def _entry(item: StructureItem, all_pages: str | None, narrator: Narrator) -> StructureItem:
    """A section that the open page is not in becomes a link."""
    if not isinstance(item, Section):
        return item
    kept = _KEPT_AT_THE_END if item.is_top_level else 0
    is_long = all_pages and len(item.children) > LONGEST_MENU + kept
    listed = f"{all_pages}#{quote(part_anchor(unescape(item.title)))}" if item.parent else all_pages or ""
    if not item.active:
        return Link(item.title, listed if is_long and item.parent else _first_address(item))
    children = item.children
    if is_long:
        see_all = Link(str(escape(narrator.phrase("see-all"))), listed)
        children = [see_all, *_near_the_open_page(children, kept)]
    short = copy(item)
    short.children = [_entry(child, all_pages, narrator) for child in children]
    return short


def _near_the_open_page(items: Sequence[StructureItem], kept_at_the_end: int) -> list[StructureItem]:
    here = next(at for at, item in enumerate(items) if isinstance(item, Page | Section) and item.active)
    return [
        item
        for at, item in enumerate(items)
        if abs(at - here) <= _NEIGHBOURS or at >= len(items) - kept_at_the_end
    ]


def _first_address(item: StructureItem) -> str:
    while isinstance(item, Section) and item.children:
        item = item.children[0]
    return item.url if isinstance(item, Page | Link) else ""
