"""Which characters are meant for the players, as far as an engine tells."""

import copy
import dataclasses

from rulepress.game import Character
from rulepress.load.game import Game


def is_hero(game: Game, character: Character) -> bool:
    """Whether `enlist` puts them on the side that a character gets by default. With no such hook, all are."""
    if game.engine.enlist is None:
        return True
    by_default = copy.copy(character)
    for field in dataclasses.fields(character):
        if field.default is not dataclasses.MISSING:
            object.__setattr__(by_default, field.name, field.default)  # it is frozen
    return game.engine.enlist(character) == game.engine.enlist(by_default)
