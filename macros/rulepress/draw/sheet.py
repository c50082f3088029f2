"""A character sheet: by the game's own `sheet.html`, or from the fields of its characters."""

from markupsafe import Markup

from rulepress.game import Character
from rulepress.load.game import OWN_SHEET, Game

from .canvas import Canvas
from .default_sheet import lay_out
from .form import BLANK, Form, rows
from .pictures import Drawing
from .templating import localised


def sheet_html(
    canvas: Canvas, game: Game, character: Character | None, *, fillable: bool = False, prefix: str = ""
) -> Markup:
    """Blank with no character. `prefix` keeps apart the form fields of several sheets in one document."""
    shown, form = localised(character, canvas.narrator) or BLANK, Form(canvas, fillable, prefix)
    given = {
        "character": shown,
        "settings": game.in_force(),
        "field": form.field,
        "tick": form.tick,
        "boxes": form.boxes,
        "choice": form.choice,
        "rows": rows,
        "dice": Drawing(canvas).dice,
    }
    if (own := game.folder / OWN_SHEET).is_file():
        return canvas.fill_file(own, **given)
    return canvas.fill("sheet.html", layout=lay_out(game, shown, canvas.narrator), **given)
