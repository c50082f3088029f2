"""Character sheets: by the game's own `sheet.html`, or from the fields of its characters."""

from collections.abc import Sequence
from pathlib import Path

from markupsafe import Markup

from rulepress.game import Character
from rulepress.render.drawing import Drawing
from rulepress.render.templating import fill, localised

from .default_sheet import outline
from .document import Manuscript
from .edition import Edition
from .form import BLANK, Form, rows
from .medium import TEMPLATES

OWN_SHEET = "sheet.html"


def sheets(edition: Edition, team: Sequence[tuple[Character, Path]], *, fillable: bool) -> Manuscript:
    narrator = edition.narrator
    characters = [localised(character, narrator) for character, _ in team] or [BLANK]
    filled = [
        (character.name, _sheet(edition, character, Form(narrator, fillable, f"{number}-" * (len(team) > 1))))
        for number, character in enumerate(characters, 1)
    ]
    name = ", ".join(narrator.text(character.name) for character, _ in team) or narrator.phrase("sheet")
    sources = [*(file for _, file in team), edition.game.folder / OWN_SHEET]
    return edition.manuscript(name, edition.fill("sheets.html", sheets=filled), sources)


def _sheet(edition: Edition, character: object, form: Form) -> Markup:
    game, narrator = edition.game, edition.narrator
    given = {
        "character": character,
        "settings": game.in_force(),
        "field": form.field,
        "tick": form.tick,
        "boxes": form.boxes,
        "choice": form.choice,
        "rows": rows,
        "dice": Drawing(narrator).dice,
    }
    if (own := game.folder / OWN_SHEET).is_file():
        return fill(own, narrator, **given)
    return fill(TEMPLATES / "sheet.html", narrator, outline=outline(game, character, narrator), **given)
