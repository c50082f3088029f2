"""The line that a position in a text is on."""


class Lines:
    """It counts on from the last position asked for, so going through a long text stays linear."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._position = self._count = 0

    def before(self, position: int) -> int:
        """How many lines end before `position`."""
        self._count += self._text.count("\n", self._position, position)
        self._count -= self._text.count("\n", position, self._position)
        self._position = position
        return self._count
