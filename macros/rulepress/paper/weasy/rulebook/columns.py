"""Set a chapter's prose in columns, but for what is too wide for one."""

from collections.abc import Iterator
from itertools import groupby
from xml.etree.ElementTree import Element

_ACROSS = {"rp-strip", "rp-odds", "rp-page-break", "full-page"}
_HEADINGS = ("h2", "h3", "h4", "h5", "h6")


def deal_into_columns(main: Element, *, narrow: bool) -> None:
    """Regroup each `data-columns` into runs of prose: in columns, or across them if it has `data-across`.

    With the value `if-wide`, it stays as it is on a `narrow` page.
    """
    for chapter in main.iterfind(".//*[@data-columns]"):
        if narrow and chapter.get("data-columns") == "if-wide":
            continue
        blocks = list(_blocks(chapter))
        bare_text = chapter[0].text if len(chapter) else None
        across = [_runs_across(block) for block in blocks]
        for index in reversed(
            range(len(blocks) - 1)
        ):  # a heading and its one paragraph stay with what follows
            leads = blocks[index].tag == "p" and index > 0 and blocks[index - 1].tag in _HEADINGS
            across[index] |= (leads or blocks[index].tag in _HEADINGS) and across[index + 1]
        chapter[:] = []
        for wide, run in groupby(zip(across, blocks, strict=True), lambda pair: pair[0]):
            chapter.append(prose := Element("div", {"class": "prose" if wide else "prose columns"}))
            prose.extend([block for _, block in run])
        if len(chapter):
            chapter[0].text = bare_text


def _blocks(holder: Element) -> Iterator[Element]:
    """Its blocks, with those of each embedded page among them, so that only what is wide runs across."""
    for child in holder:
        if not (len(child) and _has_class(child, {"prose", "rp-embed"})):
            yield child
            continue
        if anchor := child.get("id"):
            child[0].append(Element("span", {"id": anchor}))
        yield from _blocks(child)


def _runs_across(block: Element) -> bool:
    is_marked = block.tag == "h1" or "data-across" in block.attrib
    return is_marked or any(_has_class(inner, _ACROSS) for inner in block.iter())


def _has_class(element: Element, names: set[str]) -> bool:
    return not names.isdisjoint(element.get("class", "").split())
