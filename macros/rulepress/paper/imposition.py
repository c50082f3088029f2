"""Where cards go on a sheet, front and back. Lengths are millimetres from the corner of the grid."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

WIDTH, HEIGHT = 63, 88
COLUMNS = ROWS = 3
PER_SHEET = COLUMNS * ROWS

Card = TypeVar("Card")


@dataclass
class Sheet(Generic[Card]):
    cards: Sequence[Card]

    def fronts(self) -> Iterator[tuple[Card, int, int]]:
        for index, card in enumerate(self.cards):
            yield card, index % COLUMNS * WIDTH, index // COLUMNS * HEIGHT

    def backs(self) -> Iterator[tuple[Card, int, int]]:
        """The grid is centred, so turning the sheet on its long edge mirrors the columns."""
        for card, left, top in self.fronts():
            yield card, (COLUMNS - 1) * WIDTH - left, top

    def crop_marks(self) -> str:
        """An SVG path. Some printers cannot reach the margins, so the cards' corners are marked as well."""
        xs = [column * WIDTH for column in range(COLUMNS + 1)]
        ys = [row * HEIGHT for row in range(-(-len(self.cards) // COLUMNS) + 1)]
        return "".join(
            (
                *(f"M{x} -1v-4M{x} {ys[-1] + 1}v4" for x in xs),
                *(f"M-1 {y}h-5M{xs[-1] + 1} {y}h5" for y in ys),
                *(f"M{x - 1} {y}h2M{x} {y - 1}v2" for x in xs for y in ys),
            )
        )


def impose(deck: Sequence[Card]) -> list[Sheet[Card]]:
    return [Sheet(deck[start : start + PER_SHEET]) for start in range(0, len(deck), PER_SHEET)]
