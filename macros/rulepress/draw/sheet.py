"""A character sheet: by the game's own `sheet.html`, or from the fields of its characters."""

from functools import partial
from pathlib import Path

from markupsafe import Markup

from rulepress.game import Character
from rulepress.load.files import start_of
from rulepress.load.game import OWN_SHEET, Game

from .canvas import Canvas
from .default_sheet import lay_out
from .form import BLANK, Fillable, Form, rows
from .masthead import masthead
from .pictures import Drawing
from .portraits import portrait_from
from .reminders import NO_REMINDERS, Reminders, reminder_of
from .templating import localised


def sheet_html(
    canvas: Canvas,
    game: Game,
    character: Character | None,
    *,
    fields: Fillable = "none",
    prefix: str = "",
    reminders: Reminders = NO_REMINDERS,
    portrait: Path | None = None,
) -> Markup:
    """Blank with no character. `prefix` keeps apart the form fields of several sheets in one document."""
    shown, form = localised(character, canvas.narrator) or BLANK, Form(canvas, fields, prefix)
    given = {
        "character": shown,
        "settings": game.in_force(),
        "field": form.field,
        "tick": form.tick,
        "boxes": form.boxes,
        "choice": form.choice,
        "rows": rows,
        "dice": Drawing(canvas).dice,
        "reminder": reminder_of(reminders),
        "portrait": partial(portrait_from, canvas, portrait),
    }
    if (own := game.folder / OWN_SHEET).is_file():
        with game.time_limit(start_of(own), "filling this template"):
            body = canvas.fill_file(own, **given)
    else:
        body = canvas.fill("sheet.html", layout=lay_out(game, shown, canvas.narrator), **given)
    return canvas.fill(
        "sheet-page.html",
        name=str(shown.name),
        masthead=masthead(canvas, game, canvas.narrator.phrase("sheet")),
        body=body,
    )
