"""A character sheet: by the game's own `sheet.html`, or from the fields of its characters."""

from functools import partial
from pathlib import Path

from markupsafe import Markup

from rulepress.game import Character
from rulepress.load.game import OWN_SHEET, Game
from rulepress.problems import start_of

from .chosen_rows import Cells, rows_html
from .default_sheet import lay_out
from .form import BLANK, Fillable, SheetFields, rows
from .masthead import masthead
from .pictures import Drawing
from .portraits import portrait_from
from .reminders import NO_REMINDERS, Reminders, reminder_of
from .templates import Templates
from .templating import localised


def sheet_html(
    templates: Templates,
    game: Game,
    character: Character | None,
    *,
    fields: Fillable = "none",
    prefix: str = "",
    reminders: Reminders = NO_REMINDERS,
    portrait: Path | None = None,
    cells: Cells | None = None,
) -> Markup:
    """A character sheet, blank if there is no character. `prefix` keeps several sheets' fields apart."""
    shown, form = localised(character, templates.narrator) or BLANK, SheetFields(templates, fields, prefix)
    given = {
        "character": shown,
        "settings": game.in_force(),
        "field": form.field,
        "tick": form.tick,
        "boxes": form.boxes,
        "choice": form.choice,
        "rows": rows,
        "chosen": partial(rows_html, templates, game, cells=cells or {}),
        "dice": Drawing(templates).dice,
        "reminder": reminder_of(reminders),
        "portrait": partial(portrait_from, templates, portrait),
    }
    if (own := game.folder / OWN_SHEET).is_file():
        with game.time_limit(start_of(own), "filling this template"):
            body = templates.fill_file(own, **given)
    else:
        body = templates.fill("sheet.html", layout=lay_out(game, shown, templates.narrator), **given)
    return templates.fill(
        "sheet-page.html",
        name=str(shown.name),
        masthead=masthead(templates, game, templates.narrator.phrase("sheet")),
        body=body,
    )
