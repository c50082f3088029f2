"""Where cards go on a sheet, front and back. Lengths are millimetres from the corner of the cards' area."""

from typing import NamedTuple

AREA_WIDTH, AREA_HEIGHT = 189, 264  # in the very middle of the page, on A4 and Letter alike


class Grid(NamedTuple):
    """As many cards of one size as a sheet holds, in the middle of the area."""

    width: int
    height: int

    @property
    def columns(self) -> int:
        return AREA_WIDTH // self.width

    @property
    def rows(self) -> int:
        return AREA_HEIGHT // self.height

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    def front(self, index: int) -> tuple[float, float]:
        row, column = divmod(index, self.columns)
        return self._x(column), self._y(row)

    def back(self, index: int) -> tuple[float, float]:
        """Turning the sheet on its long edge mirrors the columns."""
        left, top = self.front(index)
        return AREA_WIDTH - self.width - left, top

    def crop_marks(self, count: int) -> str:
        """An SVG path. Some printers cannot reach the margins, so the cards' corners are marked as well."""
        xs = [self._x(column) for column in range(self.columns + 1)]
        ys = [self._y(row) for row in range(-(-count // self.columns) + 1)]
        return "".join(
            (
                *(f"M{x} {ys[0] - 1}v-4M{x} {ys[-1] + 1}v4" for x in xs),
                *(f"M{xs[0] - 1} {y}h-5M{xs[-1] + 1} {y}h5" for y in ys),
                *(f"M{x - 1} {y}h2M{x} {y - 1}v2" for x in xs for y in ys),
            )
        )

    def _x(self, column: int) -> float:
        return AREA_WIDTH % self.width / 2 + column * self.width

    def _y(self, row: int) -> float:
        return AREA_HEIGHT % self.height / 2 + row * self.height
