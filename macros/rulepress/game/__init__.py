"""The whole contract between a game and the toolkit. It needs the standard library alone."""

from .faults import Mistake, Refusal, cited, require_distinct
from .fields import Cast, Character, Dice, Kind, LabelledDice, Range, Rounds
from .pictures import Badge, Balloon, Die, Faceoff, Gauge, Hand, Mark, Shout, Tokens
from .play import Engine, Play, Setup
from .text import Key, Text

__all__ = [
    "Badge",
    "Balloon",
    "Cast",
    "Character",
    "Dice",
    "Die",
    "Engine",
    "Faceoff",
    "Gauge",
    "Hand",
    "Key",
    "Kind",
    "LabelledDice",
    "Mark",
    "Mistake",
    "Play",
    "Range",
    "Refusal",
    "Rounds",
    "Setup",
    "Shout",
    "Text",
    "Tokens",
    "cited",
    "require_distinct",
]
