"""A comic's bursts and halftones, as SVG paths."""

from collections.abc import Iterator
from functools import cache
from math import cos, hypot, sin, tau

_JAGS = (1, 0.9, 0.98, 0.86, 1, 0.93, 0.88)  # uneven, as a pen would draw them


@cache
def burst(width: float, height: float, spikes: int, depth: float = 0.74) -> str:
    """A jagged star, centred on the origin."""
    return f"M{'L'.join(f'{x:.1f} {y:.1f}' for x, y in burst_corners(width, height, spikes, depth))}z"


def burst_corners(
    width: float, height: float, spikes: int, depth: float = 0.74
) -> Iterator[tuple[float, float]]:
    """The same, as the points of its outline."""
    for corner in range(2 * spikes):
        reach, angle = depth if corner % 2 else _JAGS[corner // 2 % len(_JAGS)], tau * corner / (2 * spikes)
        yield reach * width / 2 * sin(angle), -reach * height / 2 * cos(angle)


@cache
def halftone(width: int, height: int, pitch: float) -> dict[float, str]:
    """Dots that swell away from the origin: a path of round-capped points for each diameter."""
    screens: dict[float, str] = {}
    across, down = int(width / pitch), int(height / pitch)
    for row in range(-down, down + 1):
        for column in range(-across + (row + across) % 2, across + 1, 2):
            if (tone := round(12 * hypot(column / across, row / down)) - 6) > 0:
                diameter = round(tone * pitch / 26, 2)
                dot = f"M{column * pitch / 2:g} {row * pitch / 2:g}h.01"
                screens[diameter] = screens.get(diameter, "") + dot
    return screens
