"""How much work exact odds may take, in steps, so that a busy machine gives the same verdict."""

from .syntax import OverLimit

STEPS_PER_SECOND = 20_000


class TooSlow(OverLimit):
    """Odds that would take too long to count."""


class Budget:
    """Refuses a piece of work before it is begun, if that would outrun so many seconds."""

    def __init__(self, seconds: float) -> None:
        self._left = seconds * STEPS_PER_SECOND

    def spend(self, steps: int) -> None:
        self._left -= steps
        if self._left < 0:
            remedy = "roll fewer dice, give the inputs fewer values, or raise `time_limit.odds` in game.yml"
            raise TooSlow(f"these exact odds would take too long to count; {remedy}")
