"""Fit each card's text to its card, then deal the cards out on sheets, with their backs.

The document comes as a list of `.item`s, each a front and its back, and the `.margins` of a sheet. How many
cards that makes is only known once they are laid out.
"""

from collections.abc import Callable, Sequence
from copy import deepcopy
from itertools import chain
from typing import NamedTuple
from xml.etree.ElementTree import Element

from weasyprint import Document

from ..imposition import CardGrid
from .boxes import Box, page_boxes, within
from .elements import add_style
from .splitting import first_line_below, split

_SVG = "{http://www.w3.org/2000/svg}"
_FRONT, _BACK = 0, 1


class _Overflow(NamedTuple):
    """The text of a card that does not fit it."""

    text: Box
    bottom: float  # where its room ends
    ratio: float  # of the height that the card needs to that which it has


class CardDealer:
    """Turns the list of cards in `main` into sheets. `lay_out` lays out whatever `main` holds at the time."""

    def __init__(self, main: Element, lay_out: Callable[[], Document]) -> None:
        self._main, self._lay_out = main, lay_out
        self._grid = CardGrid(*map(float, main.attrib["data-card"].split()))
        self._margins, *self._items = main

    def deal(self) -> None:
        """Leave the finished sheets in `main`."""
        pieces = self._continued(self._shrunk())
        cards = [
            (deepcopy(front), deepcopy(item[_BACK]))
            for item in self._items
            for _ in range(int(item.attrib["data-copies"]))
            for front in pieces.get(item[_FRONT], [item[_FRONT]])
        ]
        capacity = self._grid.capacity
        sheets = [cards[start : start + capacity] for start in range(0, len(cards), capacity)]
        self._main[:] = chain(*(self._sides(held, n, len(sheets)) for n, held in enumerate(sheets, 1)))

    def _shrunk(self) -> list[Element]:
        """Give each family of cards the largest size that its cards fit. Returns those that fit at none.

        These will take a second card in any case, so they have no say in the size.
        """
        sizes = {item[_FRONT]: _sizes(item[_FRONT])[0] for item in self._items}
        tight, too_long = list(sizes), []
        while overflows := self._overflowing(tight):
            too_long += [front for front in overflows if sizes[front] == _sizes(front)[-1]]
            tight = [front for front in overflows if front not in too_long]
            for front in tight:
                sizes[front] = _smaller(front, sizes[front], overflows[front].ratio)
                add_style(front, f"font-size:{sizes[front]}pt")
        families: dict[object, list[Element]] = {}
        for item in self._items:
            families.setdefault(item.get("data-family", item), []).append(item[_FRONT])
        for family in families.values():
            size = min((sizes[front] for front in family if front not in too_long), default=sizes[family[0]])
            for front in family:
                add_style(front, f"font-size:{size}pt")
        return too_long

    def _continued(self, too_long: Sequence[Element]) -> dict[Element, list[Element]]:
        """Carry the text of these fronts on to more cards. Returns each front with all of its cards."""
        pieces = {front: [front] for front in too_long}
        lasts = dict(pieces)
        while tight := self._overflowing(list(lasts)):
            following = {}
            for front, (text, bottom, _) in tight.items():
                # If not even a line fits, the card stays as it is, and is reported.
                if (rest := split(text, bottom)) is not None:
                    lasts[front].append(more := deepcopy(front))
                    _part(more, "text")[:] = rest
                    _part(more, "text").text = rest.text
                    following[more] = lasts[front]
            lasts = following
        for fronts in pieces.values():
            for number, front in enumerate(fronts, 1):
                _part(front, "part").text = f"{number}/{len(fronts)}"
        return pieces

    def _overflowing(self, fronts: list[Element]) -> dict[Element, _Overflow]:
        """Lay these fronts out, and return those whose text does not fit."""
        if not fronts:
            return {}
        self._main[:] = [_side(fronts)]
        boxes: dict[Element, Box] = {}
        for box in chain(*map(within, page_boxes(self._lay_out()))):
            boxes.setdefault(box.element, box)
        found = {}
        for front in fronts:
            face, text = boxes[_part(front, "face")], boxes[_part(front, "text")]
            bottom = face.content_box_y() + face.height
            if first_line_below(text, bottom):
                taken = text.position_y + text.margin_height() - face.content_box_y()
                found[front] = _Overflow(text, bottom, taken / face.height)
        return found

    def _sides(self, cards: Sequence[tuple[Element, Element]], number: int, count: int) -> list[Element]:
        """The front and the back of one sheet."""
        for index, (front, back) in enumerate(cards):
            add_style(front, "left:{}mm;top:{}mm".format(*self._grid.front(index)))
            add_style(back, "left:{}mm;top:{}mm".format(*self._grid.back(index)))
        margins = deepcopy(self._margins)
        next(margins.iter(f"{_SVG}path")).set("d", self._grid.crop_marks(len(cards)))
        label = _part(margins, "sheet-number")
        label.text = (label.text or "").replace("#number", str(number)).replace("#count", str(count))
        return [_side([*(front for front, _ in cards), margins]), _side([back for _, back in cards])]


def _side(children: Sequence[Element]) -> Element:
    side = Element("section", {"class": "side"})
    side.extend(children)
    return side


def _part(element: Element, name: str) -> Element:
    """The first element inside this one that has the class `name`."""
    return next(inner for inner in element.iter() if name in inner.get("class", "").split())


def _sizes(front: Element) -> list[float]:
    return [float(size) for size in front.attrib["data-sizes"].split()]


def _smaller(front: Element, size: float, ratio: float) -> float:
    """The next size worth trying. Text shrinks at most with the square of its size."""
    sizes = _sizes(front)
    return next((each for each in sizes if each < size and ratio * (each / size) ** 2 < 1.02), sizes[-1])
