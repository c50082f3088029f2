"""A strip's panels, and their pictures as HTML."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from markupsafe import Markup

from rulepress.game import Faceoff, Key, Shout
from rulepress.game.pictures import Picture

from .pictures import Drawing


@dataclass
class Panel:
    """One step of an example, in words and pictures."""

    narration: str
    caption: str  # the author's own words, if any
    shown: Sequence[Picture]
    drawing: Drawing = field(repr=False)
    citation: Markup
    style: str
    topic: str  # the rule that it plays; empty for any part of a roll

    @property
    def pictures(self) -> list[Markup]:
        return [self.drawing.picture(picture, named=named) for picture, named in with_names(self.shown)]


def owner(picture: Picture) -> Key | None:
    """The character whose picture this is, if it is one character's."""
    return None if isinstance(picture, Faceoff | Shout) else picture.who


def with_names(pictures: Sequence[Picture]) -> Iterator[tuple[Picture, bool]]:
    """Each picture, and whether it bears its owner's name: of one character's in a row, the first does."""
    for _, owned in groupby(pictures, owner):
        yield from ((picture, not index) for index, picture in enumerate(owned))
