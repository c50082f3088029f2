"""The whole contract between a game and the toolkit. It needs the standard library alone."""

from .advice import Advice
from .cards import Card, Deck
from .faults import Mistake, Refusal, cited, require_distinct
from .fields import (
    AfterRoll,
    AnyDice,
    Cards,
    Cast,
    Character,
    Dice,
    FromTable,
    Kind,
    LabelledDice,
    OneOf,
    Range,
    Rounds,
    TeamSize,
    ThisScene,
)
from .log import Turn
from .pictures import (
    Badge,
    Balloon,
    Clock,
    Die,
    Faceoff,
    Gauge,
    Hand,
    Mark,
    Shout,
    Spread,
    Sum,
    Tokens,
    Track,
)
from .play import Engine, Play
from .setup import Setup
from .sides import Sides
from .text import Key, Text

__all__ = [
    "Advice",
    "AfterRoll",
    "AnyDice",
    "Badge",
    "Balloon",
    "Card",
    "Cards",
    "Cast",
    "Character",
    "Clock",
    "Deck",
    "Dice",
    "Die",
    "Engine",
    "Faceoff",
    "FromTable",
    "Gauge",
    "Hand",
    "Key",
    "Kind",
    "LabelledDice",
    "Mark",
    "Mistake",
    "OneOf",
    "Play",
    "Range",
    "Refusal",
    "Rounds",
    "Setup",
    "Shout",
    "Sides",
    "Spread",
    "Sum",
    "TeamSize",
    "Text",
    "ThisScene",
    "Tokens",
    "Track",
    "Turn",
    "cited",
    "require_distinct",
]
