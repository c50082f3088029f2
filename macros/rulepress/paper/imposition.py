"""Where cards go on a sheet, front and back. Lengths are millimetres from the corner of the cards' area."""

from typing import NamedTuple

AREA_WIDTH, AREA_HEIGHT = 189, 264  # in the very middle of the page, on A4 and Letter alike


class CardGrid(NamedTuple):
    """As many cards of one size as a sheet holds, in the middle of the area. With no bleed, they touch."""

    width: float
    height: float
    bleed: float = 0

    @property
    def capacity(self) -> int:
        return len(self._lefts) * len(self._tops)

    def front(self, index: int) -> tuple[float, float]:
        """The top left corner of a card on the front of its sheet."""
        row, column = divmod(index, len(self._lefts))
        return self._lefts[column], self._tops[row]

    def back(self, index: int) -> tuple[float, float]:
        """The top left corner of a card's back. Turning the sheet on its long edge mirrors the columns."""
        left, top = self.front(index)
        return AREA_WIDTH - self.width - left, top

    def crop_marks(self, count: int) -> str:
        """Where to cut `count` cards, as an SVG path.

        A home printer may not reach the margins, so cards that touch also have their corners marked.
        """
        tops = {self.front(index)[1] for index in range(count)}
        xs = sorted({x for left in self._lefts for x in (left, left + self.width)})
        ys = sorted({y for top in tops for y in (top, top + self.height)})
        gap = self.bleed + 1
        return "".join(
            (
                *(f"M{x:g} {ys[0] - gap:g}v-4M{x:g} {ys[-1] + gap:g}v4" for x in xs),
                *(f"M{xs[0] - gap:g} {y:g}h-5M{xs[-1] + gap:g} {y:g}h5" for y in ys),
                *(f"M{x - 1:g} {y:g}h2M{x:g} {y - 1:g}v2" for x in xs for y in ys if not self.bleed),
            )
        )

    @property
    def _lefts(self) -> list[float]:
        return self._starts(self.width, AREA_WIDTH)

    @property
    def _tops(self) -> list[float]:
        return self._starts(self.height, AREA_HEIGHT)

    def _starts(self, size: float, room: float) -> list[float]:
        pitch = size + 2 * self.bleed
        count, spare = divmod(room, pitch)
        return [spare / 2 + self.bleed + index * pitch for index in range(int(count))]
