"""A character at a glance: by the game's own `profile.html`, or from its fields."""

from collections.abc import Mapping

from markupsafe import Markup

from rulepress.game import Character
from rulepress.load.game import OWN_PROFILE, Game
from rulepress.play.narration import Narrator
from rulepress.play.values import parts, plain
from rulepress.problems import start_of

from .pictures import Drawing
from .templates import Templates
from .templating import localised

NAMING_FIELDS = ("name", "short", "gender")


def profile(templates: Templates, game: Game, character: Character, **more: object) -> Markup:
    """What stands under the character's name. A game's own template is also given `more`."""
    own, drawing, narrator = game.folder / OWN_PROFILE, Drawing(templates), templates.narrator
    character = localised(character, narrator)
    if own.is_file():
        given = {
            "character": character,
            "settings": game.in_force(),
            "dice": drawing.dice,
            "boxes": drawing.boxes,
        }
        with game.time_limit(start_of(own), "filling this template"):
            return templates.fill_file(own, **given | {"on_card": False, "now": {}, "kept": None} | more)
    fields = parts(character)
    assert isinstance(fields, Mapping)
    shown = {name: value for name, value in fields.items() if name not in NAMING_FIELDS}
    scores = {name: value for name, value in shown.items() if type(value) is int}
    others = {name: lines(value, narrator) for name, value in shown.items() if value and name not in scores}
    return templates.fill("profile.html", scores=scores, others=others)


def lines(value: object, narrator: Narrator) -> list[str]:
    """Any field of a character in words: a line for each item of a list or mapping."""
    if isinstance(value, Mapping):
        return [f"{narrator.label(key)} {_words(part, narrator)}".strip() for key, part in value.items()]
    return [_words(item, narrator) for item in (value if isinstance(value, list | tuple) else [value])]


def _words(value: object, narrator: Narrator) -> str:
    inside = parts(value)
    if isinstance(inside, Mapping):
        name = _words(inside.get("name"), narrator)
        others = ((key, part) for key, part in inside.items() if key != "name" and part not in (None, [], ()))
        details = ", ".join(f"{narrator.label(key)} {_words(part, narrator)}" for key, part in others)
        return f"{name} ({details})" if name and details else name or details
    if inside is not None:
        return ", ".join(_words(item, narrator) for item in inside)
    if isinstance(value, bool):
        return narrator.phrase("yes" if value else "no")
    return "" if value is None else narrator.label(value if isinstance(value, str) else plain(value))
