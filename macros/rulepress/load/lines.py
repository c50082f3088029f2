"""The line that a position in a text is on."""


class Lines:
    """Counts the lines before positions in a text, in linear time if they are asked for in order."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._position = self._count = 0

    def before(self, position: int) -> int:
        """How many lines end before `position`."""
        self._count += self._text.count("\n", self._position, position)
        self._count -= self._text.count("\n", position, self._position)
        self._position = position
        return self._count
