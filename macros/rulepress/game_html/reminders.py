"""The words of a rule, repeated on a sheet or a card. Nothing here reads a book, so they are handed in."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import TypeAlias

from markupsafe import Markup

from rulepress.game.text import fold, suggest

Reminders: TypeAlias = Mapping[str, Markup]  # the text of each rule and ruling in force, by id

NO_REMINDERS: Reminders = MappingProxyType({})


def reminder_of(reminders: Reminders) -> Callable[[str], Markup]:
    """The `reminder(id)` of a game's own templates."""

    def reminder(name: str) -> Markup:
        if (text := reminders.get(fold(name))) is None:
            raise ValueError(f"no rule has the id `{name}`; {suggest(name, reminders)}")
        return Markup('<div class="reminder">{}</div>').format(text) if text else text

    return reminder
