"""Choose each card's type size, and count the deck out card by card."""

import gc
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple
from xml.etree.ElementTree import Element, tostring

from ..rulebook.painted import PaintedDocument
from .layers import LayerPainter, SetFront, layer, part

AT_ONCE = 40  # fronts in one layout, which bounds its memory
FEW_LINES = 0.25  # of a card
SQUEEZE = 1  # points


class DealtCard(NamedTuple):
    """One card to cut out. It shows the page `piece` of its front's text."""

    front: SetFront
    piece: int
    foot: PaintedDocument
    back: PaintedDocument


def dealt_cards(painter: LayerPainter, items: Sequence[Element]) -> list[DealtCard]:
    """Every card in order, with its copies."""
    families: dict[object, list[Element]] = {}
    for item in items:
        families.setdefault(item.get("data-family", item), []).append(item[0])
    fronts: dict[Element, SetFront] = {}
    for family in families.values():
        fronts |= _squeezed(painter, _sized(painter, family))
    painter.report.overflows += [index for one in fronts.values() for index in one.overflows]
    dealt = [
        (item, fronts[item[0]], piece)
        for item in items
        for _ in range(int(item.attrib["data-copies"]))
        for piece in range(len(fronts[item[0]].text.pages))
    ]
    feet = [_foot(item[0], piece, len(front.text.pages)) for item, front, piece in dealt]
    painted = zip(
        _once_each(painter, feet, tagged=True),
        _once_each(painter, [item[1] for item, _, _ in dealt], tagged=False),
        strict=True,
    )
    return [
        DealtCard(front, piece, *shared) for (_, front, piece), shared in zip(dealt, painted, strict=True)
    ]


def _sized(painter: LayerPainter, family: Sequence[Element]) -> dict[Element, SetFront]:
    """A family in the largest type that its cards fit. Those that fit at no size have no say."""
    *larger, smallest = map(float, family[0].attrib["data-sizes"].split())

    @cache
    def set_in(size: float, *fronts: Element) -> dict[Element, SetFront]:
        return dict(zip(fronts, _in_batches(painter, fronts, size), strict=True))

    small = set_in(smallest, *family)
    if whole := [front for front in family if small[front].is_whole]:
        fullest = max(whole, key=lambda front: small[front].filled)
        for size in larger:
            # Text grows at least as fast as its type, and the fullest card is the likeliest to overflow.
            is_hopeful = (
                small[fullest].filled * size / smallest <= 1 and set_in(size, fullest)[fullest].is_whole
            )
            if is_hopeful and _no_worse(set_in(size, *family), small):
                return set_in(size, *family)
    return small


def _squeezed(painter: LayerPainter, family: dict[Element, SetFront]) -> dict[Element, SetFront]:
    """A text that takes one more card for a few lines is set a little smaller, if that spares the card."""
    over = [front for front, one in family.items() if one.text.pages[1:] and one.filled < FEW_LINES]
    if not over:
        return family
    size = float(over[0].attrib["data-sizes"].split()[-1]) - SQUEEZE
    return family | {
        front: one
        for front, one in zip(over, _in_batches(painter, over, size), strict=True)
        if len(one.text.pages) < len(family[front].text.pages) and not one.overflows
    }


def _no_worse(large: dict[Element, SetFront], small: dict[Element, SetFront]) -> bool:
    return all(one.is_whole if small[front].is_whole else not one.overflows for front, one in large.items())


def _in_batches(painter: LayerPainter, fronts: Sequence[Element], size: float) -> Iterator[SetFront]:
    for start in range(0, len(fronts), AT_ONCE):
        if start:
            gc.collect()
            gc.freeze()  # so that the next collection need not go through every card before it
        yield from painter.fronts(fronts[start : start + AT_ONCE], size)


def _foot(front: Element, piece: int, pieces: int) -> Element:
    foot = layer(front, "foot")
    part(foot, "part").text = f"{piece + 1}/{pieces}" if pieces > 1 else None
    return foot


def _once_each(painter: LayerPainter, elements: Sequence[Element], *, tagged: bool) -> list[PaintedDocument]:
    """These painted, of which those that are alike share the work."""
    written = list(map(tostring, elements))
    distinct = dict(zip(written, elements, strict=True))
    painted = dict(zip(distinct, painter.card_sized(list(distinct.values()), tagged=tagged), strict=True))
    return [painted[one] for one in written]
