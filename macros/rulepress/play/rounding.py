"""One way to round odds, so that a figure which is shown anywhere passes as a claim."""

from fractions import Fraction
from math import floor


def as_fraction(figure: float) -> Fraction:
    """The fraction that a figure of an odds table stands for, less the noise of a float."""
    return Fraction(figure).limit_denominator(10**12)


def rounded(number: Fraction, places: int) -> Fraction:
    """Halves go up."""
    return Fraction(floor(number * 10**places + Fraction(1, 2)), 10**places)


def rounded_figure(figure: float, places: int) -> float:
    return float(rounded(as_fraction(figure), places))
