"""What an engine advises about a character, in words."""

from typing import NamedTuple

from rulepress.game import Character
from rulepress.game.log import Step
from rulepress.load.game import Game
from rulepress.problems import start_of
from rulepress.runtime.crashes import crash

from .narration import Narrator


class Remark(NamedTuple):
    """One piece of advice, and the key of the field that it is about, if any."""

    field: str | None
    text: str


def advice_on(game: Game, character: Character, narrator: Narrator) -> list[Remark]:
    """The engine's advice on a character that reads without error."""
    if game.engine.advise is None:
        return []
    place = start_of(game.folder / "__init__.py")
    with game.time_limit(place, "advising on a character"):
        try:
            given = game.engine.advise(character, game.setup()) or ()
            steps = [(advice.field, Step("", advice.say, (), advice.data, None)) for advice in given]
        except Exception as failure:
            raise crash(failure, place) from None
    return [Remark(field, narrator.tell(step, {})) for field, step in steps]
